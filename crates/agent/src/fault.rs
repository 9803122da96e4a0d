//! What is wrong with a researcher's file. Readers collect faults and carry on, so that one check shows all.

use std::fmt;

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    pub file: String,
    /// From 1. A fault of the whole file has none.
    pub line: Option<usize>,
    pub severity: Severity,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {severity}: {}", self.file, self.message)
    }
}

/// Adds the faults of one file to a list.
pub struct FileFaults<'a> {
    file: &'a str,
    all: &'a mut Vec<Fault>,
}

impl<'a> FileFaults<'a> {
    pub fn new(file: &'a str, all: &'a mut Vec<Fault>) -> Self {
        Self { file, all }
    }

    pub fn file(&self) -> &'a str {
        self.file
    }

    pub fn error(&mut self, line: impl Into<Option<usize>>, message: impl Into<String>) {
        self.push(line.into(), Severity::Error, message.into());
    }

    pub fn warning(&mut self, line: impl Into<Option<usize>>, message: impl Into<String>) {
        self.push(line.into(), Severity::Warning, message.into());
    }

    /// Reports a word that is not one of those allowed, with the likeliest or else all of them.
    pub fn unknown<S: AsRef<str>>(
        &mut self,
        line: impl Into<Option<usize>>,
        what: &str,
        word: &str,
        known: &[S],
    ) {
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let advice = match closest(word, &known) {
            Some(likely) => format!("; did you mean `{likely}`?"),
            None if known.is_empty() => String::new(),
            None => format!("; use one of: {}", known.join(", ")),
        };
        self.error(line, format!("unknown {what} `{word}`{advice}"));
    }

    fn push(&mut self, line: Option<usize>, severity: Severity, message: String) {
        self.all.push(Fault { file: self.file.into(), line, severity, message });
    }
}

/// The known word that `word` is probably a misspelling of.
pub fn closest<'k, S: AsRef<str>>(word: &str, known: &'k [S]) -> Option<&'k str> {
    let word = word.to_lowercase();
    let tolerance = if word.chars().count() > 5 { 2 } else { 1 };
    let distances =
        known.iter().map(|known| (strsim::osa_distance(&word, &known.as_ref().to_lowercase()), known));
    distances
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| *distance <= tolerance)
        .map(|(_, known)| known.as_ref())
}
