//! Numbers as words.

use num2words::Num2Words;

use crate::digits::{leading_digits, whole_number};

/// The words for the number at the start of `text`, and how many bytes it takes up.
/// After a letter or digit, a hyphen is no minus sign and a full stop is no decimal point.
pub(super) fn read(text: &str, follows_word: bool) -> Option<(String, usize)> {
    let (words, rest) = match text.chars().next()? {
        '-' if !follows_word => amount(&text[1..]).map(|(words, rest)| (format!("minus {words}"), rest))?,
        '.' if !follows_word => decimals(text)?,
        _ => amount(text)?,
    };
    Some((words.replace(['-', ','], " "), text.len() - rest.len()))
}

/// Words, and the text that is left.
type Read<'a> = Option<(String, &'a str)>;

fn amount(text: &str) -> Read<'_> {
    money(text).or_else(|| time_of_day(text)).or_else(|| fraction(text)).or_else(|| plain(text))
}

fn money(text: &str) -> Read<'_> {
    let (unit, text) = [('$', "dollar"), ('£', "pound"), ('€', "euro")]
        .into_iter()
        .find_map(|(sign, unit)| Some((unit, text.strip_prefix(sign)?)))?;
    let (whole, rest) = integer(text)?;
    let (count, plural) = (cardinal(&whole), if whole == "1" { "" } else { "s" });
    Some(match (rest.strip_prefix('.').map(digits), decimals(rest)) {
        (Some(("00", rest)), _) => (format!("{count} {unit}{plural}"), rest),
        (Some((cents, rest)), _) if cents.len() == 2 => {
            (format!("{count} {unit}{plural} {}", cardinal(cents.trim_start_matches('0'))), rest)
        }
        (_, Some((decimals, rest))) => (format!("{count} {decimals} {unit}s"), rest),
        _ => (format!("{count} {unit}{plural}"), rest),
    })
}

fn time_of_day(text: &str) -> Read<'_> {
    let (hour, rest) = digits(text);
    let (minutes, rest) = digits(rest.strip_prefix(':')?);
    (matches!(hour.len(), 1 | 2) && minutes.len() == 2).then(|| (in_pairs(hour, minutes, "o'clock"), rest))
}

fn fraction(text: &str) -> Read<'_> {
    [
        ("1/2", "one half"),
        ("1/3", "one third"),
        ("2/3", "two thirds"),
        ("1/4", "one quarter"),
        ("3/4", "three quarters"),
    ]
    .into_iter()
    .find_map(|(written, words)| Some((words.to_string(), text.strip_prefix(written)?)))
    .filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '/'))
}

fn plain(text: &str) -> Read<'_> {
    let (whole, rest) = integer(text)?;
    if let Some((decimals, rest)) = decimals(rest) {
        return Some((format!("{} {decimals}", cardinal(&whole)), rest));
    }
    if let Some((ordinal, rest)) = ordinal(&whole).zip(strip_ending(rest, &["st", "nd", "rd", "th"])) {
        return Some((ordinal, rest));
    }
    let is_year = digits(text).0.len() == 4 && matches!(whole.parse(), Ok(1100..=1999 | 2010..=2099));
    let words = if is_year { in_pairs(&whole[..2], &whole[2..], "hundred") } else { cardinal(&whole) };
    Some(match strip_ending(rest, &["s", "'s"]) {
        Some(rest) => (plural(&words), rest),
        None => (words, rest),
    })
}

fn integer(text: &str) -> Read<'_> {
    whole_number(text).map(|(digits, length)| (digits, &text[length..]))
}

fn decimals(text: &str) -> Read<'_> {
    let (places, rest) = digits(text.strip_prefix('.')?);
    (!places.is_empty()).then(|| (format!("point {}", one_by_one(places)), rest))
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(leading_digits(text).len())
}

fn strip_ending<'a>(text: &'a str, endings: &[&str]) -> Option<&'a str> {
    let rest = endings.iter().find_map(|ending| text.strip_prefix(ending))?;
    (!rest.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(rest)
}

/// Nothing for what reads as a code: a leading zero, or more than twelve digits.
fn value(digits: &str) -> Option<i64> {
    digits.parse().ok().filter(|_| !digits.starts_with('0') && digits.len() <= 12)
}

fn cardinal(digits: &str) -> String {
    value(digits)
        .and_then(|value| Num2Words::new(value).to_words().ok())
        .unwrap_or_else(|| one_by_one(digits))
}

fn ordinal(digits: &str) -> Option<String> {
    Num2Words::new(value(digits)?).ordinal().to_words().ok()
}

fn one_by_one(digits: &str) -> String {
    const NAMES: [&str; 10] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    digits.bytes().map(|digit| NAMES[usize::from(digit - b'0')]).collect::<Vec<_>>().join(" ")
}

/// As years and times are read: "nineteen oh five".
fn in_pairs(first: &str, second: &str, double_zero: &str) -> String {
    let first = cardinal(first.strip_prefix('0').filter(|rest| !rest.is_empty()).unwrap_or(first));
    match second.strip_prefix('0') {
        Some("0") => format!("{first} {double_zero}"),
        Some(digit) => format!("{first} oh {}", cardinal(digit)),
        None => format!("{first} {}", cardinal(second)),
    }
}

fn plural(words: &str) -> String {
    match words.strip_suffix('y') {
        Some(stem) => format!("{stem}ies"),
        None if words.ends_with('x') => format!("{words}es"),
        None => format!("{words}s"),
    }
}
