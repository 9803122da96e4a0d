//! From a line that has been chosen to a timeline that has begun.

use tablemate_bml::{Millis, SpeechTiming};

use super::Agent;
use crate::body::{Body, speech_of};
use crate::wording::{choose_line, suited};
use crate::{Choice, Decision, Line, Menu, Offer, Restraint, Source, Spoken, Unsaid};

/// A breath before each line, in which the browser also fetches its audio.
const LEAD: Millis = Millis(300);
/// Whoever asked has already waited through their own pause. This counts from when the audio is ready.
const REPLY_LEAD: Millis = Millis(40);
/// How long a line waits for the participant to finish. A comment holds up the game meanwhile.
const COMMENT_PATIENCE: Millis = Millis(3000);
const ANSWER_PATIENCE: Millis = Millis(8000);
/// A wizard hears the participant, and may well choose long before they have finished.
const WIZARD_PATIENCE: Millis = Millis(30_000);

/// One comment and one response, at most.
#[derive(Debug, Default)]
pub(super) enum Exchange {
    #[default]
    None,
    Preparing(Preparing),
    Scheduled {
        spoken: Box<Spoken>,
        body: Box<Body>,
        prepared: Preparing,
    },
    MenuDue {
        at: Millis,
        offer: Offer,
    },
    Menu(Menu),
}

impl Exchange {
    /// The line that is on its way.
    pub fn prepared(&self) -> Option<&Preparing> {
        match self {
            Self::Preparing(prepared) | Self::Scheduled { prepared, .. } => Some(prepared),
            _ => None,
        }
    }

    pub fn source(&self) -> Option<Source> {
        self.prepared().map(|prepared| prepared.source)
    }
}

/// A line that waits for its audio, and then for the floor.
#[derive(Debug, Clone)]
pub(super) struct Preparing {
    pub line: Box<Line>,
    pub source: Source,
    pub choice: Choice,
    pub earliest: Millis,
    /// Offered once the line has been said.
    pub responses: Vec<Line>,
    pub timing: Option<SpeechTiming>,
    pub since: Millis,
}

impl Preparing {
    pub fn new(line: Line, source: Source, earliest: Millis) -> Self {
        let (choice, responses, timing, since) = Default::default();
        Self { line: line.into(), source, choice, earliest, responses, timing, since }
    }

    pub fn unsaid(self) -> Unsaid {
        Unsaid { line: *self.line, timeline: None }
    }

    pub fn gives_up_at(&self) -> Millis {
        self.since
            + match self.source {
                Source::Wizard => WIZARD_PATIENCE,
                Source::Response | Source::Reply => ANSWER_PATIENCE,
                _ => COMMENT_PATIENCE,
            }
    }

    /// A script does not wait for a cough or an echo, or no two participants would meet the same performance.
    pub fn yields(&self) -> bool {
        self.source != Source::Script && !self.line.is_urgent
    }
}

impl Agent {
    /// One of several ways to say the same.
    pub(super) fn wording(&mut self, lines: Vec<&Line>, source: Source) -> Option<Line> {
        let lines = suited(lines, self.settings.personality);
        let rng = if source == Source::Situation { &mut self.line_rng } else { &mut self.reply_rng };
        if self.settings.speech.varies {
            choose_line(&lines, &self.memory, rng)
        } else {
            lines.first().copied()
        }
        .cloned()
    }

    pub(super) fn is_above_threshold(&self, line: &Line) -> bool {
        line.priority > self.settings.threshold(&self.venue)
    }

    pub(super) fn prepare(&mut self, preparing: Preparing) -> Decision {
        let request = Decision::Synthesize((*preparing.line).clone());
        self.exchange = Exchange::Preparing(Preparing { since: self.now, ..preparing });
        request
    }

    pub(super) fn prepare_or_withhold(&mut self, line: Line, source: Source) -> Decision {
        match self.is_above_threshold(&line) {
            true => Decision::Withheld(line, Restraint::Threshold),
            false => self.prepare(Preparing::new(line, source, self.now)),
        }
    }

    /// Begins the line and opens the menu whose time has come.
    pub(super) fn advance_exchange(&mut self) -> Vec<Decision> {
        let (now, mut decisions) = (self.now, Vec::from_iter(self.seek_floor()));
        loop {
            self.exchange = match std::mem::take(&mut self.exchange) {
                Exchange::Scheduled { mut spoken, body, prepared } if spoken.start <= now => {
                    self.body = *body;
                    self.note_line_end();
                    let undertaking = self.stand_by(&mut spoken);
                    self.echoes.note(&spoken);
                    self.memory.note(&spoken.line);
                    if spoken.source == Source::SmallTalk {
                        self.last_small_talk = now;
                    }
                    decisions.push(Decision::Said((*spoken).clone()));
                    decisions.extend(undertaking);
                    let next = match spoken.source.invites_response() {
                        true => {
                            Exchange::MenuDue { at: spoken.end, offer: Offer::Responses(prepared.responses) }
                        }
                        false => Exchange::None,
                    };
                    self.note_begun(spoken.source);
                    self.last_spoken.retain(|earlier| earlier.timeline.end() > now);
                    self.last_spoken.push(*spoken);
                    next
                }
                Exchange::MenuDue { at, offer } if at <= now => self.open_menu(offer, &mut decisions),
                waiting => {
                    self.exchange = waiting;
                    return decisions;
                }
            };
        }
    }

    /// Schedules a line whose audio is ready, unless the participant is speaking.
    pub(super) fn seek_floor(&mut self) -> Option<Decision> {
        let Exchange::Preparing(preparing) = &self.exchange else { return None };
        let (preparing, timing) = (preparing.clone(), preparing.timing.clone()?);
        if self.floor_taken_until <= self.now || !preparing.yields() {
            self.exchange = self.schedule(preparing, &timing);
        } else if preparing.gives_up_at() <= self.now {
            return self.end_exchange().map(Decision::Yielded);
        }
        None
    }

    fn schedule(&mut self, prepared: Preparing, timing: &SpeechTiming) -> Exchange {
        let lead = if prepared.source.is_reply() { REPLY_LEAD } else { LEAD };
        let start = prepared.earliest.max(self.now + lead).max(self.voice_stops() + LEAD);
        let id = self.next_timeline_id("line");
        let (mut body, line) = (Box::new(self.body.clone()), (*prepared.line).clone());
        let markup = self.deliver(&line, prepared.source, timing, start);
        let (timeline, warnings) = body.perform(&id, &line, &markup, timing, start);
        let (start, end) = speech_of(&timeline).map_or((start, start), |speech| {
            (timeline.start + speech.start(), timeline.start + speech.end())
        });
        let Preparing { source, choice, .. } = prepared;
        let spoken = Box::new(Spoken { line, source, choice, timeline, start, end, warnings });
        Exchange::Scheduled { spoken, body, prepared }
    }
}
