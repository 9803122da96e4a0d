//! Prints, for each built-in game, the mean milliseconds in which `medium` chooses and annotates a move.

use std::time::Instant;

use tablemate_agent::choose_move;
use tablemate_games::{GameKind, Level};

const GAMES: u64 = 50;

fn main() {
    for game in GameKind::BUILT_IN {
        let (started, mut moves) = (Instant::now(), 0);
        for deal in 0..GAMES {
            let mut table = game.start(deal);
            while let Some(chosen) = choose_move(&table, Level::Medium, None, moves) {
                table = table.after(&chosen.notation).expect("a chosen move is legal");
                moves += 1;
            }
        }
        println!("{} {}", game.name(), started.elapsed().as_secs_f64() * 1000.0 / moves as f64);
    }
}
