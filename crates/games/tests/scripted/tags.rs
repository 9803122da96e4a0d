//! What is said of a move must be true of it.

use tablemate_games::{Annotation, Player};

use crate::support::*;

/// Of the last move. A personal tag is followed by its player's number.
fn last_move(source: &str, moves: &str) -> (Vec<String>, Annotation) {
    let (earlier, last) = moves.split_at(moves.len() - 1);
    let annotation = played(source, earlier).annotate(last).unwrap();
    let number =
        |player: Option<Player>| player.map_or(String::new(), |player| (player as u8 + 1).to_string());
    (annotation.tags.iter().map(|tag| format!("{}{}", tag.name, number(tag.player))).collect(), annotation)
}

#[test]
fn four_in_a_row_states_its_own_facts() {
    let own = game(FOUR_IN_A_ROW);
    for (moves, expected) in [
        ("4", &["middle1"][..]),
        ("12121", &["edge1", "threat1"]),
        ("121211", &["block2", "edge2"]),
        ("22334", &["doubleThreat1", "middle1"]),
        ("1212123", &["missedWin1"]),
        ("222222", &["fullColumn"]),
        ("1212121", &[]),
        // A threat is none while the other player can win first.
        ("1272721", &["edge1"]),
    ] {
        let (mut tags, annotation) = last_move(FOUR_IN_A_ROW, moves);
        tags.retain(|tag| own.tags().iter().any(|kind| tag.starts_with(&*kind.name)));
        assert_eq!(tags, expected, "{moves}");
        assert_eq!(annotation.significant(), ["22334", "1212121"].contains(&moves), "{moves}");
    }
}

#[test]
fn the_stage_of_the_game_and_its_tension_come_for_nothing() {
    let (tags, calm) = last_move(FOUR_IN_A_ROW, "4");
    assert!(tags.contains(&"opening".into()) && calm.interruptibility > 0.7, "{calm:?}");
    let (tags, tense) = last_move(FOUR_IN_A_ROW, "22334");
    assert!(tags.contains(&"nearEnd".into()) && tense.interruptibility == 0.0, "{tense:?}");
}

#[test]
fn a_lead_follows_from_the_evaluation_unless_the_script_states_it() {
    let endless =
        "function play(state) state.player = 3 - state.player end function evaluate() return -200 end";
    assert_eq!(last_move(&nim_with(endless), "1").1.leader(), Some(Player::Second));
    let stated =
        format!("{endless} tags = {{ leads = 'personal' }} function facts() return {{ leads = 1 }} end");
    let (tags, _) = last_move(&nim_with(&stated), "1");
    assert!(tags.contains(&"leads1".into()) && !tags.contains(&"leads2".into()), "{tags:?}");
    assert_eq!(game(&nim_with(&stated)).tags(), []);
}

#[test]
fn a_private_tag_is_known_only_to_its_player() {
    let source = "tags = { sly = 'private', low = 'personal' } function facts() return { sly = true, low = 'both' } end";
    let (tags, annotation) = last_move(&nim_with(source), "1");
    assert_eq!(tags[..3], ["low1", "low2", "sly1"]);
    assert_eq!(Player::BOTH.map(|player| annotation.tags[2].is_known_to(player)), [true, false]);
}
