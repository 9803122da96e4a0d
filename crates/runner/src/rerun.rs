//! Runs one step of a logged session again, for what a seat was shown. It writes nothing.

use std::sync::Arc;

use tablemate_campfire::{Frame, ThingView};
use tablemate_study::{Input, Millis, Seat, Session, Study, View};

use crate::replay::goes_as_logged;
use crate::{Error, LogReader};

const REEL_LENGTH: Millis = Millis(10_000);
/// A reel ends early once it has this many.
const MOST_VIEWS: usize = 150;

/// What a seat was shown from one time until another. Each view and frame holds until the next.
#[derive(Debug, Default)]
pub struct Reel {
    pub until: Millis,
    pub views: Vec<(Millis, View)>,
    /// Their `things` are left out while they stay the same.
    pub frames: Vec<(Millis, Frame)>,
    /// When this step first went otherwise than its log says, if it has by `until`.
    pub departure: Option<Millis>,
    things: Option<Vec<ThingView>>,
}

/// Its methods block.
pub struct Rerun {
    session: Session,
    log: LogReader,
    reached: Millis,
    departure: Option<Millis>,
}

impl Rerun {
    /// The log must be at a checkpoint or at its start.
    pub fn open(study: Arc<Study>, mut log: LogReader) -> Result<Self, Error> {
        let first = log.take()?.ok_or(Error::NoStart)?;
        let (session, departs) = match (&first.input, &first.checkpoint) {
            (Input::Start(start), _) => {
                let (session, handled) = Session::start(study, start)?;
                (session, handled.events != first.events)
            }
            (_, Some(checkpoint)) => (Session::resume(study, checkpoint, first.at)?, false),
            _ => return Err(Error::NoStart),
        };
        Ok(Self { session, log, reached: Millis::ZERO, departure: departs.then_some(first.at) })
    }

    /// It only runs forward, so the next reel can begin here or later.
    pub fn reached(&self) -> Millis {
        self.reached
    }

    /// It ends with the step at the latest, so that a departure never outlasts the next checkpoint.
    pub fn reel(&mut self, seat: Seat, from: Millis) -> Result<Reel, Error> {
        let (mut reel, mut now) = (Reel { until: from + REEL_LENGTH, ..Reel::default() }, from);
        while now < reel.until && reel.views.len() < MOST_VIEWS {
            self.run_until(now)?;
            reel.take(&self.session, seat, now);
            let next = self.log.peek()?.map(|entry| (entry.at, entry.checkpoint.is_some()));
            if let Some((at, true)) = next {
                reel.until = reel.until.min(at);
            }
            // Where a log breaks off, the game has no next sample and its tick stays behind.
            let tick = self.session.next_tick().filter(|&tick| tick > now);
            now = tick.into_iter().chain(next.map(|(at, _)| at)).fold(reel.until, Millis::min);
        }
        (reel.until, reel.departure, self.reached) = (now, self.departure, now);
        Ok(reel)
    }

    fn run_until(&mut self, now: Millis) -> Result<(), Error> {
        while self.log.peek()?.is_some_and(|entry| entry.at <= now)
            && let Some(entry) = self.log.take()?
        {
            if !goes_as_logged(&mut self.session, &entry) {
                self.departure.get_or_insert(entry.at);
            }
        }
        self.session.catch_up(now);
        Ok(())
    }
}

impl Reel {
    fn take(&mut self, session: &Session, seat: Seat, now: Millis) {
        let view = session.view(seat);
        if self.views.last().is_none_or(|(_, last)| *last != view) {
            self.views.push((now, view));
        }
        let is_new = |frame: &Frame| self.frames.last().is_none_or(|(_, last)| last.tick != frame.tick);
        let Some(mut frame) = session.frame(seat).filter(is_new) else { return };
        if frame.things == self.things {
            frame.things = None;
        } else {
            self.things.clone_from(&frame.things);
        }
        self.frames.push((now, frame));
    }
}
