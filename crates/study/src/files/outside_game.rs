//! The file by which a study declares a game that runs outside Tablemate.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::{Attribute, OWN_FEATURES};
use tablemate_world::{Feature, Kind, NONE, OTHER, Pilot};

use super::loader::Loader;
use super::node::{Node, Place, Value};
use super::{Page, game_names, translation};

const KEYS: [&str; 7] = ["title", "page", "like", "names", "features", "acts", "options"];
const MOST_FEATURES: usize = 200;

/// Each verb, with the objects that it takes.
pub type Acts = BTreeMap<String, Vec<String>>;

#[derive(Debug)]
pub struct OutsideGame {
    /// Its file's, less the extension.
    pub name: String,
    pub features: Arc<[Feature]>,
    /// Whether it begins with Campfire's features and acts, and takes its three controls.
    pub is_like_campfire: bool,
    /// Between which the simulator keeps a number.
    pub ranges: BTreeMap<String, (f64, f64)>,
    pub(crate) title: String,
    pub(crate) page: Option<Arc<Page>>,
    pub(crate) acts: Acts,
    /// From the game's names, in lower case, to the study's.
    pub(crate) names: BTreeMap<String, String>,
    /// With their defaults.
    pub(crate) options: BTreeMap<String, serde_json::Value>,
}

pub(super) fn campfire_acts() -> Acts {
    let owned = |objects: &[&str]| objects.iter().map(ToString::to_string).collect();
    tablemate_campfire::VERBS.iter().map(|(verb, objects)| (verb.to_string(), owned(objects))).collect()
}

pub(super) fn read(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Arc<OutsideGame>> {
    let (path, root) = loader.toml(written, named_at)?;
    root.fields(&KEYS, loader);
    let like = root.get("like").map(|like| like.word(&[(tablemate_campfire::NAME, ())], loader));
    let (mut features, mut acts, mut ranges) = (Vec::new(), Acts::new(), BTreeMap::new());
    if like.is_some() {
        (features, acts) = (tablemate_campfire::features().to_vec(), campfire_acts());
    }
    let known_faults = loader.faults.len();
    for entry in entries(&root, "features", loader) {
        declare(entry, &mut features, loader);
        ranges.extend(entry.get("range").and_then(|ends| Some((entry.key.clone(), range(ends, loader)?))));
    }
    if !(1..=MOST_FEATURES).contains(&features.len()) && loader.faults.len() == known_faults {
        loader.error(&root.place, format!("a game needs from 1 to {MOST_FEATURES} entries under [features]"));
    }
    for feature in &mut features {
        if let Kind::Word(words) = &mut feature.kind {
            *words = words.drain(..).chain([NONE.into(), OTHER.into()]).unique().collect();
        }
    }
    for entry in entries(&root, "acts", loader) {
        if is_free_name(entry, &Pilot::ACTS.map(|(act, _)| act), loader) {
            acts.insert(entry.key.clone(), words(entry, loader));
        }
    }
    let options = entries(&root, "options", loader).iter().map(|entry| (entry.key.clone(), json_of(entry)));
    let name = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let game = OutsideGame {
        options: options.collect(),
        title: root
            .get("title")
            .and_then(|title| translation::setting(title, loader))
            .unwrap_or(name.clone()),
        page: root.get("page").and_then(|page| loader.page_named_by(page)),
        names: root
            .get("names")
            .and_then(|sheet| game_names::read(sheet, &features, &acts, loader))
            .unwrap_or_default(),
        features: features.into(),
        is_like_campfire: like.is_some(),
        name,
        ranges,
        acts,
    };
    Some(game.into())
}

fn entries<'n>(root: &'n Node, key: &str, loader: &mut Loader) -> &'n [Node] {
    root.get(key).map(|group| group.entries(loader)).unwrap_or_default()
}

/// It must serve in a rule, in ABL and as a column.
fn is_free_name(entry: &Node, taken: &[&str], loader: &mut Loader) -> bool {
    let name = &entry.key;
    let is_plain = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|sign| sign.is_ascii_lowercase() || sign.is_ascii_digit() || sign == '_');
    if !is_plain {
        loader.error(
            &entry.place,
            format!("`{name}` must be in small letters, digits and _, such as `boss_near`"),
        );
    } else if taken.contains(&name.as_str()) {
        loader.error(&entry.place, format!("`{name}` is the agent's own; choose another name"));
    }
    is_plain && !taken.contains(&name.as_str())
}

/// One that the game has from Campfire can be given another meaning, and more words.
fn declare(entry: &Node, features: &mut Vec<Feature>, loader: &mut Loader) {
    if !matches!(entry.value, Value::Table(_)) {
        let example = format!("{} = {{ kind = \"number\", meaning = \"…\" }}", entry.key);
        return loader.error(&entry.place, format!("write a feature as {example}"));
    }
    entry.fields(&["kind", "words", "momentary", "meaning", "range"], loader);
    let meaning = entry.get("meaning").and_then(|meaning| meaning.text(loader));
    let own_words = entry.get("words").map(|list| words(list, loader));
    let known = features.iter_mut().find(|feature| feature.name == entry.key);
    if let Some(known) = known {
        if let Some(fixed) = entry.get("kind").or(entry.get("momentary")) {
            loader.error(&fixed.place, format!("`{}` has its `{}` from Campfire", entry.key, fixed.key));
        }
        match (&mut known.kind, own_words) {
            (Kind::Word(words), Some(more)) => words.extend(more),
            (_, Some(_)) => loader.error(&entry.place, format!("`{}` is no word in Campfire", entry.key)),
            _ => {}
        }
        return known.meaning = meaning.unwrap_or(known.meaning.clone());
    }
    let kinds = [("number", Some(&Kind::Number)), ("flag", Some(&Kind::Flag)), ("word", None)];
    let kind = match (entry.get("kind").map(|kind| kind.word(&kinds, loader)), own_words) {
        (Some(None), _) => return,
        (Some(Some(Some(kind))), None) => kind.clone(),
        (None | Some(Some(None)), Some(words)) => Kind::Word(words),
        _ => {
            let cause = "takes either a `kind`, \"number\" or \"flag\", or a list of `words`";
            return loader.error(&entry.place, format!("`{}` {cause}", entry.key));
        }
    };
    if is_free_name(entry, &OWN_FEATURES, loader) {
        features.push(Feature {
            name: entry.key.clone(),
            kind,
            meaning: meaning.unwrap_or_else(|| "Reported by the game.".into()),
            is_momentary: entry.get("momentary").and_then(|flag| flag.flag(loader)).unwrap_or(false),
        });
    }
}

fn words(list: &Node, loader: &mut Loader) -> Vec<String> {
    let word = |item: &Node| {
        let word = item.text(loader)?.trim().to_lowercase();
        if word.is_empty() || !matches!(Attribute::parse(&word), Attribute::Word(_)) {
            loader.error(&item.place, format!("a rule would not read `{word}` as a word; choose another"));
        }
        Some(word)
    };
    list.list().iter().filter_map(word).collect()
}

fn range(ends: &Node, loader: &mut Loader) -> Option<(f64, f64)> {
    let numbers: Vec<f64> = ends.list().iter().map(|end| end.number(loader)).collect::<Option<_>>()?;
    let range = numbers
        .into_iter()
        .collect_tuple()
        .filter(|(least, most): &(f64, f64)| least < most && (most - least).is_finite());
    if range.is_none() {
        loader.error(&ends.place, "`range` is the least and the most, such as [0, 100]");
    }
    range
}

pub(crate) fn json_of(node: &Node) -> serde_json::Value {
    match &node.value {
        Value::Text(text) => text.as_str().into(),
        // A game in a typed language refuses 3.0 for a count.
        &Value::Number(number) if number == number as i64 as f64 => (number as i64).into(),
        &Value::Number(number) => number.into(),
        &Value::Flag(flag) => flag.into(),
        Value::List(items) => items.iter().map(json_of).collect(),
        Value::Table(entries) => entries.iter().map(|entry| (entry.key.clone(), json_of(entry))).collect(),
    }
}
