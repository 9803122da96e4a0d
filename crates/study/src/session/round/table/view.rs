//! The game as one seat sees it.

use tablemate_games::Outcome;

use super::{Match, Talk};
use crate::{GameResult, Role, RoundView, Seat, StopOption, Turn};

impl Match {
    pub fn view(&self, seat: Seat, talk: &Talk) -> RoundView {
        let (playing, agent) = (seat == talk.participant, talk.agent.settings());
        let menu =
            talk.menu_view(self.turn.as_ref().is_some_and(|turn| turn.is_follow_up)).filter(|_| playing);
        RoundView {
            ply: self.ply,
            board: self.table.view(playing.then(|| self.agent_side.other())),
            turn: match self.to_move().filter(|_| playing) {
                Some(Role::Participant) => Turn::Yours,
                Some(Role::Agent) => Turn::Theirs,
                _ => Turn::Nobody,
            },
            agent: (agent.visible || agent.talks()).then(|| talk.agent_view()),
            menu,
            said: talk.said.clone().filter(|_| playing),
            chat_limit: talk.chat_limit(talk.participant).filter(|_| playing),
            hearing: playing && talk.is_hearing(seat),
            stop: if playing { self.stop } else { StopOption::None },
            result: self.table.outcome().filter(|_| playing).map(|outcome| match outcome {
                Outcome::Won(side) if side == self.agent_side => GameResult::Lost,
                Outcome::Won(_) => GameResult::Won,
                Outcome::Draw => GameResult::Draw,
                Outcome::Aborted(_) => GameResult::Aborted,
            }),
            can_continue: playing && self.can_continue(talk),
        }
    }
}
