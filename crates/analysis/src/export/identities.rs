//! The two files that name people: who is behind each session, and what each has earned.

use std::collections::BTreeMap;
use std::io;

use tablemate_sheets::{Cell, Writer};
use tablemate_store::{SessionKind, SessionNumber, Store};
use tablemate_study::{Identity, Links, RoundOutcome, Status};

use super::column::{Table, column};
use crate::Error;
use crate::session::{Archive, Person};

pub const FILE_NAME: &str = "identities.csv";

pub fn table(identities: BTreeMap<SessionNumber, Identity>) -> Table {
    let identities = std::sync::Arc::new(identities);
    let of = |name, description, value: fn(&Identity) -> Option<String>| {
        let identities = identities.clone();
        column(name, description, move |person: &Person| {
            identities.get(&person.record.number).and_then(value)
        })
    };
    let mut columns = super::shared_columns::identity();
    columns.extend([
        column("participant", "As in sessions.csv.", |person: &Person| person.record.id.clone()),
        of("links", "How they were recruited. Empty, like the later columns, for an open link.", |it| {
            Some(it.links.name().into())
        }),
        of(
            "external_id",
            "The recruiter's id for them, their link's key, or the id typed at the kiosk.",
            |it| Some(it.id.clone()),
        ),
        of("submission", "Prolific's session id, or MTurk's assignment id.", |it| it.submission.clone()),
    ]);
    Table::of_people("identities", "One row for each person. It names them, so do not share it.", columns)
}

#[derive(Debug, Clone, Copy)]
pub struct BonusRates {
    /// Money for each unit that a choice pays.
    per_unit: f64,
    /// Money for each table game won against the agent.
    per_win: f64,
}

impl BonusRates {
    pub fn new(per_unit: f64, per_win: f64) -> Result<Self, &'static str> {
        let is_rate = |rate| (0.0..=1000.0).contains(&rate);
        (is_rate(per_unit) && is_rate(per_win))
            .then_some(Self { per_unit, per_win })
            .ok_or("a rate is a number from 0 to 1000")
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bonuses {
    pub csv: Vec<u8>,
    pub people: usize,
    pub total: f64,
}

/// For the real participants who completed the study and earned something, whether or not they are excluded. If all came
/// from Prolific, it has the two columns and no header that its bulk payments take.
pub async fn bonuses(store: &Store, study: &str, rates: BonusRates) -> Result<Bonuses, Error> {
    let (archive, identities) = (Archive::open(store, Some(study)).await?, store.identities().await?);
    let (mut unread, mut earned) = (archive.sessions(), Vec::new());
    while let Some(session) = unread.next().await? {
        let is_due = |person: &&Person| {
            person.record.kind == SessionKind::Real && person.status == Some(Status::Complete)
        };
        for person in session.people.iter().filter(is_due) {
            let rounds = session.steps_of(person).flat_map(|step| &step.round);
            let wins = rounds.filter(|round| round.outcome == Some(RoundOutcome::Participant)).count();
            let cents = (100.0
                * (person.earnings.unwrap_or(0.0) * rates.per_unit + wins as f64 * rates.per_win))
                .round();
            if cents > 0.0 {
                earned.push((person.record.id.clone(), identities.get(&person.record.number), cents / 100.0));
            }
        }
    }
    let csv = written(&earned).expect("memory takes any row");
    Ok(Bonuses {
        csv,
        people: earned.len(),
        total: earned.iter().map(|it| it.2).fold(0.0, |sum, amount| sum + amount),
    })
}

fn written(earned: &[(String, Option<&Identity>, f64)]) -> io::Result<Vec<u8>> {
    let for_prolific = earned.iter().map(|(_, identity, amount)| {
        identity.filter(|it| it.links == Links::Prolific).map(|it| format!("{},{amount:.2}\n", it.id))
    });
    if let Some(lines) = for_prolific.collect::<Option<String>>() {
        return Ok(lines.into());
    }
    let mut out = Writer::new(Vec::new(), &["external_id", "amount", "submission", "participant"])?;
    for (code, identity, amount) in earned {
        let (id, submission) =
            (identity.map(|it| it.id.as_str()), identity.and_then(|it| it.submission.as_deref()));
        out.row(&[id.into(), Cell::Text(format!("{amount:.2}")), submission.into(), code.as_str().into()])?;
    }
    out.finish()
}
