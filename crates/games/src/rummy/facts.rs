//! The tags of a rummy move. Comments rely on each being true, so they err towards silence.

use super::card::{Card, Cards};
use super::knowledge::Knowledge;
use super::meld::is_set;
use super::open::{Drawn, HAND_SIZE, Move, Open};
use crate::tag::holding;
use crate::{Player, Tag, TagKind, tags};

const MELD: TagKind = TagKind::personal("meld", 5);
const SET: TagKind = TagKind::personal("set", 2);
const RUN: TagKind = TagKind::personal("run", 2);
const BIG_MELD: TagKind = TagKind::personal("bigMeld", TagKind::SIGNIFICANT);
const FIRST_MELD: TagKind = TagKind::personal("firstMeld", 3);
const LAY_OFF: TagKind = TagKind::personal("layOff", 4);
const LAY_OFF_ON_OTHER: TagKind = TagKind::personal("layOffOnOther", 3);
const DISCARD: TagKind = TagKind::personal("discard", 1);
const FACE_DISCARD: TagKind = TagKind::personal("faceDiscard", 2);
const ACE_DISCARD: TagKind = TagKind::personal("aceDiscard", 2);
const TOOK_DISCARD: TagKind = TagKind::personal("tookDiscard", 3);
const TWO_MELDS_IN_A_ROW: TagKind = TagKind::personal("twoMeldsInARowBy", TagKind::SIGNIFICANT);
const RESHUFFLED: TagKind = TagKind::shared("reshuffled", 3);
const FIRST_ROUND: TagKind = TagKind::shared("firstRound", 2);
const FEW_CARDS_LEFT: TagKind = TagKind::personal("fewCardsLeft", 3);
const FULL_HAND: TagKind = TagKind::personal("fullHand", 1);
const LONG_TIME_NO_MELD: TagKind = TagKind::personal("longTimeNoMeldBy", 2);
const STRONG_HAND: TagKind = TagKind::private("strongHand", 2);
const WEAK_HAND: TagKind = TagKind::private("weakHand", 2);

pub(crate) const TAGS: &[TagKind] = &[
    MELD,
    SET,
    RUN,
    BIG_MELD,
    FIRST_MELD,
    LAY_OFF,
    LAY_OFF_ON_OTHER,
    DISCARD,
    FACE_DISCARD,
    ACE_DISCARD,
    TOOK_DISCARD,
    TWO_MELDS_IN_A_ROW,
    RESHUFFLED,
    FIRST_ROUND,
    FEW_CARDS_LEFT,
    FULL_HAND,
    LONG_TIME_NO_MELD,
    STRONG_HAND,
    WEAK_HAND,
];

const TURNS_IN_A_ROUND: u32 = 2;
const LONG_TIME_TURNS: u32 = 5;
const FEW_CARDS: u8 = 3;
const NEAR_END_CARDS: u8 = 2;
const CLEAR_LEAD_CARDS: u8 = 2;
const JACK: u8 = 11;
/// Shares of the unseen cards that a player could put down on drawing them.
const STRONG_CHANCE: f32 = 0.33;
const WEAK_CHANCE: f32 = 0.15;

/// The facts that both players can see.
pub(super) fn public(before: &Open, played: Move) -> Vec<Tag> {
    let (mover, after) = (before.to_move(), before.after(played));
    let first_round = before.turn < TURNS_IN_A_ROUND;
    let of_turn = [
        (FIRST_ROUND, first_round),
        (tags::OPENING, first_round && after.outcome().is_none()),
        (RESHUFFLED, before.was_reshuffled() || after.was_reshuffled()),
    ];
    let mut found: Vec<Tag> = holding(of_move(before, played)).map(|kind| kind.of(mover)).collect();
    found.extend(holding(of_turn).map(|kind| kind.tag()));
    if after.outcome().is_none() {
        found.extend(of_position(&after));
    }
    found
}

fn of_move(before: &Open, played: Move) -> Vec<(TagKind, bool)> {
    let mover = before.to_move();
    let last_meld = before.seat(mover).last_meld_turn;
    let mut facts = match played {
        Move::DrawStock | Move::DrawDiscard => Vec::new(),
        Move::Meld(cards) => vec![
            (MELD, true),
            (SET, is_set(cards)),
            (RUN, !is_set(cards)),
            (BIG_MELD, cards.len() >= 4),
            (FIRST_MELD, last_meld.is_none()),
            (TWO_MELDS_IN_A_ROW, last_meld.is_some_and(|turn| before.turn - turn <= TURNS_IN_A_ROUND)),
        ],
        Move::LayOff { meld, .. } => {
            vec![(LAY_OFF, true), (LAY_OFF_ON_OTHER, before.melds[usize::from(meld)].owner != mover)]
        }
        Move::Discard(card) => {
            vec![(DISCARD, true), (FACE_DISCARD, card.rank() >= JACK), (ACE_DISCARD, card.rank() == 1)]
        }
    };
    // In the first turn, the top card was turned up and not thrown.
    facts.push((TOOK_DISCARD, matches!(before.drawn, Some(Drawn::Discard(_))) && before.turn > 0));
    facts
}

fn of_position(open: &Open) -> Vec<Tag> {
    let [first, second] = Player::BOTH.map(|player| open.cards_kept(player));
    let shared = [
        (tags::EVEN, first == second),
        (tags::NEAR_END, first.min(second) <= NEAR_END_CARDS || open.turns_left() <= 2 * TURNS_IN_A_ROUND),
    ];
    let mut found: Vec<Tag> = holding(shared).map(|kind| kind.tag()).collect();
    for player in Player::BOTH {
        let seat = open.seat(player);
        let of_player = [
            (tags::LEADS, open.cards_kept(player) + CLEAR_LEAD_CARDS <= open.cards_kept(player.other())),
            (FEW_CARDS_LEFT, seat.cards <= FEW_CARDS),
            (FULL_HAND, seat.last_active_turn.is_none()),
            (LONG_TIME_NO_MELD, seat.idle_turns >= LONG_TIME_TURNS),
        ];
        found.extend(holding(of_player).map(|kind| kind.of(player)));
    }
    found
}

/// What a player thinks of their own hand.
pub(super) fn of_hand(knowledge: &Knowledge) -> Option<Tag> {
    if knowledge.open.outcome().is_some() {
        return None;
    }
    let (hand, unseen, layout) = (knowledge.hand, knowledge.unseen(), knowledge.open.layout());
    let ready = (hand - layout.settle(hand).rest).len();
    let useful = hand.completions() | layout.openings();
    let chance = f32::from((useful & unseen).len()) / f32::from(unseen.len());
    let kept = knowledge.open.cards_kept(knowledge.player);
    let can_take = knowledge.open.discards.last().is_some_and(|&top| useful.has(top));
    let kinds = [
        (STRONG_HAND, ready >= 3 || ready >= kept || chance >= STRONG_CHANCE),
        (WEAK_HAND, ready == 0 && !can_take && kept > FEW_CARDS && chance <= WEAK_CHANCE),
    ];
    holding(kinds).next().map(|kind| kind.of(knowledge.player))
}

/// A discard baits when it is next to a pair that the mover keeps and can still complete: it suggests
/// that cards around there are safe to throw.
pub(super) fn of_bait(mover: &Knowledge, card: Card) -> Option<Tag> {
    let rest = mover.open.layout().settle(mover.hand).rest;
    let (kept, unseen) = (rest - card.alone(), mover.unseen());
    let is_collected =
        |near: Card| !(kept.completions() & (unseen - (kept - near.alone()).completions())).is_empty();
    let beside: Cards = kept & (card.alone().neighbors() | card.whole_rank());
    (rest.has(card) && beside.iter().any(is_collected)).then(|| tags::BLUFF.of(mover.player))
}

/// Rises ever faster as the shorter hand shrinks.
pub(super) fn tension(open: &Open) -> f64 {
    let fewest = open.cards_kept(Player::First).min(open.cards_kept(Player::Second));
    let progress = f64::from(HAND_SIZE - fewest) / (f64::from(HAND_SIZE) - 1.5);
    libm::pow(progress, 1.5).min(1.0)
}
