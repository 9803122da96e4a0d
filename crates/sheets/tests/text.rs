use tablemate_sheets::{Error, MAX_BYTES, MAX_ROWS, Table};

fn read(bytes: impl AsRef<[u8]>) -> Result<Table, Error> {
    Table::read("items.csv", bytes.as_ref(), &["id", "item_text", "scale"])
}

/// Each row as `line:cell|cell`.
fn rows(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes).unwrap().rows.iter().map(|row| format!("{}:{}", row.line, row.cells.join("|"))).collect()
}

fn assert_refused(bytes: impl AsRef<[u8]>, line: Option<usize>, cause: &str) {
    let error = read(bytes).unwrap_err();
    assert!(error.line == line && error.cause.contains(cause), "{error}");
}

#[test]
fn every_way_of_saving_gives_the_same_rows() {
    let tabs = "id\titem_text\r\na\tJa, schön; 네\r\nb\t\r\n";
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{tabs}").encode_utf16().flat_map(order).collect();
    let files: [Vec<u8>; 10] = [
        "id,item_text\na,\"Ja, schön; 네\"\nb,".into(),
        "\u{feff}\"id\",\"item_text\"\r\n\"a\",\"Ja, schön; 네\" \r\nb,\"\"\r\n".into(),
        "ID;Item Text\ra;\"Ja, schön; 네\"\rb\r".into(),
        ";;id;item-text;;\n;;a;\"Ja, schön; 네\";;\n;;b;;;\n;;;;;\n\n".into(),
        " id\u{a0}\titem\u{a0}text\n\u{a0}a \tJa,\u{a0}schön; 네\u{200b}\nb\t \n".into(),
        "\tid\titem_text\n\ta\tJa, schön; 네\n\tb".into(),
        "id;item_text;\na;\"Ja, schön; 네\"\nb;;;;;".into(),
        tabs.into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(rows(&file), ["2:a|Ja, schön; 네", "3:b|"], "{}", String::from_utf8_lossy(&file));
        assert_eq!(read(&file).unwrap().column("item_text"), Some(1));
    }
}

#[test]
fn titles_and_the_separator_line_are_passed_over() {
    assert_eq!(rows("Scale\nBy Kim, Lee, and Park\n\nid;scale\na;1,5"), ["5:a|1,5"]);
    assert_eq!(rows("sep=|\r\nid|scale\r\na|x;y"), ["3:a|x;y"]);
    assert_eq!(rows("Our items\nid;note\na;b"), ["3:a|b"]);
    assert_eq!(rows("id\na\n"), ["2:a"]);
}

#[test]
fn line_numbers_count_blank_lines_and_breaks_in_cells() {
    let file = "\r\nid,scale\r\n\r\na,\"one\r\n\r\n\"\"two\"\"\"\r\n,\r\n\r\nb,x\r\n";
    assert_eq!(rows(file), ["4:a|one\n\n\"two\"", "9:b|x"]);
}

#[test]
fn no_text_is_lost() {
    assert_eq!(rows("id,scale\na,Yes, very,,"), ["2:a|Yes|very"]);
    assert_eq!(rows(",id,scale\nnote,a,x"), ["2:note|a|x"]);
    assert_eq!(rows("id\tscale\n\"Fun\" is it\t5\" wide\nb\tc"), ["2:\"Fun\" is it|5\" wide", "3:b|c"]);
}

#[test]
fn an_unclosed_quote_is_an_error_at_its_line() {
    assert_refused("id,scale\na,x\nb,\"oops\nc,y\n", Some(3), "never closed");
    assert_refused("id,scale\na,\"oops\nb,y\nc,\"fine, really\"\n", Some(2), "never closed");
    assert_refused("id,scale\n\"a\nb\",\"oops", Some(3), "never closed");
    assert_refused("\"Title\nid,scale\na,b", Some(1), "never closed");
}

#[test]
fn other_encodings_are_never_guessed() {
    assert_refused(b"id,scale\ra,x\rb,sch\xf6n\r", Some(3), "CSV UTF-8");
    assert_refused(b"i\0d\0", Some(1), "CSV UTF-8");
}

#[test]
fn the_header_must_be_there_and_unambiguous() {
    assert_refused("", None, "id, item_text, scale");
    assert_refused("a,b\n1,2", None, "no header");
    assert_refused("id,scale,Scale\n", Some(1), "two columns are named `Scale`");
}

#[test]
fn limits_are_kept() {
    assert_eq!(rows(format!("id\n{}", "a\n".repeat(MAX_ROWS))).len(), MAX_ROWS);
    assert_refused(format!("id\n{}", "a\n".repeat(MAX_ROWS + 1)), Some(MAX_ROWS + 2), "100000 rows");
    assert_refused(format!("id{}\n{}", ",x".repeat(9999), "a\n".repeat(600)), Some(501), "5000000 cells");
    assert_refused(vec![b'a'; MAX_BYTES + 1], None, "10 MB");
}
