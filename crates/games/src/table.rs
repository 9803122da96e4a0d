//! Any game, played by move notation.

use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::checkers::{self, Checkers, CheckersView};
use crate::{Annotation, Game, Level, Outcome, Player, TagKind, annotate, choose_move};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    Checkers,
}

impl GameKind {
    pub const ALL: [Self; 1] = [Self::Checkers];

    pub fn name(self) -> &'static str {
        match self {
            Self::Checkers => "checkers",
        }
    }

    /// The family of games that it belongs to, by which comments can be shared.
    pub fn family(self) -> &'static str {
        match self {
            Self::Checkers => "board",
        }
    }

    /// The facts that it states besides those in [`crate::tags`].
    pub fn tags(self) -> &'static [TagKind] {
        match self {
            Self::Checkers => checkers::TAGS,
        }
    }

    pub fn start(self) -> Table {
        match self {
            Self::Checkers => Table::new(Checkers::new()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameView {
    Checkers(CheckersView),
}

impl GameView {
    /// How long the browser takes to show the last move, in milliseconds.
    pub fn animation_ms(&self) -> u64 {
        match self {
            Self::Checkers(view) => view.animation_ms(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AnnotatedMove {
    pub notation: String,
    pub annotation: Annotation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("that move is not legal")]
pub struct IllegalMove;

/// A game in progress. It is immutable and cheap to clone, so a search can take it to another thread.
///
/// ```
/// use tablemate_games::{GameKind, Player};
/// let table = GameKind::Checkers.start().after("11-15").unwrap();
/// assert_eq!(table.to_move(), Player::Second);
/// assert!(table.after("11-15").is_err());
/// ```
#[derive(Clone)]
pub struct Table(Arc<dyn ByNotation>);

impl Table {
    pub fn new(game: impl Game) -> Self {
        Self(Arc::new(game))
    }

    pub fn to_move(&self) -> Player {
        self.0.mover()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.result()
    }

    pub fn view(&self, player: Option<Player>) -> GameView {
        self.0.seen_by(player)
    }

    pub fn after(&self, notation: &str) -> Result<Self, IllegalMove> {
        self.0.after(notation).ok_or(IllegalMove)
    }

    pub fn annotate(&self, notation: &str) -> Result<Annotation, IllegalMove> {
        self.0.judge(notation).ok_or(IllegalMove)
    }

    /// The move that a player of this level makes, or nothing once the game is over.
    pub fn choose(&self, level: Level, seed: u64) -> Option<AnnotatedMove> {
        self.0.pick(level, seed)
    }
}

/// The object-safe face of [`Game`].
trait ByNotation: Send + Sync {
    fn mover(&self) -> Player;
    fn result(&self) -> Option<Outcome>;
    fn seen_by(&self, player: Option<Player>) -> GameView;
    fn after(&self, notation: &str) -> Option<Table>;
    fn judge(&self, notation: &str) -> Option<Annotation>;
    fn pick(&self, level: Level, seed: u64) -> Option<AnnotatedMove>;
}

fn find_move<G: Game>(game: &G, notation: &str) -> Option<G::Move> {
    game.legal_moves().into_iter().find(|&legal| game.notation(legal) == notation)
}

impl<G: Game> ByNotation for G {
    fn mover(&self) -> Player {
        self.to_move()
    }

    fn result(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn seen_by(&self, player: Option<Player>) -> GameView {
        self.view(player)
    }

    fn after(&self, notation: &str) -> Option<Table> {
        let mut next = self.clone();
        next.play(find_move(self, notation)?);
        Some(Table::new(next))
    }

    fn judge(&self, notation: &str) -> Option<Annotation> {
        annotate(self, find_move(self, notation)?)
    }

    fn pick(&self, level: Level, seed: u64) -> Option<AnnotatedMove> {
        let played = choose_move(self, level, &mut ChaCha8Rng::seed_from_u64(seed))?;
        Some(AnnotatedMove { notation: self.notation(played), annotation: annotate(self, played)? })
    }
}
