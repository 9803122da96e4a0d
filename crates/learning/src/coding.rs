//! Coders' sheets, read back and compared, as in section 4.2 of Bennett et al.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_analysis::stats::{self, Alpha, Kappa, Summary, Untestable};
use tablemate_sheets::{Error, Table, is_missing, parse_number, unguarded};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Code {
    /// In hundredths.
    Priority(u32),
    Category(String),
}

/// One coder's sheet.
pub struct Coding {
    /// Priorities for categories, or else categories for utterances.
    pub is_of_priorities: bool,
    /// By the item in one spelling, with it as written.
    codes: BTreeMap<String, (String, Option<Code>)>,
}

pub struct CodedItem {
    pub item: String,
    /// For each coder, empty where they gave none.
    pub codes: Vec<String>,
    pub mean: Option<f64>,
    pub median: Option<f64>,
    /// The category that more coders gave than any other.
    pub commonest: Option<String>,
}

/// The statistics are of the items that everyone coded.
pub struct Agreement {
    pub items: Vec<CodedItem>,
    pub complete: usize,
    pub kappa: Result<Kappa, Untestable>,
    /// For priorities.
    pub alpha: Option<Result<Alpha, Untestable>>,
}

fn spelling(text: &str) -> String {
    text.split(['/', '\\', '>']).map(|part| part.split_whitespace().join(" ")).join("/").to_lowercase()
}

impl Coding {
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let table = Table::read(name, bytes, &["category", "priority", "utterance"])?;
        let is_of_priorities = table.column("priority").is_some() || table.column("utterance").is_none();
        let [item, code] =
            if is_of_priorities { ["category", "priority"] } else { ["utterance", "category"] }.map(|name| {
                table
                    .column(name)
                    .ok_or_else(|| Error::at(table.header.line, format!("there is no column `{name}`")))
            });
        let (item, code, mut codes) = (item?, code?, BTreeMap::new());
        for row in table.rows.iter().filter(|row| row.cells != table.header.cells) {
            let (item, cell) = (unguarded(&row.cells[item]), unguarded(&row.cells[code]));
            if let Some(stray) = row.cells[table.header.cells.len()..].iter().find(|cell| !cell.is_empty()) {
                return Err(Error::at(
                    row.line,
                    format!(
                        "`{stray}` is under no column; if a cell has a comma in it, put the cell in quotes"
                    ),
                ));
            }
            let code = match parse_number(cell) {
                _ if is_missing(cell) => None,
                _ if item.is_empty() => {
                    return Err(Error::at(row.line, format!("`{cell}` is a code for nothing")));
                }
                _ if !is_of_priorities => Some(Code::Category(spelling(cell))),
                Ok(priority @ 1.0..=3.0) => Some(Code::Priority((100.0 * priority).round() as u32)),
                _ => {
                    return Err(Error::at(
                        row.line,
                        format!("a priority is from 1 to 3, and this is `{cell}`"),
                    ));
                }
            };
            if !item.is_empty() && codes.insert(spelling(item), (item.to_owned(), code)).is_some() {
                return Err(Error::at(row.line, format!("`{item}` is here twice")));
            }
        }
        if codes.values().all(|(_, code)| code.is_none()) {
            return Err(Error::new(format!("nothing is filled in under `{}`", table.header.cells[code])));
        }
        Ok(Self { is_of_priorities, codes })
    }
}

impl Code {
    fn number(&self) -> Option<f64> {
        if let Self::Priority(hundredths) = self { Some(f64::from(*hundredths) / 100.0) } else { None }
    }

    fn written(&self) -> String {
        match self {
            Self::Priority(hundredths) => (f64::from(*hundredths) / 100.0).to_string(),
            Self::Category(name) => name.clone(),
        }
    }
}

/// Rows are matched by their item, so a coder may have sorted them. The sheets must be of one kind.
pub fn agree(codings: &[Coding]) -> Agreement {
    let names: BTreeMap<_, _> =
        codings.iter().rev().flat_map(|it| &it.codes).map(|(key, (name, _))| (key, name)).collect();
    let rows = names
        .keys()
        .map(|&key| codings.iter().map(|it| it.codes.get(key)?.1.as_ref()).collect_vec())
        .collect_vec();
    let complete =
        rows.iter().filter_map(|row| row.iter().copied().collect::<Option<Vec<_>>>()).collect_vec();
    let numbers =
        complete.iter().map(|row| row.iter().filter_map(|code| code.number()).collect_vec()).collect_vec();
    let item = |(name, row): (&&String, &Vec<Option<&Code>>)| {
        let numbers = row.iter().flatten().filter_map(|code| code.number()).collect_vec();
        let commonest = row.iter().flatten().sorted().dedup_with_count().max_set_by_key(|(count, _)| *count);
        CodedItem {
            item: (*name).clone(),
            codes: row.iter().map(|code| code.map(Code::written).unwrap_or_default()).collect(),
            mean: Summary::of(&numbers).map(|summary| summary.mean),
            median: (!numbers.is_empty()).then(|| stats::median(numbers)),
            commonest: commonest.into_iter().exactly_one().ok().map(|(_, code)| code.written()),
        }
    };
    Agreement {
        items: names.values().zip(&rows).map(item).collect(),
        complete: complete.len(),
        kappa: stats::kappa(&complete),
        alpha: codings.iter().all(|it| it.is_of_priorities).then(|| stats::cronbach_alpha(&numbers)),
    }
}
