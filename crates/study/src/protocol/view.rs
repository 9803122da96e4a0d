//! All that a seat is ever told. Nothing here names a condition, a scale or a file.

use serde::{Deserialize, Serialize};
use tablemate_agent::{Expected, Lifelike, Period, RobotLook, Signal};
use tablemate_bml::{Millis, Timeline};
use tablemate_games::GameView;
use ts_rs::TS;

use super::{Answer, Capture, DeviceView, Exit, OutsideView, SurvivalView, WordView};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct View {
    pub title: String,
    pub language: String,
    /// Counts the steps shown so far. Every action quotes it, so that a late one is refused.
    pub step: u32,
    /// How much of the study lies behind, from 0 to 1.
    pub progress: f64,
    pub screen: Screen,
    /// The characters that the study may show, so that they can be fetched ahead.
    pub cast: Vec<CharacterView>,
    /// Nothing else may capture, but for the previews of a device check.
    pub capture: Vec<Capture>,
    /// When their group, which has finished this page or questionnaire, goes on without them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub read_by: Option<Millis>,
}

/// The HTML is made by the server from Markdown, and holds no markup of anyone else's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Screen {
    /// For an assignment, or for someone else.
    Waiting,
    Consent {
        html: String,
    },
    Page {
        html: String,
    },
    /// Holds the items that apply now, which an answer can change.
    Questionnaire {
        title: Option<String>,
        intro: Option<String>,
        items: Vec<ItemView>,
        /// The agent that it asks about.
        portrait: Option<PortraitView>,
    },
    /// `word` is there while sound is still to be checked, once its audio is ready.
    Devices {
        intro: Option<String>,
        devices: Vec<DeviceView>,
        word: Option<WordView>,
    },
    Round(Box<RoundView>),
    Scene(Box<SceneView>),
    Survival(Box<SurvivalView>),
    Outside(Box<OutsideView>),
    /// Others are waited for from `since` to `until`. The socket closes once they are found, and is opened again.
    Lobby {
        since: Millis,
        until: Millis,
        size: u8,
    },
    Lineup(LineupView),
    /// `html` is the study's last page, for those who reached it.
    End {
        html: Option<String>,
        debriefing: String,
        /// Their group has gone on without them.
        dropped_out: bool,
        /// There was no place for them, and `html` is the study's closing message if it has one.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        full: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        exit: Option<Exit>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ItemView {
    /// Names the item in an answer.
    pub key: u32,
    pub text: String,
    pub required: bool,
    pub control: Control,
    pub answer: Option<Answer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Control {
    /// One label for each point from `min` up. A point may have an empty label.
    Likert {
        min: i32,
        labels: Vec<String>,
    },
    Differential {
        min: i32,
        max: i32,
        left: String,
        right: String,
    },
    Slider {
        min: f64,
        max: f64,
        step: f64,
        left: String,
        right: String,
    },
    Choice {
        options: Vec<String>,
    },
    /// Steps count from `min`, or from 0.
    Number {
        min: Option<f64>,
        max: Option<f64>,
        step: Option<f64>,
    },
    Text {
        max_length: u32,
    },
}

impl Control {
    /// The lowest and the highest score, where there is one. A choice scores by position.
    pub fn limits(&self) -> (Option<f64>, Option<f64>) {
        match *self {
            Self::Likert { min, ref labels } => {
                (Some(min.into()), Some(f64::from(min) + labels.len() as f64 - 1.0))
            }
            Self::Differential { min, max, .. } => (Some(min.into()), Some(max.into())),
            Self::Slider { min, max, .. } => (Some(min), Some(max)),
            Self::Number { min, max, .. } => (min, max),
            Self::Choice { ref options } => (Some(1.0), Some(options.len() as f64)),
            Self::Text { .. } => (None, None),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RoundView {
    /// How many moves have been played.
    pub ply: u32,
    pub board: GameView,
    pub turn: Turn,
    /// Without one, its place on the screen stays empty.
    pub agent: Option<AgentView>,
    pub menu: Option<MenuView>,
    /// The line that the participant picked, typed or spoke since the last move.
    pub said: Option<String>,
    /// If they can type to the agent, the most characters that it takes at once.
    pub chat_limit: Option<u32>,
    /// Whether a voice is coming in, or its words are being made out.
    pub hearing: bool,
    pub stop: StopOption,
    pub result: Option<GameResult>,
    pub can_continue: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SceneView {
    pub title: Option<String>,
    /// Served as `/media/HASH`.
    pub backdrop: Option<String>,
    pub seated: bool,
    pub agent: AgentView,
    pub period: Period,
    /// When it was first shown. Whatever is lifelike counts from here, so that it is the same for everyone.
    pub began: Option<Millis>,
    pub controls: Vec<Signal>,
    /// What the script waits for.
    pub expected: Option<Expected>,
    /// Their latest words, until the script goes on.
    pub said: Option<String>,
    /// If they can type to the agent, the most characters that it takes at once.
    pub chat_limit: Option<u32>,
    /// Whether a voice is coming in, or its words are being made out.
    pub hearing: bool,
    /// Whether `continue` is taken: it ends the questions or an interruption, or passes over what is `expected`.
    pub can_continue: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LineupView {
    pub html: String,
    /// Served as `/media/HASH`.
    pub backdrop: Option<String>,
    pub layout: Layout,
    pub portraits: Vec<PortraitView>,
    /// If so, the step is left by `choose`, and otherwise by `continue`.
    pub is_choice: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    Row,
    /// From the top down.
    Column,
}

/// It is drawn without any expression or posture.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PortraitView {
    pub name: String,
    /// Nothing for an agent that is only a voice.
    pub character: Option<CharacterView>,
    /// A few letters beside it, such as a floor's number.
    pub badge: Option<String>,
    pub caption: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Yours,
    Theirs,
    /// The game is over, or this seat only watches.
    Nobody,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StopOption {
    None,
    /// The game waits until the participant chooses to play on or to move on.
    Offered,
    /// They chose to play on, and may still move on at any time.
    Available,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won,
    Lost,
    Draw,
    /// The game failed and cannot go on.
    Aborted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct AgentView {
    pub name: String,
    /// Without one, the agent is only a voice.
    pub character: Option<CharacterView>,
    /// Seeds whatever is `lifelike`.
    pub seed: u32,
    pub lifelike: Lifelike,
    /// Whether its head follows the participant's face while it looks at them.
    pub follows_face: bool,
    pub speaks: bool,
    pub subtitles: bool,
    /// The latest gaze shifts, and speech that is running or about to. One that vanishes is called off.
    pub timelines: Vec<Timeline>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct MenuView {
    pub id: u32,
    pub kind: MenuKind,
    pub options: Vec<String>,
    /// Whether "Your turn" is offered, because the agent waits for the menu to close.
    pub your_turn: bool,
    /// Whether the agent is partway through its turn, so that the words are "Go on".
    pub mid_turn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MenuKind {
    Comment,
    Response,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CharacterView {
    Robot {
        look: RobotLook,
    },
    /// Served as `/characters/ID/model.glb` and `/characters/ID/rig.json`.
    Model {
        id: String,
    },
}
