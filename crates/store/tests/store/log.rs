use tablemate_bml::SpeechTiming;
use tablemate_store::{Announced, ChunkLabel, Entry, Error, SessionKind, Store};
use tablemate_study::{Event, Millis, Seat, Status, content_hash};

use crate::support::{Place, entry, logged, session, source};

async fn what_was_stored_is_there_after_reopening_and_tokens_are_not(place: Place) {
    let store = place.store().await;
    let record = session(&store, "a", SessionKind::Real).await;
    let later: Vec<Entry> = (1..100).map(|sequence| entry(sequence, sequence % 40 == 0)).collect();
    store.append(record.number, &later).await.unwrap();
    store.close().await;
    assert!(!place.has_on_disk("secret-of"));

    let store = place.store().await;
    assert_eq!(store.entries(record.number).await.unwrap()[1..], later);
    assert_eq!(store.entries_since_checkpoint(record.number).await.unwrap(), later[79..]);
    let text = store.log_text(record.number, true).await.unwrap();
    let read: Vec<_> =
        text.entries().map(|it| (it.sequence, it.input_id.to_owned(), it.at, it.wall_ms)).collect();
    assert_eq!(
        read[1..],
        later.iter().map(|it| (it.sequence, it.input_id.clone(), it.at, it.wall_ms)).collect::<Vec<_>>()
    );
    assert!(text.entries().all(|it| (it.input, it.events) == (r#"{"type":"deadline"}"#, "[]")));
    assert_eq!(store.summary(record.number).await.unwrap().length, Millis(99));
    assert_eq!(store.opening_before(record.number, Millis(79)).await.unwrap(), 40);
    assert_eq!(store.study_source(&record.study_hash).await.unwrap(), source());
    assert_eq!(store.seat_of_token("secret-of-a").await.unwrap(), Some((record, Seat(3))));
    assert_eq!(store.seat_of_token("secret-of-b").await.unwrap(), None);
    store.close().await;
    assert!(!place.folder.path().join("tablemate.sqlite-wal").exists());
}

async fn a_conflict_stores_nothing_and_fails_no_other_session(place: Place) {
    let store = place.store().await;
    let (a, b) =
        (session(&store, "a", SessionKind::Real).await, session(&store, "b", SessionKind::Real).await);
    let (clashing, fine) = ([entry(1, false), entry(0, false)], [entry(1, false)]);
    let (failed, stored) = tokio::join!(store.append(a.number, &clashing), store.append(b.number, &fine));
    assert!(matches!(failed, Err(Error::Conflict)) && stored.is_ok());
    assert_eq!(store.input_ids(a.number).await.unwrap(), ["i0"]);
    assert_eq!(store.input_ids(b.number).await.unwrap(), ["i0", "i1"]);
}

async fn the_first_recording_of_a_line_is_kept_and_only_recordings_are_audio(place: Place) {
    let store = place.store().await;
    let timing = |wav: &[u8]| SpeechTiming { audio: Some(content_hash(wav)), ..SpeechTiming::estimate("Hi") };
    assert_eq!(store.put_recording("v", "Hi", &timing(b"one"), b"one").await.unwrap(), timing(b"one"));
    assert_eq!(store.put_recording("v", "Hi", &timing(b"two"), b"two").await.unwrap(), timing(b"one"));
    assert_eq!(store.audio(&content_hash(b"one")).await.unwrap().unwrap(), b"one");
    assert_eq!(store.audio(&content_hash(b"text")).await.unwrap(), None);
}

async fn a_backup_made_while_writing_is_a_whole_data_folder_and_overwrites_nothing(place: Place) {
    let (store, elsewhere) = (place.store().await, tempfile::tempdir().unwrap());
    let (record, out) = (session(&store, "a", SessionKind::Real).await, elsewhere.path().join("copy"));
    store
        .append(record.number, &[logged(1, Event::SessionEnded { status: Status::Complete })])
        .await
        .unwrap();
    let label = ChunkLabel { number: 0, elapsed_ms: Millis::ZERO, last: true };
    store.take_files(&record, Seat(0), "take").unwrap().keep(label, b"sound").unwrap();
    let writing = async {
        for first in (2..100).step_by(2) {
            store.append(record.number, &[entry(first, false), entry(first + 1, true)]).await.unwrap();
        }
    };
    tokio::join!(writing, store.back_up(&out)).1.unwrap();

    let copy = Store::open(&out).await.unwrap();
    let copied = copy.entries(record.number).await.unwrap();
    assert!(copied.len() % 2 == 0 && store.entries(record.number).await.unwrap().starts_with(&copied));
    assert_eq!(copy.summary(record.number).await.unwrap().status, Some(Status::Complete));
    assert_eq!(copy.announced(record.number, Seat(0), "take").await.unwrap(), Announced::Never);
    assert_eq!(copy.study_source(&record.study_hash).await.unwrap(), source());
    assert_eq!(copy.seating("secret-of-a").await.unwrap().unwrap().session, record);
    assert_eq!(std::fs::read(copy.take_files(&record, Seat(0), "take").unwrap().media()).unwrap(), b"sound");
    assert!(store.back_up(&out).await.unwrap_err().to_string().contains("overwrites nothing"));
}

on_both!(
    what_was_stored_is_there_after_reopening_and_tokens_are_not,
    a_conflict_stores_nothing_and_fails_no_other_session,
    the_first_recording_of_a_line_is_kept_and_only_recordings_are_audio,
    a_backup_made_while_writing_is_a_whole_data_folder_and_overwrites_nothing
);

#[tokio::test]
async fn a_wrong_folder_or_a_newer_database_is_refused() {
    let place = Place::sqlite();
    let (store, folder) = (place.store().await, &place.folder);
    assert!(matches!(Store::open(&folder.path().join("typo")).await, Err(Error::NoData(_))));
    store.close().await;
    let path = folder.path().join("tablemate.sqlite");
    let mut file = std::fs::read(&path).unwrap();
    file[63] = 99; // The last byte of the header's `user_version`.
    std::fs::write(&path, file).unwrap();
    assert!(Store::open(folder.path()).await.err().unwrap().to_string().contains("newer version"));
}

#[tokio::test]
async fn a_folder_is_not_opened_with_the_wrong_database_and_no_password_is_shown() {
    let (here, there) = (Place::sqlite(), Place::postgres().await);
    drop((here.store().await, there.store().await));
    let cause = async |place: &Place, url| {
        Store::open_with(place.folder.path(), url).await.err().unwrap().to_string()
    };
    assert!(cause(&there, None).await.contains("give its URL as --database"));
    assert!(cause(&here, there.database.as_deref()).await.contains("leave out --database"));
    let empty = crate::postgres::new_database().await;
    assert!(cause(&there, Some(&empty)).await.contains("holds no Tablemate data"));
    let missing = empty.replace('@', ":hunter2@") + "x";
    let missing = cause(&there, Some(&missing)).await;
    assert!(missing.contains("does not exist") && !missing.contains("hunter2"), "{missing}");
}
