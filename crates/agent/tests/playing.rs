use std::sync::Arc;

use tablemate_agent::{Plot, Scenario, Stage, choose_move};
use tablemate_games::checkers::{Checkers, Position};
use tablemate_games::{Level, Table};

#[test]
fn a_scenario_picks_a_worse_move_but_never_passes_up_a_win_in_plain_sight() {
    let stages = vec![Stage { target_lead: Some(-100.0), ..Stage::default() }];
    let plot = Plot::new(Arc::new(Scenario { name: "losing".into(), stages }));
    let chosen = |fen: &str| {
        let table = Table::new(Checkers::from(fen.parse::<Position>().unwrap()));
        choose_move(&table, Level::Medium, Some(&plot), 1).unwrap().notation
    };
    assert_eq!(chosen("B:W14,15,23:B1,10"), "10x17");
    // 14x23x32 takes both of White's pieces, and 24x31 only one.
    assert_eq!(chosen("B:W18,27:B14,24"), "14x23x32");
}
