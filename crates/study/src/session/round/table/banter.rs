//! What the agent is told of the game.

use tablemate_agent::{Attention, Party, Situation};
use tablemate_games::{Annotation, Outcome};

use super::super::talk::Told;
use super::turn::LOOK_AFTER_MOVING;
use super::{GREETING, Match, Talk};
use crate::{Event, Millis, Role};

impl Match {
    /// A quick participant can be on a later move of their turn by the time that one has been judged.
    pub(super) fn judge(
        &mut self,
        now: Millis,
        ply: u32,
        mover: Party,
        annotation: &Annotation,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) {
        let outcome = self.table.outcome();
        let mut situation = Situation::of(annotation, mover, self.agent_side, outcome.is_some());
        situation.facts.extend(talk.agent.sees(now).map(|cue| (cue.fact(), None)));
        let is_current = ply == self.ply && !matches!(outcome, Some(Outcome::Aborted(_)));
        let linger = if mover == Party::Agent { LOOK_AFTER_MOVING } else { Millis::ZERO };
        let shown = self.last_move_at + linger.max(Millis(self.table.view(None).animation_ms()));
        talk.note_told(now, |_| {
            is_current.then(|| Told::Judged { situation: situation.clone(), shown, ply })
        });
        let (floor, decisions) =
            if is_current { talk.agent.consider(now, &situation, shown) } else { Default::default() };
        events.push(Event::MoveAnnotated {
            ply,
            strength: annotation.strength,
            tags: situation.facts.into_keys().collect(),
            significant: situation.significant,
            novelty: annotation.novelty,
            blunder: annotation.is_blunder(),
            bluff: annotation.is_bluff(),
            leader: annotation.leader().map(|side| self.role_of(side)),
            floor: floor.map(|party| if party == Party::Agent { Role::Agent } else { Role::Participant }),
        });
        if is_current && annotation.interruptibility != self.interruptibility {
            self.interruptibility = annotation.interruptibility;
            events.push(Event::Interruptibility { value: self.interruptibility });
        }
        talk.carry_out(now, decisions, events);
    }

    pub(super) fn attention(&self) -> Attention {
        let just_moved = self.agent_moved_at.is_some_and(|at| self.now < at + LOOK_AFTER_MOVING);
        let greeting = self.ply == 0 && self.now < self.began + GREETING;
        match self.turn.as_ref().map(|turn| turn.attention(self.now)) {
            Some(Attention::Free) | None if just_moved => Attention::Moving,
            Some(attention) => attention,
            None if self.to_move().is_some() && !greeting => Attention::Watching,
            None => Attention::Free,
        }
    }
}
