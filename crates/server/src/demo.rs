//! The routes and notices that only `demo` has.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use tablemate_runner::Studio;
use tablemate_study::{Edition, Study, StudyListing};
use tokio::sync::watch;

use crate::app::{App, failure};
use crate::locks::locked;
use crate::pages;

type Notice = watch::Sender<Option<String>>;

const VOICE_COMING: &str =
    "The agent's voice is being fetched. Until it is here, the agent speaks in subtitles.";
const VOICE_MISSING: &str =
    "The agent's voice could not be fetched, so it speaks in subtitles. The terminal says why.";

/// Adds a gallery, previews and open reports, and lets the agent speak in subtitles until it has its
/// voice.
pub struct Demo {
    /// What a study has to do without, by its name.
    shortfalls: BTreeMap<String, String>,
    /// By study and language.
    notices: Mutex<BTreeMap<(String, String), Notice>>,
}

impl Demo {
    pub fn new(shortfalls: BTreeMap<String, String>) -> Self {
        Self { shortfalls, notices: Mutex::default() }
    }

    /// What is missing, for the screen. The first to ask sets off the download of the voice, so that nobody
    /// waits for a language that they never try.
    pub(crate) fn notice(
        &self,
        studio: &Studio,
        study: &str,
        edition: &Edition,
    ) -> watch::Receiver<Option<String>> {
        let mut notices = locked(&self.notices);
        let notice = notices.entry((study.into(), edition.language().into())).or_insert_with(|| {
            let (shortfall, lines) = (self.shortfalls.get(study).cloned(), edition.spoken_lines());
            let text = move |voice: Option<&str>| {
                Some(shortfall.as_deref().into_iter().chain(voice).collect::<Vec<_>>().join(" "))
                    .filter(|text| !text.is_empty())
            };
            let notice = watch::Sender::new(text((!lines.is_empty()).then_some(VOICE_COMING)));
            let (studio, tell) = (studio.clone(), notice.clone());
            tokio::spawn(async move {
                for line in &lines {
                    if let Err(error) = studio.load_voice_of(line).await {
                        tracing::warn!("{error}");
                        return tell.send_replace(text(Some(VOICE_MISSING)));
                    }
                }
                tell.send_replace(text(None))
            });
            notice
        });
        notice.subscribe()
    }
}

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(pages::index))
        .route("/api/gallery", get(gallery))
        .route("/demo/report/{name}", get(report))
}

async fn gallery(State(app): State<Arc<App>>) -> Json<Vec<StudyListing>> {
    let listing = |(name, study): (&String, &Arc<Study>)| StudyListing {
        name: name.clone(),
        title: study.title().into(),
        description: study.description().map(String::from),
        languages: study.languages(),
        notice: app.server.demo.as_ref().and_then(|demo| demo.shortfalls.get(name)).cloned(),
        previews: study.previews(),
    };
    Json(app.studies().iter().map(listing).collect())
}

async fn report(State(app): State<Arc<App>>, Path(name): Path<String>) -> Response {
    match tablemate_analysis::report(&app.server.store, Some(&name)).await {
        Ok(html) => ([(header::CONTENT_SECURITY_POLICY, pages::INERT)], Html(html)).into_response(),
        Err(error) => failure(error),
    }
}
