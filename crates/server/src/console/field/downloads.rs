//! A study's report, ethics sheet and bonus file.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use serde::Deserialize;
use tablemate_analysis::BonusRates;
use tablemate_store::Store;
use tokio::runtime::Handle;
use tokio::task::spawn_blocking;

use super::served;
use crate::app::App;
use crate::console::api::Named;
use crate::console::refusal::Refusal;
use crate::pages::INERT;

/// The page names the file.
pub(super) fn attachment(kind: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, "attachment")], body.into()).into_response()
}

/// On a thread of its own, when its turn has come.
pub(super) async fn analyse<T: Send + 'static>(
    app: &App,
    work: impl AsyncFnOnce(Store) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let (turn, store) =
        (Arc::clone(&app.server.console.turns.analysing).lock_owned().await, app.server.store.clone());
    spawn_blocking(move || {
        let _turn = turn;
        Handle::current().block_on(work(store))
    })
    .await?
}

pub(super) async fn report(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
) -> Result<Response, Refusal> {
    served(&app, &name)?;
    let html =
        analyse(&app, async move |store| Ok(tablemate_analysis::report(&store, Some(&name)).await?)).await?;
    Ok(([(header::CONTENT_SECURITY_POLICY, INERT)], Html(html)).into_response())
}

pub(super) async fn ethics(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
) -> Result<Response, Refusal> {
    Ok(attachment("text/markdown; charset=utf-8", served(&app, &name)?.ethics_sheet()))
}

#[derive(Deserialize)]
pub(super) struct Rates {
    per_unit: f64,
    #[serde(default)]
    per_win: f64,
}

pub(super) async fn bonus(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Query(Rates { per_unit, per_win }): Query<Rates>,
) -> Result<Response, Refusal> {
    served(&app, &name)?;
    let rates = BonusRates::new(per_unit, per_win)
        .map_err(|cause| Refusal::bad(format!("No file was made: {cause}.")))?;
    let bonuses =
        analyse(&app, async move |store| Ok(tablemate_analysis::bonuses(&store, &name, rates).await?))
            .await?;
    Ok(attachment("text/csv; charset=utf-8", bonuses.csv))
}
