//! Speed, measured on a release build and compared with its targets.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::shell::{binary, cargo, command, output, root, run};

const SESSIONS: u32 = 100;
const RUNS: usize = 3;

struct Figure {
    what: String,
    measured: f64,
    at_most: f64,
}

pub fn everything() -> Result<()> {
    run(&mut cargo(
        "build --locked --release --package tablemate --package tablemate-speech --bins --examples",
    ))?;
    let mut figures = simulations()?;
    figures.push(Figure {
        what: "synthesis, real-time factor".into(),
        measured: median(real_time_factor)?,
        at_most: 0.1,
    });

    println!("\nThe median of {RUNS} runs, on {} cores:", std::thread::available_parallelism()?);
    for Figure { what, measured, at_most } in &figures {
        let verdict = if measured <= at_most { "met" } else { "MISSED" };
        println!("{what:<56} {measured:>7.3}   target {at_most:<4} {verdict}");
    }
    ensure!(figures.iter().all(|figure| figure.measured <= figure.at_most), "a target was missed");
    Ok(())
}

fn median(measure: impl Fn() -> Result<f64>) -> Result<f64> {
    let mut results = (0..RUNS).map(|_| measure()).collect::<Result<Vec<f64>>>()?;
    results.sort_by(f64::total_cmp);
    Ok(results[RUNS / 2])
}

/// One figure for each bundled study: the whole command, into a new data folder on disk.
fn simulations() -> Result<Vec<Figure>> {
    let mut studies = fs::read_dir(root().join("studies"))?.collect::<Result<Vec<_>, _>>()?;
    studies.sort_by_key(fs::DirEntry::file_name);
    let figure = |study: fs::DirEntry| {
        let measured = median(|| {
            // The system's temporary folder may be in memory, where fsync costs nothing.
            let data = tempfile::tempdir_in(binary("release").with_file_name(""))?;
            let mut simulate =
                command(binary("release"), &format!("simulate --participants {SESSIONS} --seed 1"));
            let started = Instant::now();
            output(simulate.arg(study.path()).arg("--data").arg(data.path()))?;
            Ok(started.elapsed().as_secs_f64())
        })?;
        let what = format!("{SESSIONS} simulated sessions of {}, seconds", study.file_name().display());
        Ok(Figure { what, measured, at_most: 20.0 })
    };
    studies.into_iter().map(figure).collect()
}

fn real_time_factor() -> Result<f64> {
    let example = binary("release").with_file_name("examples").join("real_time_factor");
    let printed: serde_json::Value = serde_json::from_str(&output(&mut command(example, ""))?)?;
    printed["real_time_factor"].as_f64().context("the example printed no real-time factor")
}
