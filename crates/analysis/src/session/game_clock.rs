//! Between session time and a real-time game's own, which stands still while it is held.

use tablemate_study::Millis;
use tablemate_world::Sample;

#[derive(Default)]
pub struct GameClock {
    runs: Vec<Run>,
    /// An outside game keeps its own time. This has the session time of each of its samples, by time of play.
    marks: Option<Vec<Mark>>,
}

#[derive(Clone, Copy)]
struct Mark {
    played: Millis,
    at: Millis,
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
    pub fn new(is_outside: bool) -> Self {
        Self { runs: Vec::new(), marks: is_outside.then(Vec::new) }
    }

    /// Gives the session time of a sample that seems to be from `at`. Session time stops while the server is down,
    /// so what a game kept through that has no room, and is put after the sample before it.
    pub fn mark(&mut self, played: Millis, at: Millis) -> Millis {
        let Some(marks) = &mut self.marks else { return at };
        let place = marks.partition_point(|mark| mark.played < played);
        let at = match (marks[..place].last(), marks.get(place)) {
            (_, Some(same)) if same.played == played => return same.at,
            (before, after) => {
                at.max(before.map_or(at, |it| it.at)).min(after.map_or(Millis(u64::MAX), |it| it.at))
            }
        };
        marks.insert(place, Mark { played, at });
        at
    }

    /// The time of play in which an outside game's samples were more than a second apart.
    pub fn missing(&self) -> Option<Millis> {
        let gaps = self.marks.as_ref()?.windows(2).map(|pair| pair[1].played.since(pair[0].played));
        Some(Millis(
            gaps.filter(|gap| gap.0 > 2 * Sample::EVERY_MS).map(|gap| gap.0 - Sample::EVERY_MS).sum(),
        ))
    }

    /// An outside game may turn out to have played on while it was taken to stand still.
    pub fn count_late_play(&mut self) {
        let Some(marks) = &self.marks else { return };
        for index in 0..self.runs.len() {
            let Some(stopped) = self.runs[index].end else { continue };
            let resumed = self.runs.get(index + 1).map_or(Millis(u64::MAX), |next| next.start);
            let went_on = marks[..marks.partition_point(|mark| mark.at < resumed)]
                .last()
                .filter(|mark| mark.at > stopped);
            let Run { start, played_before, end } = &mut self.runs[index];
            let played = *played_before + end.insert(went_on.map_or(stopped, |mark| mark.at)).since(*start);
            self.runs.get_mut(index + 1).into_iter().for_each(|next| next.played_before = played);
        }
    }

    /// The session time up to `at` for which nothing held the game.
    pub fn ran(&self, at: Millis) -> Millis {
        self.by_runs(at).played
    }

    pub fn run(&mut self, at: Millis) {
        self.runs.push(Run { start: at, played_before: self.ran(at), end: None });
    }

    pub fn stop(&mut self, at: Millis) {
        if let Some(last) = self.runs.last_mut() {
            last.end.get_or_insert(at);
        }
    }

    pub fn read(&self, at: Millis) -> GameTime {
        let time = self.by_runs(at);
        let Some(marks) = &self.marks else { return time };
        let (before, after) = marks.split_at(marks.partition_point(|mark| mark.at <= at));
        let played = before.last().map_or(Millis::ZERO, |last| {
            (last.played + self.ran(at).since(self.ran(last.at))).min(after.first().unwrap_or(last).played)
        });
        GameTime { played, ..time }
    }

    fn by_runs(&self, at: Millis) -> GameTime {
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
        if let Some(marks) = &self.marks {
            return marks.get(marks.partition_point(|mark| mark.played < played)).map(|mark| mark.at);
        }
        let run = self.runs.iter().rfind(|run| run.played_before < played).or(self.runs.first())?;
        Some(run.start + played.since(run.played_before))
    }
}
