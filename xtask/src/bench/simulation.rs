//! Simulating the bundled studies.

use std::ffi::OsStr;
use std::fs;
use std::time::Instant;

use anyhow::Result;

use super::sheet::{Sheet, Target};
use super::{median, scratch, tablemate};
use crate::shell::{output, root};

const SESSIONS: u32 = 100;

/// The whole command, into a new data folder.
pub fn simulation_seconds(template: &OsStr, participants: u32) -> Result<f64> {
    let scratch = scratch()?;
    output(tablemate("new").arg(template).arg("study").current_dir(&scratch))?;
    let started = Instant::now();
    output(
        tablemate(&format!("simulate study --participants {participants} --data data")).current_dir(&scratch),
    )?;
    Ok(started.elapsed().as_secs_f64())
}

/// Each bundled study. A Lua game would only time its script, and a real-time game has a part of its own.
pub fn simulations(sheet: &mut Sheet) -> Result<()> {
    let mut studies = fs::read_dir(root().join("studies"))?.collect::<Result<Vec<_>, _>>()?;
    studies.sort_by_key(fs::DirEntry::file_name);
    for study in studies {
        let (name, manifest) = (study.file_name(), fs::read_to_string(study.path().join("study.toml"))?);
        if [".lua\"", "round = \"campfire\""].iter().any(|game| manifest.contains(game)) {
            continue;
        }
        let seconds = median(|| simulation_seconds(&name, SESSIONS))?;
        sheet.note(
            &format!("{SESSIONS} simulated sessions of {}, seconds", name.display()),
            seconds,
            Target::AtMost(20.0),
        );
    }
    Ok(())
}
