//! Participants' recordings, from the chunks that were uploaded to files that play and seek.

mod playable;
mod upload;
mod webm_reader;
mod webm_writer;

use std::collections::BTreeSet;
use std::io::{self, BufWriter};
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;
use tablemate_store::{Store, TakeFiles};
use tablemate_study::Seat;

pub use self::playable::write_playable;
use self::upload::Upload;
use self::webm_writer::Plan;
use super::codebook;
use super::staging::{StagedFile, Staging};
use crate::session::{Footage, Session, Take};

/// Also the name of their table.
pub const FOLDER: &str = "recordings";

/// Notes on each take what became of it, and gives the codebook's entries for the files.
/// Whatever is wrong with a take is noted there too, and only a failure to write is an error.
pub fn write(store: &Store, session: &mut Session, staging: &mut Staging) -> io::Result<Vec<Value>> {
    let (mut resources, mut names) = (Vec::new(), BTreeSet::new());
    for step in &mut session.steps {
        for take in &mut step.devices.takes {
            // What a member recorded alone is stored with their own log, where they have the first seat.
            let owner = session.people.iter().find(|person| Some(person.seat) == step.owner);
            let (home, seat) = owner.map_or((&session.record, take.seat), |person| (&person.record, Seat(0)));
            let files = store.take_files(home, seat, &take.name);
            let Some(files) = files.filter(|_| names.insert((take.seat, take.name.clone()))) else {
                take.footage = nothing("Its name is not valid, or is that of an earlier take.");
                continue;
            };
            let stem = format!("{FOLDER}/{}/{}", session.record.id, stem(step.number, take));
            take.footage = Output { staging, stem, resources: &mut resources }.take(take, &files)?;
        }
    }
    Ok(resources)
}

/// The take's own name keeps the file's the same from one export to the next, and cannot clash.
pub fn stem(step: u32, take: &Take) -> String {
    let device = take.device.name().trim_end_matches("_recording");
    format!("step{step}-seat{}-{device}-{}", take.seat.0, take.name)
}

fn nothing(problem: impl Into<String>) -> Footage {
    Footage { chunk_missing: true, problem: Some(problem.into()), ..Footage::default() }
}

struct Output<'a> {
    staging: &'a mut Staging,
    stem: String,
    resources: &'a mut Vec<Value>,
}

impl Output<'_> {
    fn take(&mut self, take: &Take, files: &TakeFiles) -> io::Result<Footage> {
        let upload = match Upload::open(files) {
            Ok(Some(upload)) => upload,
            Ok(None) => return Ok(nothing("Nothing was uploaded.")),
            Err(error) => return Ok(nothing(format!("Cannot read the data folder's copy: {error}."))),
        };
        let mut footage = Footage {
            bytes: upload.bytes() as usize,
            chunk_missing: upload.lacks_a_chunk(),
            finished: upload.is_finished(),
            ..Footage::default()
        };
        let container = take.media_type.split(';').next().unwrap_or_default().trim();
        footage.problem = match container {
            _ if footage.bytes == 0 => Some("It is empty.".into()),
            _ if !upload.has_beginning() => Some("Its first chunk is missing.".into()),
            "audio/mp4" | "video/mp4" => self.mp4(&upload, container, &mut footage)?,
            "audio/webm" | "video/webm" => self.webm(&upload, container, &mut footage)?,
            _ => Some("It is neither WebM nor MP4.".into()),
        };
        if footage.problem.is_some() && footage.bytes > 0 {
            footage.raw_file =
                Some(self.file("raw", "application/octet-stream", |out| upload.copy_all(out))?);
        }
        Ok(footage)
    }

    /// Gives the problem, if there is one.
    fn webm(
        &mut self,
        upload: &Upload,
        media_type: &str,
        footage: &mut Footage,
    ) -> io::Result<Option<String>> {
        // The bytes are a stranger's, and no fault of the library's over them may cost the whole export.
        let plan = match catch_unwind(AssertUnwindSafe(|| Plan::of(upload))) {
            Ok(Ok(plan)) => plan,
            Ok(Err(error)) => return Ok(Some(format!("It cannot be read as WebM: {error}."))),
            Err(_) => return Ok(Some("It cannot be read as WebM.".into())),
        };
        footage.file = Some(self.file("webm", media_type, |out| plan.write(upload, out))?);
        footage.duration = Some(plan.duration);
        Ok(plan.skipped.then(|| "Parts that could not be read were left out.".into()))
    }

    /// Its fragments carry their own times, so players need nothing added. They cannot get past a gap.
    fn mp4(
        &mut self,
        upload: &Upload,
        media_type: &str,
        footage: &mut Footage,
    ) -> io::Result<Option<String>> {
        let extension = if media_type.starts_with("audio") { "m4a" } else { "mp4" };
        footage.file =
            Some(self.file(extension, media_type, |out| io::copy(&mut upload.run(0)?, out).map(drop))?);
        footage.duration = Some(upload.elapsed_before_gap());
        Ok(upload.lacks_a_chunk().then(|| "It stops where a chunk is missing.".into()))
    }

    fn file(
        &mut self,
        extension: &str,
        media_type: &str,
        fill: impl FnOnce(&mut BufWriter<StagedFile>) -> io::Result<()>,
    ) -> io::Result<String> {
        let path = format!("{}.{extension}", self.stem);
        let mut out = BufWriter::with_capacity(1 << 16, self.staging.create(&path)?);
        fill(&mut out)?;
        self.resources.push(codebook::recording(&path, media_type, &out.into_inner()?.finish()?));
        Ok(path)
    }
}
