//! Checks that scenes can be played to their end, and that a wizard has what they need.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use tablemate_abl::{ActUse, Value};
use tablemate_agent::{Driver, Expected, Line, Mannerisms, Signal};

use super::loader::Loader;
use super::node::Place;
use super::tryout::try_out;
use super::{Settings, StepContent};
use crate::{Device, Edition, Levels};

pub(super) fn check_wizard(settings: &BTreeMap<Levels, Settings>, has_debriefing: bool, loader: &mut Loader) {
    let is_required = settings[&Levels::new()].wizardry.required;
    for settings in settings.values() {
        let (places, wizard) = (&settings.places, settings.agent.wizard.as_ref());
        if let Some(place) =
            places.get("wizard.required").filter(|_| settings.wizardry.required != is_required)
        {
            loader.error(place, "a participant waits for the wizard before they have a condition, so set `required` under [wizard]");
        }
        let named = places.iter().find(|(key, _)| key.starts_with("wizard.") || *key == "agent.play.by");
        let (Some(wizard), Some((_, place))) = (wizard, named) else { continue };
        if !has_debriefing {
            loader.error(place, "a study with a wizard needs a debriefing.md, to tell participants that a person may have listened and answered");
        }
        if let Some(place) =
            places.get("wizard.typing").filter(|_| wizard.may_type && settings.speech.is_recorded())
        {
            loader.error(place, "a typed line needs a voice, and this agent has only recordings");
        }
    }
}

pub(super) fn check(edition: &Edition, loader: &mut Loader) {
    let (staged, mut tried) = (edition.staged(), Vec::new());
    for (settings, lines) in edition.rounds() {
        lines.into_iter().for_each(|line| check_names(line, &settings.agent.mannerisms, loader));
    }
    for (step, settings) in &staged {
        let agent = &settings.agent;
        let is_asked = agent.play.by != Driver::Wizard
            && !matches!(&step.content, StepContent::Scene(staging) if !staging.rules.questions);
        if agent
            .wizard
            .as_ref()
            .is_some_and(|wizard| is_asked && wizard.responses.is_empty() && !wizard.may_type)
        {
            let place = settings.places.iter().find(|(key, _)| key.starts_with("wizard."));
            loader.error(place.map_or(&step.place, |(_, place)| place), "the wizard has nothing to say: name `agent.replies.libraries` or `wizard.libraries`, or set `wizard.typing`");
        }
        check_program(settings, &staged, loader);
        let StepContent::Scene(staging) = &step.content else { continue };
        let Some(script) = agent.script.as_ref().filter(|script| !script.sentences.is_empty()) else {
            if agent.script.is_some() || !settings.places.contains_key("agent.script") {
                loader
                    .error(&step.place, "a scene needs sentences to say: name their sheet in `agent.script`");
            }
            continue;
        };
        let takes_words = settings.senses.chat || step.declares(Device::Microphone);
        if takes_words && staging.rules.questions && agent.replies.is_empty() && agent.wizard.is_none() {
            let cause = "participants can ask questions here, and nothing answers them: name `agent.replies.libraries`, or set `questions = false`";
            loader.warning(&step.place, cause);
        }
        for sentence in &script.sentences {
            let signal =
                |expected| staging.controls.iter().any(|&signal: &Signal| Expected::from(signal) == expected);
            if sentence.waits_for.is_some_and(|expected| {
                if expected == Expected::Words { !takes_words } else { !signal(expected) }
            }) {
                let Line { file, number, .. } = &sentence.wordings[0];
                let cause = format!(
                    "this waits for something that participants cannot do in the scene `{}`",
                    staging.name
                );
                loader.error(&Place::at(file, *number), cause);
            }
        }
        let cast =
            (agent.program.as_ref().map(Arc::as_ptr), Arc::as_ptr(script), agent.personality, staging.rules);
        if loader.tries_scripts && agent.program.is_some() && !tried.contains(&cast) {
            tried.push(cast);
            try_out(staging, settings, takes_words, loader);
        }
    }
}

fn check_names(line: &Line, mannerisms: &Mannerisms, loader: &mut Loader) {
    let at = || Place::at(&line.file, line.number);
    if let Some(mood) = line.mood.as_ref().filter(|mood| mannerisms.mood(mood).is_none()) {
        loader.unknown(&at(), "mood", mood, &mannerisms.moods.iter().map(|known| &known.name).collect_vec());
    }
    if let Some(action) = line.action.as_ref().filter(|action| mannerisms.action(action).is_none()) {
        loader.unknown(
            &at(),
            "action",
            action,
            &mannerisms.actions.iter().map(|known| &known.name).collect_vec(),
        );
    }
}

/// One program can serve several scripts, of which only some have an aside.
fn check_program<T>(settings: &Settings, staged: &[(T, &Settings)], loader: &mut Loader) {
    let (Some(program), Some(file)) = (&settings.agent.program, &settings.program_file) else { return };
    let rules = &settings.agent.mannerisms;
    for ActUse { line, name, arguments } in program.act_uses() {
        let Some(Some(Value::Text(wanted))) = arguments.first() else { continue };
        let scripts = staged.iter().filter_map(|(_, other)| other.agent.script.as_ref());
        let (what, known): (&str, Box<dyn Iterator<Item = &String>>) = match name {
            "say" => ("aside", Box::new(scripts.flat_map(|script| &script.asides).map(|aside| &aside.name))),
            "perform" => ("action", Box::new(rules.actions.iter().map(|action| &action.name))),
            "execute" => ("event", Box::new(rules.events.iter().map(|event| &event.name))),
            "respond" => ("mood", Box::new(rules.moods.iter().map(|mood| &mood.name))),
            _ => continue,
        };
        let mut seen = Vec::new();
        if !known.inspect(|known| seen.push(*known)).any(|known| known.eq_ignore_ascii_case(wanted)) {
            loader.unknown(&Place::at(file, line), what, wanted, &seen.into_iter().unique().collect_vec());
        }
    }
    let states = rules.states.iter().map(|state| state.name.as_str()).collect_vec();
    for test in program.sensor_uses().into_iter().filter(|test| test.kind == "AffectWME") {
        for field in test.fields.iter().filter(|field| !states.contains(field)) {
            loader.unknown(&Place::at(file, test.line), "state", field, &states);
        }
    }
}
