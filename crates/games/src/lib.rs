//! Rules, engines and move annotation.
//!
//! A game implements [`Game`]. Sessions hold it as a [`Table`], which speaks in move notation and so
//! is the same for every game.

mod annotation;
pub mod checkers;
mod game;
mod level;
mod table;

pub use annotation::{Annotation, Score, Scored, Tag, TagKind, annotate, tags};
pub use game::{Game, Outcome, Player};
pub use level::{Level, choose_move};
pub use table::{AnnotatedMove, GameKind, GameView, IllegalMove, Table};
