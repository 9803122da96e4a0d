//! What a participant says in their own words, typed or aloud.

use itertools::Itertools;
use tablemate_agent::{Percept, likeness, option_said};

use super::Talk;
use crate::{Event, LineSource, MenuClosing, Millis, Refusal, Role, Seat, Utterance};

const MAX_CHARACTERS: u32 = 300;
/// For each person in one round.
pub(super) const MAX_MESSAGES: u32 = 500;
/// What the button says that closes a menu without a line, in each language of the pages.
const PASSES: [&str; 4] = ["Your turn", "Go on", "하실 차례예요", "계속하세요"];
/// They are so short that "Good" is nearly "Go on".
const LIKE_A_PASS: f64 = 0.85;

/// When words were spoken, and all that the recognizer made of that time.
pub(super) struct Aloud<'t> {
    pub start: Millis,
    pub end: Millis,
    pub transcript: &'t str,
}

impl Talk {
    pub fn chat_limit(&self, seat: Seat) -> Option<u32> {
        (*self.messages_left.get(&seat)? > 0).then_some(MAX_CHARACTERS)
    }

    pub fn chat(
        &mut self,
        now: Millis,
        seat: Seat,
        text: &str,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let text = self.admit(seat, text)?;
        self.take_words(now, seat, text, None, events);
        Ok(())
    }

    /// Words that were typed inside an outside game. Those that come late are only logged.
    pub fn overhear(&mut self, now: Millis, seat: Seat, text: &str, is_fresh: bool, events: &mut Vec<Event>) {
        match self.admit(seat, text) {
            Ok(text) if is_fresh => self.take_words(now, seat, text, None, events),
            Ok(text) => self.log_words(now, seat, &text, events),
            Err(_) => {}
        }
    }

    fn admit(&mut self, seat: Seat, text: &str) -> Result<String, Refusal> {
        self.chat_limit(seat).ok_or(Refusal::Unexpected)?;
        let words = text.split(|sign: char| sign.is_whitespace() || sign.is_control() || sign == '\u{200b}');
        let text = words.filter(|word| !word.is_empty()).join(" ");
        if !(1..=MAX_CHARACTERS as usize).contains(&text.chars().count()) {
            return Err(Refusal::InvalidAnswer);
        }
        self.messages_left.entry(seat).and_modify(|left| *left -= 1);
        Ok(text)
    }

    pub(super) fn take_words(
        &mut self,
        now: Millis,
        seat: Seat,
        text: String,
        aloud: Option<Aloud>,
        events: &mut Vec<Event>,
    ) {
        let first = events.len();
        match self.option_in(&text) {
            Some((menu, Some(option))) => {
                self.pick(now, menu, Some(option), events).expect("the menu has that option")
            }
            Some((menu, None)) => {
                self.log_words(now, seat, &text, events);
                self.pick(now, menu, None, events).expect("the menu can be passed over");
            }
            None => {
                // A word to someone in the room, or an option that was misheard, must not cost them the menu.
                let closes_menu = aloud.is_none() || self.agent.has_reply_to(&text);
                let menu = self.agent.menu().filter(|_| closes_menu);
                events
                    .extend(menu.map(|menu| Event::MenuClosed { menu: menu.id, by: MenuClosing::OwnWords }));
                self.log_words(now, seat, &text, events);
                let began = aloud.as_ref().map_or(now, |aloud| aloud.start);
                self.tell_agent(now, Percept::Heard { words: text.clone(), began, closes_menu }, events);
            }
        }
        if let Some(Event::Said(said)) =
            events[first..].iter_mut().find(|event| matches!(event, Event::Said(_)))
        {
            let transcript = aloud.as_ref().map_or(&*text, |aloud| aloud.transcript);
            let is_picked = said.source != LineSource::Heard;
            said.transcript = (is_picked || said.text != transcript).then(|| transcript.into());
            (said.start, said.end) = aloud.map_or((None, now), |aloud| (Some(aloud.start), aloud.end));
        }
    }

    pub fn pick(
        &mut self,
        now: Millis,
        id: u32,
        option: Option<usize>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let menu = self.agent.menu().filter(|menu| menu.id == id).ok_or(Refusal::Stale)?;
        let by = match option {
            Some(index) if index < menu.offer.lines().len() => MenuClosing::Choice,
            None if self.menus.holds_a_turn => MenuClosing::YourTurn,
            _ => return Err(Refusal::InvalidAnswer),
        };
        events.push(Event::MenuClosed { menu: id, by });
        self.tell_agent(now, Percept::Picked(option), events);
        Ok(())
    }

    /// The open menu, if these words pick one of its lines or pass over it.
    fn option_in(&self, text: &str) -> Option<(u32, Option<usize>)> {
        let menu = self.agent.menu().filter(|_| self.hearing.menus && !self.menus.is_covered)?;
        let option = option_said(menu.offer.lines().iter().map(|line| line.text.as_str()), text);
        let passes = self.menus.holds_a_turn && PASSES.iter().any(|pass| likeness(pass, text) >= LIKE_A_PASS);
        (option.is_some() || passes).then_some((menu.id, option))
    }

    fn log_words(&mut self, now: Millis, seat: Seat, text: &str, events: &mut Vec<Event>) {
        let (line, category, priority, attributes, timeline, audio, start, transcript, mood, choice) =
            Default::default();
        events.push(Event::Said(Utterance {
            seat,
            speaker: Role::Participant,
            source: LineSource::Heard,
            ply: self.ply,
            text: text.into(),
            end: now,
            line,
            category,
            priority,
            attributes,
            timeline,
            audio,
            start,
            transcript,
            mood,
            choice,
        }));
        self.said = Some(text.into());
    }
}
