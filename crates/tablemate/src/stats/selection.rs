//! The cells that a test is to be made on, as a row for each person, whatever shape their table has.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use tablemate_sheets::{Data, Row};

use super::arguments::{StatsArguments, Test};

/// Such a column is taken only if it is asked for.
const IDS: [&str; 14] = [
    "",
    "id",
    "subject",
    "subj",
    "participant",
    "person",
    "pid",
    "session",
    "case",
    "row",
    "item",
    "category",
    "number",
    "seat",
];
const MOST_MEASURES: usize = 500;

/// A cell, by its row and column.
pub type Cell<'d> = Option<(&'d Row, usize)>;

pub struct Selection<'d> {
    pub data: &'d Data,
    pub arguments: &'d StatsArguments,
    pub rows: Vec<&'d Row>,
    /// Of the measures.
    pub names: Vec<String>,
    /// The factors that the measures cross, each with its number of levels.
    pub within: Vec<(String, usize)>,
    pub people: Vec<Person<'d>>,
    pub used: usize,
    pub dropped: usize,
}

pub struct Person<'d> {
    /// Their value in each column of `--by`, unless one is missing.
    pub group: Option<Vec<String>>,
    pub cells: Vec<Cell<'d>>,
}

/// Codes and levels are the same in any letter case, and 2 is 2.0.
pub fn code(data: &Data, row: &Row, column: usize) -> Option<String> {
    let number = data.number(row, column).ok().flatten().filter(|number| number.abs() < 1e15);
    number.map(|number| number.to_string()).or_else(|| Some(data.text(row, column)?.to_lowercase()))
}

pub fn codes(data: &Data, row: &Row, columns: &[usize]) -> Option<Vec<String>> {
    columns.iter().map(|&column| code(data, row, column)).collect()
}

pub fn columns(data: &Data, names: &[String]) -> Result<Vec<usize>> {
    let found: Vec<usize> = names.iter().map(|name| data.column(name.trim())).try_collect()?;
    ensure!(found.iter().all_unique(), "a column is named twice in {}", names.join(","));
    Ok(found)
}

impl<'d> Selection<'d> {
    pub fn new(data: &'d Data, arguments: &'d StatsArguments) -> Result<Self> {
        let (names, within, people, used, dropped) = Default::default();
        let rows = filtered(data, &arguments.filters)?;
        let mut selection = Self { data, arguments, rows, names, within, people, used, dropped };
        let by = columns(data, &arguments.by)?;
        match &arguments.value {
            Some(value) => selection.gather(data.column(value)?, &by)?,
            None => selection.take_columns(&by)?,
        }
        Ok(selection)
    }

    fn take_columns(&mut self, by: &[usize]) -> Result<()> {
        let (data, arguments) = (self.data, self.arguments);
        let mut measures = columns(data, &arguments.columns)?;
        if measures.is_empty() {
            let taken =
                [by, &columns(data, &arguments.id)?, &columns(data, arguments.chosen.as_slice())?].concat();
            measures = (0..data.table.header.cells.len())
                .filter(|column| !taken.contains(column) && self.is_measure(*column))
                .collect();
        }
        ensure!(!measures.is_empty(), "no column holds numbers; name the columns with --columns");
        ensure!(measures.len() <= MOST_MEASURES, "a test takes at most {MOST_MEASURES} columns");
        self.names = measures.iter().map(|&column| data.name(column).into()).collect();
        self.within.extend((measures.len() > 1).then(|| ("columns".into(), measures.len())));
        let person = |&row: &&'d Row| Person {
            group: codes(data, row, by),
            cells: measures.iter().map(|&column| Some((row, column))).collect(),
        };
        self.people = self.rows.iter().map(person).collect();
        Ok(())
    }

    /// A column with a slip in it still counts, so that the slip is reported and the column is not lost.
    fn is_measure(&self, column: usize) -> bool {
        let name = self.data.name(column).to_lowercase().replace([' ', '-'], "_");
        let is_id = IDS.contains(&name.as_str()) || name.ends_with("_id") || name.starts_with("unnamed:");
        let cells = self.rows.iter().filter_map(|row| self.data.text(row, column)).collect_vec();
        let is_number = |cell: &&&str| {
            cell.trim_start_matches(['-', '−', '+', '.']).starts_with(char::is_numeric)
                && !cell.contains([':', '/'])
        };
        let numbers = cells.iter().filter(is_number).count();
        !is_id && !cells.is_empty() && (self.arguments.test == Test::Kappa || 2 * numbers >= cells.len())
    }

    fn gather(&mut self, value: usize, by: &[usize]) -> Result<()> {
        let (data, arguments) = (self.data, self.arguments);
        let (ids, within) = (columns(data, &arguments.id)?, columns(data, &arguments.within)?);
        let levels_of = |&column: &usize| {
            self.rows.iter().filter_map(|row| code(data, row, column)).sorted().dedup().collect_vec()
        };
        let levels = within.iter().map(levels_of).collect_vec();
        let crossings =
            levels.iter().cloned().multi_cartesian_product().take(MOST_MEASURES + 1).collect_vec();
        ensure!(
            (1..=MOST_MEASURES).contains(&crossings.len()),
            "--within must give from 1 to {MOST_MEASURES} conditions"
        );
        let mut people = BTreeMap::<Vec<String>, Person>::new();
        for &row in &self.rows {
            let place =
                codes(data, row, &within).and_then(|own| crossings.iter().position(|known| *known == own));
            let Some((id, place)) = codes(data, row, &ids).zip(place) else {
                self.dropped += 1;
                continue;
            };
            let (name, group) = (id.join(" "), codes(data, row, by));
            let person = people
                .entry(id)
                .or_insert_with(|| Person { group: group.clone(), cells: vec![None; crossings.len()] });
            ensure!(
                person.group == group,
                "line {}: `{name}` is in another group here; put what varies within a person under --within",
                row.line
            );
            if let Some((first, _)) = person.cells[place].replace((row, value)) {
                bail!(
                    "line {}: `{name}` has another score in line {}; choose rows with --where, or tell them apart with --within",
                    row.line,
                    first.line
                );
            }
        }
        self.names = if within.is_empty() {
            vec![data.name(value).into()]
        } else {
            crossings.iter().map(|own| own.join(" ")).collect()
        };
        self.within =
            within.iter().zip(&levels).map(|(&column, own)| (data.name(column).into(), own.len())).collect();
        self.people = people.into_values().collect();
        Ok(())
    }

    /// Everyone who has a group and every measure. It counts the others as dropped.
    pub fn complete<T>(
        &mut self,
        read: impl Fn(&Data, &Row, usize) -> Result<Option<T>>,
    ) -> Result<Vec<(Vec<String>, Vec<T>)>> {
        let mut complete = Vec::new();
        for Person { group, cells } in &self.people {
            let read = |cell: &Cell| cell.map_or(Ok(None), |(row, column)| read(self.data, row, column));
            let values: Vec<Option<T>> = cells.iter().map(read).try_collect()?;
            complete.extend(group.clone().zip(values.into_iter().collect()));
        }
        (self.used, self.dropped) = (complete.len(), self.dropped + self.people.len() - complete.len());
        Ok(complete)
    }

    pub fn numbers(&mut self) -> Result<Vec<(Vec<String>, Vec<f64>)>> {
        self.complete(|data, row, column| Ok(data.number(row, column)?))
    }

    /// Each measure's numbers in each group, whatever else their person lacks.
    pub fn samples(&mut self) -> Result<Vec<(String, Vec<f64>)>> {
        let mut samples = BTreeMap::<(usize, &[String]), Vec<f64>>::new();
        for Person { group, cells } in &self.people {
            let numbers: Vec<_> = cells
                .iter()
                .map(|cell| cell.map_or(Ok(None), |(row, column)| self.data.number(row, column)))
                .try_collect()?;
            let found = group
                .iter()
                .cartesian_product(numbers.into_iter().enumerate())
                .filter_map(|(group, (measure, number))| Some(((measure, &group[..]), number?)));
            let count = found.map(|(key, number)| samples.entry(key).or_default().push(number)).count();
            *if count > 0 { &mut self.used } else { &mut self.dropped } += 1;
        }
        let name = |measure: usize, group: &[String]| {
            (self.names.len() > 1 || group.is_empty())
                .then_some(&self.names[measure])
                .into_iter()
                .chain(group)
                .join(" ")
        };
        Ok(samples.into_iter().map(|((measure, group), numbers)| (name(measure, group), numbers)).collect())
    }
}

fn filtered<'d>(data: &'d Data, filters: &[String]) -> Result<Vec<&'d Row>> {
    let mut wanted = BTreeMap::<usize, Vec<String>>::new();
    for filter in filters {
        let (name, value) =
            filter.split_once('=').ok_or_else(|| anyhow!("write --where {filter} as COLUMN=VALUE"))?;
        let (column, value) = (data.column(name.trim())?, value.trim().to_lowercase());
        let is_there = data.table.rows.iter().any(|row| row.cells[column].to_lowercase() == value);
        ensure!(is_there, "no row has `{value}` under `{}`", data.name(column));
        wanted.entry(column).or_default().push(value);
    }
    let is_kept = |row: &&Row| {
        wanted.iter().all(|(&column, values)| values.contains(&row.cells[column].to_lowercase()))
    };
    let rows = data.table.rows.iter().filter(is_kept).collect_vec();
    ensure!(
        !rows.is_empty(),
        "there are no rows {}",
        if filters.is_empty() { "under the header" } else { "that pass every --where" }
    );
    Ok(rows)
}
