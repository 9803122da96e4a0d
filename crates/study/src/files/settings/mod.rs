//! Everything that a condition can override. The study's own settings, each level's overrides and
//! `--set` are layers of the same form, applied in that order.

mod agent;
mod game;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use game::{FirstPlayer, GameSettings};
use tablemate_agent::{AgentSettings, Cue, Driver, Party, Reactions, RobotLook, Scenario};

use super::casting::{self, Named};
use super::languages::Languages;
use super::loader::Loader;
use super::node::{Node, Place};
use super::priorities::{self, Prioritized};
use super::rewordings::{self, Rewording};
use super::scenarios::{self, Wanted};
use super::senses::Senses;
use super::situations::Written;
use super::survival::{Desertion, SurvivalSettings};
use super::wizard::Wizardry;
use super::{Speech, Voices, mannerisms, translation};
use crate::Character;

pub(super) const GROUPS: &[&str] = &["agent", "game", "senses", "wizard", "call", "text", "simulation"];
/// As a character, it stands for `agent.stand_in`.
const STAND_IN: &str = "stand_in";

#[derive(Debug, Clone)]
pub(crate) struct Settings {
    pub agent: AgentSettings,
    pub character: Character,
    pub speech: Speech,
    pub game: GameSettings,
    pub survival: SurvivalSettings,
    pub senses: Senses,
    pub wizardry: Wizardry,
    /// Takes the place of the session's in all that a performance draws.
    pub performance_seed: Option<u64>,
    pub program_file: Option<String>,
    pub(super) pilot_file: Option<String>,
    pub situations: Vec<Written>,
    rewordings: Vec<Rewording>,
    priorities: Vec<Prioritized>,
    pub mannerisms_file: String,
    /// What `{{name}}` stands for in pages and items.
    pub text: BTreeMap<String, String>,
    /// How many points simulated participants add to the items of a scale.
    pub shift: BTreeMap<String, f64>,
    /// Where each dotted key was last set, for faults that only show once all layers are applied.
    pub(super) places: BTreeMap<String, Place>,
    /// Comments are on, and no library is named.
    pub(super) lacks_comments: bool,
    replies_enabled: bool,
    pub smiles_back: bool,
    /// These two become the character.
    wanted_character: Option<Named>,
    wanted_rig: Option<Named>,
    stand_in: Option<Named>,
    /// These two become the agent's scenarios.
    pub(super) wanted_scenarios: Vec<Wanted>,
    scenario_library: Option<Vec<Arc<Scenario>>>,
}

/// What the settings of a study are checked against.
pub(super) struct Offered<'a> {
    pub language: &'a str,
    /// Not known for a stored study, whose lines have been recorded.
    pub voices: Option<&'a dyn Voices>,
    pub languages: &'a Languages,
}

impl Settings {
    pub(super) fn new(language: &str) -> Self {
        let (text, shift, places, wanted_scenarios) = Default::default();
        Self {
            agent: AgentSettings { mannerisms: mannerisms::usual(), ..AgentSettings::default() },
            wizardry: Wizardry::default(),
            performance_seed: None,
            program_file: None,
            pilot_file: None,
            situations: Vec::new(),
            rewordings: Vec::new(),
            priorities: Vec::new(),
            survival: SurvivalSettings::default(),
            mannerisms_file: mannerisms::MANNERISMS_FILE.into(),
            stand_in: None,
            character: Character::Robot(RobotLook::Teal),
            speech: Speech::new(language),
            wanted_character: None,
            wanted_rig: None,
            game: GameSettings::default(),
            senses: Senses::default(),
            smiles_back: false,
            replies_enabled: true,
            text,
            shift,
            places,
            lacks_comments: false,
            wanted_scenarios,
            scenario_library: Some(Vec::new()),
        }
    }

    /// Applies one of the [`GROUPS`].
    pub(super) fn apply(&mut self, group: &Node, offered: &Offered, loader: &mut Loader) {
        let places =
            group.leaves().into_iter().map(|(key, place)| (format!("{}.{key}", group.key), place.clone()));
        self.places.extend(places);
        match group.key.as_str() {
            "agent" => self.apply_agent(group, offered, loader),
            "game" => self.apply_game(group, loader),
            "senses" => self.senses.apply(group, loader),
            "wizard" => self.wizardry.apply(group, loader),
            "call" => self.survival.apply_call(group, loader),
            "text" => {
                for entry in group.entries(loader) {
                    self.text.extend(
                        translation::setting(entry, loader).map(|text| (entry.key.to_lowercase(), text)),
                    );
                }
            }
            _ => {
                for shifts in group.fields(&["shift"], loader) {
                    for entry in shifts.entries(loader) {
                        self.shift.extend(entry.number(loader).map(|points| (entry.key.clone(), points)));
                    }
                }
            }
        }
    }

    /// Works out what depends on several layers.
    pub(super) fn finish(&mut self, loader: &mut Loader) {
        if let Some(library) = &self.scenario_library {
            self.agent.scenarios = scenarios::resolve(&self.wanted_scenarios, library, loader);
        }
        let [wanted, stand_in] = [&self.wanted_character, &self.stand_in].map(|named| {
            let named = named.as_ref().filter(|(name, _)| !name.trim().eq_ignore_ascii_case(STAND_IN))?;
            Some(casting::character(named, self.wanted_rig.as_ref(), loader))
        });
        let is_stood_in_for = self.wanted_character.is_some() && wanted.is_none();
        set(&mut self.character, if is_stood_in_for { stand_in } else { wanted }.flatten());
        if self.smiles_back {
            self.agent.reactions.movements.entry(Cue::Smile).or_insert_with(|| Reactions::SMILE_BACK.into());
        }
        self.agent.reactions.movements.retain(|_, bml| !bml.trim().is_empty());
        if !self.agent.visible {
            self.agent.reactions.movements.clear();
            self.agent.follows_face = false;
        }
        priorities::apply(&self.priorities, &mut self.situations, &mut self.agent.replies, loader);
        if self.senses.face.criterion.number == 5
            && !self.places.contains_key("senses.face.model")
            && let Some(place) = self.places.get("senses.face.criterion")
        {
            loader.error(
                place,
                "criterion 5 needs `senses.face.model`, which `tablemate predict expressions` writes",
            );
        }
        rewordings::apply(&self.rewordings, &mut self.situations, &mut self.agent.replies, loader);
        self.agent.play.obeys &= self.agent.play.by != Driver::Spectator;
        self.agent.play.requests.clone_from(&self.agent.replies);
        self.agent.play.stands_in = self.survival.if_partner_leaves == Desertion::Agent;
        let situations = self.situations.iter().filter(|_| self.agent.comments.enabled);
        self.agent.topics = situations.map(|written| Arc::clone(&written.topic)).collect();
        // Switching comments off is how a condition silences the agent.
        if !(self.replies_enabled && self.agent.comments.enabled) {
            self.agent.replies.clear();
        }
        let drives = self.agent.play.by == Driver::Wizard;
        self.agent.wizard = self
            .wizardry
            .settle(&self.agent.replies, drives)
            .filter(|_| drives || self.agent.comments.enabled);
        let scripted = self.agent.script.iter().flat_map(|script| script.lines());
        let remarks = self.agent.topics.iter().flat_map(|topic| &topic.lines);
        self.speech.read_recordings(self.agent.answers().chain(scripted).chain(remarks), loader);
        let comments = &mut self.agent.comments;
        let remarks = comments.library.iter().chain(&comments.small_talk.library);
        let spoken = remarks.flat_map(|comment| {
            if comment.speaker == Party::Agent {
                std::slice::from_ref(&comment.line)
            } else {
                &comment.responses
            }
        });
        self.speech.read_recordings(spoken, loader);
        let has_small_talk = comments.small_talk.enabled && !comments.small_talk.library.is_empty();
        self.lacks_comments = comments.enabled
            && self.agent.replies.is_empty()
            && self.agent.wizard.is_none()
            && !has_small_talk
            && !self.places.contains_key("agent.comments.libraries");
        comments.enabled &= has_small_talk || !comments.library.is_empty();
    }
}

pub(super) fn set<T>(setting: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *setting = value;
    }
}
