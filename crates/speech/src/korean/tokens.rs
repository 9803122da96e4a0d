//! Turns Korean text into runs of Hangul, English words, and the pauses between them.

use unicode_normalization::UnicodeNormalization;

use super::numbers;
use super::syllable::is_block;
use crate::token::{Token, add_pause, finish};
use crate::{Error, check_length};

impl Token {
    pub(super) fn is_hangul(&self) -> bool {
        self.text.starts_with(is_block)
    }
}

/// Longer runs are said in pieces, so that a phrase can end between them.
const MAX_SYLLABLES: usize = 20;
const LETTER_NAMES: [&str; 26] = [
    "에이",
    "비",
    "씨",
    "디",
    "이",
    "에프",
    "지",
    "에이치",
    "아이",
    "제이",
    "케이",
    "엘",
    "엠",
    "엔",
    "오",
    "피",
    "큐",
    "알",
    "에스",
    "티",
    "유",
    "브이",
    "더블유",
    "엑스",
    "와이",
    "제트",
];
/// Capitals up to this many are initials.
const MAX_INITIALS: usize = 4;
const UNITS: &[(&str, &str)] = &[
    ("km", "킬로미터"),
    ("kg", "킬로그램"),
    ("cm", "센티미터"),
    ("mm", "밀리미터"),
    ("m", "미터"),
    ("g", "그램"),
];

/// Each is Hangul blocks alone, or Latin letters alone.
pub(super) fn tokenize(text: &str) -> Result<Vec<Token>, Error> {
    check_length(text)?;
    // A Mac saves Hangul letter by letter, and a Korean keyboard can type full-width digits.
    let plain = |word: &str| {
        word.chars()
            .flat_map(|sign| match sign {
                '\u{ff01}'..='\u{ff5e}' => sign.to_string().nfkc().collect::<Vec<_>>(),
                _ => vec![sign],
            })
            .nfc()
            .collect::<String>()
    };
    let words: Vec<String> = text.split_whitespace().map(plain).collect();
    let mut scanner = Scanner { tokens: Vec::new(), written: 0, is_open: false };
    for (index, word) in words.iter().enumerate() {
        (scanner.written, scanner.is_open) = (index, false);
        scanner.scan(word, words.get(index + 1).map_or("", String::as_str))?;
    }
    finish(scanner.tokens)
}

struct Scanner {
    tokens: Vec<Token>,
    written: usize,
    /// Whether more Hangul continues the last token.
    is_open: bool,
}

impl Scanner {
    fn scan(&mut self, word: &str, next_word: &str) -> Result<(), Error> {
        let mut at = 0;
        while let Some(first) = word[at..].chars().next() {
            let (before, rest) = word.split_at(at);
            at += if let Some((words, length)) = numbers::read(before, rest, next_word) {
                self.say(&words);
                length
            } else if first.is_ascii_alphabetic() {
                self.latin(rest, before.ends_with(|last: char| last.is_ascii_digit()))
            } else if is_block(first) {
                self.say(&rest[..first.len_utf8()]);
                first.len_utf8()
            } else {
                self.mark(first, before, &rest[first.len_utf8()..])
                    .ok_or_else(|| Error::NotKorean(word.into()))?;
                first.len_utf8()
            };
        }
        Ok(())
    }

    /// Returns how many bytes it took.
    fn latin(&mut self, rest: &str, follows_number: bool) -> usize {
        let letters = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
        let is_initials = letters.len() == 1
            || letters.len() <= MAX_INITIALS && letters.bytes().all(|letter| letter.is_ascii_uppercase());
        match UNITS.iter().find(|(unit, _)| follows_number && *unit == letters) {
            Some((_, name)) => self.say(name),
            None if is_initials => letters
                .bytes()
                .for_each(|letter| self.say(LETTER_NAMES[usize::from(letter.to_ascii_uppercase() - b'A')])),
            None => {
                self.tokens.push(Token { written: self.written, text: letters.into(), pause: None });
                self.is_open = false;
            }
        }
        letters.len()
    }

    /// Nothing for a letter of another script.
    fn mark(&mut self, mark: char, before: &str, after: &str) -> Option<()> {
        let is_digit = |sign: char| sign.is_ascii_digit();
        let (follows_digit, precedes_digit) = (before.ends_with(is_digit), after.starts_with(is_digit));
        match mark {
            '-' if numbers::is_in_telephone_number(&format!("{before}-")) => self.is_open = false,
            '~' | '-' | '–' if follows_digit && precedes_digit => self.say(" 에서 "),
            '-' | '−' if before.is_empty() && precedes_digit => self.say("마이너스 "),
            '%' => self.say("퍼센트"),
            '+' => self.say(" 더하기 "),
            '&' => self.say(" 앤드 "),
            '@' => self.say(" 골뱅이 "),
            '℃' => self.say("도"),
            '.' if before.ends_with('.') => {}
            '.' if after.starts_with('.') => self.pause(','),
            '…' | '—' | '–' | '(' | '·' | '、' => self.pause(','),
            '。' => self.pause('.'),
            ',' | ';' | ':' | '.' | '!' | '?' => self.pause(mark),
            // Bare letters, as in ㅋㅋ and ㅠㅠ, are emoticons.
            'ㄱ'..='ㅣ' => {}
            _ if mark.is_alphanumeric() => return None,
            _ => {}
        }
        Some(())
    }

    fn say(&mut self, words: &str) {
        for block in words.chars() {
            match self
                .tokens
                .last_mut()
                .filter(|last| self.is_open && last.text.chars().count() < MAX_SYLLABLES)
            {
                _ if block == ' ' => {}
                Some(last) => last.text.push(block),
                None => self.tokens.push(Token { written: self.written, text: block.into(), pause: None }),
            }
            self.is_open = block != ' ';
        }
    }

    fn pause(&mut self, mark: char) {
        self.is_open = false;
        add_pause(&mut self.tokens, mark);
    }
}
