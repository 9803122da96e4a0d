//! What can be learnt from sessions: their world, their words and their faces.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;
use tablemate_store::{SessionKind, Store};
use tablemate_study::{Millis, Role, Seat};
use tablemate_world::{Feature, Reading};

use crate::Error;
use crate::session::{Archive, Session};

/// The sessions of one kind in one study, since no others are ever mixed.
#[derive(Debug, Clone)]
pub struct Corpus {
    pub study: String,
    pub kind: SessionKind,
}

pub struct Observed {
    pub session: String,
    pub is_group: bool,
    /// Of the first person.
    pub language: Option<String>,
    pub tracks: Vec<Track>,
    /// The participants' own words, spoken or typed.
    pub remarks: Vec<Remark>,
    /// When each move of a table game was made, with its tags.
    pub moves: Vec<(Millis, Vec<String>)>,
    /// For each seat and second, the probabilities of each frame with a face.
    pub faces: BTreeMap<(Seat, u64), Vec<[u16; 7]>>,
}

/// One player's samples in one real-time game.
pub struct Track {
    pub seat: Seat,
    pub features: Arc<[Feature]>,
    pub samples: Vec<Moment>,
}

pub struct Moment {
    pub at: Millis,
    pub played: Millis,
    pub readings: Vec<Reading>,
}

pub struct Remark {
    pub at: Millis,
    pub seat: Seat,
    pub text: String,
}

impl Corpus {
    /// Without a kind, real sessions if there are any, or else pilots, or else simulated ones.
    pub async fn choose(
        store: &Store,
        study: Option<&str>,
        kind: Option<SessionKind>,
    ) -> Result<Self, Error> {
        let records = store.sessions().await?;
        let wanted = records.iter().filter(|it| {
            study.is_none_or(|name| it.study_name == name) && kind.is_none_or(|kind| it.kind == kind)
        });
        let studies: BTreeSet<_> = wanted.clone().map(|record| &record.study_name).collect();
        match wanted.min_by_key(|record| record.kind) {
            Some(first) if studies.len() == 1 => {
                Ok(Self { study: first.study_name.clone(), kind: first.kind })
            }
            Some(_) => Err(Error::SeveralStudies(studies.into_iter().join(", "))),
            None => Err(Error::NoSuchSessions),
        }
    }

    /// Leaves out every session from which someone withdrew. Gives the number of the others.
    pub async fn observe(&self, store: &Store, mut visit: impl FnMut(Observed)) -> Result<usize, Error> {
        let archive = Archive::open(store, Some(&self.study)).await?;
        let (mut unread, mut count) = (archive.sessions(), 0);
        while let Some(session) = unread.next().await? {
            let has_withdrawal =
                session.people.iter().any(|person| person.status == Some(tablemate_study::Status::Withdrawn));
            if session.record.kind == self.kind && !has_withdrawal {
                visit(observed(session));
                count += 1;
            }
        }
        Ok(count)
    }

    /// As in "12 simulated sessions of a study".
    pub fn describe(&self, sessions: usize) -> String {
        format!(
            "{sessions} {} session{} of {}",
            self.kind.name(),
            if sessions == 1 { "" } else { "s" },
            self.study
        )
    }
}

fn observed(session: Session) -> Observed {
    let (tracks, remarks, moves, faces) = Default::default();
    let (is_group, language) = (session.is_group(), session.people[0].language.clone());
    let mut seen = Observed { session: session.record.id, is_group, language, tracks, remarks, moves, faces };
    for step in session.steps {
        let own = step.lines.iter().filter(|line| line.said.speaker == Role::Participant);
        seen.remarks.extend(own.filter_map(|line| {
            Some(Remark { at: line.at, seat: line.said.seat, text: line.transcript()?.into() })
        }));
        seen.moves
            .extend(step.moves.into_iter().filter_map(|played| Some((played.at, played.assessment?.tags))));
        for frame in step.sight.frames {
            if let Some(face) = frame.what {
                seen.faces.entry((frame.seat, frame.at.0 / 1000)).or_default().push(face.expressions);
            }
        }
        let Some(world) = step.round.and_then(|round| round.world) else { continue };
        let by_seat = world
            .samples
            .into_iter()
            .map(|it| (it.seat, Moment { at: it.at, played: it.played, readings: it.readings }));
        let by_seat = by_seat.into_group_map().into_iter().sorted_by_key(|(seat, _)| *seat);
        seen.tracks.extend(by_seat.map(|(seat, samples)| Track {
            seat,
            features: Arc::clone(&world.features),
            samples,
        }));
    }
    seen
}
