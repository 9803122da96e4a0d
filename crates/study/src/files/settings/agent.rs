//! The settings under `agent`.

use tablemate_agent::{Personality, check_posture};

use super::{Offered, STAND_IN, Settings, set};
use crate::files::loader::Loader;
use crate::files::node::Node;
use crate::files::senses::apply_reactions;
use crate::files::{
    comment_settings, mannerisms, priorities, program, replies, rewordings, scenarios, script, situations,
    survival, trained, translation,
};

const ACTING: [&str; 7] =
    ["personality", "mannerisms", "affect", "distrust_cues", "program", "script", "seed"];

impl Settings {
    pub(super) fn apply_agent(&mut self, group: &Node, offered: &Offered, loader: &mut Loader) {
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
}

fn posture(field: &Node, loader: &mut Loader) -> Option<String> {
    let lexemes = field.list().iter().filter_map(|lexeme| lexeme.text(loader)).collect::<Vec<_>>().join(" ");
    if lexemes.is_empty() {
        return None;
    }
    check_posture(&lexemes).into_iter().for_each(|cause| loader.error(&field.place, cause));
    Some(lexemes)
}
