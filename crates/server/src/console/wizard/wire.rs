//! The JSON on the wizard's sockets.

use serde::{Deserialize, Serialize};
use tablemate_study::{Millis, Screen, WizardOrder, WizardView};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum ScreenKind {
    Waiting,
    Consent,
    Page,
    Questionnaire,
    Devices,
    Round,
    Scene,
    Survival,
    Outside,
    Lobby,
    Lineup,
    End,
}

impl From<&Screen> for ScreenKind {
    fn from(screen: &Screen) -> Self {
        match screen {
            Screen::Waiting => Self::Waiting,
            Screen::Consent { .. } => Self::Consent,
            Screen::Page { .. } => Self::Page,
            Screen::Questionnaire { .. } => Self::Questionnaire,
            Screen::Devices { .. } => Self::Devices,
            Screen::Round(_) => Self::Round,
            Screen::Scene(_) => Self::Scene,
            Screen::Survival(_) => Self::Survival,
            Screen::Outside(_) => Self::Outside,
            Screen::Lobby { .. } => Self::Lobby,
            Screen::Lineup(_) => Self::Lineup,
            Screen::End { .. } => Self::End,
        }
    }
}

/// A session that has a wizard's seat and is not over, and whose participant is connected.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct LiveSession {
    pub session: String,
    pub study: String,
    pub title: String,
    pub screen: ScreenKind,
    /// From 0 to 1.
    pub progress: f64,
    /// Whether the participant cannot begin until a wizard sits down.
    pub awaits_wizard: bool,
    /// The name of whoever is in the seat.
    pub wizard: Option<String>,
}

/// What `/api/console/wizard/sessions` sends.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ListMessage {
    /// The oldest comes first.
    Sessions {
        sessions: Vec<LiveSession>,
    },
    Heartbeat,
}

/// What `/api/console/wizard/sessions/ID` takes. `step` is that of the participant's view.
#[derive(Deserialize, TS)]
pub(super) struct NumberedOrder {
    pub id: String,
    pub step: u32,
    pub order: WizardOrder,
}

/// What that socket sends, besides the microphone's packets, which are binary and as the participant sent them.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum SeatMessage {
    View {
        now: Millis,
        view: Box<WizardView>,
    },
    /// Of a real-time game, as the agent's character sees it.
    Frame {
        step: u32,
        frame: Box<tablemate_campfire::Frame>,
    },
    /// The participant is not connected, and session time stands still. A view follows when they are back.
    Away,
    Ack {
        id: String,
    },
    Refused {
        id: Option<String>,
        reason: String,
    },
    /// Another wizard has the seat, or has just taken it over. The socket closes.
    Taken {
        by: String,
    },
    /// There is no such seat, or the name will not do. The socket closes.
    Barred {
        reason: String,
    },
    Heartbeat,
}

#[test]
fn the_typescript_wire_types_are_current() {
    use crate::console::typescript::{assert_current, declare};

    let parts = [
        "// Generated from the Rust types by `cargo xtask wire`.\n".into(),
        "import type { Frame, Millis, WizardOrder, WizardView } from \"../wire\";\n".into(),
        declare::<ScreenKind>(),
        declare::<LiveSession>(),
        declare::<ListMessage>(),
        declare::<NumberedOrder>(),
        declare::<SeatMessage>(),
    ];
    assert_current("web/src/wizard/wire.ts", &parts);
}
