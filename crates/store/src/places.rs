//! The cells that sessions are assigned, and which of them still hold a place.

use std::collections::BTreeMap;

use serde_json::{from_str, to_string};
use sqlx::{AnyConnection, AssertSqlSafe};
use tablemate_study::{Cell, Claim, Millis};

use crate::erasure::refuse_erased;
use crate::log::last_active;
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

/// Without a time, every session counts as running. A group stands as the best of its people does.
async fn count(
    connection: &mut AnyConnection,
    (study, kind): (&str, SessionKind),
    active_since_ms: Option<i64>,
) -> Result<Vec<CellCount>, Error> {
    let plain = "SELECT stratum, cell, 1, COUNT(*) FROM assignments WHERE study_name = $1 AND kind = $2 GROUP BY stratum, cell";
    let [shared, own] = ["s.number", "p.number"].map(last_active);
    let judged = format!(
        "SELECT stratum, cell, standing, COUNT(*) FROM (SELECT stratum, cell, MAX(CASE \
            WHEN s.excluded = 1 OR p.excluded = 1 OR p.status <> 'complete' OR s.status <> 'complete' THEN 0 \
            WHEN p.status = 'complete' THEN 2 \
            WHEN s.paused = 1 OR p.paused = 1 OR s.created_ms >= $3 THEN 1 \
            WHEN {shared} >= $3 OR {own} >= $3 THEN 1 \
            ELSE 0 END) AS standing \
        FROM assignments a JOIN sessions s ON s.number = a.session LEFT JOIN members m ON m.group_session = s.number \
        JOIN sessions p ON p.number = COALESCE(m.session, s.number) \
        WHERE a.study_name = $1 AND a.kind = $2 GROUP BY a.session, stratum, cell) AS places GROUP BY stratum, cell, standing"
    );
    let select = match active_since_ms {
        Some(since) => sqlx::query_as(AssertSqlSafe(judged)).bind(study).bind(kind.name()).bind(since),
        None => sqlx::query_as(plain).bind(study).bind(kind.name()),
    };
    let rows: Vec<(String, String, i64, i64)> = select.fetch_all(connection).await?;
    let mut counts = BTreeMap::new();
    for (stratum, cell, standing, number) in rows {
        let cell: Cell = from_str(&cell)?;
        let empty =
            CellCount { stratum: stratum.clone(), cell: cell.clone(), complete: 0, running: 0, lost: 0 };
        let own = counts.entry((stratum, cell)).or_insert(empty);
        *match standing {
            2 => &mut own.complete,
            1 => &mut own.running,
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
        count(&mut *self.readers.acquire().await?, pool, Some(now_ms - kept_for.0 as i64)).await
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
        refuse_erased(&mut transaction, session.number).await?;
        let earlier =
            sqlx::query_scalar("SELECT cell FROM assignments WHERE session = $1").bind(session.number.0);
        if let Some::<String>(cell) = earlier.fetch_optional(&mut *transaction).await? {
            return Ok(Some(from_str(&cell)?));
        }
        let since = claim.kept_for.map(|time| now_ms - time.0 as i64);
        let counts = count(&mut transaction, (&session.study_name, session.kind), since).await?;
        let in_stratum = counts.iter().filter(|own| own.stratum == claim.stratum);
        let in_stratum: BTreeMap<_, _> = in_stratum.map(|own| (own.cell.clone(), own.taken())).collect();
        if claim.places.is_some_and(|places| counts.iter().map(CellCount::taken).sum::<u64>() >= places)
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
