use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, XlsxError};
use tablemate_sheets::{Error, Table};

fn read(bytes: &[u8]) -> Result<Table, Error> {
    Table::read("items.xlsx", bytes, &["id", "value"])
}

#[test]
fn cells_read_as_a_person_sees_them_at_their_true_rows() -> Result<(), XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write(1, 1, "Our questionnaire")?.write_row(3, 2, ["ID", " Value "])?;
    sheet.write_row(4, 2, [7.0, 0.1 + 0.2])?.write(6, 2, true)?;
    let date = ExcelDateTime::from_ymd(2026, 1, 7)?;
    sheet.write_with_format(7, 2, &date, &Format::new().set_num_format("d-mmm"))?;
    sheet.write_with_format(7, 3, 0.0625, &Format::new().set_num_format("h:mm"))?;
    sheet.write(8, 2, Formula::new("=-good").set_result("#NAME?"))?.write(8, 3, "a\r\nb\u{a0}")?;
    sheet.write(9, 2, " ")?;

    let table = read(&book.save_to_buffer()?).unwrap();
    assert_eq!((table.header.line, table.column("value")), (4, Some(1)));
    let rows: Vec<_> = table.rows.iter().map(|row| format!("{}:{}", row.line, row.cells.join("|"))).collect();
    assert_eq!(rows, ["5:7|0.3", "7:true|", "8:2026-01-07|1:30:00", "9:#NAME?|a\nb"]);
    Ok(())
}

#[test]
fn notes_and_hidden_sheets_are_passed_over() -> Result<(), XlsxError> {
    let mut book = Workbook::new();
    book.add_worksheet().write_row(0, 0, ["id", "The item's name"])?;
    book.add_worksheet().set_hidden(true).write_row(0, 0, ["id", "value"])?.write(1, 0, "old")?;
    book.add_worksheet().write_row(0, 0, ["id", "value"])?.write(1, 0, "wanted")?;
    book.add_worksheet().write_row(0, 0, ["id", "value"])?.write(1, 0, "later")?;
    assert_eq!(read(&book.save_to_buffer()?).unwrap().rows[0].cells, ["wanted", ""]);
    Ok(())
}

#[test]
fn a_stray_cell_in_the_far_corner_is_kept_for_the_caller_to_report() -> Result<(), XlsxError> {
    let mut book = Workbook::new();
    book.add_worksheet().write_row(0, 0, ["id", "value"])?.write(1_048_575, 16_383, "stray")?;
    let table = read(&book.save_to_buffer()?).unwrap();
    assert_eq!((table.rows[0].line, table.rows[0].cells[16_383].as_str()), (1_048_576, "stray"));
    Ok(())
}

#[test]
fn unreadable_workbooks_say_what_to_do() -> Result<(), XlsxError> {
    let mut book = Workbook::new();
    book.add_worksheet();
    let bytes = book.save_to_buffer()?;
    assert!(read(&bytes).unwrap_err().cause.contains("no header"));
    assert!(read(&bytes[..bytes.len() / 2]).unwrap_err().cause.contains("save it again"));
    assert!(Table::read("items.numbers", &bytes, &["id"]).unwrap_err().cause.contains("Export"));
    Ok(())
}
