//! Scores moves from one player's knowledge.

use super::card::{Card, Cards};
use super::knowledge::Knowledge;
use super::meld::{Layout, Settled};
use super::open::Move;
use crate::{Effort, Score, Scored};

const CARD: f32 = 100.0;
const GOING_OUT: Score = 10_000;
/// What a mere chance of going out is weighed by, beyond the cards that it sheds.
const OUT_BONUS: f32 = 200.0;
/// For each card that could have been put down and was kept.
const HELD_BACK: f32 = 45.0;
/// For about how many draws a hand's chances count.
const HORIZON: f32 = 4.0;

pub(super) fn assess(knowledge: &Knowledge, effort: Effort) -> Vec<Scored<Move>> {
    let judge = Judge::new(knowledge, effort);
    knowledge.legal_moves().into_iter().map(|played| Scored { played, score: judge.score(played) }).collect()
}

/// The advantage if the mover puts nothing more down.
pub(super) fn standing(knowledge: &Knowledge) -> Score {
    let judge = Judge::new(knowledge, Effort::Careful);
    let (hand, layout) = (knowledge.hand, knowledge.open.layout());
    let discards = knowledge.legal_moves().into_iter().filter(|played| matches!(played, Move::Discard(_)));
    let best = discards.map(|played| judge.score(played)).max();
    best.unwrap_or_else(|| judge.advantage(judge.worth(layout.settle(hand), judge.live)))
}

struct Judge<'a> {
    knowledge: &'a Knowledge<'a>,
    live: Cards,
}

impl<'a> Judge<'a> {
    fn new(knowledge: &'a Knowledge, effort: Effort) -> Self {
        let live = match effort {
            Effort::Glance => Cards::DECK - knowledge.hand - knowledge.open.melded(),
            Effort::Careful | Effort::Deep => knowledge.unseen(),
        };
        Self { knowledge, live }
    }

    fn score(&self, played: Move) -> Score {
        let open = self.knowledge.open.after(played);
        let (hand, layout) = (self.knowledge.hand - played.cards(), open.layout());
        let barred = open.barred_discard();
        let hand = match played {
            Move::Discard(_) if hand.is_empty() => return GOING_OUT,
            Move::Discard(_) => {
                let settled = layout.settle(hand);
                let held = f32::from((hand - settled.rest).len());
                return self.advantage(self.worth(settled, self.live) - HELD_BACK * held);
            }
            Move::DrawStock if layout.settle(hand).rest.is_empty() => return GOING_OUT,
            Move::DrawStock => {
                let turn = |card: Card| {
                    self.best_ending(layout.settle(hand | card.alone()), None, self.live - card.alone())
                };
                return self.advantage(self.live.iter().map(turn).sum::<f32>() / f32::from(self.live.len()));
            }
            Move::DrawDiscard => hand | barred.into_iter().collect(),
            Move::Meld(_) | Move::LayOff { .. } => hand,
        };
        let settled = layout.settle(hand);
        if settled.rest.len() <= 1 {
            GOING_OUT
        } else {
            self.advantage(self.best_ending(settled, barred, self.live))
        }
    }

    fn advantage(&self, worth: f32) -> Score {
        (worth + 0.7 * CARD * f32::from(self.knowledge.other_hand_size())) as Score
    }

    fn best_ending(&self, settled: Settled, barred: Option<Card>, live: Cards) -> f32 {
        if settled.rest.len() <= 1 {
            return OUT_BONUS;
        }
        let discards = settled.rest.iter().filter(|&card| Some(card) != barred);
        discards
            .map(|card| self.worth(Settled { rest: settled.rest - card.alone(), ..settled }, live))
            .fold(f32::MIN, f32::max)
    }

    fn worth(&self, Settled { rest, layout }: Settled, live: Cards) -> f32 {
        let gain =
            |card: Card| f32::from(rest.len() + 1 - Layout::settle(layout, rest | card.alone()).rest.len());
        let outs = (rest.completions() | layout.openings()) & live;
        CARD * (HORIZON * outs.iter().map(gain).sum::<f32>() / f32::from(live.len().max(1))
            - f32::from(rest.len()))
    }
}
