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

/// Where the game stood at some moment of the session.
#[derive(Clone, Copy, Default)]
pub struct GameTime {
    pub played: Millis,
    pub is_running: bool,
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

    pub fn read(&self, at: Millis) -> GameTime {
        let Some(run) = self.runs.iter().rfind(|run| run.start <= at) else { return GameTime::default() };
        let stopped = run.end.filter(|end| *end <= at);
        GameTime {
            played: run.played_before + stopped.unwrap_or(at).since(run.start),
            is_running: stopped.is_none(),
        }
    }

    pub fn played(&self, at: Millis) -> Millis {
        self.read(at).played
    }

    /// When the game first reached this time. Nothing if it has never run.
    pub fn session_time(&self, played: Millis) -> Option<Millis> {
        let run = self.runs.iter().rfind(|run| run.played_before < played).or(self.runs.first())?;
        Some(run.start + played.since(run.played_before))
    }
}
