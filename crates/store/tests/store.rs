use std::collections::BTreeMap;

use tablemate_bml::SpeechTiming;
use tablemate_store::{Entry, Error, Membership, NewSession, SessionKind, SessionRecord, Store};
use tablemate_study::{
    Cell, Input, Levels, Member, Millis, Outline, Queueing, Seat, StudySource, content_hash, next_cell,
};
use tempfile::{TempDir, tempdir};
use tokio::task::JoinSet;

fn source() -> StudySource {
    StudySource {
        files: BTreeMap::from([("study.toml".into(), b"text".into())]),
        overrides: vec!["a=b".into()],
    }
}

async fn fresh() -> (Store, TempDir) {
    let folder = tempdir().unwrap();
    let store = Store::create(folder.path()).await.unwrap();
    let outline = Outline {
        distrust_rotation: None,
        rotations: Vec::new(),
        title: "T".into(),
        report_note: None,
        factors: vec![],
        conditions: vec![],
        link_parameters: vec![],
        questionnaires: vec![],
        ..Outline::default()
    };
    store.put_study(&source(), &outline).await.unwrap();
    (store, folder)
}

fn entry(sequence: u32, checkpoint: bool) -> Entry {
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

async fn session(store: &Store, id: &str, kind: SessionKind) -> SessionRecord {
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

#[tokio::test]
async fn what_was_stored_is_there_after_reopening_and_tokens_are_not() {
    let (store, folder) = fresh().await;
    let record = session(&store, "a", SessionKind::Real).await;
    let later: Vec<Entry> = (1..100).map(|sequence| entry(sequence, sequence % 40 == 0)).collect();
    store.append(record.number, &later).await.unwrap();
    store.close().await;
    let file = std::fs::read(folder.path().join("tablemate.sqlite")).unwrap();
    assert!(!file.windows(9).any(|bytes| bytes == b"secret-of"));

    let store = Store::open(folder.path()).await.unwrap();
    assert_eq!(store.entries(record.number).await.unwrap()[1..], later);
    assert_eq!(store.entries_since_checkpoint(record.number).await.unwrap(), later[79..]);
    assert_eq!(store.study_source(&record.study_hash).await.unwrap(), source());
    assert_eq!(store.seat_of_token("secret-of-a").await.unwrap(), Some((record, Seat(3))));
    assert_eq!(store.seat_of_token("secret-of-b").await.unwrap(), None);
}

#[tokio::test]
async fn a_conflict_stores_nothing_and_fails_no_other_session() {
    let (store, _folder) = fresh().await;
    let (a, b) =
        (session(&store, "a", SessionKind::Real).await, session(&store, "b", SessionKind::Real).await);
    let (clashing, fine) = ([entry(1, false), entry(0, false)], [entry(1, false)]);
    let (failed, stored) = tokio::join!(store.append(a.number, &clashing), store.append(b.number, &fine));
    assert!(matches!(failed, Err(Error::Conflict)) && stored.is_ok());
    assert_eq!(store.input_ids(a.number).await.unwrap(), ["i0"]);
    assert_eq!(store.input_ids(b.number).await.unwrap(), ["i0", "i1"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_at_two_servers_is_balanced_and_simulated_sessions_take_no_real_cell() {
    let (first, folder) = fresh().await;
    let second = Store::open(folder.path()).await.unwrap();
    let cells: Vec<Cell> = (0..6)
        .map(|n| Cell {
            turns: Default::default(),
            between: Levels::from([("f".into(), n.to_string())]),
            order: vec![],
        })
        .collect();
    let mut arrivals = JoinSet::new();
    for (number, store) in (0..100).zip([first, second].into_iter().cycle()) {
        let (cells, kind) =
            (cells.clone(), if number % 10 == 0 { SessionKind::Simulated } else { SessionKind::Real });
        arrivals.spawn(async move {
            let record = session(&store, &number.to_string(), kind).await;
            let cell = store.assign(&record, |taken| next_cell(&cells, taken, number)).await.unwrap();
            assert_eq!(store.assign(&record, |_| panic!("assigned twice")).await.unwrap(), cell);
            (kind, cell)
        });
    }
    let assigned = arrivals.join_all().await;
    for cell in cells {
        assert_eq!(assigned.iter().filter(|&got| *got == (SessionKind::Real, cell.clone())).count(), 15);
    }
}

async fn queue(store: &Store, record: &SessionRecord, language: &str, now_ms: i64) -> Option<Membership> {
    let (answers, devices) = Default::default();
    let member = Member { session: record.id.clone(), at: Millis::ZERO, step: 1, answers, devices };
    let found = |members: Vec<Member>| {
        Ok::<_, Error>((format!("{}+{}", members[0].session, members[1].session), vec![entry(0, false)]))
    };
    let queueing = Queueing { size: 2, until: Millis(1000), member };
    store.queue(record, (language, &queueing), now_ms, found).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_at_two_servers_is_paired_with_nobody_in_two_pairs_or_in_half_of_one() {
    let (first, folder) = fresh().await;
    let second = Store::open(folder.path()).await.unwrap();
    let mut arrivals = JoinSet::new();
    for (number, store) in (0..41).zip([first.clone(), second].into_iter().cycle()) {
        arrivals.spawn(async move {
            let record = session(&store, &number.to_string(), SessionKind::Real).await;
            queue(&store, &record, "en", 0).await;
            let has_left = number % 5 == 0 && store.unqueue(record.number).await.unwrap().is_none();
            (record, has_left)
        });
    }
    let (mut pairs, mut waiting) = (BTreeMap::<String, BTreeMap<Seat, String>>::new(), 0);
    for (record, has_left) in arrivals.join_all().await {
        match first.membership(record.number).await.unwrap() {
            Some(Membership { group, seat, .. }) => {
                assert!(!has_left && pairs.entry(group.id).or_default().insert(seat, record.id).is_none())
            }
            None => waiting += u32::from(!has_left),
        }
    }
    assert!(waiting <= 1 && pairs.len() >= 16);
    for (name, seats) in pairs {
        assert_eq!(name, format!("{}+{}", seats[&Seat(0)], seats[&Seat(1)]));
    }
}

#[tokio::test]
async fn nobody_is_paired_with_a_simulated_person_another_language_or_someone_long_gone() {
    let (store, _folder) = fresh().await;
    let real = SessionKind::Real;
    for (id, kind, language, now_ms) in [
        ("gone", real, "en", 0),
        ("bot", SessionKind::Simulated, "en", 9000),
        ("ko", real, "ko", 9000),
        ("a", real, "en", 9000),
    ] {
        assert_eq!(queue(&store, &session(&store, id, kind).await, language, now_ms).await, None);
    }
    let pair = queue(&store, &session(&store, "b", real).await, "en", 9500).await.unwrap();
    assert_eq!((pair.group.id.as_str(), pair.seat), ("a+b", Seat(1)));
}

#[tokio::test]
async fn the_first_recording_of_a_line_is_kept_and_only_recordings_are_audio() {
    let (store, _folder) = fresh().await;
    let timing = |wav: &[u8]| SpeechTiming { audio: Some(content_hash(wav)), ..SpeechTiming::estimate("Hi") };
    assert_eq!(store.put_recording("v", "Hi", &timing(b"one"), b"one").await.unwrap(), timing(b"one"));
    assert_eq!(store.put_recording("v", "Hi", &timing(b"two"), b"two").await.unwrap(), timing(b"one"));
    assert_eq!(store.audio(&content_hash(b"one")).await.unwrap().unwrap(), b"one");
    assert_eq!(store.audio(&content_hash(b"text")).await.unwrap(), None);
}

#[tokio::test]
async fn a_wrong_folder_or_a_newer_database_is_refused() {
    let (store, folder) = fresh().await;
    assert!(matches!(Store::open(&folder.path().join("typo")).await, Err(Error::NoData(_))));
    store.close().await;
    let path = folder.path().join("tablemate.sqlite");
    let mut file = std::fs::read(&path).unwrap();
    file[63] = 99; // The last byte of the header's `user_version`.
    std::fs::write(&path, file).unwrap();
    assert!(Store::open(folder.path()).await.err().unwrap().to_string().contains("newer version"));
}
