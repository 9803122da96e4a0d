//! A participant's recordings, as files in which a browser can seek.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tablemate_store::TakeFiles;
use tablemate_study::Seat;

use super::{unplayable, work_on};
use crate::app::App;
use crate::console::refusal::Refusal;
use crate::locks::locked;

/// Every device of two steps.
const MOST_KEPT: usize = 6;
/// A browser asks again for the rest.
const MOST_BYTES_AN_ANSWER: u64 = 2 << 20;

struct Playable {
    /// The upload's path and length, by which one that has grown is made anew.
    upload: (PathBuf, u64),
    media_type: &'static str,
    /// It has no name, so no copy of a recording outlives the server.
    file: File,
}

/// The latest used first.
#[derive(Default)]
pub(super) struct Files(Mutex<VecDeque<Playable>>);

impl Files {
    pub fn forget(&self) {
        locked(&self.0).clear();
    }

    fn answer(&self, files: &TakeFiles, range: &str) -> Result<Response, Refusal> {
        let stored = files.media().metadata();
        let stored = stored.map_err(|_| Refusal::missing("It was never uploaded, or has been erased."))?;
        let upload = (files.media().into(), stored.len());
        let mut kept = locked(&self.0);
        let known = kept.iter().position(|it| it.upload == upload).and_then(|index| kept.remove(index));
        let mut playable = known.map_or_else(|| Playable::of(files, upload), Ok).map_err(unplayable)?;
        let response = playable.part(range);
        kept.push_front(playable);
        kept.truncate(MOST_KEPT);
        Ok(response?)
    }
}

impl Playable {
    fn of(files: &TakeFiles, upload: (PathBuf, u64)) -> io::Result<Self> {
        let mut out = BufWriter::new(tempfile::tempfile()?);
        let media_type = tablemate_analysis::write_playable(files, &mut out)?;
        Ok(Self { upload, media_type, file: out.into_inner()? })
    }

    fn part(&mut self, range: &str) -> io::Result<Response> {
        let length = self.file.metadata()?.len();
        let Some(Range { start, end }) = bytes_in(range, length) else {
            let whole = [(header::CONTENT_RANGE, format!("bytes */{length}"))];
            return Ok((StatusCode::RANGE_NOT_SATISFIABLE, whole).into_response());
        };
        let mut bytes = vec![0; (end - start) as usize];
        self.file.seek(SeekFrom::Start(start))?;
        self.file.read_exact(&mut bytes)?;
        let headers = [
            (header::CONTENT_TYPE, self.media_type.into()),
            (header::ACCEPT_RANGES, "bytes".into()),
            (header::CONTENT_RANGE, format!("bytes {start}-{}/{length}", end - 1)),
        ];
        Ok((StatusCode::PARTIAL_CONTENT, headers, bytes).into_response())
    }
}

fn bytes_in(range: &str, length: u64) -> Option<Range<u64>> {
    let (first, last) = range.strip_prefix("bytes=")?.split_once('-')?;
    let start: u64 = first.parse().ok().filter(|&start| start < length)?;
    let end = if last.is_empty() { length } else { last.parse::<u64>().ok()?.saturating_add(1) };
    (start < end).then(|| start..end.min(length).min(start + MOST_BYTES_AN_ANSWER))
}

#[derive(Deserialize)]
pub(super) struct Address {
    name: String,
    seat: u8,
    take: String,
}

pub(super) async fn fetch(
    State(app): State<Arc<App>>,
    Path(Address { name, seat, take }): Path<Address>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let range = headers.get(header::RANGE).and_then(|range| range.to_str().ok()).map(String::from);
    let range =
        range.ok_or_else(|| Refusal::bad("Ask for a range of bytes. `export` writes whole files."))?;
    work_on(app, &name, move |app, record| {
        let files = app.server.store.take_files(record, Seat(seat), &take);
        let files = files.ok_or_else(|| Refusal::missing("There is no such take."))?;
        app.server.console.replays.files.answer(&files, &range)
    })
    .await
}
