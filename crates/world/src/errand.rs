//! What an agent asks of its character. The game finds the way and does the work.

use serde::{Deserialize, Serialize};

/// Such as `gather` and `wood`. A character has one at a time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    pub number: u32,
    pub verb: String,
    /// Empty for a verb that takes none.
    pub object: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrandEnd {
    pub number: u32,
    pub succeeded: bool,
}
