//! Says in plain words what set each line off, and why one was not said.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_store::Entry;
use tablemate_study::{
    ChosenBy, Event, LineChoice, LineOrigin, LineSource, Millis, Role, Suppression, Utterance,
};

use super::wire::ExplainedLine;

const MOST_LINES: usize = 10_000;

#[derive(Default)]
pub(super) struct Reasons {
    origins: BTreeMap<String, LineOrigin>,
    lines: Vec<ExplainedLine>,
    left_out: usize,
    step: StepSoFar,
}

#[derive(Default)]
struct StepSoFar {
    /// Each as a sentence, by its ply.
    moves: BTreeMap<u32, String>,
    agents_words: Option<String>,
    participants_words: Option<String>,
    /// The index of each spoken line, by its timeline.
    spoken: BTreeMap<String, usize>,
}

impl Reasons {
    pub fn new(origins: BTreeMap<String, LineOrigin>) -> Self {
        Self { origins, ..Self::default() }
    }

    /// The lines in the order of their times, and how many more there were.
    pub fn finish(mut self) -> (Vec<ExplainedLine>, usize) {
        self.lines.sort_by_key(|line| line.at);
        (self.lines, self.left_out)
    }

    pub fn read(&mut self, entry: &Entry) {
        // A move or words that make a waiting line give way are not what set it off.
        let ply_before = self.last_ply();
        let words_before = self.step.participants_words.clone();
        for event in &entry.events {
            match event {
                Event::StepEntered { .. } => self.step = StepSoFar::default(),
                Event::MovePlayed { ply, player, notation, .. } => {
                    let mover = if *player == Role::Agent { "the agent" } else { "the participant" };
                    self.step.moves.insert(*ply, format!("Move {ply} by {mover}: {notation}"));
                }
                Event::MoveAnnotated { ply, tags, .. } if !tags.is_empty() => {
                    let tags = format!(" ({})", tags.join(", "));
                    self.step.moves.entry(*ply).or_default().push_str(&tags);
                }
                Event::Said(said) => self.said(entry.at, said),
                Event::Interrupted { timeline, .. } => {
                    if let Some(line) = self.step.spoken.get(timeline).and_then(|&at| self.lines.get_mut(at))
                    {
                        line.broke_off = true;
                    }
                }
                Event::Suppressed { line, text, reason, category, priority } => {
                    let source = self.origins.get(line).map_or(
                        if line.is_empty() { LineSource::Wizard } else { LineSource::Comment },
                        |origin| origin.source,
                    );
                    let (ply, words) = match reason {
                        Suppression::Threshold => (self.last_ply(), &self.step.participants_words),
                        _ => (ply_before, &words_before),
                    };
                    let causes = self.trigger(source, line, ply, words.as_deref()).into_iter().collect();
                    self.add(ExplainedLine {
                        at: entry.at,
                        seat: None,
                        text: text.clone(),
                        source,
                        category: category.clone(),
                        priority: *priority,
                        place: line.clone(),
                        causes,
                        suppressed: Some(why_unsaid(*reason).into()),
                        broke_off: false,
                    });
                }
                _ => {}
            }
        }
    }

    fn last_ply(&self) -> u32 {
        self.step.moves.last_key_value().map_or(0, |(ply, _)| *ply)
    }

    fn add(&mut self, line: ExplainedLine) {
        if self.lines.len() < MOST_LINES { self.lines.push(line) } else { self.left_out += 1 }
    }

    fn said(&mut self, at: Millis, said: &Utterance) {
        let is_agent = said.speaker == Role::Agent;
        let answered = if is_agent { &self.step.participants_words } else { &self.step.agents_words };
        // It is logged as planned, and is written as a situation whose `when` asks the model.
        let is_foreseen = said.source == LineSource::Planned && said.attributes.contains_key("foreseen");
        let source = if is_foreseen { LineSource::Situation } else { said.source };
        let causes = [
            is_foreseen.then(|| "The prediction model prompted it.".into()),
            self.trigger(source, &said.line, said.ply, answered.as_deref()),
            said.choice.as_ref().and_then(chooser),
        ];
        let causes = causes.into_iter().flatten().collect();
        if let Some(timeline) = &said.timeline {
            self.step.spoken.insert(timeline.clone(), self.lines.len());
        }
        self.add(ExplainedLine {
            at: said.start.unwrap_or(at),
            seat: (!is_agent).then_some(said.seat.0),
            text: said.text.clone(),
            source: said.source,
            category: said.category.clone(),
            priority: is_agent.then_some(said.priority),
            place: said.line.clone(),
            causes,
            suppressed: None,
            broke_off: false,
        });
        let own = if is_agent { &mut self.step.agents_words } else { &mut self.step.participants_words };
        *own = Some(said.text.clone());
    }

    fn trigger(&self, source: LineSource, place: &str, ply: u32, answered: Option<&str>) -> Option<String> {
        match source {
            LineSource::Comment => self.step.moves.get(&ply).map(|played| format!("{played}.")),
            LineSource::Response | LineSource::Reply => {
                answered.map(|words| format!("In answer to “{words}”"))
            }
            LineSource::Wizard => answered.map(|words| format!("The participant had last said “{words}”")),
            LineSource::SmallTalk => Some("The game left room for small talk.".into()),
            LineSource::Reaction => Some("It reacts to what the participant's face or head did.".into()),
            LineSource::Script => Some("It was next in the script.".into()),
            LineSource::Planned => Some("The agent's program asked for it.".into()),
            LineSource::Situation => {
                let when = self.origins.get(place).map(|origin| &origin.when)?;
                Some(format!("Its situation held: {}.", when.iter().rev().join("; ")))
            }
            LineSource::Heard => None,
        }
    }
}

fn chooser(LineChoice { by, took, wizard }: &LineChoice) -> Option<String> {
    let wizard = wizard.as_ref().map_or("The wizard".into(), |name| format!("The wizard, {name},"));
    let seconds = took.0 as f64 / 1000.0;
    match by {
        ChosenBy::Agent => None,
        ChosenBy::Wizard => Some(format!("{wizard} chose it after {seconds:.1} s.")),
        ChosenBy::Fallback => Some(format!("{wizard} did not act in time, so the keywords chose it.")),
        ChosenBy::Participant => Some(format!("Picked from a menu after {seconds:.1} s.")),
    }
}

fn why_unsaid(reason: Suppression) -> &'static str {
    match reason {
        Suppression::Threshold => "It was not important enough: its priority is above the threshold.",
        Suppression::Repeated => "It would have been repeated: its situation had been announced lately.",
        Suppression::Inhibited => "It was inhibited: its category was silent until its moment had passed.",
        Suppression::Stale => "It went stale: its moment passed before it could begin.",
        Suppression::Crowded => "It was crowded out: too many lines were waiting.",
        Suppression::Displaced => "It was displaced: a reply, an interruption or a move took its place.",
        Suppression::Yielded => "The agent yielded: the participant went on speaking.",
        Suppression::RoundLeft => "The round was left first.",
    }
}
