//! Rules such as `condition = rival and age >= 65`, which steps, items, pages and scenarios share.

use std::cmp::Ordering;

use crate::Attribute;

/// Names of factors, levels and items: they must survive in a rule, a file and a column.
pub fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter))
}

/// Alternatives joined by `or`, each of comparisons joined by `and`.
#[derive(Debug, Clone, PartialEq)]
pub struct Rule(Vec<Vec<Comparison>>);

#[derive(Debug, Clone, PartialEq)]
pub struct Comparison {
    /// In lower case.
    pub name: String,
    pub operator: Operator,
    pub value: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Is,
    IsNot,
    Below,
    AtMost,
    Above,
    AtLeast,
}

/// Longer spellings come first.
const OPERATORS: &[(&str, Operator)] = &[
    ("==", Operator::Is),
    ("!=", Operator::IsNot),
    ("<>", Operator::IsNot),
    ("<=", Operator::AtMost),
    (">=", Operator::AtLeast),
    ("=", Operator::Is),
    ("≠", Operator::IsNot),
    ("≤", Operator::AtMost),
    ("≥", Operator::AtLeast),
    ("<", Operator::Below),
    (">", Operator::Above),
];
const QUOTES: &[(char, char)] = &[('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“')];

impl Rule {
    pub fn parse(written: &str) -> Result<Self, String> {
        // Word processors put in non-breaking spaces.
        let written = written.replace(char::is_whitespace, " ");
        let unreadable = |cause: &str| {
            format!("`{}` {cause}; a rule looks like: NAME >= 3 and OTHER = yes", written.trim())
        };
        let mut alternatives = Vec::new();
        let mut comparisons = Vec::new();
        let mut rest = written.trim();
        loop {
            let (comparison, after) = Comparison::parse(rest).map_err(unreadable)?;
            comparisons.push(comparison);
            let (joint, after) = after.trim().split_once(char::is_whitespace).unwrap_or((after.trim(), ""));
            match joint.to_lowercase().as_str() {
                "and" => {}
                "or" => alternatives.push(std::mem::take(&mut comparisons)),
                "" => break,
                _ => return Err(unreadable("needs `and` or `or` between its parts")),
            }
            rest = after.trim();
        }
        alternatives.push(comparisons);
        Ok(Self(alternatives))
    }

    pub(crate) fn alternatives(&self) -> impl Iterator<Item = &[Comparison]> {
        self.0.iter().map(Vec::as_slice)
    }

    pub fn comparisons(&self) -> impl Iterator<Item = &Comparison> {
        self.0.iter().flatten()
    }

    /// `values` gives what a name stands for: nothing if that is not known yet, or each name that it goes by.
    pub fn holds(&self, values: &dyn Fn(&str) -> Vec<Attribute>) -> bool {
        self.0.iter().any(|all| all.iter().all(|comparison| comparison.holds(&values(&comparison.name))))
    }
}

impl Comparison {
    fn parse(text: &str) -> Result<(Self, &str), &'static str> {
        let operator_at = |offset: usize| {
            OPERATORS
                .iter()
                .find_map(|&(sign, operator)| Some((offset, operator, text[offset..].strip_prefix(sign)?)))
        };
        let (offset, operator, rest) = text
            .char_indices()
            .find_map(|(offset, _)| operator_at(offset))
            .ok_or("has a part that compares nothing")?;
        let name = text[..offset].trim().to_lowercase();
        if name.starts_with('(') {
            return Err("has parentheses, which rules do not take: `and` binds before `or`");
        }
        if !is_name(&name) {
            return Err("must have the name of one item or factor before each comparison");
        }
        let rest = rest.trim_start();
        let (value, rest) =
            match QUOTES.iter().find_map(|&(open, close)| Some((rest.strip_prefix(open)?, close))) {
                Some((quoted, close)) => quoted.split_once(close).ok_or("has a quote that is not closed")?,
                None => {
                    let lower = rest.to_ascii_lowercase();
                    rest.split_at(
                        [" and ", " or "]
                            .iter()
                            .filter_map(|joint| lower.find(joint))
                            .min()
                            .unwrap_or(rest.len()),
                    )
                }
            };
        if value.trim().is_empty() {
            return Err("has nothing to compare with");
        }
        Ok((Self { name, operator, value: value.trim().into() }, rest))
    }

    /// Nothing holds of what is not known yet, not even `!=`.
    fn holds(&self, values: &[Attribute]) -> bool {
        let wanted = Attribute::parse(&self.value);
        if let ([Attribute::Number(number)], Attribute::Number(wanted)) = (values, &wanted) {
            return number.partial_cmp(wanted).is_some_and(|ordering| self.operator.accepts(ordering));
        }
        let equal = values.contains(&wanted) || values.contains(&Attribute::Word(self.value.to_lowercase()));
        !values.is_empty() && self.operator == if equal { Operator::Is } else { Operator::IsNot }
    }
}

impl Operator {
    pub(crate) fn accepts(self, ordering: Ordering) -> bool {
        match self {
            Self::Is => ordering.is_eq(),
            Self::IsNot => ordering.is_ne(),
            Self::Below => ordering.is_lt(),
            Self::AtMost => ordering.is_le(),
            Self::Above => ordering.is_gt(),
            Self::AtLeast => ordering.is_ge(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(rule: &str) -> bool {
        let words = |words: &[&str]| words.iter().map(|word| Attribute::Word(word.to_string())).collect();
        Rule::parse(rule).unwrap().holds(&|name| match name {
            "age" => vec![Attribute::Number(70.0)],
            "hand" => words(&["left or both"]),
            "sure" => words(&["don't know"]),
            "frame" => words(&["rival"]),
            "condition" => words(&["gaze", "gaze_rival"]),
            _ => Vec::new(),
        })
    }

    #[test]
    fn rules_compare_as_people_write_them() {
        for rule in [
            "age>=70",
            "age\u{a0}>= 70\u{a0}and frame = rival",
            "Age ≥ 69,5",
            "hand = “left or both”",
            "sure == don't know",
            "frame <> friend",
        ] {
            assert!(holds(rule), "{rule}");
        }
        for rule in ["age > 70", "age != 70", "frame = friend", "unanswered != 3", "unanswered = 3"] {
            assert!(!holds(rule), "{rule}");
        }
    }

    #[test]
    fn a_condition_goes_by_its_own_or_its_crossed_name() {
        assert!(holds("condition = gaze") && holds("condition = gaze_rival"));
        assert!(!holds("condition != gaze") && !holds("condition != gaze_rival"));
    }

    #[test]
    fn and_binds_before_or() {
        assert!(holds("age < 18 and frame = friend OR age = 70"));
        assert!(!holds("age < 18 or frame = rival and age = 1"));
    }

    #[test]
    fn unreadable_rules_are_refused() {
        for rule in [
            "",
            "age",
            "age >",
            "= 3",
            "hand = \"left",
            "hand = left or both",
            "a = \"b\" c = d",
            "a = \"b\" and",
        ] {
            assert!(Rule::parse(rule).is_err(), "{rule}");
        }
    }
}
