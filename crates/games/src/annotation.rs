//! How good a move was, and what can truthfully be said about it.

use serde::{Deserialize, Serialize};

use crate::{Game, Outcome, Player};

/// An advantage, where 100 is about one piece.
pub type Score = i32;

/// Every move is judged by the same search, so strengths compare across players and levels.
const JUDGING_NODES: u32 = 4_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scored<M> {
    pub played: M,
    pub score: Score,
}

/// A kind of fact that a game can state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TagKind {
    pub name: &'static str,
    /// Whether the fact is about one player, as a capture is.
    pub personal: bool,
    /// How much the fact deserves a remark: 1 for background, up to [`TagKind::SIGNIFICANT`].
    pub salience: u8,
}

impl TagKind {
    /// A move with such a fact is never passed over in silence.
    pub const SIGNIFICANT: u8 = 8;

    pub const fn personal(name: &'static str, salience: u8) -> Self {
        Self { name, personal: true, salience }
    }

    pub const fn shared(name: &'static str, salience: u8) -> Self {
        Self { name, personal: false, salience }
    }

    pub fn of(self, player: Player) -> Tag {
        Tag { name: self.name.into(), player: Some(player), salience: self.salience }
    }

    pub fn tag(self) -> Tag {
        Tag { name: self.name.into(), player: None, salience: self.salience }
    }
}

/// The facts that any game may state.
pub mod tags {
    use super::TagKind;

    pub const WON: TagKind = TagKind::personal("won", TagKind::SIGNIFICANT);
    pub const LOST: TagKind = TagKind::personal("lost", TagKind::SIGNIFICANT);
    pub const TIE: TagKind = TagKind::shared("tie", TagKind::SIGNIFICANT);
    pub const FORCED: TagKind = TagKind::personal("forced", 1);
    pub const OPENING: TagKind = TagKind::shared("opening", 2);
    pub const NEAR_END: TagKind = TagKind::shared("nearEnd", 2);
    pub const LEADS: TagKind = TagKind::personal("leads", 1);
    pub const EVEN: TagKind = TagKind::shared("even", 1);

    pub const ALL: &[TagKind] = &[WON, LOST, TIE, FORCED, OPENING, NEAR_END, LEADS, EVEN];
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Player>,
    pub salience: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Annotation {
    /// From 0 to 1. An ordinary or forced move has 0.5.
    pub strength: f64,
    pub tags: Vec<Tag>,
}

impl Annotation {
    pub fn significant(&self) -> bool {
        self.tags.iter().any(|tag| tag.salience >= TagKind::SIGNIFICANT)
    }
}

/// Judges a move that is about to be played, or gives nothing if it is not legal.
pub fn annotate<G: Game>(game: &G, played: G::Move) -> Option<Annotation> {
    let options = game.assess(JUDGING_NODES);
    let chosen = *options.iter().find(|option| option.played == played)?;
    let mut facts = game.tags(chosen);
    if options.len() == 1 {
        facts.push(tags::FORCED.of(game.to_move()));
    }
    let mut after = game.clone();
    after.play(played);
    match after.outcome() {
        Some(Outcome::Won(winner)) => facts.extend([tags::WON.of(winner), tags::LOST.of(winner.other())]),
        Some(Outcome::Draw) => facts.push(tags::TIE.tag()),
        None => {}
    }
    let scores: Vec<Score> = options.iter().map(|option| option.score).collect();
    Some(Annotation { strength: strength(chosen.score, &scores), tags: facts })
}

/// Falling short of the best move pulls the strength from 0.5 towards 0, and beating a good
/// alternative lifts it towards 1. The best of several equal moves thus earns no praise.
fn strength(score: Score, all: &[Score]) -> f64 {
    const SHORTFALL_THAT_HALVES: f64 = 75.0;
    const EDGE_FOR_HALF_THE_PRAISE: f64 = 50.0;

    let mut sorted = all.to_vec();
    sorted.sort_unstable();
    let (best, good) = (sorted[sorted.len() - 1], sorted[(sorted.len() - 1) * 2 / 3]);
    let kept = libm::exp2(-f64::from(best - score) / SHORTFALL_THAT_HALVES);
    let praise = 1.0 - libm::exp2(-f64::from((score - good).max(0)) / EDGE_FOR_HALF_THE_PRAISE);
    libm::round(kept * (0.5 + 0.5 * praise) * 1000.0) / 1000.0
}

#[cfg(test)]
mod tests {
    use super::strength;

    #[test]
    fn forced_and_equal_moves_are_ordinary() {
        assert_eq!(strength(-300, &[-300]), 0.5);
        assert_eq!(strength(10, &[10, 10, 10]), 0.5);
    }

    #[test]
    fn winning_a_piece_is_strong_and_dropping_one_is_weak() {
        assert_eq!(strength(100, &[100, 0, 0]), 0.875);
        assert_eq!(strength(-100, &[-100, 0, 0]), 0.198);
    }
}
