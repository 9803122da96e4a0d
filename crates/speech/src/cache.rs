//! Recordings that this machine has already made.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use crate::recording::sha256_hex;
use crate::{Error, Recording};

/// Raise this when a change alters how any text sounds or is timed.
const PRONUNCIATION_VERSION: u32 = 1;

/// An entry is one file, so that audio and timing are replaced together: a line with the checksum of the
/// rest, a line with the timing as JSON, and the WAV.
#[derive(Debug, Clone)]
pub struct RecordingCache {
    folder: PathBuf,
}

impl RecordingCache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn of_this_machine() -> Self {
        Self::new(tablemate_assets::cache_dir().join("recordings"))
    }

    /// A damaged entry counts as missing.
    pub fn get(&self, voice: &str, text: &str) -> Option<Recording> {
        let entry = fs::read(self.path(voice, text)).ok()?;
        let (checksum, contents) = split_line(&entry)?;
        if checksum != sha256_hex(contents).as_bytes() {
            return None;
        }
        let (timing, wav) = split_line(contents)?;
        Some(Recording { wav: wav.to_vec(), timing: serde_json::from_slice(timing).ok()? })
    }

    pub fn put(&self, voice: &str, text: &str, recording: &Recording) -> Result<(), Error> {
        self.write(voice, text, recording)
            .map_err(|cause| Error::Cache { folder: self.folder.clone(), cause })
    }

    fn write(&self, voice: &str, text: &str, recording: &Recording) -> io::Result<()> {
        let mut contents = serde_json::to_vec(&recording.timing)?;
        contents.push(b'\n');
        contents.extend(&recording.wav);

        fs::create_dir_all(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        writeln!(file, "{}", sha256_hex(&contents))?;
        file.write_all(&contents)?;
        file.persist(self.path(voice, text))?;
        Ok(())
    }

    fn path(&self, voice: &str, text: &str) -> PathBuf {
        let key = serde_json::json!([PRONUNCIATION_VERSION, voice, text]).to_string();
        self.folder.join(sha256_hex(key.as_bytes()))
    }
}

fn split_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    Some((&bytes[..end], &bytes[end + 1..]))
}
