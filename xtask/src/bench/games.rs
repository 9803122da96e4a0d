//! The engines' speed and playing strength.

use std::time::Instant;

use anyhow::{Context, Result};

use super::sheet::{Sheet, Target};
use super::{example, median, number, tablemate};
use crate::shell::output;

const PERFT_DEPTH: u32 = 12;
const LEVELS: [&str; 5] = ["random", "greedy", "easy", "medium", "strong"];
/// Each game, with the length of a match, the lowest level that differs from the next, and what
/// `strong` must score against `greedy`.
const MATCHES: [(&str, u32, usize, f64); 2] = [("checkers", 100, 1, 95.0), ("rummy", 4000, 0, 60.0)];

pub fn engines(sheet: &mut Sheet) -> Result<()> {
    let speed = median(|| {
        let started = Instant::now();
        let leaves =
            number(&output(&mut tablemate(&format!("game perft checkers {PERFT_DEPTH} --json")))?, "leaves")?;
        Ok(leaves / started.elapsed().as_secs_f64() / 1e6)
    })?;
    sheet.note(
        &format!("perft {PERFT_DEPTH} on one core, million leaves a second"),
        speed,
        Target::AtLeast(50.0),
    );
    for (game, ..) in MATCHES {
        let milliseconds = median(|| {
            let printed = output(&mut example("move_time"))?;
            Ok(printed
                .lines()
                .find_map(|line| line.strip_prefix(game))
                .context("no such game")?
                .trim()
                .parse()?)
        })?;
        sheet.note(
            &format!("{game}: a medium move chosen and annotated, mean ms"),
            milliseconds,
            Target::AtMost(2.0),
        );
    }
    Ok(())
}

pub fn matches(sheet: &mut Sheet) -> Result<()> {
    for (game, games, lowest, against_greedy) in MATCHES {
        let steps = LEVELS[lowest..].windows(2).map(|pair| (pair[1], pair[0], Target::Above(50.0)));
        for (player, opponent, target) in steps.chain([("strong", "greedy", Target::AtLeast(against_greedy))])
        {
            let arguments = format!(
                "game match {game} --player {player} --opponent {opponent} --games {games} --seed 1 --json"
            );
            let score = 100.0 * number(&output(&mut tablemate(&arguments))?, "score")?;
            sheet.note(
                &format!("{game}: {player} against {opponent}, % of the points in {games} games"),
                score,
                target,
            );
        }
    }
    Ok(())
}
