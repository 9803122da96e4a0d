use tablemate_store::Ticket;

use crate::support::Place;

async fn a_ticket_runs_out_and_a_link_is_no_login(place: Place) {
    let store = place.store().await;
    store.put_ticket(Ticket::Link("secret"), 1000, 500).await.unwrap();

    assert!(store.has_ticket(Ticket::Link("secret"), 1499).await.unwrap());
    assert!(!store.has_ticket(Ticket::Login("secret"), 1499).await.unwrap());
    assert!(!store.has_ticket(Ticket::Link("secret"), 1500).await.unwrap());
    assert!(!store.take_ticket(Ticket::Link("secret"), 1500).await.unwrap());
}

on_both!(a_ticket_runs_out_and_a_link_is_no_login);
