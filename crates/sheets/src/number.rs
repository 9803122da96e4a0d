/// Reads a number with a decimal point or a decimal comma.
///
/// A point is always a decimal point. A comma that could as well separate thousands is refused.
pub fn parse_number(cell: &str) -> Result<f64, String> {
    let cell = cell.trim();
    if cell.is_empty() {
        return Err("the cell is empty, but needs a number".into());
    }
    // Word processors turn a typed minus into an en dash.
    let text = cell.replace(['\u{2212}', '\u{2013}'], "-");
    if could_be_thousands(&text) {
        let (whole, decimal) = (text.replace(',', ""), text.replace(',', "."));
        return Err(format!("`{cell}` could mean {whole} or {decimal}; write one of those"));
    }
    let number = text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| format!("`{cell}` is not a plain number such as 2.5 or 1200"))
}

fn could_be_thousands(text: &str) -> bool {
    let Some((before, after)) = text.trim_start_matches(['-', '+']).split_once(',') else { return false };
    (1..=3).contains(&before.len())
        && !before.starts_with('0')
        && after.len() == 3
        && before.chars().chain(after.chars()).all(|sign| sign.is_ascii_digit())
}
