//! `mannerisms.toml`: what a study leaves out of it is taken from the usual one.

mod affect;
mod blend;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use tablemate_agent::{Blend, GestureHabit, Habits, Keywords, Mannerisms, Mood, Tint, is_name};
use tablemate_bml::{GestureLexeme, HeadLexeme, face_lexemes};

use super::loader::{Checked, Loader};
use super::node::{Node, Place};
use super::settings::set;

/// It is read if it is there and `agent.mannerisms` names no other.
pub const MANNERISMS_FILE: &str = "mannerisms.toml";
pub const USUAL_MANNERISMS: &str = include_str!("usual.toml");
/// Where the usual entries are said to be.
const BUILT_IN: &str = "the built-in mannerisms";
const SECTIONS: [&str; 7] = ["habits", "glances", "gestures", "moods", "states", "events", "actions"];
const TARGETS: [&str; 6] = ["down", "left", "right", "away", "up", "board"];
const WEIGHTS: RangeInclusive<f64> = 0.0..=100.0;
const TINTS: [&str; 3] = ["smiles", "speed", "size"];
const MOST_ENTRIES: usize = 100;

type Habit = fn(&mut Habits) -> &mut Blend;

/// Each key of `[habits]`, with the least and the most that it can be.
const HABITS: [(&str, f64, f64, Habit); 10] = [
    ("gestures", 0.0, 40.0, |habits| &mut habits.gestures),
    ("gesture_speed", 0.25, 4.0, |habits| &mut habits.gesture_speed),
    ("gesture_size", 0.25, 2.0, |habits| &mut habits.gesture_size),
    ("gesture_delay", 0.0, 2.0, |habits| &mut habits.gesture_delay),
    ("smiles", 0.0, 25.0, |habits| &mut habits.smiles),
    ("expressiveness", 0.0, 1.0, |habits| &mut habits.expressiveness),
    ("stresses", 0.0, 40.0, |habits| &mut habits.stresses),
    ("glances", 0.0, 25.0, |habits| &mut habits.glances),
    ("glance_seconds", 0.8, 5.0, |habits| &mut habits.glance_seconds),
    ("weight_shifts", 0.0, 25.0, |habits| &mut habits.weight_shifts),
];

static USUAL: LazyLock<(Node, Arc<Mannerisms>)> = LazyLock::new(|| {
    let folder = BTreeMap::new();
    let loader = &mut Loader::new(&folder);
    let root = Node::parse(USUAL_MANNERISMS, &|line| Place::at(BUILT_IN, line), loader).expect("it is TOML");
    let mannerisms = combine(&root, &root, loader);
    assert!(loader.faults.is_empty(), "{:?}", loader.faults);
    (root, mannerisms.into())
});

/// Checks a file of mannerisms on its own.
pub fn check_mannerisms(folder: &dyn super::Folder, path: &str) -> Checked<Arc<Mannerisms>> {
    let mut loader = Loader::new(folder);
    let mannerisms = read(path, &Place::whole(path), &mut loader);
    Checked::new(mannerisms, loader.faults)
}

/// What the number at this path of keys can be, if it is a rate, a weight or a threshold.
pub fn mannerism_limits(path: &[&str]) -> Option<RangeInclusive<f64>> {
    match path {
        ["habits", name] => HABITS.iter().find(|habit| habit.0 == *name).map(|habit| habit.1..=habit.2),
        ["glances", _] | ["gestures", _, "weight"] | ["events", _, "actions", _] => Some(WEIGHTS),
        ["states", _, "rises"] => Some(-affect::FASTEST..=affect::FASTEST),
        ["states", _, "interruption"] => Some(-affect::FULL..=affect::FULL),
        ["events", _, "threshold"] => Some(1.0..=affect::FULL),
        _ => None,
    }
}

pub(crate) fn usual() -> Arc<Mannerisms> {
    Arc::clone(&USUAL.1)
}

pub(super) fn read(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Arc<Mannerisms>> {
    let (_, root) = loader.toml(written, named_at)?;
    for section in root.fields(&SECTIONS, loader) {
        if section.entries(loader).len() > MOST_ENTRIES {
            loader
                .error(&section.place, format!("`{}` can have at most {MOST_ENTRIES} entries", section.key));
            return None;
        }
    }
    Some(combine(&root, &USUAL.0, loader).into())
}

/// A section takes the place of the usual one, except that habits and actions do so one by one.
fn combine(own: &Node, usual: &Node, loader: &mut Loader) -> Mannerisms {
    let [habits, glances, gestures, moods, states, events, actions] = SECTIONS.map(|name| {
        let usual = usual.get(name).expect("the usual file has every section");
        (usual, own.get(name).unwrap_or(usual))
    });
    let mut all = Mannerisms::default();
    for (name, least, most, field) in HABITS {
        let node = habits.1.get(name).or(habits.0.get(name));
        set(field(&mut all.habits), node.and_then(|node| blend::read(node, least..=most, loader)));
    }
    habits.1.fields(&HABITS.map(|(name, ..)| name), loader);
    for target in glances.1.fields(&TARGETS, loader) {
        all.glances.extend(blend::read(target, WEIGHTS, loader).map(|weight| (target.key.clone(), weight)));
    }
    let lexemes: Vec<&str> = GestureLexeme::ALL.iter().map(|lexeme| lexeme.name()).collect();
    all.gestures =
        gestures.1.fields(&lexemes, loader).into_iter().filter_map(|node| gesture(node, loader)).collect();
    all.moods = moods.1.entries(loader).iter().map(|node| mood(node, loader)).collect();
    if all.moods.is_empty() {
        loader.error(&moods.1.place, "there must be a mood, such as neutral = {}");
    }
    all.states = states.1.entries(loader).iter().map(|node| affect::state(node, loader)).collect();
    let kept = actions.0.entries(loader).iter().filter(|action| actions.1.get(&action.key).is_none());
    for node in actions.1.entries(loader).iter().chain(kept) {
        let action = affect::action(node, &all, loader);
        all.actions.push(action);
    }
    all.events =
        events.1.entries(loader).iter().filter_map(|node| affect::event(node, &all, loader)).collect();
    all
}

/// Rules and sheets match it in any letter case.
fn name_of(node: &Node, loader: &mut Loader) -> String {
    if !is_name(&node.key) {
        loader.error(
            &node.place,
            format!("`{}` cannot be a name: use letters, digits, _ and - only", node.key),
        );
    }
    node.key.to_lowercase()
}

fn gesture(node: &Node, loader: &mut Loader) -> Option<GestureHabit> {
    node.fields(&["weight", "words", "anywhere"], loader);
    let words = node.get("words").and_then(|words| {
        Keywords::parse(&words.text(loader)?).map_err(|cause| loader.error(&words.place, cause)).ok()
    });
    let anywhere = node.get("anywhere").and_then(|flag| flag.flag(loader)).unwrap_or(false);
    if !anywhere && node.get("words").is_none() {
        loader.warning(
            &node.place,
            format!("`{}` is never made: give it `words`, or anywhere = true", node.key),
        );
    }
    let weight =
        node.get("weight").map_or(Some(Blend::even(1.0)), |weight| blend::read(weight, WEIGHTS, loader))?;
    let lexeme = *GestureLexeme::ALL.iter().find(|lexeme| lexeme.name() == node.key)?;
    Some(GestureHabit { lexeme, weight, words, anywhere })
}

fn mood(node: &Node, loader: &mut Loader) -> Mood {
    node.fields(&[&["face", "head"][..], &TINTS].concat(), loader);
    let faces: Vec<_> = face_lexemes().map(|face| (face, face)).collect();
    Mood {
        name: name_of(node, loader),
        face: node.get("face").and_then(|face| face.word(&faces, loader)),
        head: node
            .get("head")
            .and_then(|head| head.word(&HeadLexeme::ALL.map(|head| (head.name(), head)), loader)),
        tint: tint(node, loader),
    }
}

fn tint(node: &Node, loader: &mut Loader) -> Tint {
    let [smiles, speed, size] = TINTS
        .map(|key| node.get(key).and_then(|factor| blend::within(factor, 0.0..=4.0, loader)).unwrap_or(1.0));
    Tint { smiles, speed, size }
}
