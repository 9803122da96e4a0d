//! The sheet that says which of an outside game's names stand for which of the study's words.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_sheets::unguarded;
use tablemate_world::{Feature, Kind};

use super::loader::Loader;
use super::node::{Node, Place};
use super::outside_game::Acts;

const COLUMNS: [&str; 3] = ["game", "ours", "note"];
/// They are all sent to the game.
const MOST_NAMES: usize = 2000;

pub(super) fn read(
    named: &Node,
    features: &[Feature],
    acts: &Acts,
    loader: &mut Loader,
) -> Option<BTreeMap<String, String>> {
    let written = named.text(loader)?;
    let (file, table) = loader.table(&written, &named.place, &COLUMNS)?;
    let header = Place::at(&file, table.header.line);
    let (Some(theirs), Some(ours)) = (table.column("game"), table.column("ours")) else {
        loader.error(&header, "the sheet needs the columns `game` and `ours`");
        return None;
    };
    if table.rows.len() > MOST_NAMES {
        loader.error(&header, format!("a sheet can have at most {MOST_NAMES} names"));
        return None;
    }
    let words =
        features.iter().filter_map(|it| if let Kind::Word(words) = &it.kind { Some(words) } else { None });
    let known = words.chain(acts.values()).flatten().unique().collect_vec();
    let mut names = BTreeMap::<String, (String, usize)>::new();
    for row in &table.rows {
        let at = Place::at(&file, row.line);
        let [name, word] = [theirs, ours].map(|column| unguarded(&row.cells[column]).to_lowercase());
        let word = known
            .iter()
            .find(|known| known.replace('_', " ") == word)
            .map_or(word, |known| known.to_string());
        match names.get(&name) {
            _ if name.is_empty() && word.is_empty() => {}
            _ if name.is_empty() || word.is_empty() => {
                loader.error(&at, "a row needs both `game` and `ours`")
            }
            _ if !known.contains(&&word) => {
                loader.unknown(&at, "word of a feature or an act,", &word, &known)
            }
            Some((first, line)) if *first != word => {
                loader.error(&at, format!("`{name}` already stands for `{first}`, in row {line}"))
            }
            _ => _ = names.insert(name, (word, row.line)),
        }
    }
    Some(names.into_iter().map(|(name, (word, _))| (name, word)).collect())
}
