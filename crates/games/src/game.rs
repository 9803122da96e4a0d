use serde::{Deserialize, Serialize};

use crate::{GameView, Tag};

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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Won(Player),
    Draw,
    /// A scripted game failed, for this reason, in a position that no check had reached.
    Aborted(String),
}

/// An advantage, where 100 is about one piece or one card.
pub type Score = i32;

/// A score beyond this, either way, is a forced result.
pub const DECIDED: Score = 9_500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scored<M> {
    pub played: M,
    pub score: Score,
}

/// How hard an engine looks. Each is bounded by work, never by time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// The `easy` level.
    Glance,
    /// The `medium` level, and the judge of every move's strength.
    Careful,
    /// The `strong` level.
    Deep,
}

/// What is particular to one game. Annotations, playing levels, scenarios and comments are derived
/// from these.
///
/// A turn can be several moves by the same player. Chance comes from a seed that the game holds. Nothing
/// that is worked out for a player may depend on what that player cannot see.
pub trait Game: Clone + Send + Sync + 'static {
    type Move: Clone + PartialEq;

    fn to_move(&self) -> Player;

    /// Empty exactly when the game has an outcome.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Plays one of [`Game::legal_moves`].
    fn play(&mut self, played: &Self::Move);

    fn outcome(&self) -> Option<Outcome>;

    /// Different for each legal move.
    fn notation(&self, played: &Self::Move) -> String;

    /// What a player may see. A spectator has no player.
    fn view(&self, player: Option<Player>) -> GameView;

    /// For each legal move in order, the advantage that the mover can expect after it.
    fn assess(&self, effort: Effort) -> Vec<Scored<Self::Move>>;

    /// The mover's advantage as things stand, on the scale of [`Game::assess`].
    fn standing(&self) -> Score;

    /// What is true of a move, and of the position that it leads to. A tag that is not private must
    /// follow from what both players can see.
    fn tags(&self, played: &Scored<Self::Move>) -> Vec<Tag>;

    /// How much is at stake after a move, by what both players can see: 0 when nothing is, and 1 when
    /// someone is about to win.
    fn tension(&self, played: &Scored<Self::Move>) -> f64;

    /// The game as the mover might suppose it, with what they cannot see dealt afresh and chance drawn
    /// from another stream. Nothing if the tags of the mover's moves depend on neither.
    fn imagined(&self) -> Option<Self> {
        None
    }

    /// Moves of one kind look alike to the other player. A move is novel if its kind is.
    fn kind_of(&self, played: &Self::Move) -> String {
        self.notation(played)
    }

    /// The constant strength by which the `greedy` level picks.
    fn greedy_strength(&self, _played: &Self::Move) -> f64 {
        0.5
    }

    /// In a game with hidden information, how strong a move looks to the other player.
    fn apparent_strength(&self, _played: &Self::Move) -> Option<f64> {
        None
    }

    /// Whether a move is only the lead-in to another, as a draw is, and so gets no comment.
    fn is_preliminary(&self, _played: &Self::Move) -> bool {
        false
    }

    /// The effort that a level really makes here, and up to how much noise blurs its scores so that
    /// games do not repeat each other.
    fn play_style(&self, effort: Effort) -> (Effort, Score) {
        (effort, effort.usual_noise())
    }
}

impl Effort {
    pub fn usual_noise(self) -> Score {
        match self {
            Self::Glance => 30,
            Self::Careful => 8,
            Self::Deep => 3,
        }
    }
}
