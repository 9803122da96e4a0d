//! The sheet of situations: a hierarchy by paths, in which each level inherits from those above it.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::{Attribute, Line, Rule, Topic};
use tablemate_bml::Millis;
use tablemate_sheets::Row;

use super::line_sheet::LineSheet;
use super::loader::Loader;
use super::node::{Node, Place, parse_duration};

const USUAL_REST: Millis = Millis(90_000);
const USUAL_PRIORITY: f64 = 3.0;
/// Each is tried twice a second.
const MOST_SITUATIONS: usize = 1000;
const OWN_COLUMNS: [&str; 4] = ["when", "priority", "urgent", "rest"];

/// A situation, with where each of its rules is written.
#[derive(Debug, Clone)]
pub(crate) struct Written {
    pub topic: Arc<Topic>,
    pub places: Vec<Place>,
    /// Its rules in the sheet's own words.
    pub when: Vec<String>,
}

struct Level {
    place: Place,
    when: Option<Rule>,
    written_when: String,
    priority: Option<f64>,
    is_urgent: Option<bool>,
    rest: Option<Millis>,
    does: Option<String>,
    lines: Vec<Line>,
}

pub(super) fn libraries(field: &Node, loader: &mut Loader) -> Vec<Written> {
    let library = |name: &Node| loader.once(name, |known| &mut known.situations, read);
    field.list().iter().filter_map(library).flatten().collect()
}

/// In its one spelling.
pub(super) fn path_in(cell: &str) -> String {
    cell.split(['/', '\\', '>'])
        .map(|part| part.trim().to_lowercase())
        .filter(|part| !part.is_empty())
        .join("/")
}

fn read(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Vec<Written>> {
    let optional = ["priority", "urgent", "rest", "does"];
    let sheet = LineSheet::read(
        (written, named_at),
        &["situation", "when", "line"],
        &optional,
        "situations",
        loader,
    )?;
    let (mut levels, mut order, mut path) = (BTreeMap::<String, Level>::new(), Vec::new(), String::new());
    for row in sheet.rows() {
        let at = sheet.place(row);
        let own = path_in(sheet.cell(row, "situation"));
        path = if own.is_empty() { path } else { own };
        if path.is_empty() {
            loader.error(&at, "the first row needs its `situation`");
            continue;
        }
        match levels.get(&path) {
            Some(level) => refuse_second_thoughts(&sheet, row, &path, level, loader),
            None if order.len() == MOST_SITUATIONS => {
                loader.error(&at, format!("a sheet can have at most {MOST_SITUATIONS} situations"));
                return None;
            }
            None => {
                levels.insert(path.clone(), level(&sheet, row, loader));
                order.push(path.clone());
            }
        }
        if !sheet.cell(row, "line").is_empty() {
            let level = levels.get_mut(&path).expect("it has just been found or made");
            let does = sheet.request(row).or_else(|| level.does.clone());
            level.lines.push(Line { does, ..sheet.line(row, "line", &path, &path, loader) });
        }
    }
    Some(order.iter().filter_map(|path| inherit(path, &levels, loader)).collect())
}

fn level(sheet: &LineSheet, row: &Row, loader: &mut Loader) -> Level {
    let place = sheet.place(row);
    let is_urgent = sheet.parsed(row, "urgent", loader, |cell| match Attribute::parse(cell) {
        Attribute::Flag(flag) => Ok(flag),
        _ => Err(format!("write yes or no, and not `{cell}`")),
    });
    let rest = sheet.parsed(row, "rest", loader, |cell| {
        parse_duration(cell).ok_or(format!("`{cell}` is no time with its unit, such as 90s or 2m"))
    });
    let (when, priority) = (sheet.rule(row, loader), sheet.priority(row, loader));
    let written_when = sheet.cell(row, "when").into();
    Level {
        place,
        when,
        written_when,
        priority,
        is_urgent,
        rest,
        does: sheet.request(row),
        lines: Vec::new(),
    }
}

/// A further wording may repeat its situation's cells, as a spreadsheet's fill-down does, but not change them.
fn refuse_second_thoughts(sheet: &LineSheet, row: &Row, path: &str, first: &Level, loader: &mut Loader) {
    let again = level(sheet, row, loader);
    let differs = [
        again.when.is_some() && again.when != first.when,
        again.priority.is_some() && again.priority != first.priority,
        again.is_urgent.is_some() && again.is_urgent != first.is_urgent,
        again.rest.is_some() && again.rest != first.rest,
    ];
    for (column, _) in OWN_COLUMNS.iter().zip(differs).filter(|(_, differs)| *differs) {
        let row = first.place.line.unwrap_or_default();
        loader.error(
            &again.place,
            format!("`{path}` has another `{column}` in row {row}; give this row a situation of its own"),
        );
    }
}

fn inherit(path: &str, levels: &BTreeMap<String, Level>, loader: &mut Loader) -> Option<Written> {
    let own = &levels[path];
    if own.lines.is_empty() {
        if !levels.keys().any(|other| other.strip_prefix(path).is_some_and(|rest| rest.starts_with('/'))) {
            loader.warning(&own.place, format!("`{path}` has no line, and no situation lies under it"));
        }
        return None;
    }
    let above = path.rmatch_indices('/').filter_map(|(end, _)| levels.get(&path[..end]));
    let chain = std::iter::once(own).chain(above).collect_vec();
    let (rules, places): (Vec<_>, _) =
        chain.iter().filter_map(|level| Some((level.when.clone()?, level.place.clone()))).unzip();
    if rules.is_empty() && loader.faults.iter().all(|fault| fault.file != own.place.file) {
        loader.error(&own.place, format!("`{path}` needs a `when`, of its own or from a situation above it"));
    }
    let priority = chain.iter().find_map(|level| level.priority).unwrap_or(USUAL_PRIORITY);
    let is_urgent = chain.iter().find_map(|level| level.is_urgent).unwrap_or(false);
    let topic = Topic {
        rules,
        rest: chain.iter().find_map(|level| level.rest).unwrap_or(USUAL_REST),
        lines: own.lines.iter().map(|line| Line { priority, is_urgent, ..line.clone() }).collect(),
    };
    let when = chain.iter().map(|level| level.written_when.clone()).filter(|it| !it.is_empty()).collect();
    Some(Written { topic: topic.into(), places, when })
}
