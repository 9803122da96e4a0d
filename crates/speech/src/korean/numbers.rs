//! Digits as Korean says them, which depends on what they count.

use super::syllable::is_block;
use crate::digits::{leading_digits, whole_number};

const DIGITS: [&str; 10] = ["영", "일", "이", "삼", "사", "오", "육", "칠", "팔", "구"];
const PLACES: [&str; 4] = ["", "십", "백", "천"];
const MYRIADS: [&str; 4] = ["", "만", "억", "조"];
const NATIVE_ONES: [&str; 10] = ["", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"];
const NATIVE_TENS: [&str; 10] = ["", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"];
/// These take native numbers: 세 개, but 삼 분.
const NATIVE_COUNTERS: &[&str] = &[
    "개", "명", "사람", "마리", "번", "시", "살", "장", "판", "칸", "잔", "병", "권", "가지", "군데", "달",
    "배", "줄", "수", "걸음", "조각", "그루", "송이", "쌍", "벌", "켤레", "차례", "바퀴", "곳", "채", "척",
    "자루", "그릇",
];
/// These only begin like one of them.
const OTHER_COUNTERS: &[&str] = &["개월", "개국", "개년", "번지", "번가", "달러", "배속", "수준"];

/// What can follow a counter that is written as a word of its own. In "1 시작", 시 is none.
const AFTER_COUNTER: &[&str] = &[
    "이", "가", "은", "는", "을", "를", "에", "의", "도", "만", "과", "와", "로", "으로", "나", "씩", "째",
    "쯤", "간", "부터", "까지", "밖에", "뿐", "입니", "예요", "요", "죠", "였",
];
const CURRENCIES: [(char, &str); 5] =
    [('₩', "원"), ('$', "달러"), ('€', "유로"), ('£', "파운드"), ('¥', "엔")];

/// The words for the number that `text` starts with, and its length in bytes. `before` is the start of its
/// word, and `next_word` may be its counter.
pub(super) fn read(before: &str, text: &str, next_word: &str) -> Option<(String, usize)> {
    if is_in_telephone_number(before) {
        return whole_number(text).map(|(digits, length)| (one_by_one(&digits, "공"), length));
    }
    match CURRENCIES.iter().find(|(sign, _)| before.ends_with(*sign)) {
        Some((_, name)) => quantity(text, "").map(|(words, length)| (format!("{words}{name}"), length)),
        None => quantity(text, if is_counter(next_word) { next_word } else { "" }),
    }
}

fn is_counter(word: &str) -> bool {
    let ends = |rest: &str| {
        !rest.starts_with(is_block) || AFTER_COUNTER.iter().any(|particle| rest.starts_with(particle))
    };
    NATIVE_COUNTERS.iter().chain(&["월"]).any(|counter| word.strip_prefix(counter).is_some_and(ends))
}

fn quantity(text: &str, next_word: &str) -> Option<(String, usize)> {
    let (digits, length) = whole_number(text)?;
    let rest = &text[length..];
    let following =
        |mark: char| Some(leading_digits(rest.strip_prefix(mark)?)).filter(|digits| !digits.is_empty());
    let with = |words: String, second: &str| Some((words, length + 1 + second.len()));
    if let Some(decimals) = following('.') {
        return with(format!("{} 점 {}", cardinal(&digits), one_by_one(decimals, "영")), decimals);
    }
    if let Some(denominator) = following('/') {
        return with(format!("{}분의 {}", cardinal(denominator), cardinal(&digits)), denominator);
    }
    if let Some(second) = following(':') {
        let words = match (digits.parse::<usize>(), second.parse::<usize>()) {
            (Ok(hour @ 0..=24), Ok(minute @ 0..=59)) if second.len() == 2 => time(hour, minute),
            _ => format!("{} 대 {}", cardinal(&digits), cardinal(second)),
        };
        return with(words, second);
    }
    // A score, since a range rises and is not what one wins by.
    if let Some(second) = following('-').filter(|_| !digits.starts_with('0') || digits == "0")
        && ((digits.len(), &*digits) >= (second.len(), second)
            || rest[1 + second.len()..].trim_start_matches('으').starts_with('로'))
    {
        return with(format!("{} 대 {}", cardinal(&digits), cardinal(second)), second);
    }
    // In "2~3개" the counter decides both numbers.
    let counter = rest.trim_start_matches(|sign: char| sign.is_ascii_digit() || "~-–".contains(sign));
    Some((counting(&digits, if counter.is_empty() { next_word } else { counter }), length))
}

/// Such a number begins with a zero and goes on after a hyphen.
pub(super) fn is_in_telephone_number(before: &str) -> bool {
    before.starts_with('0') && leading_digits(before).len() > 1 && before.ends_with('-')
}

fn counting(digits: &str, counter: &str) -> String {
    let is_one_of = |counters: &[&str]| counters.iter().any(|known| counter.starts_with(known));
    let is_native = is_one_of(NATIVE_COUNTERS) && !is_one_of(OTHER_COUNTERS) && !digits.starts_with('0');
    let is_hour = counter.starts_with('시') && !counter.starts_with("시간");
    match digits.parse::<usize>() {
        Ok(1) if counter.starts_with("번째") => "첫".into(),
        Ok(6) if counter.starts_with('월') => "유".into(),
        Ok(10) if counter.starts_with('월') => "시".into(),
        Ok(number @ 1..=99) if is_native && !(is_hour && number > 12) => native(number),
        _ => cardinal(digits),
    }
}

fn time(hour: usize, minute: usize) -> String {
    let hours = counting(&hour.to_string(), "시");
    if minute == 0 {
        format!("{hours}시")
    } else {
        format!("{hours}시 {}분", cardinal(&minute.to_string()))
    }
}

fn native(number: usize) -> String {
    if number == 20 {
        "스무".into()
    } else {
        format!("{}{}", NATIVE_TENS[number / 10], NATIVE_ONES[number % 10])
    }
}

fn cardinal(digits: &str) -> String {
    if digits == "0" {
        return DIGITS[0].into();
    }
    if digits.starts_with('0') || digits.len() > PLACES.len() * MYRIADS.len() {
        return one_by_one(digits, "공");
    }
    let groups = digits.as_bytes().rchunks(PLACES.len()).zip(MYRIADS).rev();
    let said = groups.filter_map(|(group, myriad)| match below_a_myriad(group).as_str() {
        "" => None,
        "일" if myriad == "만" => Some(myriad.to_owned()),
        words => Some(format!("{words}{myriad}")),
    });
    said.collect::<Vec<_>>().join(" ")
}

fn below_a_myriad(group: &[u8]) -> String {
    let place = |(digit, place): (&u8, &str)| match digit - b'0' {
        0 => String::new(),
        1 if !place.is_empty() => place.into(),
        digit => format!("{}{place}", DIGITS[usize::from(digit)]),
    };
    group.iter().rev().zip(PLACES).map(place).rev().collect()
}

/// In fours, so that a phrase can end inside a long one.
fn one_by_one(digits: &str, zero: &str) -> String {
    let name = |&digit: &u8| if digit == b'0' { zero } else { DIGITS[usize::from(digit - b'0')] };
    let groups = digits.as_bytes().chunks(4).map(|group| group.iter().map(name).collect::<String>());
    groups.collect::<Vec<_>>().join(" ")
}
