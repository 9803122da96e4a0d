//! Things that happen to a session.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablemate_bml::SpeechTiming;
use tablemate_games::{AnnotatedMove, Annotation};

use super::{
    Action, Answer, Delivery, Display, Hearing, LobbyNews, Member, Oversight, Restart, Role, Seat,
    WizardOrder,
};
use crate::Cell;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    /// The first input of every session.
    Start(Start),
    Assign {
        cell: Cell,
    },
    /// In place of an assignment, when no place is free.
    Full,
    Oversee {
        order: Oversight,
    },
    Restart(Restart),
    Act {
        seat: Seat,
        step: u32,
        action: Action,
    },
    /// From the microphone, which was listened to in this step.
    Hear {
        seat: Seat,
        step: u32,
        hearing: Hearing,
    },
    /// From the wizard's seat. Sitting down and leaving hold whichever step they quote.
    Steer {
        step: u32,
        order: WizardOrder,
    },
    /// From the researcher, for a real-time game.
    Conduct {
        runs: bool,
    },
    /// From an outside game, for the round of this step.
    Feed {
        step: u32,
        delivery: Delivery,
    },
    Lobby {
        news: LobbyNews,
    },
    Deadline,
    JobDone {
        job: JobId,
        result: JobResult,
    },
    Connect {
        seat: Seat,
    },
    Disconnect {
        seat: Seat,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The name that the export gives the session.
    pub session: String,
    pub seed: u64,
    /// Who sits in each seat.
    pub seats: Vec<Role>,
    /// The version of Tablemate.
    pub version: String,
    /// The content hash of the study.
    pub study: String,
    /// Skips everything but the rounds of this condition.
    pub preview: Option<String>,
    /// Those of the link's parameters that the study declares.
    pub parameters: BTreeMap<String, Answer>,
    /// Without one, the first that the study offers.
    #[serde(default)]
    pub language: Option<String>,
    /// Only where the study asks for a screen of some size or speed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub display: Option<Display>,
    /// For a group's session, by seat. It begins after the lobby, at the latest of their times.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Member>,
}

/// Unique within a session.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct JobId {
    pub step: u32,
    pub number: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobKind {
    Annotate,
    ChooseMove,
    Speak,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum JobResult {
    Annotation(Annotation),
    Move(AnnotatedMove),
    Speech(SpeechTiming),
}
