//! Turns where the agent attends, and what it says, into BML.

use std::collections::VecDeque;

use tablemate_bml::{Block, HeadLexeme, Millis, SpeechTiming, Timeline, schedule};

use crate::{Attribute, Line};

/// The browser blends from earlier gaze shifts, which can still be under way.
const GAZE_SHIFTS_KEPT: usize = 3;

/// What the game asks of the agent at the moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    Thinking,
    /// Just before and after its own move.
    Moving,
    /// It is the participant's turn.
    Watching,
    Free,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gaze {
    Thinking,
    Playing,
    Participant,
}

impl Gaze {
    pub(crate) fn of(attention: Attention, speaking: bool) -> Self {
        match attention {
            Attention::Thinking => Self::Thinking,
            Attention::Moving => Self::Playing,
            Attention::Watching if !speaking => Self::Playing,
            Attention::Watching | Attention::Free => Self::Participant,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Thinking => "thinking",
            Self::Playing => "playing",
            Self::Participant => "participant",
        }
    }

    fn target(self) -> &'static str {
        match self {
            Self::Thinking => "away",
            Self::Playing => "board",
            Self::Participant => "participant",
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Eyes {
    gaze: Option<Gaze>,
    count: u32,
    shifts: VecDeque<Timeline>,
}

impl Eyes {
    /// Gives whether the gaze changed.
    pub fn look(&mut self, gaze: Gaze, id_prefix: &str, at: Millis) -> bool {
        if self.gaze.replace(gaze) == Some(gaze) {
            return false;
        }
        self.count += 1;
        let (count, target) = (self.count, gaze.target());
        let bml =
            format!(r#"<bml id="{id_prefix}gaze{count}"><gazeShift id="gaze" target="{target}"/></bml>"#);
        self.shifts.push_back(realize(&bml, at, &SpeechTiming::estimate));
        if self.shifts.len() > GAZE_SHIFTS_KEPT {
            self.shifts.pop_front();
        }
        true
    }

    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        self.shifts.iter()
    }
}

/// A line's speech, with its face and head if the agent has a body to show them.
pub(crate) fn perform(
    id: &str,
    line: &Line,
    embodied: bool,
    timing: &SpeechTiming,
    start: Millis,
) -> Timeline {
    let text = html_escape::encode_text(&line.text);
    let mut bml = format!(r#"<bml id="{id}"><speech id="speech" start="0"><text>{text}</text></speech>"#);
    let (face, head) = manner(line);
    if let Some(face) = face.filter(|_| embodied) {
        bml += &format!(
            r#"<faceLexeme id="face" lexeme="{face}" start="speech:start" end="speech:end + 0.9"/>"#
        );
    }
    if let Some(head) = head.filter(|_| embodied) {
        bml += &format!(r#"<head id="head" lexeme="{}" start="speech:start"/>"#, head.name());
    }
    realize(&(bml + "</bml>"), start, &|_| timing.clone())
}

/// A line that names no face or head movement takes them from its style.
fn manner(line: &Line) -> (Option<&'static str>, Option<HeadLexeme>) {
    const BY_LABEL: &[(&str, &str, Option<HeadLexeme>)] = &[
        ("compliment", "smile", Some(HeadLexeme::Nod)),
        ("brag", "smirk", None),
        ("tease", "smirk", Some(HeadLexeme::Tilt)),
        ("selfmock", "grin", Some(HeadLexeme::Shake)),
        ("regret", "sad", Some(HeadLexeme::Shake)),
        ("encourage", "smile", Some(HeadLexeme::Nod)),
    ];
    let style =
        BY_LABEL.iter().find(|(label, ..)| line.attributes.get(*label) == Some(&Attribute::Flag(true)));
    match (line.face, line.head, style) {
        (None, None, Some(&(_, face, head))) => (Some(face), head),
        (face, head, _) => (face, head),
    }
}

fn realize(bml: &str, start: Millis, timing: &dyn Fn(&str) -> SpeechTiming) -> Timeline {
    let block = Block::parse(bml).expect("the agent's BML is made from checked lexemes and escaped text");
    schedule(&block, start, timing).timeline
}
