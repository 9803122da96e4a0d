//! The real-time game: how well the agent plays it, and what it costs to simulate and to serve.

use anyhow::Result;

use super::sheet::{Sheet, Target};
use super::simulation::simulation_seconds;
use super::{PACKAGES, example, median, number, quantile};
use crate::shell::{cargo, output};
use crate::voices;

const TEMPLATE: &str = "campfire";
const GAMES: u32 = 100;
const TICKS_A_SECOND: f64 = 20.0;

pub fn everything(sheet: &mut Sheet) -> Result<()> {
    let counts = output(&mut example("survival"))?;
    let share = |who: &str| anyhow::Ok(100.0 * number(&counts, who)? / number(&counts, "seeds")?);
    sheet.note("the agent survives five days, % of seeds", share("agent")?, Target::AtLeast(90.0));
    sheet.mention("the same beside an idle partner", share("agent_with_idle_partner")?);
    sheet.note("an idle player does", share("idle")?, Target::AtMost(0.0));

    let seconds = median(|| simulation_seconds(TEMPLATE.as_ref(), 1))?;
    sheet.note("a simulated session with 30 minutes of play, seconds", seconds, Target::AtMost(2.0));

    let mut players =
        cargo(&format!("bench --locked --quiet {PACKAGES} --bench live_games -- {TEMPLATE} {GAMES}"));
    let gaps: Vec<Vec<f64>> =
        serde_json::from_str(&output(players.env(voices::SETTING, voices::provide()?))?)?;
    let rates = gaps.iter().map(|gaps| 1000.0 * gaps.len() as f64 / gaps.iter().sum::<f64>());
    sheet.note(
        &format!("{GAMES} live games: frames a second in the slowest"),
        rates.fold(f64::INFINITY, f64::min),
        Target::AtLeast(0.99 * TICKS_A_SECOND),
    );
    sheet.note(
        "the time between two frames, 99th percentile ms",
        quantile(gaps.concat(), 0.99),
        Target::AtMost(2000.0 / TICKS_A_SECOND),
    );
    Ok(())
}
