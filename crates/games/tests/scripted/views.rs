//! What reaches the browser.

use std::collections::BTreeSet;

use tablemate_games::scripted::{Block, Cell, Color};
use tablemate_games::{Level, Player, Table};

use crate::support::*;

fn cells(table: &Table, player: Player) -> Vec<Cell> {
    let Block::Grid { cells, .. } = view(table, player).blocks.remove(0) else { panic!("no grid") };
    cells
}

fn places(cells: &[Cell], holds: impl Fn(&Cell) -> bool) -> Vec<usize> {
    (0..cells.len()).filter(|&index| holds(&cells[index])).collect()
}

#[test]
fn what_is_drawn_offers_exactly_the_viewers_legal_moves() {
    for source in [FOUR_IN_A_ROW, PIG, TRICKS, PAWNS, NIM] {
        let mut table = game(source).start(3);
        for seed in 0.. {
            for player in Player::BOTH {
                let shown = view(&table, player);
                let drawn: BTreeSet<_> = shown.blocks.iter().flat_map(Block::actions).collect();
                assert_eq!(drawn, shown.legal.iter().collect());
            }
            let Some(notation) = table.pick(Level::Random, seed) else { break };
            table = table.after(&notation).unwrap();
        }
    }
}

#[test]
fn the_last_disc_and_the_winning_line_are_marked_and_each_player_is_red() {
    let won = played(FOUR_IN_A_ROW, "1212121");
    let [first, second] = Player::BOTH.map(|player| cells(&won, player));
    assert_eq!(places(&first, |cell| cell.arrived), [14]);
    assert_eq!(places(&first, |cell| cell.highlight), [14, 21, 28, 35]);
    let colors = [&first, &second].map(|cells| cells[14].piece.as_ref().unwrap().color);
    assert_eq!(colors, [Color::Red, Color::Yellow]);
    assert_eq!(Player::BOTH.map(|player| view(&won, player).last_mine), [Some(true), Some(false)]);
}

#[test]
fn a_piece_that_moved_says_from_where_and_what_it_took() {
    let table = ["41-31", "12-22", "31-22"]
        .iter()
        .fold(game(PAWNS).start(0), |table, step| table.after(step).unwrap());
    let cells = cells(&table, Player::First);
    assert_eq!(places(&cells, |cell| cell.arrived), [5]);
    assert_eq!(places(&cells, |cell| cell.removed.is_some()), [5]);
    assert_eq!((cells[5].from, cells[5].removed.as_ref().unwrap().mine), (Some(8), Some(false)));
}

#[test]
fn a_hidden_card_leaves_nothing_of_its_face() {
    let card = "{ hidden = true, rank = 12, suit = 'hearts', text = 'secret', label = 'secret' }";
    let table =
        played(&nim_with(&format!("function view() return {{ {{ cards = {{ {card} }} }} }} end")), "");
    assert_eq!(
        serde_json::to_string(&view(&table, Player::Second).blocks).unwrap(),
        r#"[{"type":"cards","label":null,"cards":[{"face":{"type":"down"},"highlight":false,"label":null,"action":null}]}]"#
    );
}
