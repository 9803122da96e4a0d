//! A scene: the agent presents, and the participant listens, signals and asks.

use tablemate_agent::{Attention, Percept, Period, Signal};

use super::{Outset, Talk};
use crate::files::Staging;
use crate::{Action, Event, Millis, Refusal, Role, RoundOutcome, SceneView, Seat};

/// From the last word to the next step.
const LINGER: Millis = Millis(2000);
/// Of signals and of notes that they are typing, together.
const MOST_SIGNALS: u32 = 2000;

pub(super) struct Visit {
    title: Option<String>,
    backdrop: Option<String>,
    seated: bool,
    controls: Vec<Signal>,
    takes_words: bool,
    began: Option<Millis>,
    leaves_at: Option<Millis>,
    signals_left: u32,
}

impl Visit {
    pub fn start(
        staging: &Staging,
        title: Option<String>,
        outset: &Outset,
        talk: &Talk,
        events: &mut Vec<Event>,
    ) -> Self {
        talk.announce((&staging.name, ""), Role::Agent, outset.now, events);
        events.push(Event::PeriodEntered { period: Period::Waiting });
        let mut sentences = outset.settings.agent.script.iter().flat_map(|script| &script.sentences);
        Self {
            title,
            backdrop: staging.backdrop.clone(),
            seated: staging.rules.seated,
            controls: staging.controls.clone(),
            takes_words: staging.rules.questions || sentences.any(|sentence| sentence.waits_for.is_some()),
            began: None,
            leaves_at: None,
            signals_left: MOST_SIGNALS,
        }
    }

    pub fn act(
        &mut self,
        now: Millis,
        action: &Action,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let percept = match (action, talk.agent.period()) {
            (Action::Ready, Some(Period::Waiting)) => {
                self.began.get_or_insert(now);
                Percept::Watched(true)
            }
            (_, Some(Period::Waiting | Period::Over)) => return Err(Refusal::Unexpected),
            (Action::Continue, _) if talk.agent.may_move_on() => Percept::MoveOn,
            (Action::Chat { text }, _) if self.takes_words => {
                return talk.chat(now, talk.participant, text, events);
            }
            (Action::Typing, _) if self.signals_left > 0 => Percept::Composing,
            (&Action::Signal { signal }, _) if self.signals_left > 0 && self.controls.contains(&signal) => {
                events.push(Event::Signalled { seat: talk.participant, signal });
                Percept::Signalled(signal)
            }
            _ => return Err(Refusal::Unexpected),
        };
        self.signals_left -= u32::from(matches!(percept, Percept::Composing | Percept::Signalled(_)));
        talk.tell_agent(now, percept, events);
        Ok(())
    }

    pub fn hold(&self, now: Millis, talk: &mut Talk, events: &mut Vec<Event>) {
        if !matches!(talk.agent.period(), Some(Period::Waiting | Period::Over)) {
            talk.tell_agent(now, Percept::Watched(false), events);
        }
    }

    /// Gives whether it is time for the next step.
    pub fn advance(&mut self, now: Millis, talk: &mut Talk, events: &mut Vec<Event>) -> bool {
        let known = events.len();
        talk.advance(now, Attention::Free, events);
        if self.leaves_at.is_none() && talk.agent.period() == Some(Period::Over) {
            let has_failed =
                events[known..].iter().any(|event| matches!(event, Event::ProgramFault { fatal: true, .. }));
            events.push(Event::RoundEnded {
                outcome: if has_failed { RoundOutcome::Aborted } else { RoundOutcome::Finished },
            });
            self.leaves_at = Some(now + LINGER);
        }
        self.leaves_at.is_some_and(|at| at <= now)
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.leaves_at
    }

    pub fn has_ended(&self) -> bool {
        self.leaves_at.is_some()
    }

    pub fn view(&self, seat: Seat, talk: &Talk) -> SceneView {
        let is_theirs = seat == talk.participant;
        SceneView {
            title: self.title.clone(),
            backdrop: self.backdrop.clone(),
            seated: self.seated,
            agent: talk.agent_view(),
            period: talk.agent.period().unwrap_or(Period::Over),
            began: self.began,
            controls: if is_theirs { self.controls.clone() } else { Vec::new() },
            expected: talk.agent.expects(),
            said: talk.said.clone().filter(|_| is_theirs),
            chat_limit: talk.chat_limit(talk.participant).filter(|_| is_theirs && self.takes_words),
            hearing: is_theirs && talk.is_hearing(seat),
            can_continue: is_theirs && talk.agent.may_move_on(),
        }
    }
}
