//! What else was so when a score was taken, by which results can be broken down.

use tablemate_study::RoundOutcome;

use crate::session::{Person, Session, Step};

pub const RESULT: &str = "result";
pub const WON: &str = "won";
pub const LOST: &str = "lost";

#[derive(Default)]
pub struct Circumstances {
    pub position: Option<u32>,
    /// Such as `language` and `ko`.
    pub splits: Vec<(String, String)>,
}

impl Circumstances {
    /// A step belongs to the latest game up to it in its own condition.
    pub(super) fn of(session: &Session, person: &Person, step: &Step) -> Self {
        let mut before = session.steps_of(person).filter(|other| other.number <= step.number);
        let last = before.rfind(|other| other.round.as_ref().is_some_and(|round| round.is_game()));
        let round = last.filter(|last| last.position == step.position).and_then(|last| last.round.as_ref());
        let result = round.filter(|round| round.world.is_none()).and_then(|round| {
            Some(match round.outcome? {
                RoundOutcome::Participant => WON,
                RoundOutcome::Agent => LOST,
                RoundOutcome::Draw => "drew",
                _ => "did not finish",
            })
        });
        let own = [
            ("game", round.map(|round| round.game.as_str())),
            (RESULT, result),
            ("language", person.language.as_deref()),
        ];
        let own = own.into_iter().filter_map(|(split, value)| Some((split.to_owned(), value?.to_owned())));
        Self { position: step.position, splits: own.chain(person.groups.iter().cloned()).collect() }
    }

    pub fn value_of(&self, split: &str) -> Option<&str> {
        self.splits.iter().find(|(own, _)| own == split).map(|(_, value)| value.as_str())
    }
}
