//! Tokens gathered into games.

use super::tokens::{Token, Tokens, WrittenMove};
use super::{PdnFault, excerpt};

#[derive(Default)]
pub(super) struct File<'a> {
    pub games: Vec<Record<'a>>,
    /// Those that belong to no game.
    pub faults: Vec<PdnFault>,
}

/// A game as written, without its variations.
#[derive(Default)]
pub(super) struct Record<'a> {
    tags: Vec<TagPair<'a>>,
    /// Each with its line.
    pub entries: Vec<(usize, Entry<'a>)>,
}

pub(super) struct TagPair<'a> {
    pub line: usize,
    name: &'a str,
    pub value: &'a str,
}

pub(super) enum Entry<'a> {
    MoveNumber(&'a str),
    Move(WrittenMove<'a>),
    Unknown(&'a str),
    UnclosedVariation,
}

impl Record<'_> {
    /// The last with this name that says anything.
    pub fn tag(&self, name: &str) -> Option<&TagPair<'_>> {
        self.tags.iter().rfind(|tag| tag.name.eq_ignore_ascii_case(name) && !tag.value.trim().is_empty())
    }
}

pub(super) fn file(text: &str) -> File<'_> {
    let (mut reader, mut tokens) = (Reader::default(), Tokens::new(text));
    loop {
        match tokens.next() {
            Ok(Some((line, token))) => reader.take(line, token),
            Ok(None) => return reader.finish(None),
            Err(fault) => return reader.finish(Some(fault)),
        }
    }
}

#[derive(Default)]
struct Reader<'a> {
    file: File<'a>,
    game: Option<Record<'a>>,
    /// Counted rather than recursed into, so that no nesting is too deep.
    open_variations: usize,
    outermost_variation_line: usize,
    in_stray_text: bool,
}

impl<'a> Reader<'a> {
    fn take(&mut self, line: usize, token: Token<'a>) {
        match token {
            Token::Tag { name, value } => self.add_tag(TagPair { line, name, value }),
            Token::VariationStart => {
                if self.open_variations == 0 {
                    self.outermost_variation_line = line;
                }
                self.open_variations += 1;
            }
            Token::VariationEnd if self.open_variations > 0 => self.open_variations -= 1,
            _ if self.open_variations > 0 => {}
            Token::VariationEnd => self.add_unknown(line, ")"),
            Token::Unknown(text) => self.add_unknown(line, text),
            Token::MoveNumber(_) if self.game.is_none() && self.in_stray_text => {}
            Token::MoveNumber(number) => self.add(line, Entry::MoveNumber(number)),
            Token::Move(written) => self.add(line, Entry::Move(written)),
            Token::Result => self.end_game(),
        }
    }

    /// Where a result is missing, the next game shows by a tag after moves, or by a second position.
    fn add_tag(&mut self, tag: TagPair<'a>) {
        let is_position = tag.name.eq_ignore_ascii_case("FEN") && !tag.value.trim().is_empty();
        let moves_on = |game: &Record| {
            !game.entries.is_empty()
                || is_position && game.tag("FEN").is_some_and(|fen| fen.value != tag.value)
        };
        if self.open_variations > 0 || self.game.as_ref().is_some_and(moves_on) {
            self.end_game();
        }
        self.game.get_or_insert_default().tags.push(tag);
    }

    fn add(&mut self, line: usize, entry: Entry<'a>) {
        self.game.get_or_insert_default().entries.push((line, entry));
    }

    fn add_unknown(&mut self, line: usize, text: &'a str) {
        if self.game.is_some() {
            self.add(line, Entry::Unknown(text));
        } else if !std::mem::replace(&mut self.in_stray_text, true) {
            let message =
                format!("the text from `{}` on is in no game; put remarks in {{braces}}", excerpt(text));
            self.file.faults.push(PdnFault::warning(line, message));
        }
    }

    fn end_game(&mut self) {
        if std::mem::take(&mut self.open_variations) > 0 {
            self.add(self.outermost_variation_line, Entry::UnclosedVariation);
        }
        self.file.games.extend(self.game.take());
        self.in_stray_text = false;
    }

    fn finish(mut self, fatal: Option<PdnFault>) -> File<'a> {
        // A game that breaks off in a tag or a comment is not counted.
        if fatal.is_none() {
            self.end_game();
        }
        let is_game = |game: &Record| {
            !game.tags.is_empty() || game.entries.iter().any(|(_, entry)| matches!(entry, Entry::Move(_)))
        };
        if !self.file.games.iter().any(is_game) {
            let message = "there is no game here; PDN has tags such as [Event \"Club night\"] and moves such as 1. 11-15";
            return File {
                games: Vec::new(),
                faults: vec![fatal.unwrap_or_else(|| PdnFault::fatal(1, message))],
            };
        }
        self.file.faults.extend(fatal);
        self.file
    }
}
