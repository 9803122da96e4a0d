//! Scores moves from one player's knowledge: the cards that they cannot put down count against them, and
//! the unseen cards that would help count for them. Every possible draw is weighed, so nothing is sampled.

use super::card::{Card, Cards};
use super::knowledge::Knowledge;
use super::meld::{Layout, Settled};
use super::open::Move;
use crate::{Effort, Score, Scored};

const CARD: f32 = 100.0;
const GOING_OUT: Score = 10_000;
/// What going out is worth while it is only one of the possible draws.
const HOPE_OF_GOING_OUT: f32 = 300.0;
/// For how many draws a hand's chances count.
const HORIZON: f32 = 3.0;
/// For each card that could have been put down and was kept. A whole meld is thus a blunder.
const HELD_BACK: f32 = 60.0;
/// For melding only a part of a run or a set, which comes to the same but looks odd.
const SPLIT_MELD: Score = 60;
/// For a discard that is sure to give the other player a meld.
const FEEDING: f32 = 100.0;
/// What the chances of a hand that cannot be seen are taken to be worth: this, and this for each card.
const USUAL_CHANCES: (f32, f32) = (125.0, 6.0);

/// What a player of some effort pays attention to.
struct Style {
    /// Does not wait for cards that are buried in the pile or held by the other player.
    remembers: bool,
    /// Avoids discards that the other player may need, and plays through each possible next draw.
    looks_ahead: bool,
    /// How much better the top discard must be than a draw from the stock, which shows nothing.
    pickup_margin: f32,
    /// Luck swamps what the other differences are worth, so this does much to space the levels.
    noise: Score,
}

impl Style {
    fn of(effort: Effort) -> Self {
        match effort {
            Effort::Glance => Self { remembers: false, looks_ahead: false, pickup_margin: 70.0, noise: 115 },
            Effort::Careful => Self { remembers: true, looks_ahead: false, pickup_margin: 20.0, noise: 56 },
            Effort::Deep => Self { remembers: true, looks_ahead: true, pickup_margin: 10.0, noise: 0 },
        }
    }
}

pub(super) fn noise(effort: Effort) -> Score {
    Style::of(effort).noise
}

pub(super) fn assess(knowledge: Knowledge, effort: Effort) -> Vec<Scored<Move>> {
    let judge = Judge::new(knowledge, effort);
    knowledge.legal_moves().into_iter().map(|played| Scored { played, score: judge.score(played) }).collect()
}

/// The advantage that needs no idea: a draw from the stock, or the best discard with nothing more put down.
pub(super) fn standing(knowledge: Knowledge) -> Score {
    let judge = Judge::new(knowledge, Effort::Careful);
    let plain =
        knowledge.legal_moves().into_iter().filter(|m| matches!(m, Move::DrawStock | Move::Discard(_)));
    plain.map(|played| judge.score(played)).max().unwrap_or(0)
}

struct Judge<'a> {
    knowledge: Knowledge<'a>,
    style: Style,
    /// The cards that the player thinks they may draw.
    live: Cards,
}

impl<'a> Judge<'a> {
    fn new(knowledge: Knowledge<'a>, effort: Effort) -> Self {
        let style = Style::of(effort);
        let out_of_sight = Cards::DECK - knowledge.hand - knowledge.open.melded();
        Self { knowledge, live: if style.remembers { knowledge.unseen() } else { out_of_sight }, style }
    }

    fn score(&self, played: Move) -> Score {
        let open = self.knowledge.open.after(played);
        let barred = open.barred_discard();
        let taken = barred.filter(|_| played == Move::DrawDiscard).into_iter().collect();
        let hand = (self.knowledge.hand | taken) - played.cards();
        let settled = open.layout().settle(hand);
        let worth = match played {
            Move::DrawStock => (!settled.rest.is_empty()).then(|| after_a_draw(settled, self.live)),
            Move::DrawDiscard => best_discard(settled, barred, |kept, card| {
                worth(kept, self.live) - self.risk(card) - self.style.pickup_margin
            }),
            Move::Meld(_) | Move::LayOff { .. } => {
                best_discard(settled, barred, |kept, card| self.after_discard(kept, card))
            }
            Move::Discard(card) => (!hand.is_empty()).then(|| {
                self.after_discard(settled, card) - HELD_BACK * f32::from((hand - settled.rest).len())
            }),
        };
        let is_split = matches!(played, Move::Meld(cards) if !(Layout::default().with(cards).openings() & hand).is_empty());
        worth.map_or(GOING_OUT, |worth| self.advantage(worth)) - if is_split { SPLIT_MELD } else { 0 }
    }

    fn advantage(&self, worth: f32) -> Score {
        let cards = f32::from(self.knowledge.other_hand_size());
        let other_worth = USUAL_CHANCES.0 + (USUAL_CHANCES.1 - CARD) * cards;
        (worth - other_worth) as Score
    }

    fn after_discard(&self, kept: Settled, card: Card) -> f32 {
        let outlook = if self.style.looks_ahead { after_a_draw } else { worth };
        outlook(kept, self.live) - self.risk(card)
    }

    fn risk(&self, discard: Card) -> f32 {
        if self.style.looks_ahead { FEEDING * self.chance_of_feeding(discard) } else { 0.0 }
    }

    /// Roughly how likely the other player is to hold two cards that meld with this one.
    fn chance_of_feeding(&self, discard: Card) -> f32 {
        let (spotted, unseen) = (self.knowledge.spotted, self.live);
        let hidden = f32::from(self.knowledge.other_hand_size() - spotted.len()) / f32::from(unseen.len());
        let held =
            |card: Cards| f32::from((card & spotted).len()) + hidden * f32::from((card & unseen).len());
        let (above, below) = (discard.alone().above(), discard.alone().below());
        let run = held(above) * (held(below) + held(above.above())) + held(below) * held(below.below());
        let rank = discard.whole_rank();
        // Each pair of the rank is met from both of its cards.
        let set: f32 = rank.iter().map(|card| held(card.alone()) * held(rank - card.alone()) / 2.0).sum();
        (run + set).min(1.0)
    }
}

/// The value of the best way to end a turn, or nothing if the player goes out.
fn best_discard(hand: Settled, barred: Option<Card>, value: impl Fn(Settled, Card) -> f32) -> Option<f32> {
    let discards = hand.rest.iter().filter(|&card| hand.rest.len() > 1 && Some(card) != barred);
    discards.map(|card| value(Settled { rest: hand.rest - card.alone(), ..hand }, card)).reduce(f32::max)
}

/// The mean worth of a hand after one more turn.
fn after_a_draw(hand: Settled, live: Cards) -> f32 {
    let turn = |drawn: Card| {
        let settled = hand.layout.settle(hand.rest | drawn.alone());
        best_discard(settled, None, |kept, _| worth(kept, live - drawn.alone())).unwrap_or(HOPE_OF_GOING_OUT)
    };
    live.iter().map(turn).sum::<f32>() / f32::from(live.len())
}

/// The cards that the next draws can be expected to shed, less the cards held.
fn worth(Settled { rest, layout }: Settled, live: Cards) -> f32 {
    let shed = |drawn: Card| {
        let left = layout.settle(rest | drawn.alone()).rest.len();
        // A last card goes too, as the discard.
        f32::from(rest.len() + 1 - left + u8::from(left <= 1))
    };
    let helpful = (rest.completions() | layout.openings()) & live;
    let per_draw = helpful.iter().map(shed).sum::<f32>() / f32::from(live.len().max(1));
    CARD * (HORIZON * per_draw - f32::from(rest.len()))
}
