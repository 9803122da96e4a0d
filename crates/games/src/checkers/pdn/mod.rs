//! Portable Draughts Notation: checking files that others wrote, and writing our own.

mod read;
mod replay;
mod tokens;
mod write;

pub use write::write_game;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PdnCheck {
    pub games: usize,
    /// Games of English draughts whose main line replays to its end.
    pub legal: usize,
    /// In the order of their lines.
    pub faults: Vec<PdnFault>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PdnFault {
    pub line: usize,
    /// The file cannot be read as PDN at all.
    pub fatal: bool,
    pub message: String,
}

impl PdnFault {
    fn warning(line: usize, message: String) -> Self {
        Self { line, fatal: false, message }
    }

    fn fatal(line: usize, message: &str) -> Self {
        Self { line, fatal: true, message: message.into() }
    }
}

/// Replays the main line of every game, as far as its first fault. The draw rules do not apply, because
/// published games play on past them.
///
/// ```
/// let found = tablemate_games::checkers::pdn::check(b"1. 11-15 22-18 2. 15x22 *  1. 11-18 *");
/// assert_eq!((found.games, found.legal, found.faults.len()), (2, 1, 1));
/// ```
pub fn check(bytes: &[u8]) -> PdnCheck {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let read::File { games, mut faults } = read::file(&text);
    let mut legal = 0;
    for (number, game) in (1..).zip(&games) {
        match replay::main_line(game, number) {
            Ok(()) => legal += 1,
            Err(fault) => faults.push(fault),
        }
    }
    faults.sort_by_key(|fault| fault.line);
    PdnCheck { games: games.len(), legal, faults }
}

/// The start of a file's text, safe to print in a message.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
