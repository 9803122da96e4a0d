//! The command line's tests use this file too.

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

/// The URL of an empty database.
pub async fn new_database() -> String {
    let server = std::env::var("TABLEMATE_TEST_POSTGRES")
        .expect("run the tests by `cargo xtask test`, which starts PostgreSQL");
    let mut connection = PgConnection::connect(&format!("{server}/postgres")).await.unwrap();
    let name = sqlx::query_scalar("SELECT 'test_' || md5(gen_random_uuid()::text)");
    let name: String = name.fetch_one(&mut connection).await.unwrap();
    connection.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    format!("{server}/{name}")
}
