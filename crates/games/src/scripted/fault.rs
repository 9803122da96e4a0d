//! What went wrong in a script, and where.

/// What Lua calls the script in its messages.
pub(super) const SCRIPT: &str = "script";
pub(super) const PRELUDE: &str = "prelude";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScriptFault {
    pub line: Option<usize>,
    pub cause: String,
}

impl ScriptFault {
    pub(super) fn located(&self, file: &str) -> String {
        match self.line {
            Some(line) => format!("{file}:{line}: {}", self.cause),
            None => format!("{file}: {}", self.cause),
        }
    }

    pub(super) fn or_at(self, line: impl FnOnce() -> Option<usize>) -> Self {
        Self { line: self.line.or_else(line), ..self }
    }
}

impl From<mlua::Error> for ScriptFault {
    fn from(error: mlua::Error) -> Self {
        use mlua::Error::{CallbackError, MemoryError, RuntimeError, SyntaxError};
        let text = match error {
            CallbackError { traceback, cause } => {
                return Self::from((*cause).clone()).or_at(|| innermost_line(&traceback));
            }
            MemoryError(_) => format!("this needs more than {} MB of memory", super::sandbox::MEMORY_MB),
            RuntimeError(message) | SyntaxError { message, .. } => message,
            other => other.to_string(),
        };
        let message = text.split("\nstack traceback:").next().unwrap_or_default();
        let cause = [SCRIPT, PRELUDE].into_iter().find_map(|chunk| position(message, chunk));
        Self { line: innermost_line(&text), cause: cause.map_or(message, |(_, rest)| rest).to_owned() }
    }
}

fn innermost_line(traceback: &str) -> Option<usize> {
    traceback.lines().find_map(|frame| position(frame.trim_start(), SCRIPT)).map(|(line, _)| line)
}

/// Splits `chunk:12: the rest`.
fn position<'a>(text: &'a str, chunk: &str) -> Option<(usize, &'a str)> {
    let (line, rest) = text.strip_prefix(chunk)?.strip_prefix(':')?.split_once(':')?;
    Some((line.parse().ok()?, rest.trim_start()))
}
