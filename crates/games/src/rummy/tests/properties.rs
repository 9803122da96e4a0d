use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::rummy::meld::{Layout, melds_in};
use crate::rummy::{Card, Cards, Move, Rummy, TAGS};
use crate::{Effort, Game, Player, Scored, Tag, tags};

/// Every position of some seeded games. Those with odd seeds are played well, and the others at random,
/// which reaches reshuffles and the turn limit.
fn positions(games: u64) -> Vec<Rummy> {
    let playthrough = |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        std::iter::successors(Some(Rummy::deal(seed)), move |game: &Rummy| {
            let played = match seed % 2 {
                0 => *game.legal_moves().choose(&mut rng)?,
                _ => game.assess(Effort::Careful).into_iter().max_by_key(|option| option.score)?.played,
            };
            let mut next = game.clone();
            next.play(&played);
            Some(next)
        })
    };
    let all: Vec<Rummy> = (0..games).flat_map(playthrough).collect();
    assert!(all.iter().any(|game| game.open.was_reshuffled()));
    all
}

fn stock(game: &Rummy) -> Cards {
    game.stock.iter().copied().collect()
}

#[test]
fn every_card_is_in_one_place_and_play_never_sticks() {
    for game in positions(200) {
        let mut places = vec![game.hands[0], game.hands[1], stock(&game), game.open.pile()];
        places.extend(game.open.melds.iter().map(|meld| meld.cards));
        assert_eq!(places.iter().map(|place| place.len()).sum::<u8>(), 52);
        assert_eq!(places.into_iter().fold(Cards::NONE, |all, place| all | place), Cards::DECK);
        assert_eq!(Player::BOTH.map(|player| game.open.seat(player).cards), game.hands.map(Cards::len));
        assert_eq!(usize::from(game.open.stock), game.stock.len());
        assert!(game.open.melds.iter().all(|meld| melds_in(meld.cards).contains(&meld.cards)));
        assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
    }
}

/// Whether a card appears anywhere, as an object or in notation.
fn mentions(json: &Value, card: Card) -> bool {
    match json {
        Value::String(text) => text.split(' ').any(|word| word == card.to_string()),
        Value::Array(items) => items.iter().any(|item| mentions(item, card)),
        Value::Object(fields) => {
            (json["rank"] == card.rank() && json["suit"] == json!(card.suit()))
                || fields.values().any(|field| mentions(field, card))
        }
        _ => false,
    }
}

#[test]
fn no_view_holds_a_hidden_card() {
    for game in positions(10) {
        // Everyone watches a card being taken from the pile.
        let picked_up = game.last.filter(|last| last.played == Move::DrawDiscard).and_then(|last| last.drawn);
        for viewer in [Some(Player::First), Some(Player::Second), None] {
            let json = json!(game.view(viewer));
            let own = viewer.map_or(Cards::NONE, |player| game.hands[player as usize]);
            let hidden =
                (game.hands[0] | game.hands[1] | stock(&game)) - own - picked_up.into_iter().collect();
            assert!(own.iter().all(|card| mentions(&json, card)));
            assert_eq!(hidden.iter().find(|&card| mentions(&json, card)), None, "{json}");
        }
    }
}

/// Deals the cards that `player` cannot see anew, except for `shown`, and changes the seed.
fn redealt(game: &Rummy, player: Player, shown: Cards, rng: &mut ChaCha8Rng) -> Rummy {
    let (mut twin, other) = (game.clone(), player.other() as usize);
    let fixed = game.hands[other] & (game.exposed[other] | shown);
    twin.stock.extend((game.hands[other] - fixed).iter());
    twin.stock.shuffle(rng);
    twin.hands[other] = fixed | twin.stock.drain(game.stock.len()..).collect();
    twin.seed += 1;
    if let Some(last) = &mut twin.last
        && last.mover != player
        && last.played == Move::DrawStock
    {
        last.drawn = twin.hands[other].iter().last();
    }
    twin
}

#[test]
fn nothing_that_a_player_learns_depends_on_cards_they_cannot_see() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for game in positions(20) {
        for player in Player::BOTH {
            let twin = redealt(&game, player, Cards::NONE, &mut rng);
            assert_eq!(game.view(Some(player)), twin.view(Some(player)));
            assert_eq!(game.view(None), twin.view(None));
            if player == game.to_move() {
                assert_eq!(game.standing(), twin.standing());
                for effort in [Effort::Glance, Effort::Careful, Effort::Deep] {
                    assert_eq!(game.assess(effort), twin.assess(effort));
                }
            }
            for played in game.legal_moves() {
                let learnt = |game: &Rummy, score| {
                    let scored = Scored { played, score };
                    let known: Vec<Tag> =
                        game.tags(&scored).into_iter().filter(|tag| tag.is_known_to(player)).collect();
                    (known, game.tension(&scored), game.apparent_strength(&played), game.kind_of(&played))
                };
                // The mover's score comes from their hand, so it must not show either.
                assert_eq!(learnt(&game, 0), learnt(&redealt(&game, player, played.cards(), &mut rng), 500));
            }
        }
    }
}

#[test]
fn the_tags_stated_are_the_tags_declared() {
    let mut stated = std::collections::BTreeSet::new();
    for game in positions(20) {
        for played in game.legal_moves() {
            stated.extend(game.tags(&Scored { played, score: 0 }).into_iter().map(|tag| tag.name));
        }
    }
    let common = [tags::BLUFF, tags::OPENING, tags::NEAR_END, tags::LEADS, tags::EVEN];
    assert_eq!(stated, TAGS.iter().chain(&common).map(|kind| kind.name.to_string()).collect());
}

/// The fewest cards that any order of melds and lay-offs leaves.
fn fewest_left(hand: Cards, melds: &[Cards]) -> u8 {
    let mut fewest = hand.len();
    for meld in melds_in(hand) {
        fewest = fewest.min(fewest_left(hand - meld, &[melds, &[meld]].concat()));
    }
    for (index, &meld) in melds.iter().enumerate() {
        for card in (Layout::default().with(meld).openings() & hand).iter() {
            let mut extended = melds.to_vec();
            extended[index] = meld | card.alone();
            fewest = fewest.min(fewest_left(hand - card.alone(), &extended));
        }
    }
    fewest
}

#[test]
fn settling_a_hand_matches_trying_every_order() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    // With only six ranks, runs and sets often compete for a card.
    let mut deck: Vec<Card> = Cards::DECK.iter().filter(|card| card.rank() <= 6).collect();
    for _ in 0..2_000 {
        deck.shuffle(&mut rng);
        let hand: Cards = deck[..9].iter().copied().collect();
        let meld = *melds_in(deck[9..].iter().copied().collect()).choose(&mut rng).unwrap();
        assert_eq!(
            Layout::default().with(meld).settle(hand).rest.len(),
            fewest_left(hand, &[meld]),
            "{hand}"
        );
    }
}
