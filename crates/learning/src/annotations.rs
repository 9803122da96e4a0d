//! The table that `elan import` writes, or any with its columns.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_analysis::Observed;
use tablemate_sheets::{Data, Error, Row};
use tablemate_study::{Millis, Seat};

pub struct Mark {
    pub line: usize,
    pub start: Millis,
    pub end: Millis,
    /// In lower case.
    pub tier: String,
    pub value: String,
    /// The number after the tier's participant.
    pub seat: Option<Seat>,
    pub file: String,
    /// Whether it is as it was exported, and so is no coder's word.
    pub is_from_log: bool,
}

impl Mark {
    /// Whose it is, which goes without saying only for someone alone.
    pub fn person(&self, observed: &Observed) -> Result<Seat, Error> {
        let cause = "this is of a group, so `tier_participant` must give the seat, as in `participant 1`";
        if observed.is_group { self.seat.ok_or_else(|| self.fault(cause)) } else { Ok(Seat(0)) }
    }

    pub(crate) fn fault(&self, cause: impl Into<String>) -> Error {
        Error::at(self.line, cause)
    }
}

/// By session.
pub struct Annotations(BTreeMap<String, Vec<Mark>>);

impl Annotations {
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let data = Data::read(name, bytes)?;
        let [session, start, end, tier, value] =
            ["session", "t_ms", "end_ms", "tier", "value"].map(|name| data.column(name));
        let (session, start, end, tier, value) = (session?, start?, end?, tier?, value?);
        let [participant, from_log, file] =
            ["tier_participant", "from_log", "file"].map(|name| data.column(name).ok());
        let text = |row: &Row, column: Option<usize>| {
            column.and_then(|it| data.text(row, it)).unwrap_or_default().to_owned()
        };
        let time = |row: &Row, column| {
            let missing = || Error::at(row.line, format!("`{}` is empty", data.name(column)));
            data.number(row, column)?.map(|ms| Millis(ms as u64)).ok_or_else(missing)
        };
        let mut marks = BTreeMap::<_, Vec<_>>::new();
        for row in &data.table.rows {
            let seat = text(row, participant)
                .to_lowercase()
                .strip_prefix("participant")
                .and_then(|seat| seat.trim().parse().ok());
            marks.entry(text(row, Some(session))).or_default().push(Mark {
                line: row.line,
                start: time(row, start)?,
                end: time(row, end)?,
                tier: text(row, Some(tier)).to_lowercase(),
                value: text(row, Some(value)),
                seat: seat.map(Seat),
                file: text(row, file),
                is_from_log: text(row, from_log).eq_ignore_ascii_case("true"),
            });
        }
        Ok(Self(marks))
    }

    pub fn of(&self, session: &str) -> &[Mark] {
        self.0.get(session).map_or(&[], Vec::as_slice)
    }

    /// It must be there, and have one coder's word for each moment.
    pub fn keep_tier(&mut self, tier: &str) -> Result<(), Error> {
        let known = self.0.values().flatten().map(|mark| mark.tier.clone()).sorted().dedup().collect_vec();
        let tier = tier.trim().to_lowercase();
        if !known.contains(&tier) {
            return Err(Error::new(format!("there is no tier `{tier}`; the tiers are {}", known.join(", "))));
        }
        for marks in self.0.values_mut() {
            marks.retain(|mark| mark.tier == tier);
            marks.sort_by_key(|mark| (mark.seat, mark.start));
            let overlap = |(a, b): &(&Mark, &Mark)| a.seat == b.seat && a.file != b.file && b.start < a.end;
            if let Some((first, second)) = marks.iter().tuple_windows().find(overlap) {
                return Err(second.fault(format!(
                    "{} and {} both cover this moment on `{tier}`; import only one",
                    first.file, second.file
                )));
            }
        }
        Ok(())
    }
}
