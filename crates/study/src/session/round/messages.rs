//! The latest words of the people in a real-time game.

use crate::{Event, Message, Millis, Role, Seat};

const KEPT: usize = 8;

/// With whether each was typed, and so is shown to all.
#[derive(Default)]
pub(super) struct Messages(Vec<(Message, bool)>);

impl Messages {
    pub fn note(&mut self, at: Millis, events: &[Event], people: &[(u8, Seat)]) {
        for event in events {
            if let Event::Said(said) = event
                && said.speaker == Role::Participant
                && let Some(&(player, _)) = people.iter().find(|(_, seat)| *seat == said.seat)
            {
                self.0.push((Message { player, at, text: said.text.clone() }, said.start.is_none()));
            }
        }
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    pub fn shown_to(&self, you: u8) -> Vec<Message> {
        let shown = self.0.iter().filter(|(message, is_typed)| *is_typed || message.player == you);
        shown.map(|(message, _)| message.clone()).collect()
    }
}
