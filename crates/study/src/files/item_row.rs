//! One row of a questionnaire's sheet, read into an item.

use itertools::Itertools;
use tablemate_agent::{FileFaults, Rule, attribute_key, is_name};
use tablemate_sheets::{Row, Table, parse_number};

use super::item::{Item, is_allowed};

use super::template::Template;
use crate::{Answer, Control};

/// Each type, with the columns that shape it.
const TYPES: &[(&str, &[&str])] = &[
    ("likert", &["options", "min", "max", "left", "right"]),
    ("differential", &["min", "max", "left", "right"]),
    ("slider", &["min", "max", "step", "left", "right"]),
    ("choice", &["options"]),
    ("number", &["min", "max", "step"]),
    ("text", &[]),
];
const AGREEMENT_7: &[&str] = &[
    "Strongly disagree",
    "Disagree",
    "Somewhat disagree",
    "Neither agree nor disagree",
    "Somewhat agree",
    "Agree",
    "Strongly agree",
];
const MOST_POINTS: i32 = 21;
const LONGEST_ANSWER: u32 = 5000;

pub(super) struct ItemRow<'a, 'f> {
    pub table: &'a Table,
    pub row: &'a Row,
    pub faults: &'a mut FileFaults<'f>,
}

impl<'a> ItemRow<'a, '_> {
    fn cell(&self, column: &str) -> Option<&'a str> {
        self.table.column(column).map(|index| self.row.cells[index].as_str()).filter(|cell| !cell.is_empty())
    }

    fn error(&mut self, message: impl Into<String>) {
        self.faults.error(self.row.line, message);
    }

    pub fn item(mut self) -> Option<Item> {
        let line = self.row.line;
        let header = &self.table.header.cells;
        let unnamed = |index: usize| header.get(index).is_none_or(String::is_empty);
        let past_header = header.iter().rposition(|name| !name.is_empty()).unwrap_or(0);
        if let Some((_, cell)) = self
            .row
            .cells
            .iter()
            .enumerate()
            .find(|(index, cell)| *index > past_header && unnamed(*index) && !cell.is_empty())
        {
            self.error(format!(
                "`{cell}` is under no column; if a cell has a comma in it, put the cell in quotes"
            ));
        }
        let (id, wording) = (self.cell("item"), self.cell("text"));
        match id {
            None => self.error("this row has no `item`: give it a short name, such as trust_1"),
            Some(id) if !is_name(id) => {
                self.error(format!("`{id}` cannot name an item: use letters, digits, _ and - only"))
            }
            Some(_) => {}
        }
        if wording.is_none() {
            self.error("this row has no `text`");
        }
        let wording = wording.unwrap_or_default();
        let text = Template::parse(wording, |_| line, self.faults);
        let when =
            self.cell("when").and_then(|rule| Rule::parse(rule).map_err(|cause| self.error(cause)).ok());
        let (reversed, required) = (self.flag("reversed").unwrap_or(false), self.flag("required"));
        // A faulty control is reported, and its item kept so that rules that name it are not blamed too.
        let control = self.control();
        let is_text = matches!(control, Some(Control::Text { .. }));
        let scale = self.cell("scale").filter(|_| control.is_some()).map(String::from);
        let reversed = reversed && control.is_some();
        let control = control.unwrap_or(Control::Text { max_length: 0 });
        let required = required.unwrap_or(!is_text);
        let mut item = Item {
            id: id?.into(),
            line,
            wording: wording.into(),
            text,
            translated: None,
            control,
            scale,
            reversed,
            required,
            when,
            correct: None,
        };
        if item.control != (Control::Text { max_length: 0 }) {
            item.correct = self.correct(&item);
        }
        if is_text && (item.scale.is_some() || reversed) {
            self.error("a text item has no score, so it cannot be reversed or part of a scale");
        } else if reversed && item.range().is_none() {
            self.error("a reversed number needs `min` and `max`");
        }
        if let Control::Choice { options } = &item.control
            && (item.scale.is_some() || item.reversed)
        {
            self.check_scored_options(options);
        }
        Some(item)
    }

    /// A rating's is its number or its label.
    fn correct(&mut self, item: &Item) -> Option<Answer> {
        let cell = self.cell("correct")?;
        let is_it = |text: &String| text.to_lowercase() == cell.to_lowercase();
        let number = parse_number(cell).ok();
        let answer = match &item.control {
            Control::Text { .. } => Some(Answer::Text(cell.into())),
            Control::Choice { options } => options.iter().find(|it| is_it(it)).cloned().map(Answer::Text),
            Control::Likert { min, labels } => {
                let labelled = labels.iter().position(is_it).map(|place| f64::from(*min) + place as f64);
                labelled.or(number).map(Answer::Number)
            }
            _ => number.map(Answer::Number),
        };
        let answer = answer.filter(|answer| item.accepts(answer));
        if answer.is_none() {
            self.error(format!("in `correct`, `{cell}` is no answer that this item takes"));
        } else if item.scale.is_some() {
            self.error("an attention check measures no attitude, so it cannot be part of a scale");
        }
        answer
    }

    /// A choice scores by position, which is not what these options say.
    fn check_scored_options(&mut self, options: &[String]) {
        const NO_ANSWERS: &[&str] =
            &["prefer not", "rather not", "don't know", "don’t know", "not applicable", "n/a"];
        if let Some(option) =
            options.iter().find(|option| NO_ANSWERS.iter().any(|words| option.to_lowercase().contains(words)))
        {
            self.error(format!(
                "`{option}` would be scored like an answer; leave it out and set `required` to no"
            ));
        } else if options.iter().all(|option| parse_number(option).is_ok())
            && !(1..).zip(options).all(|(position, option)| parse_number(option) == Ok(f64::from(position)))
        {
            self.error("a choice scores 1, 2, 3 and so on, whatever its options say; use a likert with `min` and `max`");
        }
    }

    fn flag(&mut self, column: &str) -> Option<bool> {
        let cell = self.cell(column)?;
        match cell.to_lowercase().as_str() {
            "yes" | "y" | "true" | "1" | "x" | "✓" => Some(true),
            "r" | "*" | "reversed" if column == "reversed" => Some(true),
            "no" | "n" | "false" | "0" | "-" => Some(false),
            _ => {
                self.error(format!("`{column}` must be yes or no, not `{cell}`"));
                None
            }
        }
    }

    fn number(&mut self, column: &str) -> Option<f64> {
        parse_number(self.cell(column)?).map_err(|cause| self.error(format!("in `{column}`, {cause}"))).ok()
    }

    fn control(&mut self) -> Option<Control> {
        let written = self.cell("type").unwrap_or("likert");
        let key = attribute_key(written).replace("semantic", "");
        let Some(&(kind, uses)) = TYPES.iter().find(|(kind, _)| *kind == key) else {
            self.faults.unknown(
                self.row.line,
                "type",
                written,
                &TYPES.iter().map(|(kind, _)| kind).collect_vec(),
            );
            return None;
        };
        for column in ["options", "min", "max", "step", "left", "right"] {
            if self.cell(column).is_some_and(|cell| cell.contains("{{")) {
                self.error(format!("`{column}` is shown as it is written; placeholders work only in `text`"));
            } else if self.cell(column).is_some() && !uses.contains(&column) {
                self.faults.warning(self.row.line, format!("a {kind} item does not use `{column}`"));
            }
        }
        let (min, max, step) = (self.number("min"), self.number("max"), self.number("step"));
        let [left, right] = ["left", "right"].map(|end| self.cell(end).unwrap_or_default().to_owned());
        let options = self
            .cell("options")
            .unwrap_or_default()
            .split(['|', '\n'])
            .map(|option| option.trim().to_owned());
        let options = options.collect_vec();
        let control = match kind {
            _ if min.zip(max).is_some_and(|(min, max)| min >= max) => Err("`min` must be below `max`".into()),
            _ if step.is_some_and(|step| step <= 0.0) => Err("`step` must be above 0".into()),
            "likert" => likert(min, max, options, left, right),
            "differential" if left.is_empty() || right.is_empty() => {
                Err("a differential needs the words `left` and `right`".into())
            }
            "differential" => {
                points(min, max, 7).map(|(min, max)| Control::Differential { min, max, left, right })
            }
            "slider" => slider(min.unwrap_or(0.0), max.unwrap_or(100.0), step, left, right),
            "choice" => choice(options),
            "number" => Ok(Control::Number { min, max, step }),
            _ => Ok(Control::Text { max_length: LONGEST_ANSWER }),
        };
        control.map_err(|cause: String| self.error(cause)).ok()
    }
}

fn points(min: Option<f64>, max: Option<f64>, usual_count: usize) -> Result<(i32, i32), String> {
    let min = min.unwrap_or(1.0);
    let max = max.unwrap_or(min + usual_count as f64 - 1.0);
    let whole = |end: f64| is_allowed(end, Some(-1000.0), Some(1000.0), Some(1.0));
    if whole(min) && whole(max) && (1.0..f64::from(MOST_POINTS)).contains(&(max - min)) {
        Ok((min as i32, max as i32))
    } else {
        Err(format!(
            "a rating has 2 to {MOST_POINTS} points, from a whole `min` to a whole `max`; for more, use a slider"
        ))
    }
}

fn likert(
    min: Option<f64>,
    max: Option<f64>,
    options: Vec<String>,
    left: String,
    right: String,
) -> Result<Control, String> {
    let labelled = options.iter().any(|label| !label.is_empty());
    if labelled && options.len() == 1 {
        return Err("put | between the labels in `options`".into());
    }
    let (min, max) = points(min, max, if labelled { options.len() } else { AGREEMENT_7.len() })?;
    let count = (max - min + 1) as usize;
    let pick = |indices: &[usize]| indices.iter().map(|&index| AGREEMENT_7[index].to_owned()).collect();
    let labels = match (labelled, left.is_empty(), right.is_empty(), count) {
        (true, ..) if options.len() != count => {
            return Err(format!("there are {} labels for {count} points", options.len()));
        }
        (true, ..) => options,
        (_, true, true, 7) => pick(&[0, 1, 2, 3, 4, 5, 6]),
        (_, true, true, 5) => pick(&[0, 1, 3, 5, 6]),
        (_, true, true, _) => ends_only(AGREEMENT_7[0].into(), AGREEMENT_7[6].into(), count),
        (_, false, false, _) => ends_only(left, right, count),
        _ => return Err("give both `left` and `right`, or neither".into()),
    };
    Ok(Control::Likert { min, labels })
}

fn ends_only(left: String, right: String, count: usize) -> Vec<String> {
    [vec![left], vec![String::new(); count - 2], vec![right]].concat()
}

fn slider(min: f64, max: f64, step: Option<f64>, left: String, right: String) -> Result<Control, String> {
    let step = step.unwrap_or(if max - min > 1.0 { 1.0 } else { 0.01 });
    if min < max && is_allowed(max, Some(min), None, Some(step)) {
        Ok(Control::Slider { min, max, step, left, right })
    } else {
        Err(format!("steps of {step} do not lead from {min} to {max}"))
    }
}

fn choice(mut options: Vec<String>) -> Result<Control, String> {
    options.retain(|option| !option.is_empty());
    if let Some(twice) = options.iter().duplicates_by(|option| option.to_lowercase()).next() {
        return Err(format!("the option `{twice}` is there twice"));
    }
    if options.len() < 2 {
        Err("a choice needs two or more `options`, with | between them".into())
    } else {
        Ok(Control::Choice { options })
    }
}
