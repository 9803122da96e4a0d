//! How a study stands, closing it, and publishing its edits.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use itertools::Itertools;
use serde::Deserialize;
use tablemate_runner::wall_clock_ms;
use tablemate_store::{CellCount, SessionKind};
use tablemate_study::Study;
use tokio::task::spawn_blocking;

use super::served;
use super::wire::{CellState, Closing, Parameter, Publication, StratumState, StudyState, Version};
use crate::app::App;
use crate::console::api::Named;
use crate::console::refusal::Refusal;
use crate::console::wire::FileFault;
use crate::{join, peers};

/// Each server records the new lines that the database still lacks.
const PEERS_PATIENCE: Duration = Duration::from_secs(600);

#[derive(Deserialize)]
pub(super) struct Pool {
    kind: Option<String>,
}

pub(super) async fn state(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Query(pool): Query<Pool>,
) -> Result<Json<StudyState>, Refusal> {
    let (study, store) = (served(&app, &name)?, &app.server.store);
    let kind = SessionKind::ALL.into_iter().find(|kind| pool.kind.as_deref() == Some(kind.name()));
    let (kind, own) = (kind.unwrap_or(app.usual_kind()), study.recruitment());
    let tally = store.tally(&name).await?;
    let of_kind = || tally.iter().filter(|(_, own, ..)| own == kind.name());
    let mut outcomes = BTreeMap::new();
    for (.., status, count) in of_kind() {
        *outcomes.entry(status.clone().unwrap_or("unfinished".into())).or_default() += *count as u32;
    }
    let version = |hash: &str| Version {
        hash: hash.into(),
        people: of_kind().filter(|(own, ..)| own == hash).map(|(.., count)| *count as u32).sum(),
        is_current: hash == study.hash(),
    };
    let parameter = |(name, control): (&str, &tablemate_study::Control)| Parameter {
        name: name.into(),
        control: control.clone(),
    };
    Ok(Json(StudyState {
        title: study.title().into(),
        links: own.links,
        link_query: own.link_query(),
        languages: study.languages(),
        usual_kind: app.usual_kind().name(),
        is_closed: store.is_closed(&name).await?,
        is_full: join::is_full(&app, &name, &study).await?,
        places: own.places.map(|places| places as u32),
        strata: strata(&study, &store.cell_counts((&name, kind), own.place_kept_for, wall_clock_ms()).await?),
        outcomes,
        versions: of_kind()
            .map(|(hash, ..)| hash.as_str())
            .chain([study.hash()])
            .unique()
            .map(version)
            .collect(),
        can_publish: app.server.folders.is_some(),
        previews: study.previews(),
        parameters: study.link_parameters().map(parameter).collect(),
        storage_trouble: app.storage.trouble(),
    }))
}

/// Cells that differ only in their rotations are one, and those of earlier versions come last.
fn strata(study: &Study, counts: &[CellCount]) -> Vec<StratumState> {
    let declared = &study.recruitment().strata;
    let unnamed = (declared.is_empty() && study.assigns()).then_some("");
    let names = declared
        .iter()
        .map(|it| it.name.as_str())
        .chain(unnamed)
        .chain(counts.iter().map(|it| it.stratum.as_str()));
    let usual = study.cells().iter().map(|cell| study.names_in(cell)).unique().collect_vec();
    let stratum = |name: &str| {
        let own = counts
            .iter()
            .filter(|it| it.stratum == name)
            .map(|it| (study.names_in(&it.cell), it))
            .collect_vec();
        let cell = |names: &(Option<String>, Vec<String>)| {
            let sum = |of: fn(&CellCount) -> u64| {
                own.iter().filter(|it| it.0 == *names).map(|it| of(it.1) as u32).sum()
            };
            let (condition, order) = names.clone();
            CellState {
                condition,
                order,
                complete: sum(|it| it.complete),
                running: sum(|it| it.running),
                lost: sum(|it| it.lost),
            }
        };
        StratumState {
            name: name.into(),
            places: declared
                .iter()
                .find(|it| it.name == name)
                .and_then(|it| it.places)
                .map(|places| places as u32),
            cells: usual.iter().chain(own.iter().map(|it| &it.0)).unique().map(cell).collect(),
        }
    };
    names.unique().map(stratum).collect()
}

pub(super) async fn set_closed(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Json(Closing { is_closed }): Json<Closing>,
) -> Result<StatusCode, Refusal> {
    served(&app, &name)?;
    app.server.store.set_closed(&name, is_closed).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn publish(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    headers: HeaderMap,
    uri: Uri,
) -> Result<Json<Publication>, Refusal> {
    // In a task of its own, which outlasts a proxy's patience.
    let publishing = async move {
        let _alone = app.server.console.turns.publishing.lock().await;
        let mut own = publish_here(&app, name).await?;
        if own.outcome != "faulty" && !peers::was_passed_on(&headers) {
            let answers =
                peers::ask_all::<serde_json::Value>(&app, ("POST", uri.path()), PEERS_PATIENCE).await;
            own.servers_behind =
                answers.iter().filter(|it| it.as_ref().is_none_or(|it| it["version"] != own.version)).count();
        }
        Ok(Json(own))
    };
    tokio::spawn(publishing).await?
}

async fn publish_here(app: &Arc<App>, name: String) -> Result<Publication, Refusal> {
    let (current, reader, folder) = (served(app, &name)?, Arc::clone(app), name.clone());
    let overrides = current.source().overrides.clone();
    let checked =
        spawn_blocking(move || Some(reader.server.folders.as_ref()?.load(&folder, &overrides))).await?;
    let checked = checked.ok_or_else(|| Refusal::bad("The demo's studies have no folder to edit."))?;
    let faults =
        checked.faults.into_iter().map(FileFault::from).sorted_by_key(|fault| !fault.is_error).collect();
    let outcome = match checked.value {
        None => "faulty",
        Some(study) if study.hash() == current.hash() => "unchanged",
        Some(study) => {
            let unready = |cause| {
                Refusal::new(StatusCode::CONFLICT, format!("The earlier version stays, because {cause}."))
            };
            app.publish(&name, study.into()).await.map_err(unready)?;
            "published"
        }
    };
    Ok(Publication { outcome, faults, servers_behind: 0, version: served(app, &name)?.hash().into() })
}
