//! What could not be played as written.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub kind: WarningKind,
    /// The id of the behavior concerned.
    pub behavior: String,
    pub cause: String,
}

/// BML 1.0's warning types. Only an unsupported attribute leaves its behavior in the timeline.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum WarningKind {
    ImpossibleToSchedule,
    BehaviorTypeNotSupported,
    CannotCreateBehavior,
    CustomAttributeNotSupported,
}

impl WarningKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::ImpossibleToSchedule => "IMPOSSIBLE_TO_SCHEDULE",
            Self::BehaviorTypeNotSupported => "BEHAVIOR_TYPE_NOT_SUPPORTED",
            Self::CannotCreateBehavior => "CANNOT_CREATE_BEHAVIOR",
            Self::CustomAttributeNotSupported => "CUSTOM_ATTRIBUTE_NOT_SUPPORTED",
        }
    }
}

impl Warning {
    pub(crate) fn new(kind: WarningKind, behavior: &str, cause: String) -> Self {
        Self { kind, behavior: behavior.to_owned(), cause }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in `{}`: {}", self.kind.name(), self.behavior, self.cause)
    }
}
