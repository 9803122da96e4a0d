//! Each test that takes a `Place` runs on SQLite and on PostgreSQL.

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[tokio::test(flavor = "multi_thread")]
            async fn sqlite() {
                super::$test(crate::support::Place::sqlite()).await
            }

            #[tokio::test(flavor = "multi_thread")]
            async fn postgres() {
                super::$test(crate::support::Place::postgres().await).await
            }
        }
    )*};
}

mod access;
mod groups;
mod leases;
mod log;
mod migrations;
mod people;
mod places;
mod postgres;
mod support;
mod takes;
