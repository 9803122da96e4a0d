//! Inviting and seating people, stepping into their sessions, and erasing them.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use tablemate_store::{Error, SessionKind};
use tablemate_study::{Identity, Input, JoinRequest, Joined, Links, Oversight};

use super::wire::{Erased, Invitation, InvitationRequest, OpenedSeat, SeatRequest};
use super::{served, stored};
use crate::app::App;
use crate::console::api::Named;
use crate::console::orders;
use crate::console::refusal::Refusal;
use crate::host::Command;
use crate::join::{Denial, new_key, open_seat};

const MOST_INVITATIONS: u32 = 10_000;

pub(super) async fn invitations(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
) -> Result<Json<Vec<Invitation>>, Refusal> {
    let all = app.server.store.invitations(&name).await?;
    Ok(Json(all.into_iter().map(|it| Invitation { key: it.key, session: it.session }).collect()))
}

pub(super) async fn invite(
    State(app): State<Arc<App>>,
    Path(named): Path<Named>,
    Json(InvitationRequest { count }): Json<InvitationRequest>,
) -> Result<Json<Vec<Invitation>>, Refusal> {
    if served(&app, &named.name)?.recruitment().links != Links::SingleUse {
        return Err(Refusal::bad("This study's links are not single-use."));
    } else if !(1..=MOST_INVITATIONS).contains(&count) {
        return Err(Refusal::bad(format!("Make 1 to {MOST_INVITATIONS} links at once.")));
    }
    app.server.store.invite(&named.name, &(0..count).map(|_| new_key()).collect::<Vec<_>>()).await?;
    invitations(State(app), Path(named)).await
}

pub(super) async fn seat(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Json(SeatRequest { id, preview, language, parameters }): Json<SeatRequest>,
) -> Result<Json<OpenedSeat>, Refusal> {
    let study = served(&app, &name)?;
    let identity = id.map(|id| Identity { links: Links::Kiosk, id: id.trim().into(), submission: None });
    if identity.as_ref().is_some_and(|identity| !Identity::is_id(&identity.id)) {
        return Err(Refusal::bad(
            "An id has up to 100 letters from A to Z, digits, or - _ . @, and no spaces.",
        ));
    } else if identity.is_some() && preview.is_some() {
        return Err(Refusal::bad("Only a pilot can skip to one condition."));
    }
    study
        .read_link(&parameters)
        .map_err(|cause| Refusal::bad(format!("This person cannot be seated: {cause}.")))?;
    let kind = if identity.is_some() { app.usual_kind() } else { SessionKind::Pilot };
    let request = JoinRequest { preview, language, parameters, ..JoinRequest::default() };
    match open_seat(&app, (&name, &study), kind, request, identity, true).await {
        Ok((Joined { token, session }, is_known)) => Ok(Json(OpenedSeat { token, session, is_known })),
        Err(Denial::Rebuffed(_)) => {
            Err(Refusal::bad("Someone with this id has come through the recruiter's link."))
        }
        Err(Denial::Faulty(status, text)) => Err(Refusal::new(status, text)),
        Err(Denial::Store(error)) => Err(error.into()),
    }
}

pub(super) async fn oversee(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Json(order): Json<Oversight>,
) -> Result<StatusCode, Refusal> {
    let session = stored(&app, &name).await?;
    // A host that is just ending takes no more.
    for _ in 0..2 {
        if let Some(verdict) =
            orders::give(app.hosts.inbox(&app, session.clone()), Input::Oversee { order: order.clone() })
                .await
        {
            let refused =
                |cause| Refusal::new(StatusCode::CONFLICT, format!("Nothing was changed: {cause}."));
            return verdict.map(|()| StatusCode::NO_CONTENT).map_err(refused);
        }
    }
    Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "That was not stored. The server's terminal says why."))
}

pub(super) async fn erase(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
) -> Result<Json<Erased>, Refusal> {
    let (store, person) = (&app.server.store, stored(&app, &name).await?);
    let refusal = |error| match error {
        Error::NoPerson(_) | Error::StillPlaying => {
            Refusal::new(StatusCode::CONFLICT, format!("Nothing was erased: {error}."))
        }
        other => other.into(),
    };
    let expected = store.erased_with(&person).await.map_err(refusal)?;
    let erased = store.erase(&person).await;
    app.server.console.replays.forget();
    let (sessions, caveat) = match erased {
        Err(cause @ Error::Lingering) => (expected, Some(format!("Take note: {cause}."))),
        other => (other.map_err(refusal)?, None),
    };
    for host in sessions.iter().filter_map(|session| app.hosts.running(session.number)) {
        let _ = host.send(Command::Stop).await;
    }
    Ok(Json(Erased { sessions: sessions.into_iter().map(|session| session.id).collect(), caveat }))
}
