//! Turns text into plain words and the pauses between them.

use super::{numbers, special};
use crate::token::{Token, add_pause, finish};
use crate::{Error, check_length};

/// Longer runs of letters are said in pieces, so that a phrase can end between them.
const MAX_LETTERS: usize = 45;

/// Each is ASCII letters, with apostrophes inside. Only a special word has a hyphen.
pub(super) fn tokenize(text: &str) -> Result<Vec<Token>, Error> {
    check_length(text)?;
    let mut scanner = Scanner { tokens: Vec::new(), written: 0 };
    for word in text.split_whitespace() {
        scanner.scan(&simplify(word)?);
        scanner.written += 1;
    }
    finish(scanner.tokens)
}

/// Removes accents and straightens typographic punctuation.
fn simplify(word: &str) -> Result<String, Error> {
    let mut plain = String::new();
    for character in word.chars() {
        match character {
            '’' | '‘' | 'ʼ' | '´' | '`' => plain.push('\''),
            '—' | '―' => plain.push_str("--"),
            '‐' | '‑' | '−' => plain.push('-'),
            '…' => plain.push_str("..."),
            // Combining accents, soft hyphens and zero-width characters must not split a word.
            '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => {}
            _ if character.is_ascii() || !character.is_alphanumeric() => plain.push(character),
            _ if special::symbol(character).is_some() => plain.push(character),
            '\u{80}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' | '\u{fb00}'..='\u{fb06}' => {
                plain.extend(deunicode::deunicode_char(character));
            }
            _ => return Err(Error::NotEnglish(word.into())),
        }
    }
    Ok(plain)
}

struct Scanner {
    tokens: Vec<Token>,
    written: usize,
}

impl Scanner {
    fn scan(&mut self, word: &str) {
        let mut at = 0;
        while let Some(first) = word[at..].chars().next() {
            let (before, rest) = word.split_at(at);
            let follows_word = before.ends_with(|c: char| c.is_ascii_alphanumeric());
            at += if let Some((words, length)) = numbers::read(rest, follows_word) {
                self.say(&words);
                length
            } else if first.is_ascii_alphabetic() {
                self.letters(rest)
            } else {
                self.mark(first, before, rest)
            };
        }
    }

    /// Returns how many bytes it took, as does `mark`.
    fn letters(&mut self, rest: &str) -> usize {
        if let Some((words, length)) = special::abbreviation(rest) {
            self.say(&words);
            return length;
        }
        let hyphenated = leading_word(rest, b"'-");
        let word = if special::sounds(hyphenated).is_some() { hyphenated } else { leading_word(rest, b"'") };
        self.say(word);
        word.len()
    }

    fn mark(&mut self, mark: char, before: &str, rest: &str) -> usize {
        let after = &rest[mark.len_utf8()..];
        let is_between = |test: fn(char) -> bool| before.ends_with(test) && after.starts_with(test);
        match mark {
            '.' if after.starts_with('.') => {
                self.pause(',');
                return rest.len() - rest.trim_start_matches('.').len();
            }
            '-' | '–' if is_between(|c| c.is_ascii_digit()) => self.say("to"),
            '-' | '–' | ':' if is_between(|c| c.is_ascii_alphanumeric()) => {}
            '.' if is_between(|c| c.is_ascii_lowercase()) => self.say("dot"),
            '#' if after.starts_with(|c: char| c.is_ascii_digit()) => self.say("number"),
            '-' | '–' | '(' | ')' => self.pause(','),
            ',' | ';' | ':' | '.' | '!' | '?' => self.pause(mark),
            _ => self.say(special::symbol(mark).unwrap_or_default()),
        }
        mark.len_utf8()
    }

    fn say(&mut self, words: &str) {
        let written = self.written;
        self.tokens.extend(words.split_whitespace().map(|word| Token {
            written,
            text: word.into(),
            pause: None,
        }));
    }

    fn pause(&mut self, mark: char) {
        add_pause(&mut self.tokens, mark);
    }
}

/// The letters at the start of `text`, including any of `joiners` that stand between letters.
fn leading_word<'a>(text: &'a str, joiners: &[u8]) -> &'a str {
    let bytes = text.as_bytes();
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let is_inside = |at: usize| is_letter(at) || (is_letter(at + 1) && joiners.contains(&bytes[at]));
    let length = (0..MAX_LETTERS).take_while(|&at| is_inside(at)).count();
    text[..length].trim_end_matches(['\'', '-'])
}
