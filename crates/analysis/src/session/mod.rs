//! What happened in a session, as read from its log. The export and the report share this one reading.

mod annotated;
mod archive;
mod behavior;
mod choice;
mod cues;
mod declared;
mod devices;
mod face_text;
mod fidelity;
mod game_clock;
mod join;
mod line;
mod log;
mod person;
mod read;
mod round;
mod scene;
mod scoring;
mod seating;
mod sight;
mod step;
mod wizard;
mod world;

use std::sync::Arc;

use serde::Serialize;
use tablemate_store::SessionRecord;
use tablemate_study::{Levels, Outline, QuestionnaireOutline, Seat, Status};

pub use annotated::Annotated;
pub use archive::{Archive, Rewrite};
pub use behavior::Behavior;
pub use choice::Offered;
pub use cues::{CUES, Shown};
pub use declared::Declared;
pub use devices::{DeviceNote, Footage, News, Take, UnheardSound};
pub use fidelity::Fidelity;
pub use game_clock::GameTime;
pub use line::{Line, Mode};
pub use log::Log;
pub use person::{BY_RESEARCHER, Person};
pub use round::{Felt, Round, Stretch, Viewer};
pub use scene::{Press, Scene, Span};
pub use scoring::{OVERALL, scale_items};
pub use sight::{Counts, Sample, Seen, Tally};
pub use step::{Menu, Move, Response, ScaleScore, Step, SuppressedLine};
pub use wizard::{Presence, WizardSeat};
pub use world::{CALL, FELL, Fate, Happening, Intention, MUTED, Origin, PARTED, World, WorldSample};

/// A person alone, or a group with all that its members did before and after.
pub struct Session {
    /// The group's, if it is one.
    pub record: SessionRecord,
    pub outline: Arc<Outline>,
    /// By seat, and never empty.
    pub people: Vec<Person>,
    /// In the order in which they began. Those of a group's members overlap.
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Condition {
    pub name: Option<String>,
    pub levels: Levels,
}

impl Session {
    pub fn is_group(&self) -> bool {
        self.people.len() > 1
    }

    pub fn person(&self, seat: Seat) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == seat)
    }

    /// Whose status stands for the session's: someone who completed it, or else who still may, or else the first.
    pub fn furthest(&self) -> &Person {
        let with = |status| self.people.iter().find(|person| person.status == status);
        with(Some(Status::Complete)).or_else(|| with(None)).unwrap_or(&self.people[0])
    }

    /// Of a step that was begun again, only the last try.
    pub fn steps_of<'a>(&'a self, person: &'a Person) -> impl DoubleEndedIterator<Item = &'a Step> + Clone {
        self.steps.iter().filter(|step| !step.was_restarted && step.was_met_by(person))
    }
}

/// The sheet that a questionnaire step showed.
pub fn questionnaire<'a>(outline: &'a Outline, step: &Step) -> Option<&'a QuestionnaireOutline> {
    outline.questionnaires.iter().find(|sheet| sheet.file == step.name)
}

/// A plain enum's name as the log spells it, so that the tables and `events.jsonl` agree.
pub fn logged_name(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(serde_json::Value::String(name)) => name,
        _ => unreachable!("only variants without fields are named"),
    }
}
