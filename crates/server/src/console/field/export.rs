//! A study's export, as one zip file.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tablemate_analysis::ExportScope;
use tokio::sync::Mutex;
use tokio_util::io::ReaderStream;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::downloads::{analyse, attachment};
use super::served;
use super::wire::Packed;
use crate::app::App;
use crate::console::api::Named;
use crate::console::refusal::Refusal;
use crate::join::new_key;

/// The page asks for it at once.
const KEPT_FOR: Duration = Duration::from_secs(60);

/// Exports that are packed and not yet fetched.
#[derive(Default)]
pub(in crate::console) struct Parcels(Mutex<HashMap<String, File>>);

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wish {
    external_ids: bool,
    parcel: String,
}

pub(super) async fn prepare(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Query(wish): Query<Wish>,
) -> Result<Json<Packed>, Refusal> {
    let (file, parcel) = (export(&app, name, wish.external_ids).await?, new_key());
    app.server.console.parcels.0.lock().await.insert(parcel.clone(), file);
    let unfetched = parcel.clone();
    tokio::spawn(async move {
        tokio::time::sleep(KEPT_FOR).await;
        app.server.console.parcels.0.lock().await.remove(&unfetched);
    });
    Ok(Json(Packed { parcel }))
}

/// A parcel that another server holds is packed again.
pub(super) async fn fetch(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Query(wish): Query<Wish>,
) -> Result<Response, Refusal> {
    let waiting = app.server.console.parcels.0.lock().await.remove(&wish.parcel);
    let file = tokio::fs::File::from_std(match waiting {
        Some(file) => file,
        None => export(&app, name, wish.external_ids).await?,
    });
    let length = [(header::CONTENT_LENGTH, file.metadata().await?.len())];
    let body = Body::from_stream(ReaderStream::with_capacity(file, 1 << 16));
    Ok((length, attachment("application/zip", body)).into_response())
}

async fn export(app: &App, name: String, external_ids: bool) -> Result<File, Refusal> {
    served(app, &name)?;
    analyse(app, async move |store| {
        let scope = ExportScope { study: Some(&name), external_ids };
        let folder = tempfile::tempdir().map_err(failed)?;
        let files =
            tablemate_analysis::export_scope(&store, scope, folder.path()).await.map_err(failed)?.files;
        pack(folder.path(), &files).map_err(failed)
    })
    .await
}

fn failed(cause: impl std::error::Error) -> Refusal {
    tracing::error!("{cause}");
    Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, format!("No export was made: {cause}."))
}

/// The file has no name, so no copy of the data outlives the download.
fn pack(folder: &FilePath, files: &[PathBuf]) -> io::Result<File> {
    let mut archive = ZipWriter::new(tempfile::tempfile()?);
    for path in files {
        let is_large = path.metadata()?.len() >= u64::from(u32::MAX / 2);
        let options = SimpleFileOptions::default().compression_level(Some(1)).large_file(is_large);
        archive.start_file_from_path(path.strip_prefix(folder).unwrap_or(path), options)?;
        io::copy(&mut File::open(path)?, &mut archive)?;
    }
    let mut file = archive.finish()?;
    file.rewind().map(|()| file)
}
