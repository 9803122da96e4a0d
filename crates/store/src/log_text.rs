//! A whole log as it is stored, for readers that decode only what they need.

use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use serde_json::to_string;
use tablemate_study::Millis;
use tokio::task::spawn_blocking;

use crate::database::{Engine, FILE_NAME};
use crate::{Entry, Error, SessionNumber, Store};

const SELECT: &str =
    "SELECT sequence, at_ms, wall_ms, input_id, input, events FROM log WHERE session = $1 ORDER BY sequence";

#[derive(Debug, Default)]
pub struct LogText {
    text: String,
    spans: Vec<Span>,
}

#[derive(Debug)]
struct Span {
    sequence: u32,
    at: Millis,
    wall_ms: i64,
    /// Of the input's id, the input and the events.
    parts: [Range<usize>; 3],
}

#[derive(Debug, Clone, Copy)]
pub struct EntryText<'a> {
    pub sequence: u32,
    pub input_id: &'a str,
    pub at: Millis,
    pub wall_ms: i64,
    pub input: &'a str,
    /// A JSON array.
    pub events: &'a str,
}

impl EntryText<'_> {
    /// Whether its input is a start or a connection.
    pub fn is_arrival(&self) -> bool {
        is_arrival(self.input.as_bytes())
    }
}

fn is_arrival(input: &[u8]) -> bool {
    input.starts_with(br#"{"type":"start""#) || input.starts_with(br#"{"type":"connect""#)
}

impl LogText {
    pub fn of(entries: &[Entry]) -> Result<Self, Error> {
        let mut text = Self::default();
        for Entry { sequence, at, wall_ms, input_id, input, events, .. } in entries {
            let numbers = [i64::from(*sequence), at.0 as i64, *wall_ms];
            text.push(numbers, [input_id, &to_string(input)?, &to_string(events)?]);
        }
        Ok(text)
    }

    /// In the order of [`SELECT`].
    fn push(&mut self, [sequence, at, wall_ms]: [i64; 3], parts: [&str; 3]) {
        let parts = parts.map(|part| {
            self.text.push_str(part);
            self.text.len() - part.len()..self.text.len()
        });
        self.spans.push(Span { sequence: sequence as u32, at: Millis(at as u64), wall_ms, parts });
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// In order.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = EntryText<'_>> {
        self.spans.iter().map(|&Span { sequence, at, wall_ms, ref parts }| {
            let [input_id, input, events] = parts.clone().map(|part| &self.text[part]);
            EntryText { sequence, input_id, at, wall_ms, input, events }
        })
    }
}

/// Idle connections that read SQLite's rows where they lie. sqlx would copy each value several times and send it to
/// another thread, which takes longer than all the rest of a report.
#[derive(Clone, Default)]
pub(crate) struct Scanners(Arc<Mutex<Vec<Scanner>>>);

struct Scanner {
    connection: Connection,
    /// The next log is likely to be about as long.
    last_bytes: usize,
}

impl Scanners {
    fn idle(&self) -> MutexGuard<'_, Vec<Scanner>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn close(&self) {
        self.idle().clear();
    }

    fn scan(&self, file: &Path, session: SessionNumber, with_inputs: bool) -> rusqlite::Result<LogText> {
        let idle = self.idle().pop();
        let mut scanner = idle.map_or_else(|| Scanner::open(file), Ok)?;
        let text = scanner.scan(session, with_inputs)?;
        self.idle().push(scanner);
        Ok(text)
    }
}

impl Scanner {
    fn open(file: &Path) -> rusqlite::Result<Self> {
        // Whichever connection closes last folds the write-ahead log into the file, which a read-only one cannot.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(file, flags)?;
        connection.busy_timeout(Duration::from_secs(30))?;
        // No page is read twice, and a few that are used over and over stay in the processor's cache.
        connection.execute_batch("PRAGMA cache_size = 32; PRAGMA query_only = ON; PRAGMA fullfsync = ON")?;
        Ok(Self { connection, last_bytes: 0 })
    }

    fn scan(&mut self, session: SessionNumber, with_inputs: bool) -> rusqlite::Result<LogText> {
        let mut log = LogText { text: String::with_capacity(self.last_bytes * 3 / 2), spans: Vec::new() };
        let mut select = self.connection.prepare(SELECT)?;
        let mut rows = select.query([session.0])?;
        while let Some(row) = rows.next()? {
            let input = row.get_ref(4)?;
            let input = if with_inputs || is_arrival(input.as_bytes()?) { input.as_str()? } else { "" };
            let parts = [row.get_ref(3)?.as_str()?, input, row.get_ref(5)?.as_str()?];
            log.push([row.get(0)?, row.get(1)?, row.get(2)?], parts);
        }
        self.last_bytes = log.bytes();
        Ok(log)
    }
}

impl Store {
    /// Without `with_inputs`, any input but [an arrival](EntryText::is_arrival) may be left blank.
    pub async fn log_text(&self, session: SessionNumber, with_inputs: bool) -> Result<LogText, Error> {
        if self.writes.engine == Engine::Sqlite {
            let (scanners, file) = (self.scanners.clone(), self.folder.join(FILE_NAME));
            let scanned = spawn_blocking(move || scanners.scan(&file, session, with_inputs)).await;
            return Ok(scanned.map_err(|_| sqlx::Error::WorkerCrashed)??);
        }
        let rows: Vec<(i64, i64, i64, String, String, String)> =
            sqlx::query_as(SELECT).bind(session.0).fetch_all(&self.readers).await?;
        let mut log = LogText::default();
        for (sequence, at, wall_ms, input_id, input, events) in rows {
            log.push([sequence, at, wall_ms], [&input_id, &input, &events]);
        }
        Ok(log)
    }
}
