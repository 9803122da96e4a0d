//! A study's files, as they are stored beside its data.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

/// Everything that a study was loaded from.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StudySource {
    /// By path within the study folder, with `/` between folders.
    pub files: BTreeMap<String, Vec<u8>>,
    /// `KEY=VALUE` settings that win over the files.
    pub overrides: Vec<String>,
}

impl StudySource {
    /// Changes whenever a file or an override does.
    pub fn hash(&self) -> String {
        let files = self.files.iter().map(|(path, bytes)| format!("{path:?} {}\n", content_hash(bytes)));
        let overrides = self.overrides.iter().map(|setting| format!("{setting:?}\n"));
        content_hash(files.chain(overrides).collect::<String>().as_bytes())
    }
}

/// The SHA-256, in hexadecimal, by which files and recordings are known.
pub fn content_hash(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
