//! Takes in an outside game's frames: all go to the log, and the fresh ones to the agent.

use tablemate_agent::{Driver, Percept};
use tablemate_world::Sample;

use super::super::Talk;
use super::timeline::Placed;
use super::{CHAT, FRESH, Outing};
use crate::{Deed, Delivery, Ending, Event, Millis, Refusal, Snapshot};

impl Outing {
    pub(in super::super) fn take(
        &mut self,
        now: Millis,
        Delivery { run, frames }: &Delivery,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.ended.is_some() || self.timeline.is_replaced(run) {
            return Err(Refusal::Stale);
        }
        if self.timeline.enter_run(run) {
            events.push(Event::GameRestarted);
        }
        for frame in frames {
            if self.ended.is_none() && !self.timeline.has_seen(run, frame.t) {
                self.take_frame(now, frame, talk, events);
            }
        }
        if self.is_held() {
            self.told_of_hold_at.get_or_insert(now);
        } else {
            self.timeline.note_hold(false);
        }
        Ok(())
    }

    fn take_frame(&mut self, now: Millis, frame: &Snapshot, talk: &mut Talk, events: &mut Vec<Event>) {
        let row_of = |seat| frame.rows.iter().find(|(own, _)| *own == seat).map(|(_, readings)| readings);
        if self.timeline.is_newest(frame.t) {
            self.players.iter_mut().for_each(|player| player.is_seen = row_of(player.seat).is_some());
            self.frame_came_at = Some(now);
        }
        let is_whole = self.playing().all(|it| row_of(it.seat).is_some_and(|readings| !readings.is_empty()));
        if let Some(done) = frame.done
            && self.errand.take_if(|errand| errand.number == done.number).is_some()
        {
            self.errand_end = Some(done);
        }
        let (played, is_newest) = match self.timeline.place(
            frame.t,
            is_whole && self.is_play(now, frame.age),
            frame.age <= FRESH,
        ) {
            Placed::Newest(played) => (played, true),
            Placed::Filling(played) => (played, false),
            Placed::Uncounted => return self.log_deeds(now, frame, self.timeline.played, talk, events),
        };
        let is_fresh = is_newest && frame.age <= FRESH && !self.is_held();
        let watched = if self.driver == Driver::Spectator { talk.participant } else { talk.agent_seat };
        let mut for_agent = None;
        for (seat, readings) in &frame.rows {
            let is_agents = is_fresh && *seat == watched;
            let sample = Sample { readings: readings.clone(), ended: self.errand_end.take_if(|_| is_agents) };
            for_agent = for_agent.or_else(|| is_agents.then(|| sample.clone()));
            events.push(Event::WorldSampled { seat: *seat, played, sample, late: Some(frame.age) });
        }
        if let Some(sample) = for_agent {
            let known = events.len();
            talk.tell_agent(now, Percept::Sampled { played, sample }, events);
            for event in &events[known..] {
                if let Event::ErrandGiven { errand } = event {
                    self.errand.clone_from(errand);
                }
            }
        }
        self.log_deeds(now, frame, played, talk, events);
        if self.timeline.played >= self.timeline.length {
            self.end(now, Ending::TimeIsUp, events);
        }
    }

    fn log_deeds(
        &self,
        now: Millis,
        frame: &Snapshot,
        played: Millis,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) {
        for Deed { kind, seat, what, to } in frame.deeds.iter().cloned() {
            let ours =
                self.game.names.get(&what.to_lowercase()).filter(|ours| kind != CHAT && **ours != what);
            let speaker = seat.filter(|seat| kind == CHAT && *seat != talk.agent_seat);
            let (logged, named) = match (speaker, ours) {
                (Some(_), _) => (String::new(), None),
                (_, Some(ours)) => (ours.clone(), Some(what.clone())),
                _ => (what.clone(), None),
            };
            events.push(Event::Happened {
                played,
                seat,
                kind,
                what: logged,
                to,
                named,
                late: Some(frame.age),
            });
            if let Some(speaker) = speaker {
                talk.overhear(now, speaker, &what, frame.age <= FRESH, events);
            }
        }
    }
}
