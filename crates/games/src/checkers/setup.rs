//! Positions written as PDN's FEN.

use std::str::FromStr;

use super::position::{Position, home_row};
use super::square::Square;
use crate::Player;

/// Everything that is wrong with a written position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}; a position looks like B:W18,K10:B1-4,K22", .0.join("; "))]
pub struct SetupError(pub Vec<String>);

/// ```
/// use tablemate_games::checkers::Position;
/// assert_eq!("B:W21-32:B1-12".parse(), Ok(Position::START));
/// ```
impl FromStr for Position {
    type Err = SetupError;

    fn from_str(fen: &str) -> Result<Self, SetupError> {
        let fen = fen.split_whitespace().collect::<String>().to_uppercase();
        let mut fields = fen.trim_end_matches('.').split(':');
        let mut faults = Vec::new();
        let to_move = fields.next().and_then(color).unwrap_or_else(|| {
            faults.push("it does not begin with the side to move, B or W".into());
            Player::First
        });
        let mut position = Self { black: 0, white: 0, kings: 0, to_move };
        for field in fields {
            let Some((player, list)) =
                field.split_at_checked(1).and_then(|(c, list)| Some((color(c)?, list)))
            else {
                faults.push(format!("`{field}` does not begin with B or W"));
                continue;
            };
            for entry in list.split(',').filter(|entry| !entry.is_empty()) {
                faults.extend(position.place(player, entry).err());
            }
        }
        for player in Player::BOTH {
            // Published problems leave out the K on the far row, where only a king can stand.
            position.kings |= position.pieces(player) & home_row(player.other());
            if position.pieces(player).count_ones() > 12 {
                faults.push("one side has more than 12 pieces".into());
            }
        }
        if faults.is_empty() && position.black | position.white == 0 {
            faults.push("it has no pieces".into());
        }
        if faults.is_empty() { Ok(position) } else { Err(SetupError(faults)) }
    }
}

fn color(letter: &str) -> Option<Player> {
    match letter {
        "B" => Some(Player::First),
        "W" => Some(Player::Second),
        _ => None,
    }
}

impl Position {
    fn place(&mut self, player: Player, entry: &str) -> Result<(), String> {
        let range = entry.strip_prefix('K').unwrap_or(entry);
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.parse().ok().filter(|&number| Square::new(number).is_some());
        let (first, last) = (number(first).zip(number(last)).filter(|(first, last)| first <= last))
            .ok_or_else(|| format!("`{entry}` is not a square or a range of squares from 1 to 32"))?;
        for square in (first..=last).filter_map(Square::new) {
            if (self.black | self.white) & square.bit() != 0 {
                return Err(format!("square {} is taken twice", square.number()));
            }
            self.put(player, square, entry.starts_with('K'));
        }
        Ok(())
    }

    fn put(&mut self, player: Player, square: Square, king: bool) {
        match player {
            Player::First => self.black |= square.bit(),
            Player::Second => self.white |= square.bit(),
        }
        if king {
            self.kings |= square.bit();
        }
    }
}
