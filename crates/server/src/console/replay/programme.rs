//! A session's steps, lines and takes. They are read from its events, so they hold even if a re-run departs.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use tablemate_runner::LogReader;
use tablemate_store::SessionRecord;
use tablemate_study::{Event, Input, Millis};
use tokio::runtime::Handle;

use super::reasons::Reasons;
use super::wire::{Chapter, Grouping, Programme, RecordedTake};
use super::{unplayable, work_on};
use crate::app::App;
use crate::console::api::Named;
use crate::console::refusal::Refusal;

/// For how long the last screen is shown.
const LAST_LOOK: Millis = Millis(2000);

pub(super) async fn fetch(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
) -> Result<Json<Programme>, Refusal> {
    work_on(app, &name, read).await.map(Json)
}

fn read(app: &App, record: &SessionRecord) -> Result<Programme, Refusal> {
    let (store, runtime) = (&app.server.store, Handle::current());
    let summary = runtime.block_on(store.summary(record.number))?;
    let study = runtime.block_on(app.version(&record.study_hash)).map_err(unplayable)?;
    let mut log = LogReader::new(store, record.number, 0);
    let Some((start, Input::Start(outset))) = log.peek()?.map(|entry| (entry.at, &entry.input)) else {
        return Err(unplayable("its log has no start"));
    };
    let members = outset.members.iter().map(|member| member.session.clone()).collect();
    let origins = study.edition(outset.language.as_deref()).map(|edition| edition.line_origins());
    let (mut reasons, end) = (Reasons::new(origins.unwrap_or_default()), start + summary.length + LAST_LOOK);
    let (mut steps, mut takes, mut grouping) = (Vec::new(), Vec::<RecordedTake>::new(), None);
    while let Some(entry) = log.take()? {
        reasons.read(&entry);
        for event in entry.events {
            match event {
                Event::StepEntered { step, kind, name, condition, .. } => {
                    takes.iter_mut().for_each(|take| take.until = take.until.min(entry.at));
                    steps.push(Chapter { at: entry.at, step, kind, name, condition });
                }
                Event::RecordingStarted { seat, take: name, device, at, .. } => {
                    let earlier =
                        takes.iter_mut().filter(|take| (take.seat, take.device) == (seat.0, device));
                    earlier.for_each(|take| take.until = take.until.min(at));
                    takes.push(RecordedTake { seat: seat.0, name, device, at, until: end });
                }
                Event::Grouped { group, seat } => {
                    grouping = Some(Grouping { group, seat: seat.0, at: entry.at })
                }
                _ => {}
            }
        }
    }
    let (lines, lines_left_out) = reasons.finish();
    Ok(Programme {
        session: summary.into(),
        start,
        end,
        members,
        grouping,
        steps,
        lines,
        lines_left_out,
        takes,
    })
}
