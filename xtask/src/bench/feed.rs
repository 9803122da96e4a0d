//! An outside game's feed.

use anyhow::Result;
use serde_json::Value;

use super::sheet::{Sheet, Target};
use super::{PACKAGES, quantile};
use crate::shell::{cargo, output};
use crate::voices;

pub fn everything(sheet: &mut Sheet) -> Result<()> {
    let mut game = cargo(&format!("bench --locked --quiet {PACKAGES} --bench feed_time"));
    let times: Value = serde_json::from_str(&output(game.env(voices::SETTING, voices::provide()?))?)?;
    for (key, posts) in [("all", "posts"), ("deciding", "that brought a new errand")] {
        let milliseconds: Vec<f64> = serde_json::from_value(times[key].clone())?;
        let name = format!("{} {posts}: to the agent's decision, median ms", milliseconds.len());
        sheet.note(&name, quantile(milliseconds.clone(), 0.5), Target::AtMost(20.0));
        sheet.note("their 99th percentile", quantile(milliseconds, 0.99), Target::AtMost(20.0));
    }
    Ok(())
}
