//! What the agent is told, and what it decides.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tablemate_bml::{Millis, SpeechTiming, Timeline, Warning};
use tablemate_world::{Resolve, Sample};

use crate::{Comment, Cue, Gaze, Line, Period, Restraint, Signal, Steer};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Comment,
    Response,
    SmallTalk,
    /// To the participant's own words.
    Reply,
    /// To their face.
    Reaction,
    Wizard,
    /// A sentence of a scene, in its turn.
    Script,
    /// An aside that the program asked for.
    Planned,
    /// A remark on the state of a real-time game.
    Situation,
}

/// Who chose a line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChosenBy {
    #[default]
    Agent,
    Wizard,
    /// The keywords, in place of a wizard who was there and did not act in time.
    Fallback,
    Participant,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Choice {
    pub by: ChosenBy,
    pub took: Millis,
}

impl Source {
    /// Whether a menu follows the line, and the agent's next move waits for both.
    pub(crate) fn invites_response(self) -> bool {
        matches!(self, Self::Comment | Self::SmallTalk)
    }

    /// Whether it answers the participant's own words.
    pub(crate) fn is_reply(self) -> bool {
        matches!(self, Self::Reply | Self::Wizard)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Percept {
    /// Either player moved, which ends any exchange about the move before.
    Moved,
    /// The answer to [`Decision::Synthesize`].
    Synthesized(SpeechTiming),
    /// The answer to [`Decision::SynthesizeAhead`].
    SynthesizedAhead(SpeechTiming),
    /// The participant picked a line of the open menu, or none.
    Picked(Option<usize>),
    /// The participant said this in their own words, from that time on.
    Heard {
        words: String,
        began: Millis,
        closes_menu: bool,
    },
    Signalled(Signal),
    /// The participant is typing.
    Composing,
    /// Whether the participant can see and hear the scene.
    Watched(bool),
    /// The participant has nothing more to ask or to try.
    MoveOn,
    Steered(Steer),
    /// The participant has the floor until then, unless a later percept says otherwise.
    Speaking {
        until: Millis,
    },
    /// The participant has said these words, up to that time, and the agent may be interrupted.
    TalkedOver {
        words: String,
        until: Millis,
    },
    /// When a line really began to sound.
    Sounded {
        timeline: String,
        at: Millis,
    },
    Saw(Vec<Cue>),
    /// What its character is doing, where it has no program of its own to know that from.
    Pursuing {
        plan: String,
        request: String,
    },
    /// The world as its character meets it, after this much of the game.
    Sampled {
        played: Millis,
        sample: Sample,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Decision {
    Synthesize(Line),
    /// The next sentence of the script, long before its turn.
    SynthesizeAhead(Line),
    OpenedMenu(Menu),
    /// The menu with this id gives way to a line of the agent's.
    ClosedMenu(u32),
    ParticipantSaid {
        line: Line,
        source: Source,
    },
    Said(Spoken),
    /// The line was chosen, and its moment passed before it began.
    Dropped(Unsaid),
    /// The line was chosen, and a reply took its place before it began.
    Displaced(Unsaid),
    /// The line was chosen, and the participant did not stop speaking.
    Yielded(Unsaid),
    /// The line with this timeline has not begun, and will get another once the floor is free.
    Postponed(Timeline),
    /// The line with this timeline id stops after this long.
    BrokeOff(String, Millis),
    /// A movement without words.
    Moved(Timeline),
    Looked(Gaze),
    /// An actionable event was answered with this action, at this value of its state.
    Felt {
        event: String,
        state: String,
        value: f64,
        action: Option<String>,
    },
    Entered(Period),
    /// The line, or the first wording of its situation, was proposed and is not said.
    Withheld(Line, Restraint),
    /// Of the program that plays its character.
    Resolved(Resolve),
    /// It takes on a request: one that it was asked, or that it announced itself.
    Undertook {
        request: String,
        was_asked: bool,
    },
    /// What went wrong at a line of the program, and whether that stopped it for good.
    ProgramFault {
        cause: String,
        fatal: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Spoken {
    pub line: Line,
    pub source: Source,
    pub choice: Choice,
    pub timeline: Timeline,
    /// When the voice begins, which a gesture may have prepared for.
    pub start: Millis,
    /// When the voice stops. The face lingers.
    pub end: Millis,
    /// The behaviors of its markup that found no room.
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Unsaid {
    pub line: Line,
    /// If it was scheduled. A gesture may have begun before the first word.
    pub timeline: Option<Timeline>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    pub id: u32,
    pub offer: Offer,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Offer {
    Comments(Vec<Arc<Comment>>),
    Responses(Vec<Line>),
}

impl Offer {
    pub fn lines(&self) -> Vec<&Line> {
        match self {
            Self::Comments(comments) => comments.iter().map(|comment| &comment.line).collect(),
            Self::Responses(lines) => lines.iter().collect(),
        }
    }
}
