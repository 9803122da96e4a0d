//! The editor of mannerisms: a file's text as sliders, a preview of it, and saving it.

mod dials;
mod disk;

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post};
use axum::{Json, Router};
pub use disk::Folders;
use tablemate_study::{Audition, Fault, Millis, Performance, Study, USUAL_MANNERISMS, check_mannerisms};
use tokio::task::spawn_blocking;

use super::refusal::Refusal;
use super::socket::LARGEST_MESSAGE_BYTES;
use super::stage::{check_personality, perform};
use super::wire::{
    Draft, EditableFile, FileFault, FileName, OpenedFile, PreviewRequest, Revision, SaveOutcome, SaveRequest,
};
use crate::app::App;

const MOST_INTERRUPTIONS: usize = 20;
const LONGEST_WAIT: Millis = Millis(120_000);
const LATEST_INTERRUPTION: Millis = Millis(3_600_000);

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/console/mannerisms", get(list))
        .route("/api/console/mannerisms/open", post(open))
        .route("/api/console/mannerisms/revise", post(revise))
        .route("/api/console/mannerisms/preview", post(preview))
        .route("/api/console/mannerisms/save", post(save))
        .layer(DefaultBodyLimit::max(LARGEST_MESSAGE_BYTES))
}

async fn list(State(app): State<Arc<App>>) -> Json<Vec<EditableFile>> {
    let studies = app.studies();
    let files = studies.iter().flat_map(|(name, study)| {
        let can_save = app.server.folders.is_some();
        study.playbills().into_iter().map(move |playbill| EditableFile {
            study: name.clone(),
            title: study.title().into(),
            can_save,
            playbill,
        })
    });
    Json(files.collect())
}

/// Only a file that the study itself takes its mannerisms from can be read or written.
fn study_of(app: &App, FileName { study, file }: &FileName) -> Result<Arc<Study>, Refusal> {
    app.study(study)
        .filter(|served| served.playbills().iter().any(|playbill| playbill.file == *file))
        .ok_or_else(|| Refusal::missing(format!("No served study `{study}` has its mannerisms in `{file}`.")))
}

async fn open(State(app): State<Arc<App>>, Json(name): Json<FileName>) -> Result<Json<OpenedFile>, Refusal> {
    let study = study_of(&app, &name)?;
    let served = study.source().files.get(&name.file);
    let bytes = match &app.server.folders {
        Some(folders) => folders.read(&name)?,
        None => served.cloned(),
    };
    let text =
        bytes.as_deref().map_or(Ok(USUAL_MANNERISMS.into()), |bytes| disk::decode(bytes, &name.file))?;
    Ok(Json(OpenedFile {
        version: disk::version(bytes.as_deref()),
        is_served: bytes.as_ref() == served,
        draft: draft(&name.file, text),
    }))
}

async fn revise(Json(Revision { file, text, dials }): Json<Revision>) -> Result<Json<Draft>, Refusal> {
    let revised = move || Ok(Json(draft(&file, dials::set(text, &dials).map_err(Refusal::bad)?)));
    spawn_blocking(revised).await?
}

fn alone(file: &str, text: &str) -> BTreeMap<String, Vec<u8>> {
    BTreeMap::from([(file.into(), text.into())])
}

fn draft(file: &str, text: String) -> Draft {
    let faults = check_mannerisms(&alone(file, &text), file).faults;
    Draft { dials: dials::read(&text), faults: faults.into_iter().map(FileFault::from).collect(), text }
}

async fn preview(
    State(app): State<Arc<App>>,
    Json(request): Json<PreviewRequest>,
) -> Result<Json<Performance>, Refusal> {
    let PreviewRequest {
        name,
        text,
        recital,
        actor,
        personality,
        distrust_cues,
        interruptions,
        wait,
        voiced,
    } = request;
    check_personality(personality)?;
    if interruptions.len() > MOST_INTERRUPTIONS
        || interruptions.iter().any(|&at| at > LATEST_INTERRUPTION)
        || wait > LONGEST_WAIT
    {
        return Err(Refusal::bad(format!(
            "A preview has at most {MOST_INTERRUPTIONS} interruptions, in its first hour, and waits for at most {} seconds.",
            LONGEST_WAIT.seconds()
        )));
    }
    let study = study_of(&app, &name)?;
    let mut audition = Audition::of_study(&study, &name.file, (recital, actor), voiced)
        .ok_or_else(|| Refusal::missing("The study has no such script or character. Reload this page."))?;
    let checked = check_mannerisms(&alone(&name.file, &text), &name.file);
    let listed = || checked.faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n");
    audition.direct(checked.value.clone().ok_or_else(|| Refusal::bad(listed()))?, personality, distrust_cues);
    (audition.interruptions, audition.wait) = (interruptions, wait);
    Ok(Json(perform(&app, audition).await?))
}

async fn save(
    State(app): State<Arc<App>>,
    Json(request): Json<SaveRequest>,
) -> Result<Json<SaveOutcome>, Refusal> {
    let saved = move || {
        let study = study_of(&app, &request.name)?;
        let no_folder = || Refusal::bad("The demo's studies have no folder. Download the file instead.");
        app.server.folders.as_ref().ok_or_else(no_folder)?.save(&request, &study.source().overrides).map(Json)
    };
    spawn_blocking(saved).await?
}
