//! Rules, engines and move annotation.
//!
//! A game implements [`Game`]. Sessions hold it as a [`Table`], which speaks in move notation and so
//! is the same for every game.

mod annotation;
pub mod checkers;
pub mod conformance;
mod game;
mod kind;
mod level;
mod matches;
pub mod rummy;
pub mod scripted;
mod stream;
mod table;
mod tag;

pub use annotation::{Annotation, Candidate};
pub use game::{DECIDED, Effort, Game, Outcome, Player, Score, Scored};
pub use kind::{GameKind, GameView};
pub use level::Level;
pub use matches::{Tally, play_match};
pub use table::{AnnotatedMove, IllegalMove, Table};
pub use tag::{Tag, TagKind, tags};
