//! The annotator: how good a move is, and what can truthfully be said about it.

use serde::{Deserialize, Serialize};

use crate::{DECIDED, Game, Outcome, Player, Score, Scored, Tag, TagKind, tags};

/// Falling this far short of the best move, about a piece, is a blunder.
const BLUNDER: Score = 80;
/// The salience of a capture or a lay-off.
const NOTABLE: u8 = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Annotation {
    /// From 0 to 1, by what the mover knew. An ordinary or forced move has 0.5.
    pub strength: f64,
    /// How strong it looks to the other player.
    pub apparent_strength: f64,
    /// 1 for the mover's first move of its kind in this game, 1/2 for the second, and so on.
    pub novelty: f64,
    /// The lead that the mover can expect after it, in pieces or cards. A forced result is about 100.
    pub lead: f64,
    /// How many pieces or cards it falls short of the best move.
    pub loss: f64,
    /// The part of that loss which the mover already had, and so visibly hands over.
    pub gift: f64,
    /// Near 1 when nothing is at stake afterwards, and near 0 when someone is about to win.
    pub interruptibility: f64,
    /// See [`Game::is_preliminary`].
    pub preliminary: bool,
    pub tags: Vec<Tag>,
}

/// A legal move, as a player of some level sees it.
#[derive(Debug, Clone, PartialEq)]
pub struct Candidate {
    pub notation: String,
    /// What really comes of it.
    pub annotation: Annotation,
    /// What the mover can foresee of it, by which alone it may be chosen.
    pub foreseen: Annotation,
    /// Whether it wins at once, as the other player can see too.
    pub wins_in_plain_sight: bool,
    /// The level plays the move for which this is highest.
    pub appeal: f64,
}

impl Annotation {
    /// Both players learn whether a move was significant, so private facts do not count.
    pub fn significant(&self) -> bool {
        self.tags.iter().any(|tag| tag.salience >= TagKind::SIGNIFICANT && !tag.private)
    }

    pub fn is_blunder(&self) -> bool {
        self.find(&tags::BLUNDER).is_some()
    }

    pub fn is_bluff(&self) -> bool {
        self.find(&tags::BLUFF).is_some()
    }

    /// Who is clearly ahead afterwards, as both players can see.
    pub fn leader(&self) -> Option<Player> {
        self.find(&tags::LEADS)?.player
    }

    /// Whether best play decides the game from here.
    pub fn is_decided(&self) -> bool {
        self.lead.abs() * 100.0 > f64::from(DECIDED)
    }

    fn find(&self, kind: &TagKind) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == kind.name)
    }
}

/// `options` are all the legal moves, and `repeats` is how often the mover has made one of this kind.
pub(crate) fn annotate<G: Game>(
    game: &G,
    chosen: &Scored<G::Move>,
    options: &[Scored<G::Move>],
    repeats: u32,
) -> Annotation {
    let mover = game.to_move();
    let scores: Vec<Score> = options.iter().map(|option| option.score).collect();
    let loss = scores.iter().max().map_or(0, |best| best - chosen.score);
    let (strength, apparent) = (strength(chosen.score, &scores), game.apparent_strength(&chosen.played));

    let mut facts = game.tags(chosen);
    // Where something is hidden, only the mover knows what else they could have done.
    let of_the_choice =
        crate::tag::holding([(tags::FORCED, options.len() == 1), (tags::BLUNDER, loss >= BLUNDER)]);
    facts.extend(of_the_choice.map(|kind| Tag { private: apparent.is_some(), ..kind.of(mover) }));
    let mut after = game.clone();
    after.play(&chosen.played);
    let outcome = after.outcome();
    match outcome {
        Some(Outcome::Won(winner)) => facts.extend([tags::WON.of(winner), tags::LOST.of(winner.other())]),
        Some(Outcome::Draw) => facts.push(tags::TIE.tag()),
        Some(Outcome::Aborted(_)) | None => {}
    }
    let is_notable = |tag: &Tag| tag.salience >= NOTABLE && !tag.private;
    if (0.42..=0.6).contains(&apparent.unwrap_or(strength)) && !facts.iter().any(is_notable) {
        facts.push(tags::ROUTINE.tag());
    }
    let pieces = |score: Score| f64::from(score) / 100.0;
    Annotation {
        strength,
        apparent_strength: apparent.unwrap_or(strength),
        novelty: rounded(1.0 / f64::from(repeats + 1)),
        lead: pieces(chosen.score),
        loss: pieces(loss),
        gift: pieces((game.standing() - chosen.score).clamp(0, loss)),
        interruptibility: if outcome.is_some() {
            1.0
        } else {
            rounded(1.0 - game.tension(chosen).clamp(0.0, 1.0))
        },
        preliminary: game.is_preliminary(&chosen.played),
        tags: facts,
    }
}

fn rounded(share: f64) -> f64 {
    libm::round(share * 1000.0) / 1000.0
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
    rounded(kept * (0.5 + 0.5 * praise))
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
