//! Finds the session that each annotated file is of, and puts its annotations in session time.

use std::collections::BTreeSet;
use std::path::Path;

use itertools::Itertools;
use tablemate_elan::Document;
use tablemate_store::Store;
use tablemate_study::{Millis, Role};

use super::super::column::{Table, column};
use super::super::recordings;
use super::super::shared_columns::Factors;
use super::super::staging::Staging;
use super::super::table_file::TableFile;
use super::{SESSION, ZERO, parts, tiers};
use crate::Error;
use crate::session::{Annotated, Archive, Session, Step};

/// What the user says of every file. It wins over what a file says.
#[derive(Default)]
pub struct Placement {
    pub session: Option<String>,
    /// The session time at which the file's own time begins, in ms.
    pub zero: Option<i64>,
}

pub struct Imported {
    pub file: String,
    pub session: String,
    pub zero: i64,
    pub annotations: usize,
    /// Those that begin before the session or after it, which hints at a wrong alignment.
    pub outside: usize,
}

/// Writes `annotations.csv` into the folder `out`. Each document comes with its file's path.
pub async fn import_elan(
    store: &Store,
    documents: &[(String, Document)],
    placement: &Placement,
    out: &Path,
) -> Result<Vec<Imported>, Error> {
    let (archive, mut staging) = (Archive::open(store, None).await?, Staging::new(out)?);
    let factors = Factors::of(&archive);
    let mut table = TableFile::create(table(&factors), &mut staging).map_err(Error::writing(out))?;
    let (mut unread, mut imported, mut is_known) = (archive.sessions(), Vec::new(), false);
    while let Some(mut session) = unread.next().await? {
        if placement.session.as_ref().is_some_and(|id| *id != session.record.id) || session.steps.is_empty() {
            continue;
        }
        is_known = true;
        for (file, document) in documents {
            let found = zero(&session, file, document);
            let zero = if placement.session.is_some() {
                placement.zero.or(found)
            } else {
                found.map(|own| placement.zero.unwrap_or(own))
            };
            imported.extend(zero.map(|zero| add(&mut session, file, document, zero)));
        }
        session.steps.iter_mut().for_each(|step| step.annotated.sort_by_key(|it| it.start));
        table.add(&session).map_err(Error::writing(out))?;
    }
    if let Some(id) = placement.session.as_ref().filter(|_| !is_known) {
        return Err(Error::NoSession(id.clone()));
    }
    if let Some((file, _)) =
        documents.iter().find(|(file, _)| imported.iter().filter(|it| it.file == *file).count() != 1)
    {
        return Err(Error::Unaligned(file.clone()));
    }
    table.finish().map_err(Error::writing(out))?;
    staging.publish()?;
    Ok(imported)
}

/// A linked recording comes first, since its offset follows any change that was made in ELAN. It may have been converted.
fn zero(session: &Session, file: &str, document: &Document) -> Option<i64> {
    let takes = || {
        session.steps.iter().flat_map(|step| step.devices.takes.iter().map(move |take| (step.number, take)))
    };
    let by_media = document.media.iter().find_map(|media| {
        let stem = media.url.rsplit(['/', '\\']).next()?.split('.').next()?;
        let (_, take) = takes().find(|(step, take)| stem == recordings::stem(*step, take))?;
        Some((take.at.0 as i64).saturating_add(media.origin))
    });
    match document.properties.get(SESSION) {
        Some(id) if *id != session.record.id => None,
        Some(_) => by_media.or_else(|| document.properties.get(ZERO)?.parse().ok()),
        None => by_media.or_else(|| zero_in_name(file, session)),
    }
}

fn zero_in_name(file: &str, session: &Session) -> Option<i64> {
    parts::zero_in_name(Path::new(file).file_name()?.to_str()?, session)?.try_into().ok()
}

fn add(session: &mut Session, file: &str, document: &Document, zero: i64) -> Imported {
    // The file may have been moved in time since it was exported, with all its tiers.
    let exported = document
        .properties
        .get(ZERO)
        .and_then(|zero| zero.parse().ok())
        .or_else(|| zero_in_name(file, session));
    let logged = tiers::within(session, &(Millis(exported.unwrap_or(zero).max(0) as u64)..Millis(u64::MAX)));
    // A file's last annotations are cut off at its end, and an overlap goes on a tier with a number.
    let logged: BTreeSet<_> = logged
        .iter()
        .flat_map(|tier| tier.annotations.iter().map(|it| (tier.name.as_str(), it.start, it.value.trim())))
        .collect();
    let (last, mut outside) = (session.steps.iter().map(|step| step.end).max().unwrap_or_default(), 0);
    for tier in &document.tiers {
        for own in &tier.annotations {
            let [start, end] = [own.start, own.end].map(|time| zero.saturating_add_unsigned(time));
            let is_from_log =
                logged.contains(&(tier.name.split(" (").next().unwrap_or_default(), own.start, &own.value));
            outside += usize::from(!is_from_log && !(0..=last.0 as i64).contains(&start));
            let at = Millis(start.max(0) as u64);
            let begun = session.steps.iter().positions(|step| step.at <= at);
            let place = begun
                .max_by_key(|&index| session.steps[index].round.is_some() && at < session.steps[index].end);
            let step = &mut session.steps[place.unwrap_or(0)];
            let annotated = Annotated {
                file: file.into(),
                tier: tier.name.clone(),
                parent: tier.parent.clone(),
                participant: tier.participant.clone(),
                annotator: tier.annotator.clone(),
                start,
                end,
                value: own.value.clone(),
                is_estimated: own.is_estimated,
                is_from_log,
                ..context(step, at)
            };
            step.annotated.push(annotated);
        }
    }
    Imported {
        file: file.into(),
        session: session.record.id.clone(),
        zero,
        annotations: document.count_annotations(),
        outside,
    }
}

fn context(step: &Step, at: Millis) -> Annotated {
    let world = step.round.as_ref().and_then(|round| round.world.as_ref());
    let said = step.lines.iter().rfind(|line| line.at <= at && line.said.speaker == Role::Agent);
    Annotated {
        played: world.map(|world| world.time_at(at).played),
        ply: step.moves.iter().rfind(|played| played.at <= at).map(|played| played.ply),
        agent_line: said.map(|line| (line.at, line.said.text.clone())),
        ..Annotated::default()
    }
}

/// These columns are described in the manual, since the table has no codebook.
fn table(factors: &Factors) -> Table {
    let columns = vec![
        column("t_ms", "", |it: &Annotated| it.start),
        column("end_ms", "", |it: &Annotated| it.end),
        column("game_ms", "", |it: &Annotated| it.played),
        column("tier", "", |it: &Annotated| it.tier.clone()),
        column("value", "", |it: &Annotated| it.value.clone()),
        column("parent_tier", "", |it: &Annotated| it.parent.clone()),
        column("tier_participant", "", |it: &Annotated| it.participant.clone()),
        column("annotator", "", |it: &Annotated| it.annotator.clone()),
        column("file", "", |it: &Annotated| it.file.clone()),
        column("estimated", "", |it: &Annotated| it.is_estimated),
        column("from_log", "", |it: &Annotated| it.is_from_log),
        column("ply", "", |it: &Annotated| it.ply),
        column("agent_line_ms", "", |it: &Annotated| it.agent_line.as_ref().map(|(at, _)| *at)),
        column("agent_line", "", |it: &Annotated| it.agent_line.as_ref().map(|(_, text)| text.clone())),
    ];
    Table::of_steps("annotations", "", factors.step_context(), |step| &step.annotated, columns)
}
