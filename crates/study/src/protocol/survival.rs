//! What a seat is shown of a real-time game, besides its frames, and of the call that goes with it.

use serde::{Deserialize, Serialize};
use tablemate_bml::Millis;
use tablemate_campfire::Terrain;
use ts_rs::TS;

use super::{AgentView, RoundOutcome};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SurvivalView {
    pub terrain: Terrain,
    /// This seat's player in the frames.
    pub you: u8,
    /// By player.
    pub company: Vec<Companion>,
    /// Why the game stands still.
    pub hold: Option<Hold>,
    /// While others are kept waiting by this seat: when they will go on without it.
    pub awaited_until: Option<Millis>,
    /// Whether it has run at all.
    pub has_begun: bool,
    /// In the game's own time, which is that of its ticks.
    pub length: Millis,
    pub tutorial: bool,
    /// Nothing where people play without it.
    pub agent: Option<AgentView>,
    /// The latest words that each person typed, and this seat's own spoken ones. The oldest come first.
    pub messages: Vec<Message>,
    /// If they can type, the most characters at once.
    pub chat_limit: Option<u32>,
    /// Whether their voice is coming in, or its words are being made out.
    pub hearing: bool,
    pub call: Option<CallView>,
    /// Whether `stop` with `move_on` takes them out of the game, and on to the rest of the study.
    pub may_leave: bool,
    /// Once there is one, `continue` leaves the step.
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Companion {
    /// The agent's. People have none, and go by their colour.
    pub name: Option<String>,
    pub has_left: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Hold {
    /// This seat must send `ready`: at the start, after a lost connection and, alone, after a hidden tab.
    You,
    /// Someone else is not ready, or has lost their connection. They are waited for until then.
    Partner { until: Millis },
    /// For the researcher to start it or to let it go on.
    Researcher,
    /// An outside game is silent, or lacks a player.
    Game,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    TimeIsUp,
    PartnerLeft,
}

impl Ending {
    pub(crate) fn outcome(self) -> RoundOutcome {
        if self == Self::TimeIsUp { RoundOutcome::Finished } else { RoundOutcome::Stopped }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Message {
    pub player: u8,
    pub at: Millis,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CallView {
    pub ice_servers: Vec<IceServer>,
    /// While muted, the microphone is neither sent to the others nor transcribed.
    pub muted: bool,
    /// The other people, while they are connected.
    pub peers: Vec<Peer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Peer {
    pub player: u8,
    /// Changes whenever either of the two has connected anew, and the call must be set up afresh.
    pub attempt: u32,
    pub muted: bool,
    pub has_camera: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct IceServer {
    pub url: String,
    pub username: Option<String>,
    pub credential: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CallState {
    Connected,
    /// It could not be set up, or broke down.
    Failed,
}

/// The wizard's hold on the agent's character.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Reins {
    /// The game as that character's player sees it. Its frames come on the wizard's socket.
    pub game: SurvivalView,
    /// If not, the wizard only watches.
    pub drives: bool,
    /// What the agent last said that it would do, such as `wood` or `follow`, and when.
    pub promise: Option<(String, Millis)>,
}

/// A real-time game as its researcher sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameStatus {
    pub people: u32,
    pub state: GameState,
    pub played: Millis,
    pub length: Millis,
    /// For an outside game, the players that its latest frame did not have.
    pub lacking: Option<Vec<String>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameState {
    /// It is for the researcher to start, and not everyone is ready.
    NotReady,
    AwaitsStart,
    Running,
    Paused,
    /// For a participant.
    Waiting,
    AwaitsWizard,
    AwaitsGame,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HoldCause {
    Researcher,
    Participant,
    Wizard,
    Game,
}
