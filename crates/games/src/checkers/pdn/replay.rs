//! A written game against the rules.

use super::read::{Entry, Record};
use super::tokens::WrittenMove;
use super::write::ENGLISH_DRAUGHTS;
use super::{PdnFault, excerpt};
use crate::Player;
use crate::checkers::{Move, Position, Square};

/// Fails at the first fault, after which the position is unknown.
pub(super) fn main_line(game: &Record, number: usize) -> Result<(), PdnFault> {
    let fault = |line, problem: String| {
        let event = game.tag("Event").map(|event| format!(" ({})", excerpt(event.value))).unwrap_or_default();
        PdnFault::warning(line, format!("game {number}{event}{problem}"))
    };
    if let Some(kind) = game.tag("GameType")
        && kind.value.split(',').next().map(str::trim) != Some(ENGLISH_DRAUGHTS)
    {
        let other = excerpt(kind.value);
        let problem =
            format!(" has GameType {other}; only English draughts ({ENGLISH_DRAUGHTS}) is replayed");
        return Err(fault(kind.line, problem));
    }
    let mut position = match game.tag("FEN") {
        Some(fen) => fen.value.parse().map_err(|error| fault(fen.line, format!(", FEN: {error}")))?,
        None => Position::START,
    };
    // The file's own numbers count, as those are what its reader looks for.
    let (mut move_number, mut plies_under_number) = (1_u32, 0);
    for (line, entry) in &game.entries {
        match entry {
            Entry::MoveNumber(written) => {
                (move_number, plies_under_number) = (written.parse().unwrap_or(move_number), 0);
            }
            Entry::Move(written) => {
                let played = resolve(position, written).map_err(|problem| {
                    let (number, text) =
                        (move_number.saturating_add(plies_under_number / 2), excerpt(written.text));
                    fault(*line, format!(", move {number}: {}'s {text} {problem}", color(position.to_move())))
                })?;
                position = position.after(played);
                plies_under_number += 1;
            }
            Entry::Unknown(text) => {
                let problem = format!(": `{}` is not a move; put remarks in {{braces}}", excerpt(text));
                return Err(fault(*line, problem));
            }
            Entry::UnclosedVariation => {
                return Err(fault(*line, ": the variation that starts here has no closing )".into()));
            }
        }
    }
    Ok(())
}

/// A capture may leave out squares that it lands on, and older books write it with a dash.
fn resolve(position: Position, written: &WrittenMove) -> Result<Move, String> {
    let legal = position.moves();
    let mut fitting = Vec::new();
    for &candidate in legal.iter().filter(|candidate| candidate.is_capture() || !written.claims_capture) {
        let path: Vec<u8> = candidate.path().into_iter().map(Square::number).collect();
        if path == written.squares {
            return Ok(candidate);
        }
        if abbreviates(&written.squares, &path) {
            fitting.push(candidate);
        }
    }
    match fitting[..] {
        [only] => Ok(only),
        [] if legal.is_empty() => Err("is illegal; the game is over".into()),
        [] if position.must_capture() => {
            Err(format!("is illegal; a capture is due: {}", listed(&legal, ", ")))
        }
        [] => Err(format!("is illegal; the legal moves are {}", listed(&legal, ", "))),
        _ => Err(format!("is ambiguous; write {}", listed(&fitting, " or "))),
    }
}

fn abbreviates(written: &[u8], path: &[u8]) -> bool {
    let mut passed = path.iter();
    (written.first(), written.last()) == (path.first(), path.last())
        && written.iter().all(|square| passed.any(|visited| visited == square))
}

fn listed(moves: &[Move], separator: &str) -> String {
    let mut moves = moves.to_vec();
    moves.sort_by_key(|one| (one.from().number(), one.to().number()));
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(separator)
}

fn color(player: Player) -> &'static str {
    match player {
        Player::First => "Black",
        Player::Second => "White",
    }
}
