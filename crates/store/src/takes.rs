//! What participants' browsers record. It is kept in plain files, out of the way of the log's writer.
//!
//! A take is two files in `recordings/SESSION/`, both only ever added to: `.media` has its chunks as they
//! arrived, and `.index` a JSON line for each. A chunk counts once its line is whole, so whatever a crash
//! leaves behind is ignored, and is overwritten by the next chunk.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tablemate_study::{Event, Millis, Seat};

use crate::{Error, SessionNumber, SessionRecord, Store};

pub(crate) const FOLDER: &str = "recordings";
const LONGEST_NAME: usize = 40;
/// Nearly three hours of all three devices.
pub const MOST_BYTES_A_SEAT: u64 = 2 << 30;

/// What a browser says of a chunk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChunkLabel {
    /// From 0.
    pub number: u32,
    /// For how long the recorder had run when it gave the chunk.
    pub elapsed_ms: Millis,
    pub last: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredChunk {
    #[serde(flatten)]
    pub label: ChunkLabel,
    /// In the take's media file.
    pub offset: u64,
    pub length: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    /// Now or before.
    OnDisk,
    SeatFull,
}

/// What the log says of a take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Announced {
    Yes,
    NotYet,
    /// The session has ended without it.
    Never,
}

/// Where one take is kept. Its methods block.
pub struct TakeFiles {
    folder: PathBuf,
    /// How the names of this seat's files begin.
    prefix: String,
    media: PathBuf,
    index: PathBuf,
}

pub(crate) fn is_plain(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

impl Store {
    /// Nothing unless both the session's id and the take's name are safe in a path.
    pub fn take_files(&self, session: &SessionRecord, seat: Seat, take: &str) -> Option<TakeFiles> {
        (is_plain(&session.id) && is_plain(take)).then(|| {
            let folder = self.folder.join(FOLDER).join(&session.id);
            let prefix = format!("{}-", seat.0);
            let file = |extension| folder.join(format!("{prefix}{take}.{extension}"));
            TakeFiles { media: file("media"), index: file("index"), folder, prefix }
        })
    }

    pub async fn announced(
        &self,
        session: SessionNumber,
        seat: Seat,
        take: &str,
    ) -> Result<Announced, Error> {
        // The search only saves decoding every row. What is found is checked below.
        let select = "SELECT events FROM log WHERE session = $1 \
                      AND (events LIKE '%\"recording_started\"%' OR events LIKE '%\"session_ended\"%') ORDER BY sequence";
        let rows: Vec<String> = sqlx::query_scalar(select).bind(session.0).fetch_all(&self.readers).await?;
        let mut announced = Announced::NotYet;
        for row in rows {
            for event in serde_json::from_str::<Vec<Event>>(&row)? {
                match event {
                    Event::RecordingStarted { seat: by, take: name, .. } if by == seat && name == take => {
                        return Ok(Announced::Yes);
                    }
                    Event::SessionEnded { .. } => announced = Announced::Never,
                    _ => {}
                }
            }
        }
        Ok(announced)
    }
}

impl TakeFiles {
    pub fn exist(&self) -> bool {
        self.index.is_file()
    }

    pub fn media(&self) -> &Path {
        &self.media
    }

    /// In the order of their numbers. More may arrive meanwhile, and these stay where they are.
    pub fn chunks(&self) -> io::Result<Vec<StoredChunk>> {
        let mut index = match File::open(&self.index) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            other => other?,
        };
        index.lock_shared()?;
        let mut chunks = read_index(&mut index)?.0;
        chunks.sort_by_key(|chunk| chunk.label.number);
        Ok(chunks)
    }

    /// Of two chunks with one number, the first stays.
    pub fn keep(&self, label: ChunkLabel, bytes: &[u8]) -> io::Result<Kept> {
        let open = |path| OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path);
        fs::create_dir_all(&self.folder)?;
        let mut index = open(&self.index)?;
        index.lock()?;
        let (chunks, index_length) = read_index(&mut index)?;
        if chunks.iter().any(|chunk| chunk.label.number == label.number) {
            // The try that wrote its line may have died before this.
            index.sync_data()?;
            return Ok(Kept::OnDisk);
        }
        let length = bytes.len() as u64;
        if self.seat_bytes()? + length > MOST_BYTES_A_SEAT {
            return Ok(Kept::SeatFull);
        }
        let mut media = open(&self.media)?;
        if chunks.is_empty() {
            self.folder.ancestors().take(3).try_for_each(sync_folder)?;
        }
        let offset = chunks.iter().map(|chunk| chunk.offset + chunk.length).max().unwrap_or(0);
        write_end(&mut media, offset, bytes)?;
        let line = serde_json::to_string(&StoredChunk { label, offset, length })? + "\n";
        write_end(&mut index, index_length, line.as_bytes())?;
        Ok(Kept::OnDisk)
    }

    fn seat_bytes(&self) -> io::Result<u64> {
        let entries = fs::read_dir(&self.folder)?.collect::<io::Result<Vec<_>>>()?;
        let own =
            entries.iter().filter(|entry| entry.file_name().to_string_lossy().starts_with(&self.prefix));
        own.map(|entry| Ok(entry.metadata()?.len())).sum()
    }
}

/// Also gives the length of its whole lines. One that cannot be read is a chunk that is missing.
fn read_index(index: &mut File) -> io::Result<(Vec<StoredChunk>, u64)> {
    let mut text = Vec::new();
    index.read_to_end(&mut text)?;
    let whole = text.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let lines = text[..whole].split(|&byte| byte == b'\n');
    Ok((lines.filter_map(|line| serde_json::from_slice(line).ok()).collect(), whole as u64))
}

fn write_end(file: &mut File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.set_len(offset)?;
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(bytes)?;
    file.sync_data()
}

/// So that a new file's name survives a power cut too. Windows has no such call.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(Path::new(".").join(folder))?.sync_all() } else { Ok(()) }
}
