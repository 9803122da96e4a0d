//! Starting a session from a study's link, or opening one again.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tablemate_runner::{Arrival, Journal, PARTICIPANT, wall_clock_ms};
use tablemate_store::{Admits, CellCount, Enrolment, Error, NewSession, SessionKind};
use tablemate_study::{
    Identity, JoinRequest, Joined, Links, Rebuff, Status, Study, StudyEntrance, TurnedAway,
};
use uuid::Uuid;

use crate::app::{App, failure};
use crate::console::Pass;
use crate::pages::not_found;

/// The letter keeps a spreadsheet from reading the name as a number.
pub(crate) fn new_name_and_seed(letter: char) -> (String, u64) {
    let (high, low) = Uuid::new_v4().as_u64_pair();
    (format!("{letter}{}", &Uuid::new_v4().simple().to_string()[..12]), high ^ low)
}

/// For a token, or the key of a single-use link.
pub fn new_key() -> String {
    Uuid::new_v4().simple().to_string()
}

pub(crate) async fn entrance(State(app): State<Arc<App>>, Path(name): Path<String>) -> Response {
    let Some(study) = app.study(&name) else { return not_found().await };
    let (languages, own) = (study.languages(), study.recruitment());
    let (display, id_parameter) = (own.display, own.id_parameter.clone());
    Json(StudyEntrance { languages, needs_webgl: !study.characters().is_empty(), display, id_parameter })
        .into_response()
}

pub(crate) enum Denial {
    Rebuffed(Rebuff),
    /// With a sentence for whoever has the link.
    Faulty(StatusCode, String),
    Store(Error),
}

impl From<Error> for Denial {
    fn from(error: Error) -> Self {
        Self::Store(error)
    }
}

pub(crate) async fn join(
    State(app): State<Arc<App>>,
    Path(name): Path<String>,
    headers: HeaderMap,
    Json(request): Json<JoinRequest>,
) -> Response {
    let Some(study) = app.study(&name) else { return not_found().await };
    let (language, identity) =
        (request.language.clone(), study.recruitment().identify(&request.parameters).ok().flatten());
    match admit(&app, (&name, &study), &headers, request).await {
        Ok(joined) => Json(joined).into_response(),
        Err(Denial::Rebuffed(rebuff)) => {
            let is_closed = rebuff == Rebuff::Closed;
            let html =
                study.edition(language.as_deref()).and_then(|it| it.closing_message()).filter(|_| is_closed);
            let mut exit = study.recruitment().exit(Status::Full, "").filter(|_| is_closed);
            exit.iter_mut().for_each(|exit| exit.address_to(identity.as_ref().map(|it| &*it.id)));
            let exit = exit.filter(|exit| exit.code.iter().chain(&exit.url).any(|text| !text.is_empty()));
            (StatusCode::FORBIDDEN, Json(TurnedAway { rebuff, html, exit })).into_response()
        }
        Err(Denial::Faulty(status, text)) => (status, text).into_response(),
        Err(Denial::Store(error)) => failure(error),
    }
}

async fn admit(
    app: &App,
    (name, study): (&str, &Arc<Study>),
    headers: &HeaderMap,
    request: JoinRequest,
) -> Result<Joined, Denial> {
    let (store, own) = (&app.server.store, study.recruitment());
    let forbidden = |text: &str| Err(Denial::Faulty(StatusCode::FORBIDDEN, text.into()));
    if request.preview.is_some() && app.server.demo.is_none() {
        return forbidden("This study cannot be previewed. Please use the link that you were sent.");
    }
    let identity = own.identify(&request.parameters);
    if request.simulated {
        let has_key = async || {
            if let Some(pass) = Pass::shown_in(headers) { pass.holds(store).await } else { Ok(false) }
        };
        if (own.links != Links::Open || own.id_parameter.is_some()) && !has_key().await? {
            return forbidden(
                "This study is not open to everyone. Give the key that the console shows, as --key.",
            );
        }
        let is_open = !store.is_closed(name).await?;
        return Ok(open_seat(app, (name, study), SessionKind::Simulated, request, None, is_open).await?.0);
    }
    let identity = identity.map_err(Denial::Rebuffed)?;
    if let Some(Identity { links: Links::SingleUse, id, .. }) = &identity
        && !store.is_invited(name, id).await?
    {
        return Err(Denial::Rebuffed(Rebuff::UnknownLink));
    }
    if own.display.is_some() && request.display.is_none() {
        return Err(Denial::Faulty(
            StatusCode::BAD_REQUEST,
            "This study needs the size of your screen. Please reload the page.".into(),
        ));
    }
    let kind = app.usual_kind();
    let is_open =
        !store.is_closed(name).await? && (kind != SessionKind::Real || !is_full(app, name, study).await?);
    Ok(open_seat(app, (name, study), kind, request, identity, is_open).await?.0)
}

pub(crate) async fn is_full(app: &App, name: &str, study: &Study) -> Result<bool, Error> {
    let own = study.recruitment();
    let Some(places) = own.places else { return Ok(false) };
    let counts =
        app.server.store.cell_counts((name, SessionKind::Real), own.place_kept_for, wall_clock_ms()).await?;
    Ok(counts.iter().map(CellCount::taken).sum::<u64>() >= places)
}

/// Also gives whether the session is one that they had already.
pub(crate) async fn open_seat(
    app: &App,
    (name, study): (&str, &Arc<Study>),
    kind: SessionKind,
    request: JoinRequest,
    identity: Option<Identity>,
    takes_newcomers: bool,
) -> Result<(Joined, bool), Denial> {
    let faulty = |text| Denial::Faulty(StatusCode::BAD_REQUEST, text);
    let parameters = study.read_link(&request.parameters).map_err(|cause| {
        faulty(format!("This link does not work: {cause}. Please tell the person who sent it to you."))
    })?;
    let displays = request.display.zip(study.recruitment().display);
    let ((id, seed), token) = (new_name_and_seed('s'), new_key());
    let arrival = Arrival {
        language: request.language,
        preview: request.preview,
        parameters,
        display: displays.map(|it| it.0),
    };
    let mut journal = Journal::start(Arc::clone(study), &id, seed, arrival)
        .map_err(|refusal| faulty(refusal.to_string()))?;
    let new = NewSession {
        id: &id,
        study_name: name,
        study_hash: study.hash(),
        kind,
        created_ms: wall_clock_ms(),
        tokens: &[(PARTICIPANT, token.clone())],
        entries: &journal.take_unsaved(),
    };
    let admits = Admits {
        newcomers: takes_newcomers,
        unfinished: displays.is_none_or(|(own, least)| own.meets(least)),
    };
    let enrolment = match identity {
        Some(identity) => app.server.store.enrol(new, &identity, admits).await?,
        None if takes_newcomers => Enrolment::New(app.server.store.create_session(new).await?),
        None => Enrolment::NoNewcomers,
    };
    match enrolment {
        Enrolment::New(session) => Ok((Joined { token, session: session.id }, false)),
        Enrolment::Known(session) => Ok((Joined { token, session: session.id }, true)),
        Enrolment::OtherSubmission => Err(Denial::Rebuffed(Rebuff::TookPart)),
        Enrolment::NoNewcomers => Err(Denial::Rebuffed(Rebuff::Closed)),
        Enrolment::NoUnfinished => Err(Denial::Rebuffed(Rebuff::Display)),
    }
}
