//! The JSON that browsers and the server exchange.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablemate_bml::Millis;
use tablemate_campfire::Frame;
use ts_rs::TS;

use super::{Action, Display, PauseCause, View};

/// The body of `POST /api/join/NAME`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct JoinRequest {
    /// Goes straight to a game in this condition. Only `demo` allows it.
    pub preview: Option<String>,
    /// The link's query. The server keeps only what the study declares.
    #[serde(default)]
    pub parameters: BTreeMap<String, String>,
    /// One of the study's languages. Without one, the first.
    #[serde(default)]
    pub language: Option<String>,
    /// As measured, if the study's entrance has one.
    #[serde(default)]
    #[ts(optional)]
    pub display: Option<Display>,
    /// Flags the session as a script's. It takes no real place and gets no completion code.
    #[serde(default)]
    #[ts(skip)]
    pub simulated: bool,
}

/// The answer to `GET /api/study/NAME`: what a browser must know before it joins.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct StudyEntrance {
    pub languages: Vec<String>,
    /// True if any condition shows the agent, so that nobody is turned away by their condition.
    pub needs_webgl: bool,
    /// The least that the screen must offer. Whoever joins with less is at the end at once.
    pub display: Option<Display>,
    /// The link's parameter that says who this is, if it has one.
    pub id_parameter: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Joined {
    /// The secret that opens this seat.
    pub token: String,
    /// Its name in the export.
    pub session: String,
}

/// An entry of `GET /api/gallery`, which only `demo` serves.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct StudyListing {
    pub name: String,
    pub title: String,
    pub description: Option<String>,
    /// The conditions in which a game can be previewed.
    pub previews: Vec<String>,
    pub languages: Vec<String>,
    /// What it has to do without.
    pub notice: Option<String>,
}

/// While the microphone captures, the socket also takes binary messages, which are never answered. Each holds
/// the step and the session time of its first sample as two `u32`, and then up to a second of 16 kHz mono
/// `i16` samples, all little-endian.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first message on a socket.
    Hello { token: String },
    /// `id` is 1 to 40 letters, digits, `-` or `_`, and new to the session. Resend until answered.
    Input { id: String, step: u32, action: Action },
    /// Passed on to that player of the call as it is, and neither logged nor answered.
    Call { to: u8, signal: String },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "most messages are views")]
pub enum ServerMessage {
    /// `now` is session time, which stands still while nobody is connected.
    View {
        now: Millis,
        view: View,
    },
    /// One for each tick of a real-time game. A socket that is behind misses some.
    Frame {
        step: u32,
        frame: Box<Frame>,
    },
    Call {
        from: u8,
        signal: String,
    },
    /// The seat has gone into a group or come back from it, or a pause is over. Reconnect at once.
    Moved,
    /// Nothing is taken, and session time stands still. Show that until the next view. The socket may close, and
    /// is then opened again as usual.
    Paused {
        cause: PauseCause,
    },
    /// The input is on disk. It follows the view that shows its effect.
    Ack {
        id: String,
    },
    /// The input changed nothing. A message that could not be read has no id.
    Refused {
        id: Option<String>,
        reason: String,
    },
    /// Sent every five seconds, so that a silent socket is known to be dead.
    Heartbeat,
    /// Something that `demo` lacks, to be shown until a notice without text arrives.
    Notice {
        text: Option<String>,
    },
    /// The seat was opened in another tab. Reconnecting would take it back.
    Replaced,
    UnknownToken,
}
