//! What a load run has seen.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Figures {
    /// Those that were acknowledged.
    pub inputs: usize,
    pub inputs_per_s: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    /// Joins that failed, and connections that could not be made or were lost.
    pub errors: usize,
    pub last_error: Option<String>,
    /// Inputs that came too late, as a person's can.
    pub refused: usize,
    pub finished: usize,
}

#[derive(Default)]
struct Counts {
    figures: Figures,
    waits_ms: Vec<f32>,
    acks: Option<BufWriter<File>>,
    unwritten: Option<io::Error>,
}

pub struct Tally(Mutex<Counts>);

impl Tally {
    pub fn new(acks: Option<&Path>) -> Result<Self> {
        let create = |path: &Path| {
            File::create(path).map_err(|error| anyhow!("cannot write {}: {error}", path.display()))
        };
        Ok(Self(Mutex::new(Counts {
            acks: acks.map(create).transpose()?.map(BufWriter::new),
            ..Counts::default()
        })))
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn acknowledged(&self, session: &str, input: &str, wait: Duration) {
        let mut counts = self.counts();
        counts.waits_ms.push(wait.as_secs_f32() * 1000.0);
        if let Some(Err(error)) = counts.acks.as_mut().map(|acks| writeln!(acks, "{session}\t{input}")) {
            counts.unwritten = Some(error);
        }
    }

    pub fn refused(&self) {
        self.counts().figures.refused += 1;
    }

    pub fn finished(&self) {
        self.counts().figures.finished += 1;
    }

    pub fn failed(&self, error: &anyhow::Error) {
        let figures = &mut self.counts().figures;
        (figures.errors, figures.last_error) = (figures.errors + 1, Some(error.to_string()));
    }

    pub fn finish(&self, elapsed: Duration) -> io::Result<Figures> {
        let Counts { figures, mut waits_ms, acks, unwritten } = std::mem::take(&mut *self.counts());
        unwritten.map_or(Ok(()), Err)?;
        acks.map_or(Ok(()), |mut acks| acks.flush())?;
        waits_ms.sort_by(f32::total_cmp);
        let inputs = waits_ms.len();
        let percentile = |share: usize| {
            waits_ms.get(inputs * share / 100).map_or(0.0, |&wait| (f64::from(wait) * 100.0).round() / 100.0)
        };
        let inputs_per_s = (inputs as f64 / elapsed.as_secs_f64() * 10.0).round() / 10.0;
        Ok(Figures { inputs, inputs_per_s, p50_ms: percentile(50), p99_ms: percentile(99), ..figures })
    }
}
