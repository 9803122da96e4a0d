//! PDN text as tokens, without its comments and annotations.

use super::PdnFault;

const RESULTS: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "2-0", "0-2", "1-1", "0-0", "*"];
const STEP_SIGNS: [char; 2] = ['-', '–'];
const CAPTURE_SIGNS: [char; 4] = ['x', 'X', '×', ':'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub(super) enum Token<'a> {
    /// The value keeps its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    MoveNumber(&'a str),
    Move(WrittenMove<'a>),
    Result,
    VariationStart,
    VariationEnd,
    Unknown(&'a str),
}

pub(super) struct WrittenMove<'a> {
    pub text: &'a str,
    /// At least two, and not always on the board.
    pub squares: Vec<u8>,
    pub claims_capture: bool,
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The next token and its line.
    pub fn next(&mut self) -> Result<Option<(usize, Token<'a>)>, PdnFault> {
        self.skip_remarks()?;
        let (line, rest) = (self.line, self.rest);
        let (length, token) = match rest.chars().next() {
            None => return Ok(None),
            Some('[') => tag(rest).ok_or_else(|| {
                PdnFault::fatal(line, "this tag is not complete; a tag looks like [Event \"Club night\"]")
            })?,
            Some('(') => (1, Token::VariationStart),
            Some(')') => (1, Token::VariationEnd),
            Some(_) => result(rest)
                .or_else(|| move_number(rest))
                .or_else(|| written_move(rest))
                .unwrap_or_else(|| word(rest)),
        };
        self.advance(length);
        Ok(Some((line, token)))
    }

    fn skip_remarks(&mut self) -> Result<(), PdnFault> {
        loop {
            let rest = self.rest;
            let length = match rest.chars().next() {
                Some('{') => {
                    let unclosed =
                        || PdnFault::fatal(self.line, "the comment that starts here has no closing }");
                    rest.find('}').ok_or_else(unclosed)? + 1
                }
                Some('%' | ';') => rest.find(LINE_ENDS).unwrap_or(rest.len()),
                Some('$') => 1 + digits(&rest[1..]).len(),
                _ => rest.len() - rest.trim_start_matches(is_filler).len(),
            };
            if length == 0 {
                return Ok(());
            }
            self.advance(length);
        }
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.matches(LINE_ENDS).count() - passed.matches("\r\n").count();
        self.rest = rest;
    }
}

/// Joined files have byte order marks inside them, and DOS ended a file with Ctrl-Z.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, '.' | '…' | ',' | '!' | '?' | '\u{feff}' | '\u{1a}')
}

fn ends_word(c: char) -> bool {
    is_filler(c) || "[{()$%;".contains(c)
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn after_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\u{a0}'])
}

/// Many programs escape nothing, so only a quote before `]` ends a value, and an escaped one ends it
/// where the line has no other.
fn tag(text: &str) -> Option<(usize, Token<'_>)> {
    let inside = after_spaces(&text[1..]);
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let quoted = after_spaces(rest).strip_prefix('"')?;
    let (mut found, mut escaped) = (None, false);
    for (at, c) in quoted.char_indices().take_while(|(_, c)| !LINE_ENDS.contains(c)) {
        if c == '"'
            && let Some(rest) = after_spaces(&quoted[at + 1..]).strip_prefix(']')
        {
            found = Some((text.len() - rest.len(), Token::Tag { name, value: &quoted[..at] }));
            if !escaped {
                break;
            }
        }
        escaped = c == '\\' && !escaped;
    }
    found
}

fn result(text: &str) -> Option<(usize, Token<'_>)> {
    let is_whole = |rest: &str| rest.chars().next().is_none_or(ends_word);
    let found = RESULTS.into_iter().find(|result| text.strip_prefix(result).is_some_and(is_whole))?;
    Some((found.len(), Token::Result))
}

fn move_number(text: &str) -> Option<(usize, Token<'_>)> {
    let number = digits(text);
    let is_numbered = !number.is_empty() && text[number.len()..].starts_with(['.', '…']);
    is_numbered.then_some((number.len(), Token::MoveNumber(number)))
}

fn written_move(text: &str) -> Option<(usize, Token<'_>)> {
    fn square(text: &str) -> Option<(u8, &str)> {
        let number = digits(text);
        Some((number.parse().ok()?, &text[number.len()..]))
    }
    let is_sign = |c| STEP_SIGNS.contains(&c) || CAPTURE_SIGNS.contains(&c);

    let (first, mut rest) = square(text)?;
    let mut squares = vec![first];
    while let Some(after_sign) = after_spaces(rest).strip_prefix(is_sign) {
        let (next, after) = square(after_spaces(after_sign))?;
        squares.push(next);
        rest = after;
    }
    let written = &text[..text.len() - rest.len()];
    // Books star the only move that wins or draws. Joined to a move, a star is not a result.
    let length = written.len() + usize::from(rest.starts_with('*'));
    let claims_capture = written.contains(CAPTURE_SIGNS);
    (squares.len() > 1)
        .then_some((length, Token::Move(WrittenMove { text: written, squares, claims_capture })))
}

fn word(text: &str) -> (usize, Token<'_>) {
    let length = text.find(ends_word).unwrap_or(text.len());
    (length, Token::Unknown(&text[..length]))
}
