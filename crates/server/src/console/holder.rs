//! Sends a request about a live session to the server that runs it.

use std::sync::Arc;

use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use tablemate_store::SessionNumber;

use super::api::Named;
use super::refusal::Refusal;
use crate::app::App;
use crate::peers::{pass_on, was_passed_on};

/// Marks a socket that is to close once another server runs this session, so that its page opens it anew.
#[derive(Clone, Copy)]
pub(super) struct Follows(pub SessionNumber);

pub(super) async fn at_holder(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let store = &app.server.store;
    if store.can_be_shared()
        && let Some(session) = store.session_named(&name).await?
    {
        if let Some(address) =
            store.holder(session.number).await?.filter(|_| !was_passed_on(request.headers()))
        {
            return pass_on(&address, request).await.map_err(|cause| {
                let text = format!("The server at {address}, which runs this session, does not answer ({cause}). Try again in a few seconds.");
                Refusal::new(StatusCode::BAD_GATEWAY, text)
            });
        }
        request.extensions_mut().insert(Follows(session.number));
    }
    Ok(next.run(request).await)
}
