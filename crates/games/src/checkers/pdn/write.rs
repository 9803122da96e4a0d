//! One game as PDN text.

use crate::{Outcome, Player};

pub(super) const ENGLISH_DRAUGHTS: &str = "21";
const LINE_WIDTH: usize = 79;

/// A game from the usual start, with `Result` and `GameType` after the given tags. Games can be joined
/// into a file as they are.
///
/// ```
/// let text = tablemate_games::checkers::pdn::write_game(&[("Black", "Ann")], &["11-15"], None);
/// assert_eq!(text, "[Black \"Ann\"]\n[Result \"*\"]\n[GameType \"21\"]\n\n1. 11-15 *\n\n");
/// ```
pub fn write_game(tags: &[(&str, &str)], moves: &[&str], outcome: Option<&Outcome>) -> String {
    // In English draughts Black's score comes first.
    let result = match outcome {
        Some(Outcome::Won(Player::First)) => "1-0",
        Some(Outcome::Won(Player::Second)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        Some(Outcome::Aborted(_)) | None => "*",
    };
    let mut text = String::new();
    for (name, value) in tags.iter().chain(&[("Result", result), ("GameType", ENGLISH_DRAUGHTS)]) {
        text += &format!("[{name} \"{}\"]\n", escaped(value));
    }
    let turns = (1..).zip(moves.chunks(2)).map(|(number, pair)| format!("{number}. {}", pair.join(" ")));
    let mut width = LINE_WIDTH;
    for turn in turns.chain([result.into()]) {
        let fits = width + 1 + turn.len() <= LINE_WIDTH;
        width = if fits { width + 1 + turn.len() } else { turn.len() };
        text.push(if fits { ' ' } else { '\n' });
        text += &turn;
    }
    text + "\n\n"
}

/// A tag has one line, and PDN has no escape for a line break.
fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
}
