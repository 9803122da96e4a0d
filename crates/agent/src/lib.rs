//! The agent: what it perceives, says and shows, and how it plays.

mod affect;
mod agent;
mod appearance;
mod attributes;
mod body;
mod comments;
mod decision;
mod echo;
mod face;
mod fault;
mod floor;
mod foresight;
mod gaze;
mod likeness;
mod line;
mod manner;
mod mannerisms;
mod personality;
mod play;
mod rehearsal;
mod replies;
mod rule;
mod scenario;
mod script;
mod settings;
mod situations;
mod tree;
mod wizard;
mod wording;

pub use affect::Feeling;
pub use agent::{ACTS, Agent, SENSORS, Streams};
pub use appearance::{Lifelike, RobotLook};
pub use attributes::{Attribute, Attributes, Filter, Preference, attribute_key};
pub use body::{check_movement, check_posture};
pub use comments::{Comment, CommentSettings, Situation, SmallTalk, fact_name, read_library};
pub use decision::{Choice, ChosenBy, Decision, Menu, Offer, Percept, Source, Spoken, Unsaid};
pub use face::{
    CameraFrame, Combined, Criterion, Cue, Expression, Face, FaceSample, FaceSettings, HeadGesture, Label,
    Sight, Watcher,
};
pub use fault::{Fault, FileFaults, Severity, closest};
pub use foresight::{Boosted, Foresight, Input};
pub use gaze::{Attention, Gaze};
pub use likeness::{likeness, option_said};
pub use line::{Line, Party};
pub use mannerisms::{
    AbstractAction, AffectEvent, AffectState, Form, GestureHabit, Habits, Mannerisms, Mood, Tint,
};
pub use personality::{Blend, Personality};
pub use play::choose_move;
pub use rehearsal::Rehearsal;
pub use replies::{Keywords, ReplyRule, best_rule, words};
pub use rule::{Comparison, Operator, Rule, is_name};
pub use scenario::{Plot, Scenario, Stage, pick_scenario};
pub use script::{Expected, Period, SceneRules, Script, Sentence, Signal};
pub use settings::{AffectSettings, AgentSettings, Reactions, Venue};
pub use situations::{Driver, OWN_FEATURES, PlaySettings, Restraint, SpeechSettings, Topic};
pub use tree::Tree;
pub use wizard::{Response, Steer, WizardSettings};
pub use wording::Memory;
