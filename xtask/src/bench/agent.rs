//! The agent's voice, body and planner, and a wizard's hold on them.

use anyhow::Result;

use super::sheet::{Sheet, Target};
use super::{PACKAGES, example, median, number, quantile};
use crate::shell::{cargo, npm, output, root, run};
use crate::voices;

pub fn synthesis(sheet: &mut Sheet) -> Result<()> {
    let factor = |voice| {
        median(|| {
            number(
                &output(example("real_time_factor").arg(voice).env(voices::SETTING, voices::provide()?))?,
                "real_time_factor",
            )
        })
    };
    sheet.note("synthesis, real-time factor", factor("piper:en_US-ljspeech-medium")?, Target::AtMost(0.1));
    sheet.mention("the same with Kokoro", factor("kokoro:af_heart")?);
    Ok(())
}

pub fn planner(sheet: &mut Sheet) -> Result<()> {
    let microseconds = median(|| number(&output(&mut example("step_time"))?, "microseconds"))?;
    sheet.note("a planner step, mean µs", microseconds, Target::AtMost(50.0));
    Ok(())
}

pub fn wizard(sheet: &mut Sheet) -> Result<()> {
    let mut timer = cargo(&format!("bench --locked --quiet {PACKAGES} --bench wizard_time"));
    let delays: Vec<f64> = serde_json::from_str(&output(&mut timer)?)?;
    sheet.note(
        "from a wizard's order to a stored line's start, median ms",
        quantile(delays.clone(), 0.5),
        Target::AtMost(100.0),
    );
    sheet.mention("the same, 90th percentile", quantile(delays, 0.9));
    Ok(())
}

pub fn body(sheet: &mut Sheet) -> Result<()> {
    let microseconds = median(|| number(&output(&mut example("schedule_time"))?, "microseconds"))?;
    sheet.note("a BML block parsed and scheduled, mean µs", microseconds, Target::AtMost(100.0));
    if !root().join("web/node_modules").exists() {
        run(&mut npm("ci --no-audit --no-fund"))?;
    }
    let milliseconds = median(|| number(&output(&mut npm("run --silent pose-time"))?, "ms"))?;
    sheet.note("a pose computed, mean ms", milliseconds, Target::AtMost(1.0));
    Ok(())
}
