use std::collections::BTreeMap;

use tablemate_store::{Error, Membership, SessionKind, SessionRecord, Store};
use tablemate_study::{Member, Millis, Queueing, Seat};
use tokio::task::JoinSet;

use crate::support::{Place, entry, session};

pub async fn queue(store: &Store, record: &SessionRecord, language: &str, now_ms: i64) -> Option<Membership> {
    try_queue(store, record, language, now_ms).await.unwrap()
}

pub async fn try_queue(
    store: &Store,
    record: &SessionRecord,
    language: &str,
    now_ms: i64,
) -> Result<Option<Membership>, Error> {
    let (answers, devices) = Default::default();
    let member = Member { session: record.id.clone(), at: Millis::ZERO, step: 1, answers, devices };
    let found = |members: Vec<Member>| {
        Ok::<_, Error>((format!("{}+{}", members[0].session, members[1].session), vec![entry(0, false)]))
    };
    let queueing = Queueing { size: 2, until: Millis(1000), member };
    store.queue(record, (language, &queueing), now_ms, found).await
}

async fn a_crowd_at_two_servers_is_paired_with_nobody_in_two_pairs_or_in_half_of_one(place: Place) {
    let first = place.store().await;
    let second = place.store().await;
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

async fn nobody_is_paired_with_a_simulated_person_another_language_or_someone_long_gone(place: Place) {
    let store = place.store().await;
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

on_both!(
    a_crowd_at_two_servers_is_paired_with_nobody_in_two_pairs_or_in_half_of_one,
    nobody_is_paired_with_a_simulated_person_another_language_or_someone_long_gone
);
