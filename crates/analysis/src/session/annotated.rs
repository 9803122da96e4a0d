//! What a coder marked in a session.

use tablemate_study::Millis;

#[derive(Default)]
pub struct Annotated {
    pub file: String,
    pub tier: String,
    pub parent: Option<String>,
    pub participant: Option<String>,
    pub annotator: Option<String>,
    /// In ms of session time. A camera of the researcher's own may have run before that began.
    pub start: i64,
    pub end: i64,
    pub value: String,
    pub is_estimated: bool,
    /// Whether it begins and reads as it was exported.
    pub is_from_log: bool,
    /// A real-time game's own time, the latest move and the agent's latest line, at its start.
    pub played: Option<Millis>,
    pub ply: Option<u32>,
    pub agent_line: Option<(Millis, String)>,
}
