//! Everything that a condition can override. The study's own settings, each level's overrides and
//! `--set` are layers of the same form, applied in that order.

use std::collections::BTreeMap;
use std::sync::Arc;

use tablemate_agent::{
    AgentSettings, Cue, Driver, Party, Personality, Reactions, RobotLook, Scenario, check_posture,
};
use tablemate_bml::Millis;
use tablemate_games::Level;

use super::casting::{self, Named};
use super::languages::Languages;
use super::loader::Loader;
use super::node::{Node, Place};
use super::priorities::{self, Prioritized};
use super::rewordings::{self, Rewording};
use super::scenarios::{self, Wanted};
use super::senses::{Senses, apply_reactions};
use super::situations::{self, Written};
use super::survival::{self, Desertion, SurvivalSettings};
use super::trained;
use super::wizard::Wizardry;
use super::{Speech, Voices, comment_settings, mannerisms, program, replies, script, translation};
use crate::Character;

pub(super) const GROUPS: &[&str] = &["agent", "game", "senses", "wizard", "call", "text", "simulation"];
/// As a character, it stands for `agent.stand_in`.
const STAND_IN: &str = "stand_in";
const ACTING: [&str; 7] =
    ["personality", "mannerisms", "affect", "distrust_cues", "program", "script", "seed"];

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

#[derive(Debug, Clone)]
pub(crate) struct GameSettings {
    pub level: (&'static str, Level),
    pub first: FirstPlayer,
    /// From the participant's move, or the closing of a menu, to the start of thinking.
    pub pause: Millis,
    /// The shortest and the longest.
    pub thinking: (Millis, Millis),
    /// Between the moves of one turn.
    pub follow_up: Millis,
    /// Wins over the round's own.
    pub offer_stop_after: Option<Millis>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FirstPlayer {
    Participant,
    Agent,
    Random,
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
        let game = GameSettings {
            level: ("easy", Level::Easy),
            first: FirstPlayer::Participant,
            pause: Millis(1200),
            thinking: (Millis(2000), Millis(3500)),
            follow_up: Millis(1200),
            offer_stop_after: None,
        };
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
            game,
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

    fn apply_agent(&mut self, group: &Node, offered: &Offered, loader: &mut Loader) {
        let keys = [
            "name",
            "visible",
            "character",
            "rig",
            STAND_IN,
            "voice",
            "subtitles",
            "gestures",
            "posture",
            "blinks",
            "saccades",
            "breathing",
            "idle",
            "comments",
            "small_talk",
            "replies",
            "reactions",
            "smile_back",
            "follow_face",
            "scenarios",
            "scenario",
            "situations",
            "rewordings",
            "priorities",
            "foresight",
            "speech",
            "play",
        ];
        for field in group.fields(&[&keys[..], &ACTING].concat(), loader) {
            let agent = &mut self.agent;
            match field.key.as_str() {
                key if ACTING.contains(&key) => self.apply_acting(field, loader),
                STAND_IN => self.stand_in = field.text(loader).map(|name| (name, field.place.clone())),
                "name" => set(&mut agent.name, translation::setting(field, loader)),
                "visible" => set(&mut agent.visible, field.flag(loader)),
                "character" => {
                    self.wanted_character = field.text(loader).map(|name| (name, field.place.clone()))
                }
                "rig" => self.wanted_rig = field.text(loader).map(|path| (path, field.place.clone())),
                "voice" => self.speech.apply(field, offered.languages, offered.voices, loader),
                "gestures" => set(&mut agent.gestures, field.flag(loader)),
                "posture" => agent.posture = posture(field, loader),
                "saccades" => set(&mut agent.lifelike.saccades, field.flag(loader)),
                "breathing" => set(&mut agent.lifelike.breathing, field.flag(loader)),
                "subtitles" => set(&mut agent.subtitles, field.flag(loader)),
                "blinks" => set(&mut agent.lifelike.blinks, field.flag(loader)),
                "idle" => set(&mut agent.lifelike.idle, field.flag(loader)),
                "small_talk" => {
                    comment_settings::apply_small_talk(&mut agent.comments.small_talk, field, loader)
                }
                "replies" => {
                    for setting in field.fields(&["enabled", "libraries"], loader) {
                        match setting.key.as_str() {
                            "enabled" => set(&mut self.replies_enabled, setting.flag(loader)),
                            _ => agent.replies = replies::libraries(setting, loader),
                        }
                    }
                }
                "situations" => self.situations = situations::libraries(field, loader),
                "rewordings" => {
                    self.rewordings = loader
                        .once(field, |known| &mut known.rewordings, rewordings::read)
                        .unwrap_or_default()
                }
                "priorities" => {
                    self.priorities = loader
                        .once(field, |known| &mut known.priorities, priorities::read)
                        .unwrap_or_default()
                }
                "foresight" => {
                    agent.foresight = loader.once(field, |known| &mut known.foresights, trained::foresight)
                }
                "speech" => survival::apply_speech(&mut agent.speech, field, loader),
                "play" => survival::apply_play(&mut agent.play, &mut self.pilot_file, field, loader),
                "reactions" => apply_reactions(&mut agent.reactions, field, loader),
                "smile_back" => set(&mut self.smiles_back, field.flag(loader)),
                "follow_face" => set(&mut agent.follows_face, field.flag(loader)),
                "scenarios" => self.scenario_library = scenarios::read_file(field, loader),
                "scenario" => self.wanted_scenarios = scenarios::wanted(field, loader),
                _ => comment_settings::apply(&mut agent.comments, field, loader),
            }
        }
    }

    fn apply_acting(&mut self, field: &Node, loader: &mut Loader) {
        let agent = &mut self.agent;
        match field.key.as_str() {
            "personality" => {
                for value in field.fields(&Personality::TRAITS, loader) {
                    let Personality { warmth, competence } = agent.personality.get_or_insert_default();
                    set(if value.key == "warmth" { warmth } else { competence }, value.share(loader));
                }
            }
            "affect" => {
                for flag in field.fields(&["enabled", "while_waiting"], loader) {
                    let affect = &mut agent.affect;
                    set(
                        if flag.key == "enabled" { &mut affect.enabled } else { &mut affect.while_waiting },
                        flag.flag(loader),
                    );
                }
            }
            "mannerisms" => {
                set(&mut self.mannerisms_file, field.text(loader));
                set(
                    &mut agent.mannerisms,
                    loader.once(field, |known| &mut known.mannerisms, mannerisms::read),
                );
            }
            "distrust_cues" => agent.distrust_cues = field.flag(loader),
            "program" => {
                (self.program_file, agent.program) =
                    loader.once(field, |known| &mut known.programs, program::read).unzip()
            }
            "script" => agent.script = loader.once(field, |known| &mut known.scripts, script::read),
            _ => self.performance_seed = field.seed(loader),
        }
    }

    fn apply_game(&mut self, group: &Node, loader: &mut Loader) {
        const FIRST: &[(&str, FirstPlayer)] = &[
            ("participant", FirstPlayer::Participant),
            ("agent", FirstPlayer::Agent),
            ("random", FirstPlayer::Random),
        ];
        let game = &mut self.game;
        let keys = ["level", "first", "pause", "thinking", "follow_up", "offer_stop_after"];
        for field in group.fields(&[&keys[..], &SurvivalSettings::KEYS].concat(), loader) {
            match field.key.as_str() {
                key if !keys.contains(&key) => self.survival.apply(field, loader),
                "level" => {
                    set(&mut game.level, field.word(&Level::NAMED.map(|named| (named.0, named)), loader))
                }
                "first" => set(&mut game.first, field.word(FIRST, loader)),
                "follow_up" => set(&mut game.follow_up, field.duration(loader)),
                "pause" => set(&mut game.pause, field.duration(loader)),
                "thinking" => set(&mut game.thinking, duration_range(field, loader)),
                _ => game.offer_stop_after = field.duration(loader),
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

fn posture(field: &Node, loader: &mut Loader) -> Option<String> {
    let lexemes = field.list().iter().filter_map(|lexeme| lexeme.text(loader)).collect::<Vec<_>>().join(" ");
    if lexemes.is_empty() {
        return None;
    }
    check_posture(&lexemes).into_iter().for_each(|cause| loader.error(&field.place, cause));
    Some(lexemes)
}

fn duration_range(field: &Node, loader: &mut Loader) -> Option<(Millis, Millis)> {
    match field.list().iter().map(|end| end.duration(loader)).collect::<Option<Vec<_>>>()?[..] {
        [exactly] => Some((exactly, exactly)),
        [shortest, longest] if shortest <= longest => Some((shortest, longest)),
        _ => {
            loader.error(
                &field.place,
                format!(
                    "`{}` must be the shortest and the longest time, such as [\"2s\", \"3.5s\"]",
                    field.key
                ),
            );
            None
        }
    }
}
