//! What the agent says and where it looks.

mod agent;
mod attributes;
mod body;
mod comments;
mod fault;
mod floor;
mod line;

pub use agent::{Agent, AgentSettings, Decision, Menu, Offer, Percept, Spoken};
pub use attributes::{Attribute, Attributes, Filter, Preference, attribute_key};
pub use body::{Attention, Gaze};
pub use comments::{Comment, CommentSettings, Memory, Situation, fact_name, read_library};
pub use fault::{Fault, FileFaults, Severity, closest};
pub use line::{Line, Party};
