use std::collections::BTreeMap;

use tablemate_store::{Entry, NewSession, SessionKind, SessionRecord, Store};
use tablemate_study::{Event, Input, Millis, Outline, Seat, StudySource};
use tempfile::{TempDir, tempdir};

pub struct Place {
    pub folder: TempDir,
    pub database: Option<String>,
}

impl Place {
    pub fn sqlite() -> Self {
        Self { folder: tempfile::Builder::new().prefix("odd ?#% é").tempdir().unwrap(), database: None }
    }

    pub async fn postgres() -> Self {
        Self { folder: tempdir().unwrap(), database: Some(crate::postgres::new_database().await) }
    }

    /// Each call is another server's.
    pub async fn store(&self) -> Store {
        let store = Store::create_with(self.folder.path(), self.database.as_deref()).await.unwrap();
        store.put_study(&source(), &Outline::default()).await.unwrap();
        store
    }

    pub fn has_on_disk(&self, text: &str) -> bool {
        let files = std::fs::read_dir(self.folder.path())
            .unwrap()
            .flat_map(|entry| std::fs::read(entry.unwrap().path()));
        files.into_iter().any(|file| file.windows(text.len()).any(|bytes| bytes == text.as_bytes()))
    }
}

pub fn logged(sequence: u32, event: Event) -> Entry {
    Entry { events: vec![event], ..entry(sequence, false) }
}

pub fn source() -> StudySource {
    StudySource {
        files: BTreeMap::from([("study.toml".into(), b"text".into())]),
        overrides: vec!["a=b".into()],
    }
}

pub fn entry(sequence: u32, checkpoint: bool) -> Entry {
    let (input_id, checkpoint) = (format!("i{sequence}"), checkpoint.then(|| sequence.into()));
    Entry {
        sequence,
        input_id,
        at: Millis(sequence.into()),
        wall_ms: 5,
        input: Input::Deadline,
        events: vec![],
        checkpoint,
    }
}

pub async fn session(store: &Store, id: &str, kind: SessionKind) -> SessionRecord {
    let (tokens, entries) = (&[(Seat(3), format!("secret-of-{id}"))], &[entry(0, false)]);
    let new = NewSession {
        id,
        study_name: "s",
        study_hash: &source().hash(),
        kind,
        created_ms: 1,
        tokens,
        entries,
    };
    store.create_session(new).await.unwrap()
}
