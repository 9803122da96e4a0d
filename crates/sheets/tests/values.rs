use tablemate_sheets::{Cell, Writer, parse_number};

#[test]
fn numbers_take_a_point_or_a_comma() {
    let cells = ["2,5", " 2.5 ", "\u{2212}3", "0,125", "1.234", "1234,567", "+7", "1,5E+03"];
    assert_eq!(cells.map(parse_number), [2.5, 2.5, -3.0, 0.125, 1.234, 1234.567, 7.0, 1500.0].map(Ok));
}

#[test]
fn doubtful_numbers_are_refused() {
    assert_eq!(
        parse_number("-1,234").unwrap_err(),
        "`-1,234` could mean -1234 or -1.234; write one of those"
    );
    for cell in ["", "seven", "NaN", "inf", "1e999", "1.234,5", "1,234,567", "1 234", "2026-01-07"] {
        assert!(parse_number(cell).is_err(), "{cell}");
    }
}

#[test]
fn text_stays_text_and_numbers_stay_numbers() {
    let mut writer = Writer::new(Vec::new(), &["=a", "b", "c"]).unwrap();
    let rows: [[Cell; 3]; 5] = [
        ["=1+1".into(), "+x".into(), "-3".into()],
        ["@x".into(), "\tx".into(), "\rx".into()],
        [(-3_i64).into(), (-0.5).into(), u64::MAX.into()],
        [true.into(), None::<u32>.into(), f64::NAN.into()],
        ["네, \"so\"\nit is".into(), Some(4_usize).into(), 2.0.into()],
    ];
    for row in rows {
        writer.row(&row).unwrap();
    }
    assert!(writer.row(&["short".into()]).is_err());
    assert_eq!(
        String::from_utf8(writer.finish().unwrap()).unwrap(),
        "'=a,b,c\n'=1+1,'+x,'-3\n'@x,'\tx,\"'\rx\"\n-3,-0.5,18446744073709551615\ntrue,,\n\
         \"네, \"\"so\"\"\nit is\",4,2\n"
    );
}

#[test]
fn a_number_is_written_with_the_fewest_digits_that_read_back_as_it() {
    let shares = (-1100..=1100).map(|count| f64::from(count) / 1000.0);
    for number in shares.flat_map(|share| [share, share.next_up(), share / 10.0, share * 1e17]) {
        let mut line = Vec::new();
        Cell::Number(number).append_to(&mut line);
        assert_eq!(String::from_utf8(line).unwrap(), format!("{number},"));
    }
}
