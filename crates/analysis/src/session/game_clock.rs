//! Between session time and a real-time game's own, which stands still while it is held.

use tablemate_study::Millis;

#[derive(Default)]
pub struct GameClock {
    runs: Vec<Run>,
}

struct Run {
    start: Millis,
    played_before: Millis,
    end: Option<Millis>,
}

impl GameClock {
    pub fn run(&mut self, at: Millis) {
        self.runs.push(Run { start: at, played_before: self.played(at), end: None });
    }

    pub fn stop(&mut self, at: Millis) {
        if let Some(last) = self.runs.last_mut() {
            last.end.get_or_insert(at);
        }
    }

    /// `now` is no earlier than the last start or stop.
    pub fn played(&self, now: Millis) -> Millis {
        self.runs
            .last()
            .map_or(Millis::ZERO, |run| run.played_before + run.end.unwrap_or(now).since(run.start))
    }

    /// When the game first reached this time. Nothing if it has never run.
    pub fn session_time(&self, played: Millis) -> Option<Millis> {
        let run = self.runs.iter().rfind(|run| run.played_before < played).or(self.runs.first())?;
        Some(run.start + played.since(run.played_before))
    }
}
