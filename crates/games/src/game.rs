use serde::{Deserialize, Serialize};

use crate::{GameView, Scored, Tag};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won(Player),
    Draw,
}

/// What is particular to one game. Strength, playing levels and the tags that all games share are
/// derived from these.
pub trait Game: Clone + Send + Sync + 'static {
    type Move: Copy + PartialEq;

    fn to_move(&self) -> Player;

    /// Empty exactly when the game has an outcome.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Plays one of [`Game::legal_moves`].
    fn play(&mut self, played: Self::Move);

    fn outcome(&self) -> Option<Outcome>;

    /// Different for each legal move.
    fn notation(&self, played: Self::Move) -> String;

    /// What a player may see. A spectator has no player.
    fn view(&self, player: Option<Player>) -> GameView;

    /// Scores every legal move for the player who makes it, searching about `nodes` positions.
    fn assess(&self, nodes: u32) -> Vec<Scored<Self::Move>>;

    /// What is true of a move, and of the position that it leads to.
    fn tags(&self, played: Scored<Self::Move>) -> Vec<Tag>;
}
