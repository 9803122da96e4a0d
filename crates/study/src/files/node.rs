//! TOML values that remember where they were written, and readers that report what is wrong with them.

use std::ops::RangeInclusive;
use std::time::Duration;

use tablemate_agent::Rule;
use tablemate_bml::Millis;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::loader::Loader;

const LONGEST_DURATION: Millis = Millis(24 * 60 * 60 * 1000);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Place {
    pub file: String,
    pub line: Option<usize>,
}

impl Place {
    pub fn whole(file: &str) -> Self {
        Self { file: file.into(), line: None }
    }

    pub fn at(file: &str, line: usize) -> Self {
        Self { file: file.into(), line: Some(line) }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Node {
    /// The items of a list share its key.
    pub key: String,
    pub place: Place,
    pub value: Value,
}

#[derive(Debug, Clone)]
pub(crate) enum Value {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Vec<Node>),
    Table(Vec<Node>),
}

impl Node {
    /// Gives nothing for a file that is not TOML: what the parser recovers would cause false faults.
    pub fn parse(text: &str, place: &dyn Fn(usize) -> Place, loader: &mut Loader) -> Option<Self> {
        let line_of = |offset: usize| {
            place(text.as_bytes()[..offset.min(text.len())].iter().filter(|&&byte| byte == b'\n').count() + 1)
        };
        let (table, errors) = DeTable::parse_recoverable(text);
        let mut reported = Vec::new();
        for error in &errors {
            let at = line_of(error.span().map_or(0, |span| span.start));
            if !reported.contains(&at) {
                let advice =
                    at.line.and_then(|line| text.lines().nth(line - 1)).map_or("", advice_on_pasting);
                loader.error(&at, format!("{}{advice}", error.message()));
                reported.push(at);
            }
        }
        let value = convert_table(table.get_ref(), &line_of);
        errors.is_empty().then(|| Self { key: String::new(), place: Place { line: None, ..place(1) }, value })
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        match &self.value {
            Value::Table(entries) => entries.iter().find(|entry| entry.key == key),
            _ => None,
        }
    }

    fn expected<T>(&self, what: &str, loader: &mut Loader) -> Option<T> {
        loader.error(&self.place, format!("`{}` must be {what}", self.key));
        None
    }

    /// The entries of a table, whatever their keys.
    pub fn entries(&self, loader: &mut Loader) -> &[Node] {
        match &self.value {
            Value::Table(entries) => entries,
            _ => {
                self.expected("a group of settings, in { } or under a [heading]", loader).unwrap_or_default()
            }
        }
    }

    /// The entries of a table that have one of these keys. Any other is a fault.
    pub fn fields(&self, known: &[&str], loader: &mut Loader) -> Vec<&Node> {
        let (fields, others): (Vec<_>, _) =
            self.entries(loader).iter().partition(|entry| known.contains(&&*entry.key));
        others.iter().for_each(|entry| loader.unknown(&entry.place, "key", &entry.key, known));
        fields
    }

    /// A lone value counts as a list of one.
    pub fn list(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn text(&self, loader: &mut Loader) -> Option<String> {
        match &self.value {
            Value::Text(text) => Some(text.clone()),
            _ => self.expected("text in quotes", loader),
        }
    }

    /// Text, a number or a flag, as it would be shown.
    pub fn shown(&self, loader: &mut Loader) -> Option<String> {
        match &self.value {
            Value::Number(number) => Some(number.to_string()),
            Value::Flag(flag) => Some(flag.to_string()),
            _ => self.text(loader),
        }
    }

    pub fn flag(&self, loader: &mut Loader) -> Option<bool> {
        match self.value {
            Value::Flag(flag) => Some(flag),
            _ => self.expected("true or false, without quotes", loader),
        }
    }

    pub fn number(&self, loader: &mut Loader) -> Option<f64> {
        match self.value {
            Value::Number(number) if number.is_finite() => Some(number),
            _ => self.expected("a number, without quotes", loader),
        }
    }

    pub fn share(&self, loader: &mut Loader) -> Option<f64> {
        match self.value {
            Value::Number(number) if (0.0..=1.0).contains(&number) => Some(number),
            _ => self.expected("a number from 0 to 1", loader),
        }
    }

    pub fn duration(&self, loader: &mut Loader) -> Option<Millis> {
        let valid = if let Value::Text(text) = &self.value { parse_duration(text) } else { None };
        valid.or_else(|| {
            self.expected("a time of up to a day, with its unit, such as \"7m\" or \"2.5s\"", loader)
        })
    }

    pub fn duration_in(&self, range: RangeInclusive<Millis>, loader: &mut Loader) -> Option<Millis> {
        let [least, most] =
            [range.start(), range.end()].map(|end| humantime::format_duration(Duration::from_millis(end.0)));
        Some(self.duration(loader)?)
            .filter(|time| range.contains(time))
            .or_else(|| self.expected(&format!("from {least} to {most}"), loader))
    }

    pub fn number_in(&self, range: RangeInclusive<f64>, loader: &mut Loader) -> Option<f64> {
        let within = Some(self.number(loader)?).filter(|number| range.contains(number));
        within.or_else(|| self.expected(&format!("from {} to {}", range.start(), range.end()), loader))
    }

    pub fn seed(&self, loader: &mut Loader) -> Option<u64> {
        let whole = Some(self.number(loader)?).filter(|seed| *seed >= 0.0 && seed.fract() == 0.0);
        whole.map(|seed| seed as u64).or_else(|| self.expected("a whole number, such as 1", loader))
    }

    pub fn rule(&self, loader: &mut Loader) -> Option<Rule> {
        Rule::parse(&self.text(loader)?).map_err(|cause| loader.error(&self.place, cause)).ok()
    }

    /// One of some words, in any letter case.
    pub fn word<T: Copy>(&self, allowed: &[(&str, T)], loader: &mut Loader) -> Option<T> {
        let text = self.text(loader)?;
        let found = allowed.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        if found.is_none() {
            let words: Vec<_> = allowed.iter().map(|(word, _)| word).collect();
            loader.unknown(&self.place, &format!("value of `{}`,", self.key), &text, &words);
        }
        found.map(|(_, meaning)| *meaning)
    }

    /// The dotted key of every value below this one, with its place.
    pub fn leaves(&self) -> Vec<(String, &Place)> {
        let Value::Table(entries) = &self.value else { return vec![(String::new(), &self.place)] };
        let below =
            entries.iter().flat_map(|entry| entry.leaves().into_iter().map(move |leaf| (&entry.key, leaf)));
        below
            .map(|(key, (rest, place))| (format!("{key}.{rest}").trim_end_matches('.').into(), place))
            .collect()
    }
}

pub(super) fn parse_duration(text: &str) -> Option<Millis> {
    let parsed = humantime::parse_duration(&text.to_lowercase().replace(',', ".")).ok()?;
    u64::try_from(parsed.as_millis()).ok().map(Millis).filter(|&millis| millis <= LONGEST_DURATION)
}

fn convert_table(table: &DeTable, place: &dyn Fn(usize) -> Place) -> Value {
    Value::Table(
        table.iter().map(|(key, value)| convert(key.get_ref(), key.span().start, value, place)).collect(),
    )
}

fn convert(key: &str, offset: usize, value: &Spanned<DeValue>, place: &dyn Fn(usize) -> Place) -> Node {
    let value = match value.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(whole) => Value::Number(
            i64::from_str_radix(whole.as_str(), whole.radix()).map_or(f64::NAN, |whole| whole as f64),
        ),
        DeValue::Float(number) => Value::Number(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Datetime(date) => Value::Text(date.to_string()),
        DeValue::Array(items) => {
            Value::List(items.iter().map(|item| convert(key, item.span().start, item, place)).collect())
        }
        DeValue::Table(table) => convert_table(table, place),
    };
    Node { key: key.into(), place: place(offset), value }
}

/// Word processors and web pages put in characters that look like the right ones.
fn advice_on_pasting(line: &str) -> &'static str {
    if line.contains(['“', '”', '‘']) {
        "; use straight quotes (\"), not curly ones"
    } else if line.contains(|it: char| it == '\u{200b}' || it.is_whitespace() && !it.is_ascii()) {
        "; this line has a no-break or other special space, so type it again"
    } else {
        ""
    }
}
