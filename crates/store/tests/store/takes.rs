use std::fs::{self, File, OpenOptions};
use std::io::Write;

use tablemate_store::{
    ChunkLabel, Kept, MOST_BYTES_A_SEAT, SessionKind, SessionNumber, SessionRecord, Store, TakeFiles,
};
use tablemate_study::{Millis, Seat};
use tempfile::{TempDir, tempdir};

fn session(id: &str) -> SessionRecord {
    let (study_name, study_hash, created_ms) = Default::default();
    SessionRecord {
        number: SessionNumber(1),
        id: id.into(),
        study_name,
        study_hash,
        kind: SessionKind::Real,
        created_ms,
    }
}

async fn fresh() -> (Store, TakeFiles, TempDir) {
    let folder = tempdir().unwrap();
    let store = Store::create(folder.path()).await.unwrap();
    let files = store.take_files(&session("s1"), Seat(0), "take").unwrap();
    (store, files, folder)
}

fn keep(files: &TakeFiles, number: u32, text: &str) -> Kept {
    files.keep(ChunkLabel { number, elapsed_ms: Millis::ZERO, last: false }, text.as_bytes()).unwrap()
}

fn contents(files: &TakeFiles) -> Vec<String> {
    let media = fs::read_to_string(files.media()).unwrap();
    let chunks = files.chunks().unwrap();
    chunks.iter().map(|chunk| media[chunk.offset as usize..][..chunk.length as usize].to_owned()).collect()
}

#[tokio::test]
async fn chunks_that_come_twice_at_once_and_in_any_order_are_kept_once() {
    let (_, files, _folder) = fresh().await;
    std::thread::scope(|scope| {
        for number in [2, 0, 1, 0, 2, 1] {
            let files = &files;
            scope.spawn(move || assert_eq!(keep(files, number, &format!("chunk {number}")), Kept::OnDisk));
        }
    });
    keep(&files, 1, "another");
    assert_eq!(contents(&files), ["chunk 0", "chunk 1", "chunk 2"]);
}

#[tokio::test]
async fn what_a_crash_left_half_written_is_overwritten() {
    let (_, files, _folder) = fresh().await;
    keep(&files, 0, "one");
    for (path, rest) in
        [(files.media().to_owned(), "tw"), (files.media().with_extension("index"), "{\"number\":1,")]
    {
        OpenOptions::new().append(true).open(path).unwrap().write_all(rest.as_bytes()).unwrap();
    }
    assert_eq!(contents(&files), ["one"]);
    keep(&files, 1, "two");
    assert_eq!(contents(&files), ["one", "two"]);
    assert_eq!(fs::read_to_string(files.media()).unwrap(), "onetwo");
}

#[tokio::test]
async fn a_full_seat_takes_nothing_new_and_fills_no_other() {
    let (store, files, _folder) = fresh().await;
    keep(&files, 0, "one");
    File::create(files.media().with_file_name("0-other.media")).unwrap().set_len(MOST_BYTES_A_SEAT).unwrap();
    assert_eq!([keep(&files, 0, "one"), keep(&files, 1, "two")], [Kept::OnDisk, Kept::SeatFull]);
    for (id, seat) in [("s2", 0), ("s1", 1)] {
        assert_eq!(
            keep(&store.take_files(&session(id), Seat(seat), "take").unwrap(), 0, "one"),
            Kept::OnDisk
        );
    }
}

#[tokio::test]
async fn only_plain_names_become_paths() {
    let (store, _, _folder) = fresh().await;
    for name in ["", "..", "a/b", "a\\b", "a.index", "é", &"a".repeat(41)] {
        assert!(store.take_files(&session("s1"), Seat(0), name).is_none(), "{name}");
        assert!(store.take_files(&session(name), Seat(0), "take").is_none(), "{name}");
    }
}
