use tablemate_bml::SpeechTiming;
use tablemate_store::{Admits, ChunkLabel, Enrolment, Error, NewSession, SessionFilter, SessionKind, Store};
use tablemate_study::{Event, Identity, Links, Millis, Seat, Status, content_hash};
use tokio::task::JoinSet;

use crate::groups::{queue, try_queue};
use crate::support::{Place, entry, logged, session, source};

const ANYONE: Admits = Admits { newcomers: true, unfinished: true };

async fn enrol(store: &Store, session: &str, (id, submission): (&str, &str), admits: Admits) -> Enrolment {
    let (tokens, entries) = (&[(Seat(0), format!("secret-of-{session}"))], &[entry(0, false)]);
    let (study_hash, kind) = (&source().hash(), SessionKind::Real);
    let new = NewSession { id: session, study_name: "s", study_hash, kind, created_ms: 1, tokens, entries };
    let identity = Identity { links: Links::Prolific, id: id.into(), submission: Some(submission.into()) };
    store.enrol(new, &identity, admits).await.unwrap()
}

async fn an_id_has_one_session_however_many_devices_arrive_with_it_at_once(place: Place) {
    let (stores, mut arrivals) = ([place.store().await, place.store().await], JoinSet::new());
    for (number, store) in (0..20).zip(stores.clone().into_iter().cycle()) {
        arrivals.spawn(async move {
            enrol(&store, &format!("s{number}"), (["Kim", "KIM"][number % 2], "one"), ANYONE).await
        });
    }
    assert_eq!(arrivals.join_all().await.iter().filter(|it| matches!(it, Enrolment::New(_))).count(), 1);
    let (store, [only]) = (&stores[0], &stores[0].sessions().await.unwrap()[..]) else {
        panic!("several sessions")
    };
    for number in 0..20 {
        assert_eq!(store.seating(&format!("secret-of-s{number}")).await.unwrap().unwrap().session, *only);
    }
    let filter = SessionFilter { id_part: "iM", only_unfinished: true, ..SessionFilter::default() };
    assert_eq!(store.find_sessions(&filter).await.unwrap(), [only.number]);

    let closed = Admits { newcomers: false, unfinished: false };
    assert_eq!(enrol(store, "x", ("kim", "two"), ANYONE).await, Enrolment::OtherSubmission);
    assert_eq!(enrol(store, "x", ("lee", "one"), closed).await, Enrolment::NoNewcomers);
    assert_eq!(enrol(store, "x", ("kim", "one"), closed).await, Enrolment::NoUnfinished);
    assert_eq!(store.seating("secret-of-x").await.unwrap(), None);
    store.append(only.number, &[logged(1, Event::SessionEnded { status: Status::Complete })]).await.unwrap();
    assert_eq!(enrol(store, "x", ("kim", "one"), closed).await, Enrolment::Known(only.clone()));
    assert_eq!(
        store.tally("s").await.unwrap(),
        [(source().hash(), "real".into(), Some("complete".into()), 1)]
    );
}

fn typed_by_wizard(text: &str) -> Event {
    let line = serde_json::json!({
        "type": "said", "seat": 1, "speaker": "agent", "source": "wizard", "ply": 0, "line": "", "category": "",
        "priority": 1.0, "text": text, "attributes": {}, "end": 0,
    });
    serde_json::from_value(line).unwrap()
}

async fn erasing_leaves_nothing_of_a_person_and_all_of_the_others(place: Place) {
    let store = place.store().await;
    store.invite("s", &["annas-key".into(), "spare".into()]).await.unwrap();
    let Enrolment::New(anna) = enrol(&store, "a", ("annas-key", "annas-submission"), ANYONE).await else {
        panic!()
    };
    let other = session(&store, "b", SessionKind::Real).await;
    assert_eq!(store.invitations("s").await.unwrap()[0].session.as_deref(), Some("a"));
    for sequence in 1..300 {
        store
            .append(
                anna.number,
                &[logged(sequence, typed_by_wizard(["Hello, anna.", "Well?"][sequence as usize % 2]))],
            )
            .await
            .unwrap();
        store.append(other.number, &[logged(sequence, typed_by_wizard("Well?"))]).await.unwrap();
    }
    for text in ["Hello, anna.", "Well?"] {
        store.note_typed(anna.number, "v", text).await.unwrap();
        store.put_recording("v", text, &SpeechTiming::estimate(text), text.as_bytes()).await.unwrap();
    }
    store.note_typed(other.number, "v", "Well?").await.unwrap();
    let take = store.take_files(&anna, Seat(0), "take").unwrap();
    take.keep(ChunkLabel { number: 0, elapsed_ms: Millis::ZERO, last: true }, b"sound").unwrap();
    assert_eq!(store.sessions_known_as("Annas-Key").await.unwrap(), std::slice::from_ref(&anna));

    store.erase(&anna).await.unwrap();
    assert!(!take.exist() && !place.has_on_disk("anna"));
    assert_eq!(
        (store.sessions().await.unwrap(), store.erased_sessions().await.unwrap()),
        (vec![other.clone()], vec![anna.clone()])
    );
    assert_eq!(store.seating("secret-of-a").await.unwrap(), None);
    assert!(
        store.identities().await.unwrap().is_empty() && store.entries(anna.number).await.unwrap().is_empty()
    );
    assert!(
        !store.is_invited("s", "annas-key").await.unwrap() && store.is_invited("s", "SPARE").await.unwrap()
    );
    assert_eq!(store.audio(&content_hash(b"Hello, anna.")).await.unwrap(), None);
    assert!(store.audio(&content_hash(b"Well?")).await.unwrap().is_some());
    assert_eq!(store.entries(other.number).await.unwrap().len(), 300);
    assert!(matches!(store.append(anna.number, &[entry(300, false)]).await, Err(Error::Conflict)));
}

async fn a_groups_log_is_erased_with_a_member_but_not_while_the_others_play(place: Place) {
    let store = place.store().await;
    let (a, b) =
        (session(&store, "a", SessionKind::Real).await, session(&store, "b", SessionKind::Real).await);
    queue(&store, &a, "en", 0).await;
    let group = queue(&store, &b, "en", 0).await.unwrap().group;
    assert_eq!(
        store.seating("secret-of-b").await.unwrap().map(|it| (it.session, it.seat)),
        Some((group.clone(), Seat(1)))
    );
    assert!(matches!(store.erase(&group).await, Err(Error::NoPerson(_))));
    store
        .append(group.number, &[tablemate_store::Entry { wall_ms: i64::MAX, ..entry(1, false) }])
        .await
        .unwrap();
    assert!(matches!(store.erase(&a).await, Err(Error::StillPlaying)));

    store.append(group.number, &[entry(2, false)]).await.unwrap();
    assert_eq!(store.erase(&a).await.unwrap(), [a, group]);
    assert_eq!(store.seating("secret-of-b").await.unwrap().unwrap().session, b);
    assert!(store.membership(b.number).await.unwrap().unwrap().homecoming.is_some());
    assert_eq!(store.sessions().await.unwrap(), [b]);
}

async fn someone_erased_in_the_lobby_is_neither_queued_again_nor_given_a_place(place: Place) {
    let store = place.store().await;
    let (a, b) =
        (session(&store, "a", SessionKind::Real).await, session(&store, "b", SessionKind::Real).await);
    queue(&store, &a, "en", 0).await;
    store.erase(&a).await.unwrap();
    assert!(matches!(try_queue(&store, &a, "en", 0).await, Err(Error::Conflict)));
    assert!(matches!(
        store.assign(&a, (&Default::default(), 0), |_| Default::default()).await,
        Err(Error::Conflict)
    ));
    assert_eq!(queue(&store, &b, "en", 0).await, None);
}

#[tokio::test]
async fn erasing_during_a_long_read_holds_up_no_other_session_and_overwrites_afterwards() {
    use sqlx::{Connection, Executor};

    let place = Place::sqlite();
    let store = place.store().await;
    let (a, b) =
        (session(&store, "a", SessionKind::Real).await, session(&store, "b", SessionKind::Real).await);
    store.append(a.number, &[logged(1, typed_by_wizard("anna"))]).await.unwrap();
    let file =
        sqlx::sqlite::SqliteConnectOptions::new().filename(place.folder.path().join("tablemate.sqlite"));
    let mut reader = sqlx::SqliteConnection::connect_with(&file).await.unwrap();
    reader.execute("BEGIN; SELECT COUNT(*) FROM log").await.unwrap();
    let playing = async {
        while store.erased_sessions().await.unwrap().is_empty() {}
        for sequence in 1..4 {
            store.append(b.number, &[entry(sequence, false)]).await.unwrap();
        }
        reader.execute("COMMIT").await.unwrap();
    };
    tokio::join!(store.erase(&a), playing).0.unwrap();
    assert!(!place.has_on_disk("anna"));
}

on_both!(
    someone_erased_in_the_lobby_is_neither_queued_again_nor_given_a_place,
    an_id_has_one_session_however_many_devices_arrive_with_it_at_once,
    erasing_leaves_nothing_of_a_person_and_all_of_the_others,
    a_groups_log_is_erased_with_a_member_but_not_while_the_others_play
);
