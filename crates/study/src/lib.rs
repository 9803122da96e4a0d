//! Study files, assignment and the session state machine.

mod assignment;
mod audition;
mod character;
mod edition;
mod ethics;
mod files;
mod origin;
mod outline;
mod protocol;
mod recruitment;
mod seeds;
mod session;
mod source;
mod spoken;
mod stimulus;
mod study;

pub use assignment::{Cell, Levels, counterbalanced_orders, next_cell};
pub use audition::{Actor, Audition, Performance, Playbill, Raised, Recital, Threshold};
pub use character::{Character, Model, ModelFile};
pub use edition::{Edition, Media};
pub use files::{
    Category, Checked, Draft, Folder, HearingModel, LibraryCounts, MANNERISMS_FILE, OutsideGame,
    TranslationProgress, USUAL_MANNERISMS, Voices, check_character, check_library, check_mannerisms,
    check_pdn, check_program, check_questionnaire, check_script, draft_translation, mannerism_limits,
    read_recording, size_limit,
};
pub use origin::LineOrigin;
pub use outline::{
    AnalysisPlan, ConditionOutline, FactorOutline, ItemOutline, NamedRule, Outline, QuestionnaireOutline,
};
pub use protocol::*;
pub use recruitment::{Claim, Identity, Links, Recruitment, Stratum};
pub use session::{
    AnswerHint, Handled, Job, Listening, PairingCode, Queueing, Refusal, Retaken, Session, UnusableCheckpoint,
};
pub use source::{StudySource, content_hash};
pub use spoken::{OwnRecording, Sound, SpokenLine, Voice, default_voice};
pub use study::{Study, Translated};
pub use tablemate_agent::{
    Attribute, CameraFrame, ChosenBy, Driver, Expected, Expression, Face, FaceSample, Fault, Feeling,
    HeadGesture, Lifelike, Period, Personality, RobotLook, Rule, Severity, Signal,
};
pub use tablemate_bml::Millis;
