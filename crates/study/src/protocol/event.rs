//! What a session decided. Export and report read nothing else, so each event stands on its own.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tablemate_agent::{Driver, Expression, FaceSample, HeadGesture, Period, Personality, Signal};
use tablemate_bml::Millis;
use tablemate_world::{Errand, Feature, Sample};

use super::{
    Answer, Device, DeviceState, HoldCause, JobId, JobKind, MenuClosing, MenuKind, Parting, Report, Role,
    Seat, Suppression, Unheard, Utterance,
};

/// An event happens at its input's time, in the step that was entered last.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    SessionStarted {
        language: String,
        seats: Vec<Role>,
    },
    AssignmentRequested,
    /// `order` names the conditions as they will be met: one if no factor is within subjects, and none
    /// if the study has no factors.
    Assigned {
        between: BTreeMap<String, String>,
        order: Vec<String>,
    },
    /// Precedes the assignment, in a study with strata.
    Stratified {
        stratum: String,
    },
    /// The participant chose the condition to begin with. This takes the place of the assigned order.
    Reordered {
        order: Vec<String>,
    },
    /// No step is entered until one sits down.
    WizardAwaited,
    /// Holds until they leave, or another sits down.
    WizardSat {
        name: String,
    },
    WizardLeft,
    /// Inside `each_condition`, a step has its `position` in the order, from 1. Outside, its `condition`
    /// is made of the between-subjects levels alone. `name` is the step's file or game.
    StepEntered {
        step: u32,
        kind: StepKind,
        name: String,
        condition: Option<String>,
        levels: BTreeMap<String, String>,
        position: Option<u32>,
        /// The option of each rotation that was dealt to the condition.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        rotations: BTreeMap<String, String>,
    },
    /// `options` are in their order on the screen, and `chosen` is an index into them.
    Chose {
        seat: Seat,
        name: String,
        options: Vec<ChoiceOption>,
        chosen: usize,
        pays: Option<f64>,
    },
    /// `version` is a hash of the form as it was shown.
    ConsentAnswered {
        seat: Seat,
        agreed: bool,
        version: String,
    },
    /// Replaces this seat's earlier answer to the item in this step. `score` is reversed where due.
    Answered {
        seat: Seat,
        item: String,
        value: Answer,
        scale: Option<String>,
        score: Option<f64>,
    },
    /// The answer was taken back, or its item no longer applies.
    AnswerCleared {
        seat: Seat,
        item: String,
    },
    /// When its questionnaire is handed in.
    AttentionChecked {
        seat: Seat,
        item: String,
        passed: bool,
    },
    /// By the researcher. Session time stands still until it is resumed.
    Paused,
    Resumed,
    /// The researcher moved the session on from this step.
    Advanced,
    /// By the researcher, and until it is included again.
    Excluded {
        reason: String,
    },
    Included,
    /// This step is given up, and the next one entered is the same again.
    StepRestarted {
        cause: String,
    },
    /// Holds until the next one for this seat and device.
    DeviceAnswered {
        seat: Seat,
        device: Device,
        state: DeviceState,
    },
    WordIdentified {
        seat: Seat,
        word: String,
        chosen: String,
    },
    /// These devices are to capture in this step, for each is declared by it and working.
    CaptureAsked {
        seat: Seat,
        devices: Vec<Device>,
    },
    /// `happiness` is missing where no face was found, and `smiling` if it is above the study's threshold.
    FaceSampled {
        seat: Seat,
        sample: FaceSample,
        happiness: Option<f64>,
        smiling: bool,
    },
    /// For the second from `at`. It has no expression if no face was found in it.
    ExpressionLabelled {
        seat: Seat,
        at: Millis,
        expression: Option<Expression>,
    },
    HeadMoved {
        seat: Seat,
        gesture: HeadGesture,
        start: Millis,
        end: Millis,
    },
    RecordingStarted {
        seat: Seat,
        take: String,
        device: Device,
        media_type: String,
        at: Millis,
    },
    /// A sound between these times, in that step, did not reach the agent.
    NotHeard {
        seat: Seat,
        step: u32,
        start: Millis,
        end: Millis,
        cause: Unheard,
        text: Option<String>,
    },
    StepCompleted {
        seat: Seat,
    },
    /// For a scene, `game` is its name and `level` is empty.
    RoundStarted {
        game: String,
        level: String,
        participant: Seat,
        agent: Seat,
        first: Role,
        /// If the agent is seen, and if it is heard.
        #[serde(default)]
        character: Option<String>,
        #[serde(default)]
        voice: Option<String>,
    },
    /// Follows the start of a round whose agent has one.
    PersonalityGiven {
        personality: Personality,
    },
    /// A scene begins in `waiting`, and each period holds until the next.
    PeriodEntered {
        period: Period,
    },
    Signalled {
        seat: Seat,
        signal: Signal,
    },
    /// An actionable event was answered with this action, at this value of its state.
    Felt {
        event: String,
        state: String,
        value: f64,
        action: Option<String>,
    },
    /// A fatal one stops the program, and with it a scene.
    ProgramFault {
        cause: String,
        fatal: bool,
    },
    /// Follows the start of a real-time round. `players` are in the order of its frames.
    WorldDeclared {
        features: Arc<[Feature]>,
        players: Vec<Seat>,
        driver: Driver,
        /// An outside game keeps its own time, which only its samples tell.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_outside: bool,
    },
    /// `played` is the game's own time, which stands still while it is held.
    WorldSampled {
        seat: Seat,
        played: Millis,
        sample: Sample,
        /// For how long an outside game had kept it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        late: Option<Millis>,
    },
    /// Logged with the next sample.
    Happened {
        played: Millis,
        seat: Option<Seat>,
        kind: String,
        what: String,
        to: Option<Seat>,
        /// An outside game's own name for `what`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        named: Option<String>,
        /// For how long an outside game had kept it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        late: Option<Millis>,
    },
    /// A real-time game begins so. This holds until the next, or until it runs.
    GameHeld {
        cause: HoldCause,
    },
    GameRan,
    /// An outside game was started anew, or another took its place.
    GameRestarted,
    PlanChanged {
        plan: String,
    },
    /// It takes the place of the one before.
    ErrandGiven {
        errand: Option<Errand>,
    },
    /// The agent took on a request that it was asked, or that it announced itself. It replaces an open one.
    Undertook {
        request: String,
        was_asked: bool,
    },
    RequestSettled {
        request: String,
        succeeded: bool,
    },
    Muted {
        seat: Seat,
        muted: bool,
    },
    /// In a person's own session: they have this seat in the session named `group`, until they have `Returned`.
    Grouped {
        group: String,
        seat: Seat,
    },
    Returned {
        parting: Parting,
    },
    /// In a group's session.
    Parted {
        seat: Seat,
        parting: Parting,
    },
    /// From here on, the agent plays the character that was this seat's.
    AgentStoodIn {
        seat: Seat,
    },
    /// `ply` counts from 1.
    MovePlayed {
        ply: u32,
        seat: Seat,
        player: Role,
        notation: String,
    },
    /// `floor` is who was offered the comment, whether or not they made one.
    MoveAnnotated {
        ply: u32,
        strength: f64,
        tags: Vec<String>,
        significant: bool,
        novelty: f64,
        blunder: bool,
        bluff: bool,
        leader: Option<Role>,
        floor: Option<Role>,
    },
    /// Holds until the next one or the end of the round: near 1 when nothing is at stake, and near 0
    /// when someone is about to win.
    Interruptibility {
        value: f64,
    },
    /// The agent follows this scenario in this round.
    ScenarioChosen {
        scenario: String,
    },
    StageEntered {
        stage: String,
    },
    /// A scripted game failed, and the round is aborted.
    GameFailed {
        cause: String,
    },
    MenuOpened {
        menu: u32,
        kind: MenuKind,
        options: Vec<String>,
    },
    MenuClosed {
        menu: u32,
        by: MenuClosing,
    },
    /// A line began. It stops at its `end`, or when the next step is entered if that is sooner.
    Said(Utterance),
    /// The line with this timeline stops `after` this event, and so does every behavior that has been logged with
    /// an `end`. A behavior that has not begun by then never does.
    Interrupted {
        timeline: String,
        #[serde(default)]
        after: Millis,
    },
    /// A line was proposed and not said. For a situation that never had its turn, it is the first wording.
    Suppressed {
        line: String,
        text: String,
        reason: Suppression,
        #[serde(default)]
        category: String,
        #[serde(default)]
        priority: Option<f64>,
    },
    /// A shift has no `end`: it lasts until the next one of its kind. The next step ends every behavior.
    Behaved {
        kind: BehaviorKind,
        name: String,
        /// The target of an `avert`, and the side of a `weight_shift`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        detail: Option<String>,
        start: Millis,
        end: Option<Millis>,
    },
    /// Part of a line's markup found no room beside the real speech, and was left out.
    NotPerformed {
        line: String,
        warning: String,
    },
    StopOffered,
    /// Playing on can be followed by moving on later.
    StopAnswered {
        move_on: bool,
    },
    RoundEnded {
        outcome: RoundOutcome,
    },
    Reported {
        seat: Seat,
        report: Report,
        at: Millis,
    },
    JobRequested {
        job: JobId,
        kind: JobKind,
    },
    /// Follows the entry of the end step, where the debriefing is shown.
    SessionEnded {
        status: Status,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ChoiceOption {
    pub condition: String,
    pub levels: BTreeMap<String, String>,
    pub rotations: BTreeMap<String, String>,
    pub personality: Option<Personality>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepKind {
    Consent,
    Page,
    Questionnaire,
    Devices,
    Round,
    Choice,
    Lobby,
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BehaviorKind {
    Gaze,
    Face,
    Head,
    Gesture,
    Posture,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundOutcome {
    Agent,
    Participant,
    Draw,
    /// A scene or a real-time game came to its end.
    Finished,
    Stopped,
    Aborted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Complete,
    Declined,
    Withdrawn,
    ScreenedOut,
    /// A required device was refused or did not work, or the screen was too small or slow.
    NoDevice,
    /// Nobody came to the lobby in time.
    NoPartner,
    /// Their group gave up waiting for them.
    DroppedOut,
    FailedAttention,
    /// No place was free, in the study or in their stratum.
    Full,
    /// The researcher ended it.
    Excluded,
}

impl Status {
    pub const NAMED: [(&str, Self); 10] = [
        ("complete", Self::Complete),
        ("declined", Self::Declined),
        ("withdrawn", Self::Withdrawn),
        ("screened_out", Self::ScreenedOut),
        ("no_device", Self::NoDevice),
        ("no_partner", Self::NoPartner),
        ("dropped_out", Self::DroppedOut),
        ("failed_attention", Self::FailedAttention),
        ("full", Self::Full),
        ("excluded", Self::Excluded),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}
