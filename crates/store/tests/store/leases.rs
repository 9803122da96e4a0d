use tablemate_store::{Error, SessionKind};

use crate::support::{Place, entry, session};

#[tokio::test]
async fn a_session_is_held_by_one_living_server_and_one_that_lost_it_appends_no_more() {
    let place = Place::postgres().await;
    let (first, second) = (place.store().await, place.store().await);
    first.share_as("first:1").await.unwrap();
    second.share_as("second:1").await.unwrap();
    let number = session(&first, "a", SessionKind::Real).await.number;
    let (one, other) = tokio::join!(first.lease(number), second.lease(number));
    let (holder, rival) = match (one.unwrap(), other.unwrap()) {
        (true, false) => (first, second),
        (false, true) => (second, first),
        both => panic!("{both:?}"),
    };
    holder.give_sign_of_life().await.unwrap();
    assert_eq!(rival.holder(number).await.unwrap(), rival.peers().await.unwrap().pop());
    assert!(matches!(rival.append(number, &[entry(1, false)]).await, Err(Error::Conflict)));
    holder.append(number, &[entry(1, false)]).await.unwrap();

    holder.stop_sharing().await.unwrap();
    assert!(rival.holder(number).await.unwrap().is_none() && rival.lease(number).await.unwrap());
    assert!(matches!(holder.append(number, &[entry(2, false)]).await, Err(Error::Conflict)));
    rival.append(number, &[entry(2, false)]).await.unwrap();
}
