//! The games that there are.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::checkers::{self, Checkers, CheckersView};
use crate::rummy::{self, Rummy, RummyView};
use crate::scripted::{Script, ScriptedView};
use crate::{Table, TagKind};

#[derive(Debug, Clone)]
pub enum GameKind {
    Checkers,
    Rummy,
    Scripted(Arc<Script>),
}

impl GameKind {
    pub const BUILT_IN: [Self; 2] = [Self::Checkers, Self::Rummy];

    pub fn name(&self) -> &str {
        match self {
            Self::Checkers => "checkers",
            Self::Rummy => "rummy",
            Self::Scripted(script) => script.name(),
        }
    }

    /// The family of games that it belongs to, by which comments can be shared: `board` or `card`.
    pub fn family(&self) -> &str {
        match self {
            Self::Checkers => "board",
            Self::Rummy => "card",
            Self::Scripted(script) => script.family(),
        }
    }

    /// The facts that it states besides those in [`crate::tags`].
    pub fn tags(&self) -> &[TagKind] {
        match self {
            Self::Checkers => checkers::TAGS,
            Self::Rummy => rummy::TAGS,
            Self::Scripted(script) => script.tags(),
        }
    }

    /// The seed decides everything that is left to chance.
    pub fn start(&self, seed: u64) -> Table {
        match self {
            Self::Checkers => Table::new(Checkers::new()),
            Self::Rummy => Table::new(Rummy::deal(seed)),
            Self::Scripted(script) => script.start(seed),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameView {
    Checkers(CheckersView),
    Rummy(RummyView),
    Scripted(ScriptedView),
}

impl GameView {
    /// How long the browser takes to show the last move, in milliseconds.
    pub fn animation_ms(&self) -> u64 {
        match self {
            Self::Checkers(view) => view.animation_ms(),
            Self::Rummy(view) => view.move_ms.into(),
            Self::Scripted(view) => view.move_ms.into(),
        }
    }

    /// The notation of each move that the viewer can make now.
    pub fn moves(&self) -> Vec<&str> {
        match self {
            Self::Checkers(view) => view.legal.iter().map(|legal| legal.notation.as_str()).collect(),
            Self::Rummy(view) => view.legal.iter().map(|legal| legal.notation.as_str()).collect(),
            Self::Scripted(view) => view.legal.iter().map(String::as_str).collect(),
        }
    }
}
