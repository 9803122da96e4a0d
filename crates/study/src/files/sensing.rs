//! Checks that what a study senses was asked for, and that what depends on a sense can happen.

use std::collections::{BTreeMap, BTreeSet};

use tablemate_agent::{Cue, Rule};

use super::devices::DeviceCheck;
use super::factors::CONDITION;
use super::loader::Loader;
use super::node::Place;
use super::{Planned, Scene, Settings, StepContent, Voices};
use crate::{Device, Edition, Levels};

/// A round of one condition, with each device that it uses and whether everyone there has it.
struct Sensing<'e> {
    settings: &'e Settings,
    devices: BTreeMap<Device, bool>,
}

fn first_pass(edition: &Edition) -> impl Iterator<Item = &Planned> {
    edition.plan.iter().filter(|planned| planned.is_first_pass())
}

pub(super) fn check(edition: &Edition, loader: &mut Loader) {
    check_steps(edition, loader);
    let conditions = edition.design.rotated();
    let rounds: Vec<Vec<Sensing>> = conditions.iter().map(|levels| rounds_of(edition, levels)).collect();
    for (levels, rounds) in conditions.iter().zip(&rounds) {
        rounds.iter().for_each(|round| check_round(round, loader));
        if rounds.iter().all(|round| !round.devices.contains_key(&Device::Camera)) {
            let of = edition.design.name(levels).map(|name| format!(" of `{name}`")).unwrap_or_default();
            for place in rounds.iter().flat_map(|round| camera_dependents(round.settings)) {
                loader.warning(place, format!("this depends on the camera, which no round{of} uses"));
            }
        }
    }
    let takes_words =
        |round: &Sensing| round.settings.senses.chat || round.devices.contains_key(&Device::Microphone);
    if !rounds.iter().flatten().any(takes_words) {
        for place in edition.settings.values().filter_map(replies_to_words) {
            loader.warning(place, "the agent will have nothing to reply to: set `senses.chat = true`, or give a round senses = [\"microphone\"]");
        }
    }
    for (key, device) in [("senses.hearing", Device::Microphone), ("senses.face", Device::Camera)] {
        let is_idle = !edition.plan.iter().any(|planned| planned.step.declares(device));
        for place in
            edition.settings.values().filter_map(|settings| place_of(settings, key).filter(|_| is_idle))
        {
            loader.warning(
                place,
                format!("no step has the {} among its `senses`, so this changes nothing", device.name()),
            );
        }
    }
}

fn check_steps(edition: &Edition, loader: &mut Loader) {
    let (mut asked, mut unused) = (BTreeSet::new(), BTreeMap::new());
    let consent =
        first_pass(edition).position(|planned| matches!(planned.step.content, StepContent::Consent { .. }));
    for (index, Planned { step, .. }) in first_pass(edition).enumerate() {
        if let StepContent::Devices(check) = &step.content {
            asked.extend(check.asked.keys());
            unused.extend(
                check
                    .asked
                    .keys()
                    .filter(|device| **device != Device::Sound)
                    .map(|device| (device, &step.place)),
            );
        }
        let Some((devices, place)) = &step.senses else { continue };
        unused.retain(|device, _| !devices.contains(device));
        for name in devices.difference(&asked).map(|device| device.name()) {
            loader.error(
                place,
                format!(
                    "no earlier step asks for `{name}`; add one with devices = {{ {name} = \"optional\" }}"
                ),
            );
        }
        if devices.contains(&Device::Microphone) && !step.content.is_round() {
            loader.error(
                place,
                "the agent listens only in a round; here, `microphone_recording` can keep what is said",
            );
        }
        if Some(index) < consent {
            loader.warning(place, "this step captures before the consent form");
        }
    }
    for (device, place) in unused {
        let name = device.name();
        loader.warning(
            place,
            format!("`{name}` is asked for and never used: give a later step senses = [\"{name}\"]"),
        );
    }
}

/// Whether a rule holds under these levels, if they alone decide that.
pub(crate) fn decided(rule: &Rule, levels: &Levels, edition: &Edition) -> Option<bool> {
    let (answers, text) = &Default::default();
    let condition = edition.design.name(levels);
    let scene = Scene {
        session: "",
        agent: "",
        condition,
        levels: levels.clone(),
        answers,
        text,
        questionnaires: &[],
        round: None,
    };
    let is_known = |name: &String| name == CONDITION || levels.contains_key(name);
    rule.comparisons().all(|comparison| is_known(&comparison.name)).then(|| scene.meets(rule))
}

fn rounds_of<'e>(edition: &'e Edition, condition: &Levels) -> Vec<Sensing<'e>> {
    let (mut everyone_has, mut rounds) = (BTreeMap::new(), Vec::new());
    for Planned { step, position } in first_pass(edition) {
        let mut levels = condition.clone();
        levels.retain(|name, _| position.is_some() || !edition.design.is_within(name));
        let rules: Vec<Option<bool>> =
            step.when.iter().map(|(rule, _)| decided(rule, &levels, edition)).collect();
        match &step.content {
            _ if rules.contains(&Some(false)) => {}
            StepContent::Devices(check) => {
                for (&device, &required) in &check.asked {
                    let has = everyone_has.entry(device).or_insert(false);
                    *has = required && (*has || !rules.contains(&None));
                }
            }
            StepContent::Round { .. } | StepContent::Scene(_) | StepContent::Survival { .. } => {
                let (settings, mut devices) = (&edition.settings[&levels], everyone_has.clone());
                devices.retain(|&device, _| step.declares(device) && settings.senses.allows(device));
                rounds.push(Sensing { settings, devices });
            }
            _ => {}
        }
    }
    rounds
}

fn check_round(Sensing { settings, devices }: &Sensing, loader: &mut Loader) {
    let follows_some = settings.agent.follows_face && devices.get(&Device::Camera) != Some(&true);
    match place_of(settings, "agent.follow_face").filter(|_| follows_some) {
        Some(place) if !settings.senses.sees => loader.error(place, "`follow_face` must be false too wherever `senses.face.enabled` is false"),
        Some(place) => loader.error(
            place,
            "`follow_face` needs a camera that is \"required\" of everyone and among the `senses` of every round, or the agent would differ by who allowed one",
        ),
        None => {}
    }
    let typeless = replies_to_words(settings).filter(|_| !settings.senses.chat);
    let dependents = camera_dependents(settings)
        .map(|place| (Device::Camera, place))
        .chain(typeless.map(|place| (Device::Microphone, place)));
    for (device, place) in dependents.filter(|(device, _)| devices.get(device) == Some(&false)) {
        loader.warning(
            place,
            format!(
                "this depends on the {}, which is optional, so the agent will differ by who allowed one",
                device.name()
            ),
        );
    }
}

fn place_of<'s>(settings: &'s Settings, prefix: &str) -> Option<&'s Place> {
    settings.places.iter().find(|(key, _)| key.starts_with(prefix)).map(|(_, place)| place)
}

fn replies_to_words(settings: &Settings) -> Option<&Place> {
    let listens = settings.agent.replies.iter().any(|rule| rule.keywords.cues().is_empty());
    place_of(settings, "agent.replies.libraries").filter(|_| listens)
}

fn camera_dependents(settings: &Settings) -> impl Iterator<Item = &Place> {
    let agent = &settings.agent;
    let has_comment =
        agent.comments.enabled && agent.comments.library.iter().any(|comment| comment.needs_camera());
    let smiles_back = settings.smiles_back && agent.reactions.movements.contains_key(&Cue::Smile);
    // In a scene, a button gives a nod or a shake too.
    let is_seen = |cue: &Cue| agent.script.is_none() || !matches!(cue, Cue::Nod | Cue::Shake);
    let dependents = [
        (smiles_back, "agent.smile_back"),
        (agent.reactions.movements.len() > usize::from(smiles_back), "agent.reactions"),
        (agent.replies.iter().flat_map(|rule| rule.keywords.cues()).any(is_seen), "agent.replies.libraries"),
        (has_comment, "agent.comments.libraries"),
    ];
    dependents.into_iter().filter_map(|(depends, key)| place_of(settings, key).filter(|_| depends))
}

/// Checks that each word of a sound check can be spoken.
pub(super) fn check_words(edition: &Edition, voices: Option<&dyn Voices>, loader: &mut Loader) {
    let sound_checks = edition.plan.iter().filter_map(|planned| match &planned.step.content {
        StepContent::Devices(check @ DeviceCheck { asked, .. }) if asked.contains_key(&Device::Sound) => {
            Some((check.words(&edition.language), &planned.step.place))
        }
        _ => None,
    });
    for (words, place) in sound_checks {
        if words.is_empty() {
            loader.error(place, "the sound check has no words in this language; list some as words = [...]");
        }
        for word in words {
            let spoken =
                edition.word(&word).ok_or(format!("set agent.voice.{} to a voice", edition.language));
            if let Err(cause) =
                spoken.and_then(|line| voices.map_or(Ok(()), |voices| voices.check_line(&line)))
            {
                loader.error(place, format!("the sound check cannot say `{word}`: {cause}"));
                break;
            }
        }
    }
}
