use tablemate_games::checkers::{Checkers, Position};
use tablemate_games::{Effort, Game, GameKind, Level, Outcome, Player, Table, play_match};

#[test]
fn each_level_beats_the_one_below() {
    for (levels, games, floor) in [
        ([Level::Easy, Level::Greedy], 20, 0.9),
        ([Level::Medium, Level::Easy], 10, 0.75),
        ([Level::Strong, Level::Medium], 4, 0.6),
        ([Level::Strong, Level::Greedy], 4, 0.95),
    ] {
        let tally = play_match(&GameKind::Checkers, levels, games, 1).unwrap();
        assert!(tally.score() >= floor, "{levels:?}: {tally:?}");
    }
}

#[test]
fn a_search_leaves_nothing_behind_for_the_next() {
    let game = Checkers::new();
    let first = game.assess(Effort::Careful);
    game.assess(Effort::Deep);
    assert_eq!(game.assess(Effort::Careful), first);
}

#[test]
fn two_kings_drive_one_out_of_the_double_corner() {
    for level in [Level::Easy, Level::Medium, Level::Strong] {
        let mut table = Table::new(Checkers::from("B:WK32:BK1,K2".parse::<Position>().unwrap()));
        for seed in 0.. {
            let mover = if table.to_move() == Player::First { level } else { Level::Medium };
            let Some(notation) = table.pick(mover, seed) else { break };
            table = table.after(&notation).unwrap();
        }
        assert_eq!(table.outcome(), Some(Outcome::Won(Player::First)), "{level:?}");
    }
}
