//! The export and the report of many sessions.

use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;

use super::sheet::{Sheet, Target};
use super::{scratch, tablemate};
use crate::shell::output;

const FEW: u32 = 1000;
/// Simulating ten times as many takes a quarter of an hour, so it is a part of its own.
const MANY: u32 = 10_000;

pub fn few(sheet: &mut Sheet) -> Result<()> {
    measure(sheet, FEW)
}

pub fn many(sheet: &mut Sheet) -> Result<()> {
    measure(sheet, MANY)
}

fn measure(sheet: &mut Sheet, sessions: u32) -> Result<()> {
    let scratch = scratch()?;
    output(tablemate("new sociable-checkers study").current_dir(&scratch))?;
    output(
        tablemate(&format!("simulate study --participants {sessions} --data data")).current_dir(&scratch),
    )?;
    let export = cost("export --data data --out tables", scratch.path())?;
    let report = cost("report --data data --out report.html", scratch.path())?;
    let scale = f64::from(sessions / FEW);
    sheet.note(
        &format!("export and report of {sessions} sessions, seconds"),
        export.0 + report.0,
        Target::AtMost(20.0 * scale),
    );
    sheet.mention("of which the report", report.0);
    sheet.note("their peak memory, MB", export.1.max(report.1), Target::AtMost(500.0 * scale));
    Ok(())
}

/// In seconds and MB.
fn cost(arguments: &str, folder: &Path) -> Result<(f64, f64)> {
    let started = Instant::now();
    let used = tablemate(arguments).current_dir(folder).stdout(Stdio::null()).spawn()?.wait4()?;
    ensure!(used.status.success(), "`{arguments}` failed");
    Ok((started.elapsed().as_secs_f64(), used.rusage.maxrss as f64 / 1e6))
}
