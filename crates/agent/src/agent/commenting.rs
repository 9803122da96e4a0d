//! Remarks on a game's moves, and the menus that go with them.

use tablemate_bml::Millis;

use super::Agent;
use super::speaking::{Exchange, Preparing};
use crate::comments::Chooser;
use crate::floor::give_floor;
use crate::{CommentSettings, Decision, Menu, Offer, Party, Restraint, Situation, Source, Venue};

const COMMENTS_IN_A_MENU: usize = 3;

impl Agent {
    fn chooser(&mut self) -> Chooser<'_> {
        let Venue::Table(game) = &self.venue else { unreachable!("only a game has moves to comment on") };
        Chooser {
            settings: &self.settings.comments,
            game,
            personality: self.settings.personality,
            favor: &self.favor,
            memory: &self.memory,
            rng: &mut self.line_rng,
        }
    }

    /// Gives the floor for a move that has been judged. Nothing is said about it before `shown`.
    pub fn consider(
        &mut self,
        at: Millis,
        situation: &Situation,
        shown: Millis,
    ) -> (Option<Party>, Vec<Decision>) {
        self.now = at;
        let CommentSettings { enabled, quiet, ref small_talk, .. } = self.settings.comments;
        if !enabled || situation.preliminary {
            return (None, Vec::new());
        }
        let floor = give_floor(situation.significant, quiet, &mut self.floor_rng);
        if self.is_replying() {
            return (floor, Vec::new());
        }
        let is_time_for_small_talk = small_talk.enabled
            && situation.interruptibility >= small_talk.above
            && at >= self.last_small_talk + small_talk.every;
        // A face may have called for a line while the move was being judged.
        let displaced = self.end_exchange().map(Decision::Displaced);
        let decision = match floor {
            Some(Party::Agent) => self.remark(Source::Comment, situation, shown),
            Some(Party::Participant) => {
                let library = self.settings.comments.library.clone();
                let comments =
                    self.chooser().comments(&library, Party::Participant, situation, COMMENTS_IN_A_MENU);
                if !comments.is_empty() {
                    let at = shown.max(self.voice_stops());
                    self.exchange = Exchange::MenuDue { at, offer: Offer::Comments(comments) };
                }
                None
            }
            None if is_time_for_small_talk => self.remark(Source::SmallTalk, situation, shown),
            None => None,
        };
        (floor, displaced.into_iter().chain(decision).collect())
    }

    fn remark(&mut self, source: Source, situation: &Situation, shown: Millis) -> Option<Decision> {
        let CommentSettings { library, small_talk, .. } = &self.settings.comments;
        let library = if source == Source::SmallTalk { small_talk.library.clone() } else { library.clone() };
        let comment = self.chooser().comments(&library, Party::Agent, situation, 1).pop()?;
        if self.is_above_threshold(&comment.line) {
            return Some(Decision::Withheld(comment.line.clone(), Restraint::Threshold));
        }
        let responses = self.chooser().response_menu(&comment);
        Some(self.prepare(Preparing { responses, ..Preparing::new(comment.line.clone(), source, shown) }))
    }

    pub(super) fn open_menu(&mut self, offer: Offer, decisions: &mut Vec<Decision>) -> Exchange {
        if offer.lines().is_empty() {
            return Exchange::None;
        }
        if let Offer::Comments(comments) = &offer {
            comments.iter().for_each(|comment| self.memory.note(&comment.line));
        }
        let menu = Menu { id: self.next_id(), offer };
        decisions.push(Decision::OpenedMenu(menu.clone()));
        Exchange::Menu(menu)
    }

    pub(super) fn take_pick(&mut self, option: Option<usize>) -> Vec<Decision> {
        let Some(Menu { offer, .. }) = self.menu().cloned() else { return Vec::new() };
        self.exchange = Exchange::None;
        let Some(line) = option.and_then(|index| offer.lines().get(index).copied()) else {
            return Vec::new();
        };
        let source = if matches!(offer, Offer::Responses(_)) { Source::Response } else { Source::Comment };
        let mut decisions = vec![Decision::ParticipantSaid { line: line.clone(), source }];
        if let (Offer::Comments(comments), Some(index)) = (&offer, option)
            && let Some(response) = self.chooser().response(&comments[index])
        {
            decisions.push(self.prepare_or_withhold(response, Source::Response));
        }
        decisions
    }
}
