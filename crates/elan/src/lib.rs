//! ELAN's annotation files, in and out. This knows nothing of sessions.

mod read;
mod schema;
mod slots;
mod text;
mod write;

use std::collections::BTreeMap;

pub use tablemate_sheets::Error;

pub const MAX_BYTES: usize = 50_000_000;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Document {
    /// The first is the master.
    pub media: Vec<Media>,
    pub properties: BTreeMap<String, String>,
    pub tiers: Vec<Tier>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Media {
    pub url: String,
    pub relative_url: Option<String>,
    pub mime_type: String,
    /// How many ms into the file the document's time begins.
    pub origin: i64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tier {
    pub name: String,
    pub parent: Option<String>,
    pub participant: Option<String>,
    pub annotator: Option<String>,
    pub annotations: Vec<Annotation>,
}

/// Times are in ms.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Annotation {
    pub start: u64,
    pub end: u64,
    pub value: String,
    /// Whether the file gives only its order, so that it has an equal share of the time around it.
    pub is_estimated: bool,
}

impl Document {
    /// A `.eaf` file, or with any other name, ELAN's tab-delimited text.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Error::new(format!("an ELAN file may be at most {} MB", MAX_BYTES / 1_000_000)));
        }
        if name.to_lowercase().ends_with(".eaf") { read::eaf(bytes) } else { text::read(bytes) }
    }

    pub fn count_annotations(&self) -> usize {
        self.tiers.iter().map(|tier| tier.annotations.len()).sum()
    }
}
