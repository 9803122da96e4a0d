//! The cells that sessions are assigned, and which of them still hold a place.

use std::collections::BTreeMap;

use serde_json::{from_str, to_string};
use sqlx::AnyConnection;
use tablemate_study::{Cell, Claim, Millis};

use crate::{Error, SessionKind, SessionRecord, Store};

/// How the sessions in one cell of one stratum stand.
#[derive(Debug, Clone, PartialEq)]
pub struct CellCount {
    pub stratum: String,
    pub cell: Cell,
    pub complete: u64,
    pub running: u64,
    /// Ended early, excluded or silent for too long. Their places are free again.
    pub lost: u64,
}

impl CellCount {
    pub fn taken(&self) -> u64 {
        self.complete + self.running
    }
}

async fn count(
    connection: &mut AnyConnection,
    (study, kind): (&str, SessionKind),
    active_since_ms: i64,
) -> Result<Vec<CellCount>, Error> {
    let select = "SELECT stratum, cell, CASE \
            WHEN s.excluded = 1 OR s.status <> 'complete' THEN 'lost' \
            WHEN s.status = 'complete' THEN 'complete' \
            WHEN s.paused = 1 OR s.created_ms >= $3 THEN 'running' \
            WHEN (SELECT wall_ms FROM log WHERE session = s.number ORDER BY sequence DESC LIMIT 1) >= $3 THEN 'running' \
            ELSE 'lost' END AS standing, COUNT(*) \
        FROM assignments a JOIN sessions s ON s.number = a.session \
        WHERE a.study_name = $1 AND a.kind = $2 GROUP BY stratum, cell, standing";
    let select = sqlx::query_as(select).bind(study).bind(kind.name()).bind(active_since_ms);
    let rows: Vec<(String, String, String, i64)> = select.fetch_all(connection).await?;
    let mut counts = BTreeMap::new();
    for (stratum, cell, standing, number) in rows {
        let cell: Cell = from_str(&cell)?;
        let empty =
            CellCount { stratum: stratum.clone(), cell: cell.clone(), complete: 0, running: 0, lost: 0 };
        let own = counts.entry((stratum, cell)).or_insert(empty);
        *match standing.as_str() {
            "complete" => &mut own.complete,
            "running" => &mut own.running,
            _ => &mut own.lost,
        } += number as u64;
    }
    Ok(counts.into_values().collect())
}

impl Store {
    pub async fn cell_counts(
        &self,
        pool: (&str, SessionKind),
        kept_for: Millis,
        now_ms: i64,
    ) -> Result<Vec<CellCount>, Error> {
        count(&mut *self.readers.acquire().await?, pool, now_ms - kept_for.0 as i64).await
    }

    /// Hands the session the cell that `choose` picks from the places taken in its stratum, in one transaction, or
    /// nothing if none is free. Asked again, as after a crash, it gives the same cell.
    pub async fn assign(
        &self,
        session: &SessionRecord,
        (claim, now_ms): (&Claim, i64),
        choose: impl FnOnce(&BTreeMap<Cell, u64>) -> Cell,
    ) -> Result<Option<Cell>, Error> {
        let mut transaction = self.writes.begin().await?;
        let earlier =
            sqlx::query_scalar("SELECT cell FROM assignments WHERE session = $1").bind(session.number.0);
        if let Some::<String>(cell) = earlier.fetch_optional(&mut *transaction).await? {
            return Ok(Some(from_str(&cell)?));
        }
        let since = claim.kept_for.map_or(0, |time| now_ms - time.0 as i64);
        let counts = count(&mut transaction, (&session.study_name, session.kind), since).await?;
        let taken = |own: &CellCount| own.taken() + if claim.kept_for.is_none() { own.lost } else { 0 };
        let in_stratum = counts.iter().filter(|own| own.stratum == claim.stratum);
        let in_stratum: BTreeMap<_, _> = in_stratum.map(|own| (own.cell.clone(), taken(own))).collect();
        if claim.places.is_some_and(|places| counts.iter().map(taken).sum::<u64>() >= places)
            || claim.places_in_stratum.is_some_and(|places| in_stratum.values().sum::<u64>() >= places)
        {
            return Ok(None);
        }
        let cell = choose(&in_stratum);
        let take =
            "INSERT INTO assignments (session, study_name, kind, cell, stratum) VALUES ($1, $2, $3, $4, $5)";
        let take =
            sqlx::query(take).bind(session.number.0).bind(&session.study_name).bind(session.kind.name());
        take.bind(to_string(&cell)?).bind(&claim.stratum).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(Some(cell))
    }
}
