//! The qualities of a line, such as competitiveness, and a condition's wishes about them.

use std::collections::BTreeMap;
use std::fmt;

/// By [`attribute_key`].
pub type Attributes = BTreeMap<String, Attribute>;

/// Names match in any letter case, with or without `_` and `-`.
pub fn attribute_key(name: &str) -> String {
    name.chars().filter(|letter| !matches!(letter, '_' | '-' | ' ')).flat_map(char::to_lowercase).collect()
}

#[derive(Debug, Clone, PartialEq)]
pub enum Attribute {
    Number(f64),
    Flag(bool),
    /// In lower case.
    Word(String),
}

impl Attribute {
    pub fn parse(text: &str) -> Self {
        let text = text.trim().to_lowercase();
        match (text.as_str(), text.replace(',', ".").replace('\u{2212}', "-").parse::<f64>()) {
            (_, Ok(number)) if number.is_finite() => Self::Number(number),
            ("true" | "yes", _) => Self::Flag(true),
            ("false" | "no", _) => Self::Flag(false),
            _ => Self::Word(text),
        }
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Filter {
    Between { min: f64, max: f64 },
    Is(Attribute),
}

/// A filter rules lines out. An aim keeps to lines near it for as long as any is true of the move.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Preference {
    pub filter: BTreeMap<String, Filter>,
    pub aim: Attributes,
}

impl Preference {
    /// A line without a filtered number is ruled out, since nothing shows that it is in range.
    pub fn allows(&self, attributes: &Attributes) -> bool {
        self.filter.iter().all(|(name, filter)| match (filter, attributes.get(name)) {
            (Filter::Between { min, max }, Some(Attribute::Number(value))) => min <= value && value <= max,
            (Filter::Between { .. }, _) => false,
            (Filter::Is(wanted), found) => distance(wanted, found) == 0.0,
        })
    }

    /// A label such as `brag` asks for a kind of comment, and leaves the responses to others' alone.
    pub(crate) fn allows_response(&self, attributes: &Attributes) -> bool {
        let mut without_labels = self.clone();
        without_labels.filter.retain(|_, filter| *filter != Filter::Is(Attribute::Flag(true)));
        without_labels.allows(attributes)
    }

    /// Within two margins of every aim.
    pub fn is_near(&self, attributes: &Attributes, margin: f64) -> bool {
        self.aim
            .iter()
            .all(|(name, wanted)| margins_apart(distance(wanted, attributes.get(name)), margin) <= 1)
    }
}

/// How many aims the line misses, counting each margin's width of distance as one.
pub(crate) fn misses(aim: &Attributes, attributes: &Attributes, margin: f64) -> u64 {
    let missed = |(name, wanted)| margins_apart(distance(wanted, attributes.get(name)), margin);
    aim.iter().map(missed).sum()
}

/// 0 within the margin, 1 within two, and so on.
pub(crate) fn margins_apart(distance: f64, margin: f64) -> u64 {
    // In thousandths, or 0.9 - 0.7 would be more than 0.2.
    let thousandths = |value: f64| (value * 1000.0 + 0.5) as u32;
    u64::from(thousandths(distance).saturating_sub(1) / thousandths(margin).max(1))
}

fn distance(wanted: &Attribute, found: Option<&Attribute>) -> f64 {
    match (wanted, found) {
        (Attribute::Number(wanted), Some(Attribute::Number(found))) => (wanted - found).abs(),
        (Attribute::Flag(false), None) => 0.0,
        _ if Some(wanted) == found => 0.0,
        _ => 1.0,
    }
}
