//! Study files, assignment and the session state machine.

mod assignment;
mod outline;
mod protocol;
mod seeds;
mod source;

pub use assignment::{Cell, Levels, counterbalanced_orders, next_cell};
pub use outline::{ConditionOutline, FactorOutline, ItemOutline, Outline, QuestionnaireOutline};
pub use protocol::*;
pub use source::{StudySource, content_hash};
pub use tablemate_bml::Millis;
