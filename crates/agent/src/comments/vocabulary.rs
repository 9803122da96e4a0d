//! Which of a comment's tags are facts about the game, and which are only labels of its style.

use std::sync::LazyLock;

use tablemate_games::{GameKind, TagKind, tags};

use crate::{Party, attribute_key, closest};

/// The original framework's rummy facts. Its libraries use them, and no game here states them.
const RUMMY_FACTS: &[&str] = &[
    "firstRound",
    "agentMeld",
    "humanMeld",
    "agentLayOff",
    "humanLayOff",
    "agentFewCardsLeft",
    "humanFewCardsLeft",
    "longTimeNoMeldByAgent",
    "longTimeNoMeldByHuman",
    "twoMeldsInARowByAgent",
    "twoMeldsInARowByHuman",
];
const SYNONYMS: &[(&str, &str)] = &[
    ("capturealot", "multiplecapture"),
    ("participant", "human"),
    ("neartheend", "nearend"),
    ("draw", "tie"),
];
const USUAL_LABELS: &[&str] =
    &["brag", "compliment", "tease", "regret", "encourage", "smalltalk", "offensive", "askHand"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Fact {
    pub name: String,
    pub salience: u8,
    pub ends_game: bool,
}

static FACTS: LazyLock<Vec<Fact>> = LazyLock::new(|| {
    let of_games = GameKind::ALL.iter().flat_map(|game| game.tags());
    let named = |kind: &'static TagKind| {
        let owners =
            if kind.personal { &[Some(Party::Agent), Some(Party::Participant)][..] } else { &[None] };
        let ends_game = [tags::WON, tags::LOST, tags::TIE].contains(kind);
        owners.iter().map(move |&owner| Fact {
            name: fact_name(kind.name, owner),
            salience: kind.salience,
            ends_game,
        })
    };
    let rummy = RUMMY_FACTS.iter().map(|&name| Fact { name: name.into(), salience: 1, ends_game: false });
    tags::ALL.iter().chain(of_games).flat_map(named).chain(rummy).collect()
});

/// A game's tag as libraries and the export write it.
///
/// ```
/// use tablemate_agent::{Party, fact_name};
/// assert_eq!(fact_name("crown", Some(Party::Participant)), "humanCrown");
/// ```
pub fn fact_name(tag: &str, owner: Option<Party>) -> String {
    let Some(owner) = owner else { return tag.into() };
    let mut letters = tag.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{}{capital}{}", if owner == Party::Agent { "agent" } else { "human" }, letters.as_str())
}

pub(super) enum Meaning {
    Fact(Fact),
    Label,
    /// Allowed, but it may have been meant as a fact.
    UnusualLabel,
    /// Taken for a label, a misspelt fact would let the line be said where it is false.
    Mistake(String),
}

pub(super) fn meaning(tag: &str) -> Meaning {
    let key = SYNONYMS.iter().fold(attribute_key(tag), |key, (written, meant)| key.replace(written, meant));
    let find = |key: &str| FACTS.iter().find(|fact| fact.name.eq_ignore_ascii_case(key));
    if let Some(fact) = find(&key) {
        return Meaning::Fact(fact.clone());
    }
    if USUAL_LABELS.iter().any(|label| label.eq_ignore_ascii_case(&key)) {
        return Meaning::Label;
    }
    if let Some((agent, human)) = find(&format!("agent{key}")).zip(find(&format!("human{key}"))) {
        return Meaning::Mistake(format!("say whose it is: `{}` or `{}`", agent.name, human.name));
    }
    let facts = FACTS.iter().map(|fact| fact.name.as_str());
    let known: Vec<&str> = facts.chain(USUAL_LABELS.iter().copied()).collect();
    match closest(&key, &known) {
        Some(likely) => Meaning::Mistake(format!("did you mean `{likely}`?")),
        None if key.starts_with("agent") || key.starts_with("human") => {
            Meaning::Mistake("no game states this fact".into())
        }
        None => Meaning::UnusualLabel,
    }
}
