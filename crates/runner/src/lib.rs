//! Drives sessions: keeps their journals, runs their jobs, simulates their participants and replays them.

mod actor;
mod cast;
mod folder;
mod jobs;
mod journal;
mod lobby;
mod log_reader;
mod recovery;
mod replay;
mod rerun;
mod scripted;
mod scripted_face;
mod scripted_game;
mod scripted_hands;
mod scripted_visit;
mod simulate;
mod simulation;
mod speech_rates;
mod studio;
mod transcriber;
mod visitor;
mod what_if;

pub use cast::{Cast, Figure};
pub use folder::DiskFolder;
pub use jobs::run_without_voice;
pub use journal::{Arrival, Journal, PARTICIPANT, assign, wall_clock_ms};
pub use lobby::queue;
pub use log_reader::LogReader;
pub use replay::{Difference, Verification, restore_study, verify};
pub use rerun::{Reel, Rerun};
pub use scripted::ScriptedParticipant;
pub use simulate::simulate;
pub use speech_rates::{SpeechRates, Talkativeness};
pub use studio::{Studio, import};
use tablemate_study::{Refusal, UnusableCheckpoint};
pub use transcriber::{Transcriber, Transcription};
pub use visitor::Visitor;
pub use what_if::what_if;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] tablemate_store::Error),
    #[error(transparent)]
    Voice(#[from] tablemate_speech::Error),
    #[error("`{text}` cannot be spoken: {cause}")]
    Speech { text: String, cause: Box<tablemate_speech::Error> },
    #[error(
        "a line of an earlier version of the study was never recorded, and its voice `{0}` is not kept with the data"
    )]
    StoredVoice(String),
    #[error("the character {name} is not available: {cause}")]
    Character { name: String, cause: Box<dyn std::error::Error + Send + Sync> },
    #[error("the session refused an input: {0}")]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Checkpoint(#[from] UnusableCheckpoint),
    #[error("the log does not begin with a start or a checkpoint")]
    NoStart,
    #[error(
        "this version of Tablemate plays it differently, from input {0} on; use the version that recorded it"
    )]
    Departs(String),
    #[error("a stored study no longer loads: {0}")]
    StoredStudy(String),
    #[error("a simulated session came to a halt at step {0}")]
    Stalled(u32),
    #[error("a background task failed: {0}")]
    Task(#[from] tokio::task::JoinError),
}
