//! What the log knows, as tiers. None names the condition, so that coders can stay blind to it.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use tablemate_elan::{Annotation, Tier};
use tablemate_study::{Expression, FaceSample, Millis, Role, Seat};

use crate::session::{Origin, Seen, Session, Step, logged_name};

/// ELAN needs a length, so what has none is shown for this long, or until the next on its tier.
const MOMENT_MS: u64 = 500;
const LABEL: Millis = Millis(1000);

/// Those with anything in this time, counted from its start.
pub fn within(session: &Session, time: &Range<Millis>) -> Vec<Tier> {
    let mut marks = Marks { is_group: session.is_group(), tiers: BTreeMap::new() };
    for step in &session.steps {
        marks.course(step);
        marks.agent(step);
        marks.faces(step);
    }
    let (from, until) = (time.start.0, time.end.0);
    let clipped =
        |it: Annotation| Annotation { start: it.start.max(from) - from, end: it.end.min(until) - from, ..it };
    let tier = |((participant, what), all): ((Option<String>, String), _)| Tier {
        name: participant.as_ref().map_or(what.clone(), |who| format!("{who} {what}")),
        participant,
        annotations: lengthened(all).filter(|it| it.end > from && it.start < until).map(clipped).collect(),
        ..Tier::default()
    };
    marks.tiers.into_iter().map(tier).filter(|tier| !tier.annotations.is_empty()).collect()
}

/// Moments that coincide become one.
fn lengthened(all: Vec<Annotation>) -> impl Iterator<Item = Annotation> {
    let joined = all.into_iter().sorted_by_key(|it| it.start).coalesce(|a, b| {
        match (a.start, a.end) == (b.end, b.start) {
            true => Ok(Annotation { value: format!("{} | {}", a.value, b.value), ..a }),
            false => Err((a, b)),
        }
    });
    let mut all = joined.collect_vec();
    for index in 0..all.len() {
        let Annotation { start, end, .. } = all[index];
        let next = all[index..].iter().map(|later| later.start).find(|later| *later > start);
        all[index].end = if end > start { end } else { next.unwrap_or(u64::MAX).min(start + MOMENT_MS) };
    }
    all.into_iter()
}

struct Marks {
    is_group: bool,
    /// By whose they are, and of what.
    tiers: BTreeMap<(Option<String>, String), Vec<Annotation>>,
}

type Who = Option<(Seat, Role)>;
const AGENT: Who = Some((Seat(0), Role::Agent));

impl Marks {
    fn name(&self, who: Who) -> Option<String> {
        who.map(|(seat, role)| match role {
            Role::Participant if self.is_group => format!("participant {}", seat.0),
            _ => logged_name(role),
        })
    }

    fn add(&mut self, who: Who, tier: &str, time: Range<Millis>, value: impl Into<String>) {
        let annotation =
            Annotation { start: time.start.0, end: time.end.0, value: value.into(), is_estimated: false };
        self.tiers.entry((self.name(who), tier.into())).or_default().push(annotation);
    }

    fn course(&mut self, step: &Step) {
        let person = |seat| Some((seat, Role::Participant));
        self.add(step.owner.and_then(person), "steps", step.at..step.end, &step.name);
        for line in &step.lines {
            let words = line.transcript().unwrap_or(&line.said.text);
            self.add(Some((line.said.seat, line.said.speaker)), "speech", line.at..line.said.end, words);
        }
        for played in &step.moves {
            self.add(
                Some((played.seat, played.player)),
                "game events",
                played.at..played.at,
                &played.notation,
            );
        }
        let Some(round) = &step.round else { return };
        for it in round.world.iter().flat_map(|world| &world.happenings) {
            self.add(it.who, "game events", it.at..it.at, format!("{} {}", it.kind, it.what).trim_end());
        }
        if let Some((outcome, duration)) = round.outcome.zip(round.duration) {
            self.add(
                None,
                "game events",
                round.at + duration..round.at + duration,
                format!("outcome: {}", logged_name(outcome)),
            );
        }
        for span in round.scene.iter().flat_map(|scene| &scene.spans) {
            self.add(None, "periods", span.start..span.end, logged_name(span.period));
        }
        for press in round.scene.iter().flat_map(|scene| &scene.presses) {
            self.add(person(press.seat), "signals", press.at..press.at, logged_name(press.signal));
        }
    }

    fn agent(&mut self, step: &Step) {
        for behavior in &step.behaviors {
            self.add(AGENT, &logged_name(behavior.kind), behavior.start..behavior.end, &behavior.name);
        }
        for plan in step.round.iter().flat_map(|round| &round.world).flat_map(|world| &world.intentions) {
            let tier = if plan.origin == Origin::Program { "plan" } else { "request" };
            self.add(AGENT, tier, plan.at..plan.end, &plan.name);
        }
    }

    fn faces(&mut self, step: &Step) {
        self.runs("expression", &step.sight.labels, LABEL, |label| label.map(Expression::name));
        self.runs("smile", &step.sight.samples, FaceSample::LENGTH, |sample| {
            (sample.smiling == Some(true)).then_some("smile")
        });
        for seen in &step.sight.gestures {
            self.add(
                Some((seen.seat, Role::Participant)),
                "head",
                seen.at..seen.what.1,
                logged_name(seen.what.0),
            );
        }
    }

    /// Joins the adjoining samples that have one name.
    fn runs<T>(
        &mut self,
        tier: &str,
        all: &[Seen<T>],
        length: Millis,
        name: impl Fn(&T) -> Option<&'static str>,
    ) {
        let named = all.iter().filter_map(|seen| Some((seen.seat, name(&seen.what)?, seen.at)));
        let named = named.sorted_by_key(|(seat, ..)| *seat).collect_vec();
        for run in named.chunk_by(|a, b| (a.0, a.1, a.2 + length) == *b) {
            let (seat, name, start) = run[0];
            self.add(Some((seat, Role::Participant)), tier, start..run[run.len() - 1].2 + length, name);
        }
    }
}
