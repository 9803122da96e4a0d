use super::{after, after_idle_turns, arranged, cards, moves};
use crate::rummy::{Rummy, RummyView};
use crate::{Game, GameView, Outcome, Player};

const OTHER: &str = "2D 5D 9D JS";

fn starting(game: &Rummy, verb: &str) -> Vec<String> {
    moves(game).into_iter().filter(|notation| notation.starts_with(verb)).collect()
}

fn view(game: &Rummy, player: Player) -> RummyView {
    let GameView::Rummy(view) = game.view(Some(player)) else { panic!("not rummy") };
    view
}

#[test]
fn ten_cards_each_and_one_turned_up() {
    let seen = view(&Rummy::deal(3), Player::First);
    assert_eq!((seen.hand.len(), seen.other_hand, seen.discards.len(), seen.stock), (10, 10, 1, 31));
    assert_eq!(seen, view(&Rummy::deal(3), Player::First));
    assert_ne!(seen.hand, view(&Rummy::deal(4), Player::First).hand);
}

#[test]
fn a_turn_is_one_draw_and_ends_with_a_discard() {
    let game = arranged(["7H 8H 9H KC", OTHER], &[], "4S", "2C");
    assert_eq!(moves(&game), ["draw stock", "draw discard"]);
    let game = after(&game, "draw stock, meld 7H 8H 9H");
    assert_eq!(moves(&game), ["discard 2C", "discard KC"]);
    assert_eq!(after(&game, "discard KC").to_move(), Player::Second);
}

#[test]
fn any_part_of_a_run_or_set_can_be_melded() {
    let game = after(&arranged(["7H 8H 9H 10H 4C 4D 4S", OTHER], &[], "4H", "2C"), "draw discard");
    let sets = ["4C 4D 4S 4H", "4D 4S 4H", "4C 4S 4H", "4C 4D 4H", "4C 4D 4S"];
    let runs = ["7H 8H 9H", "7H 8H 9H 10H", "8H 9H 10H"];
    let expected: Vec<String> = sets.iter().chain(&runs).map(|meld| format!("meld {meld}")).collect();
    assert_eq!(starting(&game, "meld"), expected);
}

#[test]
fn the_ace_is_low_and_runs_keep_to_one_suit() {
    let game = after(&arranged(["AC 2C QC KC AD QH KH AS", "9D"], &[], "3C", "5C"), "draw discard");
    assert_eq!(starting(&game, "meld"), ["meld AC 2C 3C", "meld AC AD AS"]);
}

#[test]
fn cards_are_laid_off_at_either_end_of_a_run_or_on_a_set() {
    let game = arranged(["6H 10H JH AS 7C", OTHER], &["7H 8H 9H", "10C 10D 10S", "JC QC KC"], "4S", "AC");
    let game = after(&game, "draw stock");
    assert_eq!(starting(&game, "lay"), ["lay 6H 1", "lay 10H 1", "lay 10H 2"]);
    assert_eq!(starting(&after(&game, "lay 10H 1"), "lay"), ["lay 6H 1", "lay JH 1"]);
}

#[test]
fn the_card_just_taken_stays_until_the_next_turn() {
    let game = after(&arranged(["7H KC", OTHER], &[], "4S", "2C"), "draw discard");
    assert_eq!(moves(&game), ["discard KC", "discard 7H"]);
    assert_eq!(view(&game, Player::First).just_taken.map(|card| card.rank), Some(4));
    let game = after(&game, "discard KC, draw stock, discard 2C, draw stock");
    assert!(moves(&game).contains(&"discard 4S".to_owned()));
}

#[test]
fn the_card_just_taken_may_go_back_if_it_is_the_last() {
    let game = after(&arranged(["7H 8H 9H", OTHER], &[], "4S", "2C"), "draw discard, meld 7H 8H 9H");
    assert_eq!(view(&game, Player::First).just_taken, None);
    assert_eq!(after(&game, "discard 4S").outcome(), Some(Outcome::Won(Player::First)));
}

#[test]
fn going_out_needs_no_discard() {
    let game = after(&arranged(["7H 8H", OTHER], &[], "9H", "2C"), "draw discard, meld 7H 8H 9H");
    assert_eq!(game.outcome(), Some(Outcome::Won(Player::First)));
    assert!(game.legal_moves().is_empty());
}

#[test]
fn the_last_card_of_the_stock_brings_back_all_discards_but_the_top() {
    let before = after_idle_turns(&Rummy::deal(5), 30);
    let game = after(&before, "draw stock");
    assert_eq!(game.open.discards, before.open.discards[30..]);
    assert_eq!(game.stock.iter().copied().collect::<super::Cards>(), before.open.pile() - game.open.pile());
    assert_eq!(game.stock, after(&before, "draw stock").stock);
    assert!(view(&game, Player::Second).last.unwrap().reshuffled);
    assert_eq!(game.knowledge(Player::Second).unseen(), before.open.pile() - game.open.pile());
}

#[test]
fn a_pickup_is_remembered_until_it_is_played() {
    let game = after(&arranged(["7H KC", OTHER], &[], "4S", "2C"), "draw discard, discard KC");
    assert_eq!(game.knowledge(Player::Second).spotted, cards("4S"));
    let game = after(&after_idle_turns(&game, 1), "draw stock, discard 4S");
    assert!(game.knowledge(Player::Second).spotted.is_empty());
}

#[test]
fn a_hundred_turns_draw_the_game() {
    let game = after_idle_turns(&Rummy::deal(5), 99);
    assert_eq!((game.outcome(), view(&game, Player::First).turns_left), (None, 1));
    assert_eq!(after_idle_turns(&game, 1).outcome(), Some(Outcome::Draw));
}
