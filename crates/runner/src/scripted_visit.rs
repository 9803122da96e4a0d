//! What a simulated participant does in a scene, and a simulated wizard in any round.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_study::{Action, Expected, Millis, Period, SceneView, Session, Signal, WizardOrder};

use crate::PARTICIPANT;
use crate::scripted::{is_listened_to, remark};

/// Shares of a talkative participant's scenes.
const INTERRUPTED: f64 = 0.3;
const NODDED_IN: f64 = 0.5;
const MOST_QUESTIONS: u32 = 2;
/// Of studies that can do without one, and of what they are asked.
const SESSIONS_WITH_A_WIZARD: f64 = 0.5;
const ANSWERED_IN_TIME: f64 = 0.9;
const WIZARD_NAME: &str = "simulated";

#[derive(Default)]
pub(crate) struct ScriptedVisit {
    step: u32,
    signal: Option<Signal>,
    questions: u32,
}

impl ScriptedVisit {
    /// What they do next, and in how many seconds.
    pub fn decide(
        &mut self,
        (step, scene): (u32, &SceneView),
        session: Option<&Session>,
        talkativeness: f64,
        rng: &mut ChaCha8Rng,
    ) -> Option<(RangeInclusive<u64>, Action)> {
        let is_heard = scene.chat_limit.is_some() || is_listened_to(session, PARTICIPANT);
        if self.step != step {
            let interrupts = is_heard && rng.random_bool(talkativeness * INTERRUPTED);
            let signal = if interrupts {
                Some(Signal::Interrupt)
            } else {
                rng.random_bool(NODDED_IN).then_some(Signal::Nod)
            };
            let questions =
                (0..MOST_QUESTIONS).filter(|_| is_heard && rng.random_bool(talkativeness / 2.0)).count();
            *self = Self {
                step,
                signal: signal.filter(|own| scene.controls.contains(own)),
                questions: questions as u32,
            };
        }
        let remark = remark(session, rng);
        let signal = |signal| Action::Signal { signal };
        Some(match (scene.period, scene.expected) {
            (Period::Waiting, _) => (1..=4, Action::Ready),
            (Period::Closing | Period::Over, _) => return None,
            (_, Some(Expected::Nod)) => (4..=9, signal(Signal::Nod)),
            (_, Some(Expected::Shake)) => (4..=9, signal(Signal::Shake)),
            (_, Some(Expected::Interrupt)) => (4..=9, signal(Signal::Interrupt)),
            (_, Some(Expected::Words)) if is_heard => (6..=12, Action::Chat { text: remark }),
            (_, Some(Expected::Words)) => (2..=5, Some(Action::Continue).filter(|_| scene.can_continue)?),
            (Period::Presenting, None) => (8..=45, signal(self.signal.take()?)),
            (Period::Interrupted, _) if scene.said.is_none() && is_heard => {
                (2..=6, Action::Chat { text: remark })
            }
            (Period::Interrupted, _) => return None,
            (Period::Questions, _) if self.questions > 0 => {
                self.questions -= 1;
                (if scene.said.is_some() { 15..=22 } else { 2..=8 }, Action::Chat { text: remark })
            }
            (Period::Questions, _) => (if scene.said.is_some() { 15..=22 } else { 2..=12 }, Action::Continue),
        })
    }
}

pub(crate) struct ScriptedWizard {
    rng: ChaCha8Rng,
    /// The end of the wait that they last made up their mind about, and what they will do when.
    plan: Option<(Millis, Option<(Millis, WizardOrder)>)>,
}

impl ScriptedWizard {
    pub fn of(session: &Session, seed: u64) -> Option<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let comes = session.awaits_wizard()
            || session.study().is_driven_by_wizard()
            || session.has_wizard_seat() && rng.random_bool(SESSIONS_WITH_A_WIZARD);
        comes.then_some(Self { rng, plan: None })
    }

    /// They pick at random, and now and then not at all.
    pub fn decide(&mut self, session: &Session) -> Option<(Millis, WizardOrder)> {
        if session.wizard().is_none() {
            return Some((session.now(), WizardOrder::Sit { name: WIZARD_NAME.into() }));
        }
        let desk =
            session.wizard_view().desk.filter(|desk| desk.has_control && !desk.responses.is_empty())?;
        let due = desk.answer_by?;
        if self.plan.as_ref().is_none_or(|(known, _)| *known != due) {
            let rng = &mut self.rng;
            let at = session.now() + Millis(rng.random_range(desk.patience.0 / 5..desk.patience.0 * 4 / 5));
            let [response, mood] =
                [desk.responses.len(), desk.moods.len()].map(|count| rng.random_range(0..count as u32));
            self.plan = Some((
                due,
                rng.random_bool(ANSWERED_IN_TIME).then_some((at, WizardOrder::Respond { response, mood })),
            ));
        }
        self.plan.clone()?.1
    }
}
