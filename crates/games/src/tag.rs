//! Facts about a move or a position, by which comments are chosen.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::Player;

/// A kind of fact that a game can state.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TagKind {
    /// In lower camel case. A personal one that ends in `By` is followed by its player, and any other
    /// follows it: `longTimeNoMeldByAgent`, `agentMeld`.
    pub name: Cow<'static, str>,
    /// Whether the fact is about one player, as a capture is.
    pub personal: bool,
    /// Whether only that player can know it.
    pub private: bool,
    /// How much the fact deserves a remark: 1 for background, up to [`TagKind::SIGNIFICANT`].
    pub salience: u8,
}

impl TagKind {
    /// A move with such a fact is never passed over in silence.
    pub const SIGNIFICANT: u8 = 8;

    pub const fn personal(name: &'static str, salience: u8) -> Self {
        Self { name: Cow::Borrowed(name), personal: true, private: false, salience }
    }

    pub const fn private(name: &'static str, salience: u8) -> Self {
        Self { name: Cow::Borrowed(name), personal: true, private: true, salience }
    }

    pub const fn shared(name: &'static str, salience: u8) -> Self {
        Self { name: Cow::Borrowed(name), personal: false, private: false, salience }
    }

    pub fn of(&self, player: Player) -> Tag {
        Tag { player: Some(player), ..self.tag() }
    }

    pub fn tag(&self) -> Tag {
        Tag { name: self.name.to_string(), player: None, private: self.private, salience: self.salience }
    }
}

/// The facts that any game may state. The annotator adds those of the ending, `forced`, `routine` and `blunder`.
pub mod tags {
    use super::TagKind;

    pub const WON: TagKind = TagKind::personal("won", TagKind::SIGNIFICANT);
    pub const LOST: TagKind = TagKind::personal("lost", TagKind::SIGNIFICANT);
    pub const TIE: TagKind = TagKind::shared("tie", TagKind::SIGNIFICANT);
    pub const FORCED: TagKind = TagKind::personal("forced", 1);
    /// Neither good nor bad, and with nothing notable about it.
    pub const ROUTINE: TagKind = TagKind::shared("routine", 1);
    pub const BLUNDER: TagKind = TagKind::personal("blunder", 3);
    /// The move is meant to mislead, which only the mover knows.
    pub const BLUFF: TagKind = TagKind::private("bluff", 2);
    pub const OPENING: TagKind = TagKind::shared("opening", 2);
    pub const NEAR_END: TagKind = TagKind::shared("nearEnd", 2);
    pub const LEADS: TagKind = TagKind::personal("leads", 1);
    pub const EVEN: TagKind = TagKind::shared("even", 1);

    pub const ALL: &[TagKind] =
        &[WON, LOST, TIE, FORCED, ROUTINE, BLUNDER, BLUFF, OPENING, NEAR_END, LEADS, EVEN];
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Player>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub private: bool,
    pub salience: u8,
}

impl Tag {
    pub fn is_known_to(&self, player: Player) -> bool {
        !self.private || self.player == Some(player)
    }
}

/// The kinds whose condition holds.
pub(crate) fn holding(
    candidates: impl IntoIterator<Item = (TagKind, bool)>,
) -> impl Iterator<Item = TagKind> {
    candidates.into_iter().filter_map(|(kind, holds)| holds.then_some(kind))
}
