//! Performs the agent's lines, and remembers the postures and faces that they leave behind.

use tablemate_bml::{
    Act, Behavior, Block, Millis, Realizer, Scene, Speech, SpeechTiming, Timeline, Warning, WarningKind,
    Weight,
};

use crate::manner::ADDED;
use crate::{AgentSettings, Line, line};

/// A line is rehearsed on a copy, which takes this one's place only if the line is not called off.
#[derive(Debug, Clone)]
pub(crate) struct Body {
    realizer: Realizer,
    visible: bool,
    gestures: bool,
}

fn posture_markup(lexemes: &str) -> String {
    let lexemes = html_escape::encode_double_quoted_attribute(lexemes);
    format!(r#"<postureShift lexeme="{lexemes}" start="0"/>"#)
}

/// What is wrong with the posture lexemes of a setting.
pub fn check_posture(lexemes: &str) -> Vec<String> {
    line::rehearse(&(posture_markup(lexemes) + "Hello."))
}

pub(crate) fn movement(id: &str, bml: &str) -> Result<Block, String> {
    Block::parse(&format!(r#"<bml id="{id}">{bml}</bml>"#)).map_err(|error| error.cause)
}

/// What is wrong with BML behaviors that are to be performed without words.
pub fn check_movement(bml: &str) -> Vec<String> {
    if !bml.contains('<') {
        return vec![r#"there is no behavior here; write one such as '<head lexeme="nod"/>'"#.into()];
    }
    let block = match movement("movement", bml) {
        Ok(block) if block.speeches().is_empty() => block,
        Ok(_) => return vec!["this can only move; put words in a sheet of replies".into()],
        Err(cause) => return vec![cause],
    };
    left_out(&block, &|_| Err(String::new()))
}

/// What an agent at a table could not perform of a block.
pub(crate) fn left_out(
    block: &Block,
    voice: &dyn Fn(&Speech) -> Result<SpeechTiming, String>,
) -> Vec<String> {
    let feedback = Realizer::new(Scene::table()).perform(block, Millis::ZERO, voice);
    feedback.iter().filter_map(|feedback| feedback.warning()).map(|warning| warning.cause.clone()).collect()
}

impl Body {
    pub fn new(settings: &AgentSettings, scene: Scene, id_prefix: &str, now: Millis) -> Self {
        let mut realizer = Realizer::new(scene);
        if let Some(lexemes) = &settings.posture {
            let block = movement(&format!("{id_prefix}posture"), &posture_markup(lexemes))
                .expect("the lexemes are escaped");
            realizer.perform(&block, now, &|_| Err(String::new()));
        }
        Self { realizer, visible: settings.visible, gestures: settings.gestures }
    }

    /// Gives the line's timeline, and what had to be left out of it now that its real times are known.
    pub fn perform(
        &mut self,
        id: &str,
        line: &Line,
        markup: &str,
        timing: &SpeechTiming,
        start: Millis,
    ) -> (Timeline, Vec<Warning>) {
        let plain = html_escape::encode_text(&line.text);
        let mut warnings = self.schedule(id, markup, timing, start);
        let performed = self.timelines().find(|timeline| timeline.id == id && speech_of(timeline).is_some());
        match performed {
            Some(timeline) => (timeline, warnings),
            // Markup that takes the speech down with it must not cost the participant the words.
            None if markup != plain => {
                let (timeline, more) = self.perform(&format!("{id}plain"), line, &plain, timing, start);
                warnings.extend(more);
                (timeline, warnings)
            }
            None => (Timeline { id: id.into(), start, behaviors: Vec::new(), cut: None }, warnings),
        }
    }

    /// The timeline that a line would have, with whatever would be hidden.
    pub fn rehearse(&self, markup: &str, timing: &SpeechTiming, start: Millis) -> Option<Timeline> {
        let (mut copy, id) = (self.clone(), "rehearsal");
        copy.schedule(id, markup, timing, start);
        copy.realizer.timelines().last().filter(|timeline| timeline.id == id).cloned()
    }

    /// What a personality adds may be crowded out, and that is nobody's fault.
    fn schedule(&mut self, id: &str, markup: &str, timing: &SpeechTiming, start: Millis) -> Vec<Warning> {
        self.realizer.advance(start);
        let feedback = match Block::line(id, markup) {
            Ok(block) => self.realizer.perform(&block, start, &|_| Ok(timing.clone())),
            Err(error) => {
                return vec![Warning {
                    kind: WarningKind::ParsingFailure,
                    behavior: String::new(),
                    cause: error.cause,
                }];
            }
        };
        let warnings = feedback.iter().filter_map(|feedback| feedback.warning());
        warnings.filter(|warning| !warning.behavior.starts_with(ADDED)).cloned().collect()
    }

    /// When the last gesture that is scheduled lets its hand go on to another.
    pub fn hands_free_at(&self) -> Millis {
        let relaxes =
            self.realizer.timelines().iter().filter(|timeline| timeline.cut.is_none()).flat_map(|timeline| {
                let gestures =
                    timeline.behaviors.iter().filter(|behavior| matches!(behavior.act, Act::Gesture { .. }));
                gestures.filter_map(|gesture| Some(timeline.start + *gesture.sync.get("relax")?))
            });
        relaxes.max().unwrap_or_default()
    }

    /// Where it rests once all that is scheduled has been done.
    pub fn weight(&self) -> Weight {
        let shifts = self.realizer.timelines().iter().flat_map(|timeline| {
            timeline.behaviors.iter().filter_map(move |behavior| {
                let Act::PostureShift { parts, .. } = &behavior.act else { return None };
                let start = timeline.start + behavior.start();
                Some((start, parts.weight?)).filter(|_| timeline.cut.is_none_or(|cut| start <= cut))
            })
        });
        shifts.max_by_key(|(start, _)| *start).map_or(Weight::Even, |(_, weight)| weight)
    }

    /// Behaviors are hidden only after scheduling, so that conditions differ in nothing but what is seen.
    pub fn timelines(&self) -> impl Iterator<Item = Timeline> {
        let shown = |behavior: &&Behavior| match behavior.act {
            Act::Speech { .. } => true,
            Act::Gesture { .. } | Act::Posture { .. } => self.visible && self.gestures,
            _ => self.visible,
        };
        self.realizer.timelines().iter().map(move |timeline| Timeline {
            behaviors: timeline.behaviors.iter().filter(shown).cloned().collect(),
            id: timeline.id.clone(),
            ..*timeline
        })
    }

    /// Gives what can be seen of a movement, which leaves out whatever is in the way of those under way, and when
    /// all of it ends.
    pub fn act(&mut self, id: &str, bml: &str, now: Millis) -> Option<(Timeline, Millis)> {
        self.realizer.perform(&movement(id, bml).ok()?, now, &|_| Err(String::new()));
        let end = self.realizer.timelines().iter().find(|timeline| timeline.id == id)?.end();
        Some((self.timelines().find(|timeline| timeline.id == id)?, end))
    }

    pub fn stop(&mut self, now: Millis) {
        self.realizer.stop(now);
    }

    pub fn advance(&mut self, now: Millis) {
        self.realizer.advance(now);
    }
}

pub(crate) fn speech_of(timeline: &Timeline) -> Option<&Behavior> {
    timeline.behaviors.iter().find(|behavior| matches!(behavior.act, Act::Speech { .. }))
}
