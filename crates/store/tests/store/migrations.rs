use sqlx::{AssertSqlSafe, Connection, Executor, SqliteConnection};
use tablemate_store::Store;

#[tokio::test]
async fn a_folder_from_before_the_status_column_learns_how_its_sessions_ended() {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite:{}?mode=rwc", folder.path().join("tablemate.sqlite").display());
    let mut old = SqliteConnection::connect(&url).await.unwrap();
    let script = [
        include_str!("../../migrations/sqlite/0001_initial.sql"),
        include_str!("../../migrations/sqlite/0002_console.sql"),
        include_str!("../../migrations/sqlite/0003_groups.sql"),
        r#"PRAGMA user_version = 3;
        INSERT INTO studies VALUES ('h', '{}', '[]', '{}');
        INSERT INTO sessions VALUES (1, 'a', 's', 'h', 'real', 1), (2, 'b', 's', 'h', 'real', 1);
        INSERT INTO log VALUES (1, 0, '#0', 0, 1, '{}', '[]', '{}'), (2, 0, '#0', 0, 1, '{}', '[]', '{}'),
            (1, 1, '#1', 9, 9, '{}', '[{"type":"paused"},{"type":"session_ended","status":"withdrawn"}]', '{}');"#,
    ];
    old.execute(AssertSqlSafe(script.concat())).await.unwrap();
    old.close().await.unwrap();

    let tally = Store::open(folder.path()).await.unwrap().tally("s").await.unwrap();
    let statuses: Vec<_> = tally.iter().map(|(.., status, count)| (status.as_deref(), *count)).collect();
    assert_eq!(statuses, [(Some("withdrawn"), 1), (None, 1)]);
}
