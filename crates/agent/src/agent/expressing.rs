//! Personality and affect, as they reach the body.

use tablemate_bml::{Millis, SpeechTiming};

use super::Agent;
use super::speaking::Exchange;
use crate::affect::Affect;
use crate::body::Body;
use crate::manner::{Style, styled_markup};
use crate::{AgentSettings, Attention, Decision, Feeling, Line, Mannerisms, Period, Signal, Source};

fn style<'a>(
    (settings, affect, body): (&'a AgentSettings, Option<&'a Affect>, &Body),
    mood: Option<&str>,
    context: Option<Signal>,
    now: Millis,
) -> Style<'a> {
    let rules = &*settings.mannerisms;
    let mood = mood.and_then(|name| rules.mood(name)).or(rules.moods.first());
    let felt = affect.map(|affect| affect.tint(now)).unwrap_or_default();
    Style {
        rules,
        personality: settings.personality.unwrap_or_default(),
        mood,
        tint: mood.map_or(felt, |mood| felt.under(mood.tint, 1.0)),
        states: affect.iter().flat_map(|affect| affect.values(now)).collect(),
        context,
        weight: body.weight(),
        hands_free_at: body.hands_free_at(),
        distrust_cues: settings.distrust_cues,
    }
}

impl Agent {
    pub fn feelings(&self) -> &[Feeling] {
        self.affect.as_ref().map_or(&[], Affect::feelings)
    }

    /// The line's markup, with all that its mood, its action and the personality add.
    pub(super) fn deliver(
        &mut self,
        line: &Line,
        source: Source,
        timing: &SpeechTiming,
        start: Millis,
    ) -> String {
        let has_personality = self.settings.personality.is_some();
        let parts = (&self.settings, self.affect.as_ref(), &self.body);
        let style = style(parts, line.mood.as_deref(), self.context, self.now);
        let markup = styled_markup(line, Some(&style), has_personality);
        let is_accompanied = has_personality || style.distrust_cues.is_some();
        let accompanist =
            if source == Source::Script { &mut self.script_accompanist } else { &mut self.accompanist };
        match is_accompanied.then(|| self.body.rehearse(&markup, timing, start)).flatten() {
            Some(alone) => markup + &accompanist.accompany(line, &alone, &style, has_personality),
            None => markup,
        }
    }

    /// A posture that the study sets takes the place of the personality's.
    pub(super) fn rest(&mut self) -> Vec<Decision> {
        let mut decisions = Vec::new();
        if self.settings.personality.is_some() && self.settings.posture.is_none() {
            self.perform(Mannerisms::REST, &mut decisions);
        }
        decisions
    }

    /// A scheduled line has been rehearsed on a copy of the body, which knows nothing of later movements.
    pub(super) fn may_move(&self) -> bool {
        !matches!(self.exchange, Exchange::Scheduled { .. })
    }

    /// Gives when it ends, or nothing if there is no such action.
    pub(super) fn perform(&mut self, name: &str, decisions: &mut Vec<Decision>) -> Option<Millis> {
        let (rules, now) = (self.settings.mannerisms.clone(), self.now);
        let action = rules.action(name)?;
        let parts = (&self.settings, self.affect.as_ref(), &self.body);
        let bml = style(parts, None, self.context, now).perform(action);
        if let Some(affect) = &mut self.affect {
            action.changes.iter().for_each(|&(state, points)| affect.change(state, points, now));
        }
        // A line that is being broken off takes with it whatever begins before it stops.
        let start =
            self.last_spoken.last().and_then(|spoken| spoken.timeline.cut).map_or(now, |cut| cut.max(now));
        let id = self.next_timeline_id("move");
        let moved = self.body.act(&id, &bml, start);
        let end = moved.as_ref().map_or(now, |(_, end)| *end);
        decisions.extend(moved.map(|(timeline, _)| Decision::Moved(timeline)));
        Some(end)
    }

    /// Answers an actionable event with one of its actions. Gives when that ends, or nothing if there is no such event.
    pub(super) fn execute(&mut self, name: &str, decisions: &mut Vec<Decision>) -> Option<Millis> {
        let rules = self.settings.mannerisms.clone();
        let event = rules.events.iter().find(|event| event.name.eq_ignore_ascii_case(name))?;
        let affect = self.affect.as_mut()?;
        let action = affect.sample(event);
        let (state, value) = affect.values(self.now).nth(event.state)?;
        let (event, state) = (event.name.clone(), state.into());
        decisions.push(Decision::Felt { event, state, value, action: action.map(String::from) });
        action.map_or(Some(self.now), |action| self.perform(action, decisions))
    }

    /// Without a program, each event is answered as soon as the body is free.
    pub(super) fn express_affect(&mut self, decisions: &mut Vec<Decision>) {
        while let Some(event) = self.affect.as_ref().and_then(Affect::raised).filter(|_| self.may_move()) {
            let name = event.name.clone();
            self.execute(&name, decisions);
            self.affect.iter_mut().for_each(|affect| affect.dismiss(&name));
        }
    }

    pub(super) fn let_affect_run(&mut self, attention: Attention) {
        let (is_seen, has_floor) = match &self.presentation {
            Some(presentation) => (presentation.is_running(), presentation.has_floor()),
            None => (true, matches!(attention, Attention::Thinking | Attention::Moving)),
        };
        // How long it answers after the script is up to the participant too.
        let is_speaking = self.is_speaking() && self.period() != Some(Period::Questions);
        let is_rising = is_seen && (has_floor || is_speaking || self.settings.affect.while_waiting);
        if let Some(affect) = &mut self.affect {
            affect.advance(self.now, is_rising);
        }
    }
}
