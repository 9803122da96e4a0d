//! A simulated participant, who sees what a browser sees and acts as a browser does.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_games::Level;
use tablemate_study::{
    Action, Answer, AnswerHint, Control, Device, DeviceState, DeviceView, Ending, Hold, ItemView, Millis,
    RoundView, Screen, Seat, Session, StopOption, Study, Turn, View, WordSound, WordView,
};

use crate::PARTICIPANT;
use crate::scripted_visit::ScriptedVisit;

/// Standard deviations, as shares of an item's range: of people, of a person's scales, of the
/// occasions on which they answer, and of single items.
const SPREADS: [f64; 4] = [0.11, 0.09, 0.07, 0.11];
/// Typing is more trouble than picking a line.
const CHATS_PER_MENU_USE: f64 = 0.2;

pub struct ScriptedParticipant {
    pub(crate) seat: Seat,
    play_rng: ChaCha8Rng,
    /// Apart from play, so that nothing that happens in a game can reach the answers.
    answer_rng: ChaCha8Rng,
    /// The share of moves that are played with some thought, and of menus that are used.
    care: f64,
    talkativeness: f64,
    outlook: f64,
    attitudes: BTreeMap<String, f64>,
    /// The questionnaire being filled in: its step, the mood of the moment, and the last item answered.
    filling_in: (u32, f64, Option<u32>),
    visit: ScriptedVisit,
}

impl ScriptedParticipant {
    pub fn new(seed: u64) -> Self {
        let mut play_rng = ChaCha8Rng::seed_from_u64(seed);
        let mut answer_rng = ChaCha8Rng::seed_from_u64(play_rng.random());
        let (care, talkativeness) = (play_rng.random_range(0.75..=1.0), play_rng.random_range(0.4..=0.95));
        let outlook = SPREADS[0] * bell(&mut answer_rng);
        Self {
            seat: PARTICIPANT,
            play_rng,
            answer_rng,
            care,
            talkativeness,
            outlook,
            attitudes: BTreeMap::new(),
            filling_in: (0, 0.0, None),
            visit: ScriptedVisit::default(),
        }
    }

    /// The parameters of the link that they were sent.
    pub fn link_parameters(&mut self, study: &Study) -> BTreeMap<String, Answer> {
        study.link_parameters().map(|(name, control)| (name.into(), self.answer(control, None))).collect()
    }

    /// What they do next and how long they take, unless the view changes first. The session lends them
    /// what a person brings along: skill at the game, attention, and answers that hang together by scale.
    pub fn decide(&mut self, view: &View, session: Option<&Session>) -> Option<(Millis, Action)> {
        let (seconds, action) = match &view.screen {
            Screen::Waiting | Screen::Lobby { .. } | Screen::End { .. } => return None,
            Screen::Survival(game) => self.survive(game.hold, game.ending, game.chat_limit, session)?,
            Screen::Outside(game) => self.survive(game.hold, game.ending, game.chat_limit, session)?,
            Screen::Consent { .. } => (15..=60, Action::Consent { agree: true }),
            Screen::Page { .. } => (4..=30, Action::Continue),
            Screen::Questionnaire { items, .. } => (2..=6, self.fill_in(view.step, items, session)),
            Screen::Devices { devices, word, .. } => (3..=10, check_devices(devices, word.as_ref())?),
            Screen::Round(round) => self.play(round, session)?,
            Screen::Scene(scene) => {
                self.visit.decide((view.step, scene), session, self.talkativeness, &mut self.play_rng)?
            }
            Screen::Lineup(lineup) if lineup.is_choice => {
                let hint = session.map_or_else(|| vec![0.0; lineup.portraits.len()], Session::choice_hint);
                let odds: Vec<(u32, f64)> = (0..).zip(hint).collect();
                let chosen = odds
                    .choose_weighted(&mut self.answer_rng, |(_, shift)| libm::exp(shift.clamp(-20.0, 20.0)));
                (4..=25, Action::Choose { option: chosen.ok()?.0 })
            }
            Screen::Lineup(_) => (4..=15, Action::Continue),
        };
        Some((Millis(self.play_rng.random_range(seconds.start() * 1000..=seconds.end() * 1000)), action))
    }

    fn play(
        &mut self,
        round: &RoundView,
        session: Option<&Session>,
    ) -> Option<(RangeInclusive<u64>, Action)> {
        let rng = &mut self.play_rng;
        if round.stop == StopOption::Offered {
            return Some((2..=5, Action::Stop { move_on: rng.random_bool(0.3) }));
        }
        if let Some(menu) = &round.menu {
            let option =
                rng.random_bool(self.talkativeness).then(|| rng.random_range(0..menu.options.len() as u32));
            if option.is_some() || menu.your_turn {
                return Some((1..=3, Action::Say { menu: menu.id, option }));
            }
        }
        if round.can_continue {
            return Some((5..=10, Action::Continue));
        }
        let is_heard = round.chat_limit.is_some() || is_listened_to(session, PARTICIPANT);
        let may_chat = is_heard && round.turn == Turn::Yours && round.said.is_none();
        if may_chat && rng.random_bool(self.talkativeness * CHATS_PER_MENU_USE) {
            let text = remark(session, rng);
            return Some((3..=8, Action::Chat { text }));
        }
        let notation = match session.filter(|_| rng.random_bool(self.care)) {
            Some(session) => session.suggest_move(Level::Easy, rng.random())?,
            None => round.board.moves().choose(rng)?.to_string(),
        };
        Some((1..=6, Action::Move { ply: round.ply, notation }))
    }

    /// Their talk and their buttons. Their hands play on beside these.
    fn survive(
        &mut self,
        hold: Option<Hold>,
        ending: Option<Ending>,
        chat_limit: Option<u32>,
        session: Option<&Session>,
    ) -> Option<(RangeInclusive<u64>, Action)> {
        let is_heard = chat_limit.is_some() || is_listened_to(session, self.seat);
        Some(match hold {
            _ if ending.is_some() => (2..=6, Action::Continue),
            Some(Hold::You) => (3..=20, Action::Ready),
            _ => {
                let text = remark(session, &mut self.play_rng);
                (10..=(120.0 / self.talkativeness) as u64, is_heard.then_some(Action::Chat { text })?)
            }
        })
    }

    fn fill_in(&mut self, step: u32, items: &[ItemView], session: Option<&Session>) -> Action {
        if self.filling_in.0 != step {
            self.filling_in = (step, SPREADS[2] * bell(&mut self.answer_rng), None);
        }
        // An answer that they had decided on is forgotten if their connection breaks first.
        let is_open =
            |item: &&ItemView| Some(item.key) > self.filling_in.2 || item.required && item.answer.is_none();
        let Some(item) = items.iter().find(is_open) else {
            return Action::Continue;
        };
        self.filling_in.2 = self.filling_in.2.max(Some(item.key));
        let (hint, correct) =
            session.map(|it| (it.answer_hint(item.key), it.correct_answer(item.key))).unwrap_or_default();
        Action::Answer { item: item.key, value: correct.or_else(|| Some(self.answer(&item.control, hint))) }
    }

    fn answer(&mut self, control: &Control, hint: Option<AnswerHint>) -> Answer {
        let hint = hint.as_ref();
        Answer::Number(match *control {
            Control::Text { .. } => return Answer::Text("A simulated answer.".into()),
            Control::Choice { ref options } => {
                let rated =
                    hint.map(|_| &options[self.rate(0.0, options.len() as f64 - 1.0, 1.0, hint) as usize]);
                return Answer::Text(
                    rated.or(options.choose(&mut self.answer_rng)).cloned().unwrap_or_default(),
                );
            }
            Control::Likert { min, ref labels } => {
                self.rate(min.into(), f64::from(min) + labels.len() as f64 - 1.0, 1.0, hint)
            }
            Control::Differential { min, max, .. } => self.rate(min.into(), max.into(), 1.0, hint),
            Control::Slider { min, max, step, .. } => self.rate(min, max, step, hint),
            Control::Number { min, max, step } => {
                let step = step.unwrap_or(1.0);
                let min = min.unwrap_or(max.map_or(0.0, |max| ((max / step).floor() - 10.0).min(0.0) * step));
                self.rate(min, max.unwrap_or(min + 10.0 * step), step, hint)
            }
        })
    }

    fn rate(&mut self, min: f64, max: f64, step: f64, hint: Option<&AnswerHint>) -> f64 {
        let mut share = 0.5 + SPREADS[3] * bell(&mut self.answer_rng);
        if let Some(hint) = hint {
            let attitude = self
                .attitudes
                .entry(hint.scale.clone())
                .or_insert_with(|| SPREADS[1] * bell(&mut self.answer_rng));
            share += self.outlook + *attitude + self.filling_in.1 + hint.shift / (max - min);
            share = if hint.reversed { 1.0 - share } else { share };
        }
        let steps = ((max - min) / step + 1e-9).floor();
        let value = min + (share * steps).round().clamp(0.0, steps) * step;
        ((value * 1e9).round() / 1e9).clamp(min, max)
    }
}

pub(crate) fn is_listened_to(session: Option<&Session>, seat: Seat) -> bool {
    session.is_some_and(|session| session.listening(seat).is_some())
}

pub(crate) fn remark(session: Option<&Session>, rng: &mut ChaCha8Rng) -> String {
    let seed = rng.random();
    session.and_then(|session| session.suggest_remark(seed)).unwrap_or_else(|| "A simulated remark.".into())
}

/// They agree to everything, and it all works. A word that is only spoken they have to guess.
fn check_devices(devices: &[DeviceView], word: Option<&WordView>) -> Option<Action> {
    Some(match devices.iter().find(|device| device.state.is_none()).map(|unanswered| unanswered.device) {
        None if devices.iter().any(|it| it.required && it.state != Some(DeviceState::Working)) => {
            Action::LackDevice
        }
        None => Action::Continue,
        Some(Device::Sound) => {
            let WordView { attempt, sound, options, .. } = word?;
            let is_it = |option: &String| matches!(sound, WordSound::Written { word } if word == option);
            Action::Word { attempt: *attempt, option: options.iter().position(is_it).unwrap_or(0) as u32 }
        }
        Some(device) => Action::Device { device, state: DeviceState::Working },
    })
}

/// Close to a standard normal, and the same on every platform.
fn bell(rng: &mut ChaCha8Rng) -> f64 {
    (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0
}

#[test]
fn a_required_answer_that_never_arrived_is_given_again() {
    let control = Control::Likert { min: 1, labels: vec![String::new(); 5] };
    let mut items = [ItemView { key: 0, text: String::new(), required: true, control, answer: None }];
    let mut participant = ScriptedParticipant::new(1);
    for _ in 0..2 {
        assert!(matches!(participant.fill_in(1, &items, None), Action::Answer { item: 0, .. }));
    }
    items[0].answer = Some(Answer::Number(3.0));
    assert_eq!(participant.fill_in(1, &items, None), Action::Continue);
}
