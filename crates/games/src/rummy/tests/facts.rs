use super::{after, after_idle_turns, arranged, legal_move};
use crate::rummy::Rummy;
use crate::{Game, Player, Scored, Tag};

const OTHER: &str = "2D 5D 9D JS KD 3S";

fn scored(game: &Rummy, notation: &str) -> Scored<crate::rummy::Move> {
    Scored { played: legal_move(game, notation), score: 0 }
}

/// A personal tag is followed by 1 or 2 for its player.
#[track_caller]
fn assert_tags(game: &Rummy, notation: &str, present: &str, absent: &str) {
    let name = |tag: Tag| tag.player.map_or(tag.name.clone(), |p| format!("{}{}", tag.name, p as u8 + 1));
    let found: Vec<String> = game.tags(&scored(game, notation)).into_iter().map(name).collect();
    for (names, expected) in [(present, true), (absent, false)] {
        for name in names.split_whitespace() {
            assert_eq!(found.iter().any(|tag| tag == name), expected, "{name} in {found:?}");
        }
    }
}

#[test]
fn melds_and_lay_offs() {
    let game = arranged(["7H 8H 9H 4C 4D 4S AC QC KH", OTHER], &["9C 10C JC"], "10H", "2C");
    let game = after(&game, "draw discard");
    assert_tags(&game, "meld 7H 8H 9H 10H", "meld1 run1 bigMeld1 firstMeld1 tookDiscard1", "set1 fullHand1");
    let game = after(&game, "meld 7H 8H 9H");
    assert_tags(&game, "meld 4C 4D 4S", "set1 twoMeldsInARowBy1", "run1 bigMeld1 firstMeld1");
    assert_tags(&game, "lay QC 1", "layOff1 layOffOnOther1", "meld1 twoMeldsInARowBy1");
    assert_tags(&game, "lay 10H 2", "layOff1", "layOffOnOther1");
    assert_tags(&game, "discard AC", "discard1 aceDiscard1", "faceDiscard1");
    assert_tags(&game, "discard KH", "discard1 faceDiscard1", "aceDiscard1");

    let later = |turns| after(&after_idle_turns(&after(&game, "discard KH"), turns), "draw stock");
    assert_tags(&later(1), "meld 4C 4D 4S", "twoMeldsInARowBy1", "tookDiscard1");
    assert_tags(&later(3), "meld 4C 4D 4S", "meld1", "twoMeldsInARowBy1");
}

#[test]
fn the_course_of_a_game_without_melds() {
    let check = |turns, present, absent| {
        let game = after_idle_turns(&Rummy::deal(5), turns);
        let discard = format!("discard {}", game.stock.last().unwrap());
        assert_tags(&after(&game, "draw stock"), &discard, present, absent);
    };
    check(1, "firstRound opening even fullHand1 fullHand2", "nearEnd leads1 leads2");
    check(2, "even", "firstRound opening");
    check(7, "", "longTimeNoMeldBy1");
    check(8, "longTimeNoMeldBy1", "longTimeNoMeldBy2");
    check(30, "reshuffled", "");
    check(31, "", "reshuffled");
    check(97, "nearEnd", "");
}

#[test]
fn the_card_turned_up_was_thrown_by_nobody() {
    let game = after(&Rummy::deal(5), "draw discard");
    assert_tags(&game, &game.legal_moves().pop().unwrap().to_string(), "discard1", "tookDiscard1");
}

#[test]
fn a_card_about_to_be_discarded_does_not_count_towards_the_lead() {
    let game = arranged(["7H 8H 9H KC 2C", "2D 5D 9D JS"], &[], "4S", "QS");
    assert_tags(&game, "draw stock", "", "leads2 even");
    let game = after(&game, "draw stock");
    assert_tags(&game, "meld 7H 8H 9H", "leads1 fewCardsLeft1 nearEnd", "fewCardsLeft2");
    assert!(game.tension(&scored(&game, "meld 7H 8H 9H")) > 0.9);
    assert_eq!(Rummy::deal(1).tension(&scored(&Rummy::deal(1), "draw stock")), 0.0);
}

#[test]
fn each_player_alone_knows_how_good_their_hand_is() {
    let game = after(&arranged(["7H 8H 9H KC 2C", OTHER], &[], "4H", "QH"), "draw stock");
    assert_tags(&game, "discard QH", "strongHand1 weakHand2", "weakHand1 strongHand2");
    let tags = game.tags(&scored(&game, "discard QH"));
    let known_to_second = |name| tags.iter().any(|tag| tag.name == name && tag.is_known_to(Player::Second));
    assert!(known_to_second("weakHand") && !known_to_second("strongHand"));
}

#[test]
fn a_discard_next_to_a_live_pair_is_bait() {
    let game = after(&arranged(["7H 8H 8C KC", OTHER], &[], "4S", "2C"), "draw stock");
    assert_tags(&game, "discard 8C", "bluff1", "");
    assert_tags(&game, "discard KC", "", "bluff1");
    let dead = after(&arranged(["7H 8H 8C KC", OTHER], &[], "6H 9H", "2C"), "draw stock");
    assert_tags(&dead, "discard 8C", "", "bluff1");
}
