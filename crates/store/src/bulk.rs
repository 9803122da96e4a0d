//! Statements over many rows at once, since each statement is a round trip.

use itertools::Itertools;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::error::BoxDynError;
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::SessionNumber;
use crate::database::Engine;

const MOST_ROWS: usize = 128;

/// `head` names `width` columns, and `bind` adds as many values. `tail` follows the values.
pub(crate) async fn insert<T>(
    (connection, engine): (&mut AnyConnection, Engine),
    (head, width, tail): (&str, usize, &str),
    mut rows: &[T],
    bind: impl Fn(&T, &mut AnyArguments) -> Result<(), BoxDynError>,
) -> Result<Vec<AnyRow>, sqlx::Error> {
    let mut returned = Vec::new();
    while !rows.is_empty() {
        // Powers of two, so that the connection's cache holds every length of statement.
        let (chunk, rest) = rows.split_at((1 << rows.len().ilog2()).min(MOST_ROWS));
        // SQLite searches its numbered parameters one by one.
        let values = match engine {
            Engine::Sqlite => vec![format!("({}?)", "?,".repeat(width - 1)); chunk.len()].join(","),
            Engine::Postgres => (0..chunk.len())
                .map(|row| format!("(${})", (1..=width).map(|it| row * width + it).join(",$")))
                .join(","),
        };
        let mut arguments = AnyArguments::default();
        chunk.iter().try_for_each(|row| bind(row, &mut arguments)).map_err(sqlx::Error::Encode)?;
        let query =
            sqlx::query_with(AssertSqlSafe(format!("INSERT INTO {head} VALUES {values} {tail}")), arguments);
        returned.extend(query.fetch_all(&mut *connection).await?);
        rows = rest;
    }
    Ok(returned)
}

/// For `IN (…)`.
pub(crate) fn listed(sessions: impl IntoIterator<Item = SessionNumber>) -> String {
    sessions.into_iter().map(|session| session.0).join(",")
}
