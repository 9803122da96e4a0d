//! The kinds of step, and how each is read from `study.toml`.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::{Rule, Venue};
use tablemate_bml::Millis;
use tablemate_games::GameKind;

use super::loader::{Loader, is_outside_game};
use super::node::{Node, Place, Value};
use super::template::Template;
use super::{
    Choice, Design, DeviceCheck, Lineup, Lobby, OutsideGame, Page, Questionnaire, Staging, outside_game,
    survival,
};
use crate::{Device, Status, StepKind};

pub(super) const EACH_CONDITION: &str = "each_condition";
/// The key that makes each kind of step, and the other keys that it takes besides `when`.
const KINDS: &[(&str, &[&str])] = &[
    ("consent", &["version"]),
    ("page", &["senses"]),
    ("questionnaire", &["title", "intro", "shuffle", "portrait", "senses"]),
    ("devices", &["intro", "words"]),
    ("lobby", Lobby::KEYS),
    ("round", &["offer_stop_after", "length", "senses"]),
    ("scene", Staging::KEYS),
    ("portraits", Lineup::KEYS),
    ("choice", Lineup::CHOICE_KEYS),
    ("end", &["status"]),
    (EACH_CONDITION, &["steps"]),
];

#[derive(Debug)]
pub(crate) struct Step {
    pub place: Place,
    pub content: StepContent,
    /// All must hold.
    pub when: Vec<(Rule, Place)>,
    /// The devices that capture in it.
    pub senses: Option<(BTreeSet<Device>, Place)>,
}

impl Step {
    pub fn declares(&self, device: Device) -> bool {
        self.senses.as_ref().is_some_and(|(devices, _)| devices.contains(&device))
    }
}

#[derive(Debug)]
pub(crate) enum StepContent {
    Consent {
        page: Arc<Page>,
        version: Option<String>,
    },
    Page(Arc<Page>),
    Questionnaire(QuestionnaireStep),
    Devices(DeviceCheck),
    Round {
        game: GameKind,
        offer_stop_after: Option<Millis>,
    },
    /// A real-time game: Campfire, unless it is an outside one.
    Survival {
        length: Millis,
        outside: Option<Arc<OutsideGame>>,
    },
    Lobby(Lobby),
    Scene(Staging),
    Lineup(Lineup),
    End {
        page: Arc<Page>,
        status: Status,
    },
}

#[derive(Debug)]
pub(crate) struct QuestionnaireStep {
    pub sheet: Arc<Questionnaire>,
    /// Indices into the sheet's items, as they are shown.
    pub order: Vec<usize>,
    pub title: Option<Template>,
    pub intro: Option<Template>,
    /// Whether it shows the agent that it asks about.
    pub portrait: bool,
}

impl StepContent {
    pub fn kind_and_name(&self) -> (StepKind, &str) {
        match self {
            Self::Consent { page, .. } => (StepKind::Consent, &page.file),
            Self::Page(page) => (StepKind::Page, &page.file),
            Self::Questionnaire(step) => (StepKind::Questionnaire, &step.sheet.file),
            Self::Devices(_) => (StepKind::Devices, "devices"),
            Self::Round { game, .. } => (StepKind::Round, game.name()),
            Self::Survival { outside: Some(game), .. } => (StepKind::Round, &game.name),
            Self::Survival { .. } => (StepKind::Round, tablemate_campfire::NAME),
            Self::Lobby(_) => (StepKind::Lobby, "lobby"),
            Self::Scene(staging) => (StepKind::Round, &staging.name),
            Self::Lineup(Lineup { page, choice: None, .. }) => (StepKind::Page, &page.file),
            Self::Lineup(Lineup { page, .. }) => (StepKind::Choice, &page.file),
            Self::End { page, .. } => (StepKind::End, &page.file),
        }
    }

    /// Where the agent is, if this is a round.
    pub fn venue(&self) -> Option<Venue> {
        match self {
            Self::Round { game, .. } => Some(Venue::Table(game.clone())),
            Self::Survival { outside: Some(game), .. } => Some(Venue::World(game.features.clone())),
            Self::Survival { .. } => Some(Venue::World(tablemate_campfire::features())),
            Self::Scene(staging) => Some(Venue::Scene(staging.rules)),
            _ => None,
        }
    }

    pub fn is_round(&self) -> bool {
        matches!(self, Self::Round { .. } | Self::Survival { .. } | Self::Scene(_))
    }

    pub fn outside_game(&self) -> Option<&Arc<OutsideGame>> {
        if let Self::Survival { outside, .. } = self { outside.as_ref() } else { None }
    }

    pub fn lineup(&self) -> Option<&Lineup> {
        if let Self::Lineup(lineup) = self { Some(lineup) } else { None }
    }

    pub fn choice(&self) -> Option<&Choice> {
        self.lineup()?.choice.as_ref()
    }
}

/// Comment libraries are checked against the facts of the study's own games, so those are read first.
pub(super) fn load_games(steps: &Node, loader: &mut Loader) {
    let inner = steps.list().iter().filter_map(|step| step.get("steps")).flat_map(Node::list);
    for round in steps
        .list()
        .iter()
        .chain(inner)
        .filter_map(|step| step.get("round"))
        .filter(|round| !is_real_time(round))
    {
        loader.game(round);
    }
}

fn is_real_time(round: &Node) -> bool {
    is_outside(round)
        || matches!(&round.value, Value::Text(name) if name.trim().eq_ignore_ascii_case(tablemate_campfire::NAME))
}

fn is_outside(round: &Node) -> bool {
    matches!(&round.value, Value::Text(path) if is_outside_game(path))
}

/// The entry that says what kind of step this is.
pub(super) fn kind_of<'n>(step: &'n Node, loader: &mut Loader) -> Option<&'n Node> {
    let kinds = KINDS.iter().map(|(kind, _)| *kind).collect_vec();
    let entries = match &step.value {
        Value::Table(entries) => &entries[..],
        _ => &[],
    };
    let found = entries
        .iter()
        .filter_map(|entry| Some((entry, KINDS.iter().find(|(kind, _)| *kind == entry.key)?.1)));
    match (&found.collect_vec()[..], entries.iter().find(|entry| entry.key != "when")) {
        (&[(kind, keys)], _) => {
            step.fields(&[&[kind.key.as_str(), "when"], keys].concat(), loader);
            return Some(kind);
        }
        ([(first, _), (second, _), ..], _) => {
            loader.error(
                &second.place,
                format!(
                    "a step is a `{}` or a `{}`, not both; put [[steps]] between them",
                    first.key, second.key
                ),
            );
        }
        (_, Some(entry)) => loader.unknown(&entry.place, "kind of step", &entry.key, &kinds),
        (_, None) => loader.error(&step.place, format!("a step needs one of: {}", kinds.join(", "))),
    }
    None
}

pub(super) fn rule(step: &Node, loader: &mut Loader) -> Option<(Rule, Place)> {
    let when = step.get("when")?;
    Some((when.rule(loader)?, when.place.clone()))
}

pub(super) fn content(step: &Node, kind: &Node, design: &Design, loader: &mut Loader) -> Option<StepContent> {
    Some(match kind.key.as_str() {
        "consent" => {
            let version = step.get("version").and_then(|version| version.shown(loader));
            StepContent::Consent { page: loader.page_named_by(kind)?, version }
        }
        "page" => StepContent::Page(loader.page_named_by(kind)?),
        "questionnaire" => {
            let [shuffle, portrait] = ["shuffle", "portrait"]
                .map(|key| step.get(key).and_then(|flag| flag.flag(loader)).unwrap_or(false));
            let [title, intro] = ["title", "intro"].map(|key| Template::of(step, key, loader));
            let sheet = kind.text(loader).and_then(|path| loader.questionnaire(&path, &kind.place))?;
            StepContent::Questionnaire(QuestionnaireStep {
                order: sheet.order(shuffle),
                sheet,
                title,
                intro,
                portrait,
            })
        }
        "devices" => StepContent::Devices(DeviceCheck::read(step, kind, loader)),
        "scene" => StepContent::Scene(Staging::read(step, kind, loader)?),
        "portraits" | "choice" => StepContent::Lineup(Lineup::read(step, kind, design, loader)?),
        "lobby" => StepContent::Lobby(Lobby::read(step, kind, loader)?),
        "round" if is_real_time(kind) => {
            if let Some(offer) = step.get("offer_stop_after") {
                loader.error(
                    &offer.place,
                    "a real-time game lasts for its `length`, and makes no offer to stop",
                );
            }
            let length = step.get("length").and_then(|length| survival::length(length, loader));
            let outside = match is_outside(kind) {
                true => Some(loader.once(kind, |known| &mut known.outside_games, outside_game::read)?),
                false => None,
            };
            StepContent::Survival { length: length.unwrap_or(survival::USUAL_LENGTH), outside }
        }
        "round" => {
            if let Some(length) = step.get("length") {
                loader.error(
                    &length.place,
                    "only a real-time game has a `length`; this one takes `offer_stop_after`",
                );
            }
            let offer_stop_after = step.get("offer_stop_after").and_then(|after| after.duration(loader));
            StepContent::Round { game: loader.game(kind)?, offer_stop_after }
        }
        _ => {
            let statuses = [("complete", Status::Complete), ("screened_out", Status::ScreenedOut)];
            let status = step.get("status").and_then(|status| status.word(&statuses, loader));
            StepContent::End { page: loader.page_named_by(kind)?, status: status.unwrap_or(Status::Complete) }
        }
    })
}
