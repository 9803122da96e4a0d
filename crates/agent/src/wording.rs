//! Chooses among ways to say the same: those that suit the personality, and have not been said lately.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::{Line, Personality};

/// When each line was last said or offered. It lasts for the whole session, and goes by text, since
/// that is what a participant would recognize.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    uses: u32,
    last_use: BTreeMap<String, u32>,
}

impl Memory {
    pub(crate) fn note(&mut self, line: &Line) {
        self.uses += 1;
        self.last_use.insert(line.text.clone(), self.uses);
    }

    /// 0 for a line that is still fresh.
    pub(crate) fn last_use(&self, line: &Line) -> u32 {
        self.last_use.get(&line.text).copied().unwrap_or(0)
    }
}

pub(crate) fn suited(lines: Vec<&Line>, personality: Option<Personality>) -> Vec<&Line> {
    match personality {
        Some(personality) => personality.nearest(lines),
        None => lines,
    }
}

/// At random among the lines that are still fresh or, once none is, all but the latest.
pub(crate) fn choose_line<'l>(lines: &[&'l Line], memory: &Memory, rng: &mut impl Rng) -> Option<&'l Line> {
    let uses = || lines.iter().map(|line| memory.last_use(line));
    let (oldest, latest) = (uses().min()?, uses().max()?);
    let is_due = |used| used == oldest || oldest > 0 && used < latest;
    let due: Vec<&Line> = lines.iter().copied().filter(|line| is_due(memory.last_use(line))).collect();
    due.choose(rng).copied()
}
