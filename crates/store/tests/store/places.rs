use tablemate_store::{Entry, SessionFilter, SessionKind, SessionRecord, Store};
use tablemate_study::{Cell, Claim, Event, Input, Levels, Millis, Oversight, Status, next_cell};
use tokio::task::JoinSet;

use crate::groups::queue;
use crate::support::{Place, entry, logged, session};

fn cells(count: u32) -> Vec<Cell> {
    (0..count)
        .map(|n| Cell { between: Levels::from([("f".into(), n.to_string())]), ..Cell::default() })
        .collect()
}

fn claim(stratum: &str, places: Option<u64>, places_in_stratum: Option<u64>) -> Claim {
    Claim { stratum: stratum.into(), places, places_in_stratum, kept_for: Some(Millis(1000)) }
}

async fn a_crowd_of_200_at_two_servers_is_balanced_in_each_stratum_and_pilots_take_no_place(place: Place) {
    let mut arrivals = JoinSet::new();
    for (number, store) in (0..200).zip([place.store().await, place.store().await].into_iter().cycle()) {
        let kind = if number < 20 { SessionKind::Pilot } else { SessionKind::Real };
        let claim =
            if number % 3 == 0 { claim("older", None, Some(48)) } else { claim("younger", None, None) };
        arrivals.spawn(async move {
            let record = session(&store, &number.to_string(), kind).await;
            let cell = store
                .assign(&record, (&claim, 0), |taken| next_cell(&cells(6), taken, number))
                .await
                .unwrap();
            assert_eq!(store.assign(&record, (&claim, 0), |_| panic!("assigned twice")).await.unwrap(), cell);
            cell
        });
    }
    assert_eq!(arrivals.join_all().await.iter().filter(|cell| cell.is_none()).count(), 60 - 48);
    let counts = place.store().await.cell_counts(("s", SessionKind::Real), Millis(1000), 0).await.unwrap();
    let counts: Vec<_> = counts.iter().map(|it| (it.stratum.as_str(), it.running)).collect();
    assert_eq!(counts, [[("older", 8); 6], [("younger", 20); 6]].concat());
}

async fn arrive(store: &Store, id: &str, now_ms: i64) -> (SessionRecord, Option<Cell>) {
    let record = session(store, id, SessionKind::Real).await;
    store.append(record.number, &[Entry { wall_ms: now_ms, ..entry(1, false) }]).await.unwrap();
    let cell = store
        .assign(&record, (&claim("", Some(5), None), now_ms), |taken| next_cell(&cells(5), taken, 1))
        .await;
    (record, cell.unwrap())
}

async fn the_cell_of_someone_who_withdraws_is_excluded_or_falls_silent_is_given_out_again(place: Place) {
    let (store, mut first) = (place.store().await, Vec::new());
    for id in ["completes", "withdraws", "is-excluded", "is-paused", "falls-silent"] {
        first.push(arrive(&store, id, 5).await);
    }
    assert_eq!(arrive(&store, "too-many", 5).await.1, None);
    let log = async |who: usize, events: &[Event]| {
        let entries: Vec<_> =
            (2..).zip(events).map(|(sequence, event)| logged(sequence, event.clone())).collect();
        store.append(first[who].0.number, &entries).await.unwrap()
    };
    let [complete, withdrawn] =
        [Status::Complete, Status::Withdrawn].map(|status| Event::SessionEnded { status });
    let excluded = Event::Excluded { reason: "test".into() };
    log(0, &[complete.clone(), excluded.clone(), Event::Included]).await;
    log(3, &[Event::Paused]).await;

    log(1, &[withdrawn]).await;
    assert_eq!(arrive(&store, "second", 900).await.1, first[1].1);
    log(2, &[complete, excluded]).await;
    assert_eq!(arrive(&store, "third", 900).await.1, first[2].1);
    assert_eq!(arrive(&store, "too-soon", 1005).await.1, None);
    assert_eq!(arrive(&store, "fourth", 1006).await.1, first[4].1);
    assert_eq!(arrive(&store, "last", 1006).await.1, None);
}

async fn a_group_holds_its_place_only_while_one_of_its_people_may_complete(place: Place) {
    let store = place.store().await;
    let people =
        [session(&store, "a", SessionKind::Real).await, session(&store, "b", SessionKind::Real).await];
    queue(&store, &people[0], "en", 0).await;
    let group = queue(&store, &people[1], "en", 0).await.unwrap().group;
    store.assign(&group, (&claim("", None, None), 0), |_| Cell::default()).await.unwrap();
    for (record, status, taken) in [
        (&group, Status::Complete, 1),
        (&people[0], Status::Withdrawn, 1),
        (&people[1], Status::NoPartner, 0),
    ] {
        store.append(record.number, &[logged(1, Event::SessionEnded { status })]).await.unwrap();
        assert_eq!(
            store.cell_counts(("s", SessionKind::Real), Millis(1000), 0).await.unwrap()[0].taken(),
            taken
        );
    }
}

async fn of_the_researchers_orders_only_resuming_renews_an_absent_persons_place(place: Place) {
    let store = place.store().await;
    let (record, _) = arrive(&store, "absent", 5).await;
    let active = SessionFilter { active_since_ms: Some(4000), ..SessionFilter::default() };
    for (sequence, order, last, count) in
        [(2, Oversight::Advance { step: 1 }, 5, 0), (3, Oversight::Resume, 5000, 1)]
    {
        let order = Entry { wall_ms: 5000, input: Input::Oversee { order }, ..entry(sequence, false) };
        store.append(record.number, &[order]).await.unwrap();
        assert_eq!(store.summary(record.number).await.unwrap().active_ms, last);
        assert_eq!(store.find_sessions(&active).await.unwrap().len() as u64, count);
        assert_eq!(
            store.cell_counts(("s", SessionKind::Real), Millis(1000), 5000).await.unwrap()[0].running,
            count
        );
    }
}

on_both!(
    of_the_researchers_orders_only_resuming_renews_an_absent_persons_place,
    a_group_holds_its_place_only_while_one_of_its_people_may_complete,
    a_crowd_of_200_at_two_servers_is_balanced_in_each_stratum_and_pilots_take_no_place,
    the_cell_of_someone_who_withdraws_is_excluded_or_falls_silent_is_given_out_again
);
