//! The routes, and the one gate in front of all that lies under `/api/console/`.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::routing::{any, get, post};
use serde::Deserialize;
use tower::ServiceExt;

use super::pass::Pass;
use super::refusal::Refusal;
use super::socket::LARGEST_MESSAGE_BYTES;
use super::{agents, audio, editor, field, games, holder, home, login, replay, stage, wizard};
use crate::app::App;
use crate::origin::is_from_another_site;

/// The `{name}` in a guarded route. A plain `Path<String>` would also be handed the gate's `{*rest}`.
#[derive(Deserialize)]
pub(super) struct Named {
    pub name: String,
}

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/console", get(home::page))
        .route("/console/", get(home::page))
        .route("/console/stage", get(home::page))
        .route("/console/wizard", get(home::page))
        .route("/console/mannerisms", get(home::page))
        .route("/console/sessions", get(home::page))
        .route("/console/sessions/{name}", get(home::page))
        .route("/console/sessions/{name}/live", get(home::page))
        .route("/console/studies/{name}", get(home::page))
        .route("/console/studies/{name}/kiosk", get(home::page))
        .route("/console/login", post(login::log_in))
        .route("/api/console/", any(gate))
        .route("/api/console/{*rest}", any(gate))
}

fn guarded_routes(app: &Arc<App>) -> Router<Arc<App>> {
    field::routes_of_holder()
        .route("/api/console/games/{name}/run", post(games::run))
        .route("/api/console/games/{name}/pause", post(games::pause))
        .route("/api/console/wizard/sessions/{name}", get(wizard::sit))
        .route_layer(axum::middleware::from_fn_with_state(Arc::clone(app), holder::at_holder))
        .route("/api/console/logout", post(login::log_out))
        .route("/api/console/studies", get(home::studies))
        .route("/api/console/key", get(home::key))
        .route("/api/console/games", get(games::list))
        .route("/api/console/studies/{name}/timelines", get(agents::listen))
        .route("/api/console/audio/{name}", get(audio::fetch))
        .route("/api/console/repertoire", get(stage::repertoire))
        .route("/api/console/character", post(stage::cast))
        .route(
            "/api/console/rehearsal",
            post(stage::rehearse).layer(DefaultBodyLimit::max(LARGEST_MESSAGE_BYTES)),
        )
        .route("/api/console/stages/{name}/bml", get(stage::direct))
        .route("/api/console/stages/{name}/timelines", get(stage::follow))
        .route("/api/console/wizard/sessions", get(wizard::list))
        .route(wizard::OWN_SESSIONS, get(wizard::own_sessions))
        .route("/api/console/wizard/mirror", get(wizard::mirror))
        .merge(editor::routes())
        .merge(field::routes())
        .merge(replay::routes())
        .fallback(async || Refusal::missing("The console has nothing at this address."))
}

async fn gate(State(app): State<Arc<App>>, mut request: Request) -> Result<Response, Refusal> {
    let pass = match Pass::shown_in(request.headers()) {
        Some(pass) if pass.holds(&app.server.store).await? => pass,
        _ => return Err(Refusal::unknown("Please log in, or send the key that the console shows.")),
    };
    // A browser sends its cookie by itself, but a page that sends the key was given it.
    if matches!(pass, Pass::Login(_)) && is_from_another_site(request.headers()) {
        return Err(Refusal::another_site());
    }
    request.extensions_mut().insert(pass);
    let Ok(mut response) = guarded_routes(&app).with_state(app).oneshot(request).await;
    response.headers_mut().entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    Ok(response)
}
