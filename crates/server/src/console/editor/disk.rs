//! A file of mannerisms in its study's folder.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use axum::http::StatusCode;
use tablemate_runner::DiskFolder;
use tablemate_study::{Checked, Folder, Study, Voices, content_hash};
use tempfile::NamedTempFile;

use crate::console::refusal::Refusal;
use crate::console::wire::{FileFault, FileName, SaveOutcome, SaveRequest};
use crate::locks::locked;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Where the served studies were read from.
pub struct Folders {
    paths: BTreeMap<String, PathBuf>,
    voices: Box<dyn Voices + Send + Sync>,
    /// Of two saves from the same version, the second must find the first.
    saving: Mutex<()>,
}

/// A study's folder as it would be after a save.
struct Amended<'a> {
    folder: DiskFolder,
    file: &'a str,
    bytes: &'a [u8],
}

impl Folder for Amended<'_> {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        if path == self.file { Ok(Some(self.bytes.into())) } else { self.folder.read(path) }
    }

    fn checksum(&self, path: &str) -> Result<Option<String>, String> {
        self.folder.checksum(path)
    }

    fn paths(&self) -> Vec<String> {
        self.folder.paths()
    }

    fn on_disk(&self) -> Option<PathBuf> {
        self.folder.on_disk()
    }
}

impl Folders {
    /// `paths` has a folder for each served study, by its name.
    pub fn new(paths: BTreeMap<String, PathBuf>, voices: impl Voices + Send + Sync + 'static) -> Self {
        Self { paths, voices: Box::new(voices), saving: Mutex::default() }
    }

    /// As its files are now.
    pub(in crate::console) fn load(&self, study: &str, overrides: &[String]) -> Checked<Study> {
        Study::load(&DiskFolder(self.paths[study].clone()), overrides, &*self.voices)
    }

    pub(super) fn read(&self, FileName { study, file }: &FileName) -> Result<Option<Vec<u8>>, Refusal> {
        let read = DiskFolder(self.paths[study].clone()).read(file);
        read.map_err(|cause| unusable(format!("`{file}` cannot be read: {cause}.")))
    }

    pub(super) fn save(&self, request: &SaveRequest, overrides: &[String]) -> Result<SaveOutcome, Refusal> {
        let _alone = locked(&self.saving);
        let SaveRequest { name, text, version: expected } = request;
        let (folder, file) = (&self.paths[&name.study], &name.file);
        let bytes = encode(text, self.read(name)?.as_deref().unwrap_or_default());
        let amended = Amended { folder: DiskFolder(folder.clone()), file, bytes: &bytes };
        let checked = Study::load(&amended, overrides, &*self.voices);
        // Checking takes a while, so the file is compared afterwards.
        if version(self.read(name)?.as_deref()) != *expected {
            return Ok(SaveOutcome::Conflict);
        }
        let mut faults: Vec<_> = checked.faults.into_iter().map(FileFault::from).collect();
        faults.sort_by_key(|fault| !fault.is_error);
        if checked.value.is_none() {
            return Ok(SaveOutcome::Faulty { faults });
        }
        replace(folder, file, &bytes)
            .map_err(|cause| unusable(format!("`{file}` was not saved: {cause}.")))?;
        Ok(SaveOutcome::Saved { version: content_hash(&bytes), faults })
    }
}

fn unusable(text: String) -> Refusal {
    Refusal::new(StatusCode::CONFLICT, text)
}

/// Nothing for a file that is not there.
pub(super) fn version(bytes: Option<&[u8]>) -> Option<String> {
    bytes.map(content_hash)
}

/// As a browser's text field holds it.
pub(super) fn decode(bytes: &[u8], file: &str) -> Result<String, Refusal> {
    let text = str::from_utf8(bytes).map_err(|_| unusable(format!("`{file}` is not UTF-8 text.")))?;
    Ok(text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n"))
}

/// With the line ends and the mark that the file had.
fn encode(text: &str, before: &[u8]) -> Vec<u8> {
    let mark = if before.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    let line_end = if before.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    format!("{mark}{}", text.replace("\r\n", "\n").replace('\n', line_end)).into()
}

/// A reader, or a crash, finds the whole of the old file or the whole of the new.
fn replace(folder: &Path, file: &str, bytes: &[u8]) -> io::Result<()> {
    let (folder, named) = (folder.canonicalize()?, folder.join(file));
    let target = match (named.is_symlink(), named.parent(), named.file_name()) {
        (false, Some(parent), Some(name)) => parent.canonicalize()?.join(name),
        _ => named.canonicalize()?,
    };
    let Some(beside) = target.parent().filter(|parent| parent.starts_with(&folder)) else {
        return Err(io::Error::other("it is a link to a place outside the study folder"));
    };
    let permissions = target.metadata().or_else(|_| folder.join("study.toml").metadata())?.permissions();
    if target.exists() && permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut new = NamedTempFile::new_in(beside)?;
    new.write_all(bytes)?;
    new.as_file().set_permissions(permissions)?;
    new.as_file().sync_all()?;
    new.persist(&target)?;
    Ok(())
}
