//! Qualtrics puts each question's wording, and then its ids, between the header and the answers.

use crate::Row;

pub(crate) fn drop_extra_headers(header: &mut Row, rows: &mut Vec<Row>) {
    let has_ids = |row: &Row| row.cells.iter().any(|cell| cell.starts_with("{\"ImportId\""));
    let under = |name: &str| rows.first()?.cells.get(header.cells.iter().position(|cell| cell == name)?);
    let is_legacy = under("V1").is_some_and(|cell| cell == "ResponseID");
    let has_wordings = header.cells.iter().any(|cell| cell.eq_ignore_ascii_case("ResponseId"))
        && under("StartDate")
            .is_some_and(|cell| !cell.is_empty() && !cell.contains(|sign: char| sign.is_ascii_digit()));
    if is_legacy {
        // Its own columns are only numbered, and have their names below.
        let is_numbered = |name: &str| name.strip_prefix('V').is_some_and(|rest| rest.parse::<u32>().is_ok());
        let named = header.cells.iter_mut().zip(&rows[0].cells).take_while(|(name, _)| is_numbered(name));
        named.for_each(|(name, own)| name.clone_from(own));
    }
    let extra =
        rows.iter().take(2).position(has_ids).map_or(usize::from(is_legacy || has_wordings), |ids| ids + 1);
    rows.drain(..extra);
}
