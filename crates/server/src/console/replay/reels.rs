//! What a seat was shown, a few seconds at a time.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tablemate_runner::{LogReader, Rerun};
use tablemate_store::{SessionNumber, SessionRecord};
use tablemate_study::{Millis, Seat};
use tokio::runtime::Handle;

use super::wire::Reel;
use super::{unplayable, work_on};
use crate::app::App;
use crate::console::api::Named;
use crate::console::refusal::Refusal;
use crate::locks::locked;

const MOST_KEPT: usize = 6;

/// A session, and the sequence number with which one of its steps opens.
type Opening = (SessionNumber, u32);

/// Those used last, so that playing on does not run a long step again from its beginning.
#[derive(Default)]
pub(super) struct Reruns(Mutex<VecDeque<(Opening, Rerun)>>);

impl Reruns {
    fn take_nearest(&self, opening: Opening, from: Millis) -> Option<Rerun> {
        let mut kept = locked(&self.0);
        let usable = kept.iter().enumerate().filter(|(_, (own, it))| *own == opening && it.reached() <= from);
        let (index, _) = usable.max_by_key(|(_, (_, rerun))| rerun.reached())?;
        kept.remove(index).map(|(_, rerun)| rerun)
    }

    fn keep(&self, opening: Opening, rerun: Rerun) {
        let mut kept = locked(&self.0);
        kept.push_front((opening, rerun));
        kept.truncate(MOST_KEPT);
    }
}

#[derive(Deserialize)]
pub(super) struct Wish {
    #[serde(default)]
    seat: u8,
    from: u32,
}

pub(super) async fn fetch(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Query(wish): Query<Wish>,
) -> Result<Response, Refusal> {
    work_on(app, &name, move |app, record| Ok(Json(shoot(app, record, &wish)?).into_response())).await
}

fn shoot(app: &App, record: &SessionRecord, wish: &Wish) -> Result<Reel, Refusal> {
    let (store, reruns, runtime) = (&app.server.store, &app.server.console.replays.reruns, Handle::current());
    let people = runtime.block_on(store.summary(record.number))?.members.len().max(1) as u32;
    if u32::from(wish.seat) >= people {
        return Err(Refusal::missing("No participant had that seat."));
    }
    let from = Millis(wish.from.into());
    let opening = (record.number, runtime.block_on(store.opening_before(record.number, from))?);
    let mut rerun = match reruns.take_nearest(opening, from) {
        Some(rerun) => rerun,
        None => {
            let study = runtime.block_on(app.version(&record.study_hash)).map_err(unplayable)?;
            Rerun::open(study, LogReader::new(store, record.number, opening.1)).map_err(unplayable)?
        }
    };
    let reel = rerun.reel(Seat(wish.seat), from).map_err(unplayable)?;
    reruns.keep(opening, rerun);
    Ok(Reel { from, until: reel.until, views: reel.views, frames: reel.frames, departure: reel.departure })
}
