use super::{after, arranged, cards};
use crate::rummy::Rummy;
use crate::{Annotation, DECIDED, Effort, Game, Level, Table};

const OTHER: &str = "2D 5D 9D JS KD 3S";

fn judged(game: &Rummy, notation: &str) -> Annotation {
    Table::new(game.clone()).annotate(notation).unwrap()
}

fn score(game: &Rummy, effort: Effort, notation: &str) -> i32 {
    game.assess(effort).into_iter().find(|option| option.played.to_string() == notation).unwrap().score
}

#[test]
fn ignoring_a_meld_or_throwing_a_needed_card_is_a_blunder() {
    let game = after(&arranged(["7H 8H 9H KC 4S 2H", OTHER], &["10C 10D 10S"], "QD", "10H"), "draw stock");
    assert!(judged(&game, "discard KC").is_blunder());
    assert!(judged(&game, "discard 8H").gift > 0.8);
    assert!(!judged(&game, "lay 10H 1").is_blunder());
    let game = after(&game, "meld 7H 8H 9H");
    assert!(judged(&game, "discard 10H").is_blunder());
    let game = after(&game, "lay 10H 2");
    assert!(["KC", "4S", "2H"].iter().all(|card| !judged(&game, &format!("discard {card}")).is_blunder()));
}

#[test]
fn the_top_discard_is_taken_when_it_helps() {
    let hand = ["7H 8H KC 4S 2C", OTHER];
    assert!(judged(&arranged(hand, &[], "9H", "AC"), "draw stock").is_blunder());
    assert!(judged(&arranged(hand, &[], "QD", "AC"), "draw discard").loss > 0.0);
}

#[test]
fn a_lead_is_counted_in_cards() {
    let lead = |other| judged(&arranged(["7H 8H KC 4S 2C", other], &[], "QD", "AC"), "draw stock").lead;
    assert!((lead("2D 5D 9D JS KD 3S") - lead("2D 5D 9D JS KD") - 1.0).abs() < 0.1);
    assert!(lead("2D 5D 9D JS KD").abs() < 1.0);
}

#[test]
fn every_level_finds_the_split_that_goes_out() {
    let game = after(&arranged(["7C 7D 7S 8H 9H KC", OTHER], &[], "7H", "AC"), "draw discard");
    assert!(score(&game, Effort::Glance, "meld 7C 7D 7S") > DECIDED);
    assert!(score(&game, Effort::Glance, "meld 7C 7D 7S 7H") < DECIDED);
    for level in [Level::Easy, Level::Medium, Level::Strong] {
        let pick = Table::new(game.clone()).pick(level, 1).unwrap();
        assert!(["meld 7C 7D 7S", "meld 7H 8H 9H"].contains(&pick.as_str()), "{pick}");
    }
}

#[test]
fn a_careful_player_gives_up_on_buried_cards() {
    let game = after(&arranged(["7H 8H 4C", OTHER], &[], "6H 9H", "5C"), "draw stock");
    let preference = |effort| score(&game, effort, "discard 7H") - score(&game, effort, "discard 4C");
    assert_eq!(preference(Effort::Glance), 0);
    assert!(preference(Effort::Careful) > 30);
}

#[test]
fn a_strong_player_does_not_feed_what_was_picked_up() {
    let mut game = after(&arranged(["KC 7H 8H 2C", "KD KS 5D 9D"], &[], "4S", "QS"), "draw stock");
    game.exposed[1] = cards("KD KS");
    assert!(score(&game, Effort::Deep, "discard KC") + 50 < score(&game, Effort::Deep, "discard QS"));
}
