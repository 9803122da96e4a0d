//! The mod uses no name that the double lacks, and the double none that the game lacks.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use mlua::Table;

use super::game::{Game, SCRIPTS};
use crate::harness::Lab;

const OF_STRINGS: [&str; 4] = ["find", "gsub", "lower", "sub"];

/// By their paths below `root`.
fn lua_files(root: &Path, folder: &Path, files: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            lua_files(root, &path, files);
        } else if path.extension().is_some_and(|extension| extension == "lua") {
            let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
            files.insert(path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/"), text);
        }
    }
}

/// The double refuses other names only on the paths that a test takes.
#[test]
fn every_method_that_the_mod_calls_is_its_own_or_the_doubles() {
    let lab = Lab::with("dont-starve");
    let (game, folder, mut files) = (Game::start(&lab, ":0", ""), lab.path("study/mod"), BTreeMap::new());
    lua_files(&folder, &folder, &mut files);
    let code: Vec<&str> =
        files.values().flat_map(|text| text.lines()).filter(|line| !line.trim().starts_with("--")).collect();
    let calls =
        code.iter().flat_map(|line| line.split(':').skip(1)).filter_map(|rest| Some(rest.split_once('(')?.0));
    let methods: Vec<&str> =
        calls.filter(|name| name.chars().all(|sign| sign.is_alphabetic() || sign == '_')).collect();
    assert!(methods.contains(&"QueryServer") && methods.len() > 100);
    for name in methods.into_iter().filter(|name| !OF_STRINGS.contains(name)) {
        let is_own =
            code.iter().any(|line| line.starts_with("function ") && line.contains(&format!(":{name}(")));
        assert!(is_own || game.ask(&format!("game.api.methods.{name}")), "the double has no {name}");
    }
}

#[test]
#[ignore = "needs the game's scripts, in the folder that TABLEMATE_DST_SCRIPTS names"]
fn every_name_is_in_the_games_scripts() {
    let (lab, scripts, mut files) =
        (Lab::with("dont-starve"), std::env::var(SCRIPTS).unwrap(), BTreeMap::new());
    lua_files(scripts.as_ref(), scripts.as_ref(), &mut files);
    let game = Game::start(&lab, ":0", "");
    let claims = game.ask::<Vec<Table>>("game.api.claims");
    let mut claims: Vec<(Option<String>, Vec<String>)> =
        claims.iter().map(|claim| (claim.get("file").unwrap(), claim.get("pieces").unwrap())).collect();
    let (names, declaration) = (lab.read("study/names.csv"), lab.read("study/dont-starve.toml"));
    let kit = declaration
        .split_once("kit = {")
        .unwrap()
        .1
        .split(',')
        .map(|item| item.split('=').next().unwrap().trim());
    let prefabs = names.lines().skip(1).map(|row| row.split(',').next().unwrap()).chain(kit);
    claims.extend(prefabs.map(|prefab| (None, vec![format!("\"{prefab}\"")])));
    let is_met = |(file, pieces): &&(Option<String>, Vec<String>)| {
        let texts = files.iter().filter(|(path, text)| {
            file.as_ref().is_none_or(|file| file == *path) && text.contains(&pieces[0])
        });
        texts.flat_map(|(_, text)| text.lines()).any(|line| pieces.iter().all(|piece| line.contains(piece)))
    };
    let unmet: Vec<_> = claims.iter().filter(|claim| !is_met(claim)).collect();
    assert!(unmet.is_empty(), "{unmet:#?}");
    println!("{} names were found.", claims.len());
}
