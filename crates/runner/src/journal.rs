//! A session together with the entries that it has yet to store. The server and the simulator both
//! drive sessions through this.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use tablemate_store::{Entry, SessionKind, SessionRecord, Store};
use tablemate_study::{
    Answer, Claim, Display, Handled, Input, Member, Millis, Refusal, Role, Seat, Session, Start, Study,
    next_cell,
};

use crate::Error;
use crate::replay::goes_as_logged;

/// The seat of whoever started the session.
pub const PARTICIPANT: Seat = Seat(0);

/// What a participant's link says.
#[derive(Debug, Default)]
pub struct Arrival {
    pub language: Option<String>,
    pub preview: Option<String>,
    pub parameters: BTreeMap<String, Answer>,
    pub display: Option<Display>,
}

pub struct Journal {
    session: Session,
    next_sequence: u32,
    /// What the wall clock would have read at session time 0, had session time never stopped.
    wall_origin_ms: i64,
    unsaved: Vec<Entry>,
}

pub fn wall_clock_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

/// Takes the session's cell in the store, and gives the input that tells it so.
pub async fn assign(store: &Store, record: &SessionRecord, session: &Session) -> Result<Input, Error> {
    let (cells, seed) = (session.study().cells(), session.seed());
    let own = session.claim();
    let claim = match record.kind {
        SessionKind::Real => own,
        SessionKind::Pilot => Claim { places: None, places_in_stratum: None, ..own },
        // Which of them have ended by now is a matter of chance, and must not change what a seed gives.
        SessionKind::Simulated => Claim { stratum: own.stratum, ..Claim::default() },
    };
    let cell =
        store.assign(record, (&claim, wall_clock_ms()), |taken| next_cell(&cells, taken, seed)).await?;
    Ok(cell.map_or(Input::Full, |cell| Input::Assign { cell }))
}

impl Journal {
    /// Begins a session for one participant, in [`PARTICIPANT`], with seats for the agent and the wizard if the study has them.
    pub fn start(study: Arc<Study>, id: &str, seed: u64, arrival: Arrival) -> Result<Self, Refusal> {
        Self::begin(study, id, seed, arrival, Vec::new())
    }

    /// Begins a group's session, in which its members have the first seats.
    pub fn start_group(
        study: Arc<Study>,
        id: &str,
        seed: u64,
        language: &str,
        members: Vec<Member>,
    ) -> Result<Self, Refusal> {
        Self::begin(
            study,
            id,
            seed,
            Arrival { language: Some(language.into()), ..Arrival::default() },
            members,
        )
    }

    fn begin(
        study: Arc<Study>,
        id: &str,
        seed: u64,
        Arrival { language, preview, parameters, display }: Arrival,
        members: Vec<Member>,
    ) -> Result<Self, Refusal> {
        let others = [study.has_rounds().then_some(Role::Agent), study.has_wizard().then_some(Role::Wizard)];
        let people = std::iter::repeat_n(Role::Participant, members.len().max(1));
        let seats = people.chain(others.into_iter().flatten()).collect();
        let (version, hash) = (env!("CARGO_PKG_VERSION").into(), study.hash().into());
        let start = Start {
            session: id.into(),
            seed,
            seats,
            version,
            study: hash,
            preview,
            parameters,
            language,
            display,
            members,
        };
        let (session, handled) = Session::start(study, &start)?;
        let mut journal = Self { session, next_sequence: 0, wall_origin_ms: 0, unsaved: Vec::new() };
        journal.leap(journal.session.now());
        journal.note(None, Input::Start(start), handled);
        Ok(journal)
    }

    /// Takes it to be this late in the session now.
    pub(crate) fn leap(&mut self, at: Millis) {
        self.wall_origin_ms = wall_clock_ms() - at.0 as i64;
    }

    /// Rebuilds a session from the end of its log. Session time goes on from the last entry.
    pub fn resume(study: Arc<Study>, entries: &[Entry]) -> Result<Self, Error> {
        let (first, later) = entries.split_first().ok_or(Error::NoStart)?;
        let mut session = match (&first.checkpoint, &first.input) {
            (Some(checkpoint), _) => Session::resume(study, checkpoint, first.at)?,
            (None, Input::Start(start)) => Session::start(study, start)?.0,
            _ => return Err(Error::NoStart),
        };
        for entry in later {
            if !goes_as_logged(&mut session, entry) {
                return Err(Error::Departs(entry.input_id.clone()));
            }
        }
        let wall_origin_ms = wall_clock_ms() - session.now().0 as i64;
        Ok(Self {
            session,
            next_sequence: first.sequence + entries.len() as u32,
            wall_origin_ms,
            unsaved: Vec::new(),
        })
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Applies an input after the deadlines that came before it. One without an id of its own gets one.
    pub fn apply(&mut self, at: Millis, id: Option<String>, input: Input) -> Result<(), Refusal> {
        self.fire_deadlines(at);
        let handled = self.session.handle(at, &input)?;
        self.note(id, input, handled);
        Ok(())
    }

    /// Each fires at the time that it was set for, however late the caller is.
    pub fn fire_deadlines(&mut self, until: Millis) {
        while let Some(due) = self.session.next_deadline().filter(|&due| due <= until) {
            let handled =
                self.session.handle(due, &Input::Deadline).expect("a session takes its own deadline");
            self.note(None, Input::Deadline, handled);
        }
    }

    /// Brings a real-time game up to this time, for its frames.
    pub fn catch_up(&mut self, now: Millis) {
        self.fire_deadlines(now);
        self.session.catch_up(now);
    }

    pub fn take_unsaved(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.unsaved)
    }

    fn note(&mut self, id: Option<String>, input: Input, Handled { events, checkpoint }: Handled) {
        let (sequence, at) = (self.next_sequence, self.session.now());
        // A browser's ids cannot hold `#`.
        let input_id = id.unwrap_or_else(|| format!("#{sequence}"));
        let wall_ms = self.wall_origin_ms + at.0 as i64;
        self.unsaved.push(Entry { sequence, input_id, at, wall_ms, input, events, checkpoint });
        self.next_sequence += 1;
    }
}
