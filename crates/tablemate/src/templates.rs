//! The bundled studies.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use rust_embed::Embed;
use serde_json::json;
use tablemate_study::{MANNERISMS_FILE, USUAL_MANNERISMS};

use crate::{Outcome, write_file};

const BORROWED: &str = "borrowed.txt";
const MOD_FOLDER: &str = "mod/tablemate";

#[derive(Embed)]
#[folder = "../../studies"]
struct Bundled;

/// Each is copied with the template of its name, as the folder that a game is given.
#[derive(Embed)]
#[folder = "../../mods"]
struct Mods;

pub fn all() -> BTreeSet<String> {
    Bundled::iter().filter_map(|path| path.strip_suffix("/study.toml").map(String::from)).collect()
}

pub fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(all())
}

/// A template's own files, and those that it lists, one to a line, as borrowed: other templates', or the usual mannerisms.
/// Its own rows are added to a borrowed sheet of the same name.
pub fn files(template: &str) -> BTreeMap<String, Vec<u8>> {
    let folder = format!("{template}/");
    let list = Bundled::get(&format!("{folder}{BORROWED}"))
        .map(|list| String::from_utf8_lossy(&list.data).into_owned());
    let own = Bundled::iter()
        .filter(|path| path.starts_with(&folder) && !path.ends_with(BORROWED))
        .map(String::from);
    let paths = list.iter().flat_map(|list| list.lines()).map(String::from).chain(own);
    let file = |path: String| match path.as_str() {
        MANNERISMS_FILE => Some((path, USUAL_MANNERISMS.into())),
        _ => Some((path.split_once('/')?.1.into(), Bundled::get(&path)?.data.into())),
    };
    let mut files = BTreeMap::<String, Vec<u8>>::new();
    for (path, bytes) in paths.filter_map::<(String, Vec<u8>), _>(file) {
        let rows = bytes.split_inclusive(|&byte| byte == b'\n').skip(usize::from(files.contains_key(&path)));
        files.entry(path).or_default().extend(rows.flatten());
    }
    let in_mod = |path: &str| {
        Some((format!("{MOD_FOLDER}/{}", path.strip_prefix(&folder)?), Mods::get(path)?.data.into()))
    };
    files.extend(Mods::iter().filter_map(|path| in_mod(&path)));
    files
}

pub fn copy(template: &str, folder: &Path) -> Result<Outcome> {
    let (files, shown) = (files(template), folder.display());
    for path in files.keys() {
        ensure!(
            !folder.join(path).exists(),
            "{shown} already has a {path}; choose a new folder, so that nothing is overwritten"
        );
    }
    for (path, bytes) in &files {
        write_file(&folder.join(path), bytes)?;
    }
    let text = format!(
        "Made {shown}. {}Edit study.toml there, then run:\n  tablemate check {shown}\n  tablemate serve {shown} --data data --pilot\nLeave out --pilot once real participants come.",
        if files.contains_key("README.md") { "Its README.md says what else it needs. " } else { "" }
    );
    Ok(Outcome::done(text, json!({ "folder": folder, "files": files.len() })))
}
