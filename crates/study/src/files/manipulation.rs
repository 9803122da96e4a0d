//! Checks that what a condition asks of the agent can happen. A manipulation that silently does nothing
//! would be found only after the participants were paid.

use std::collections::{BTreeMap, BTreeSet};

use tablemate_agent::{Attribute, Line, Party, Preference, attribute_key};

use super::factors::Overrides;
use super::loader::Loader;

use super::{Design, Planned, Settings, StepContent};
use crate::{Character, Levels, Model, ModelFile};

pub(super) fn check(
    plan: &[Planned],
    design: &Design,
    settings: &BTreeMap<Levels, Settings>,

    loader: &mut Loader,
) {
    for planned in plan.iter().filter(|planned| planned.is_first_pass()) {
        if let StepContent::Round { .. } = &planned.step.content {
            for levels in design.in_force(planned) {
                check_round(&settings[&levels], loader);
            }
        }
    }
}

/// A within-subjects level is in force only inside `each_condition`.
pub(super) fn check_reach(plan: &[Planned], design: &Design, levels: &[Overrides], loader: &mut Loader) {
    let rounds = || plan.iter().filter(|planned| planned.step.content.is_round());
    for level in levels {
        let within = design.is_within(&level.factor);
        let of_play = level.groups.iter().find(|group| match group.key.as_str() {
            // A face can be read on any page.
            "senses" => group.leaves().iter().any(|(key, _)| !key.starts_with("face")),
            key => ["agent", "game", "wizard", "call"].contains(&key),
        });
        if let Some(group) = of_play.filter(|_| !rounds().any(|round| !within || round.position.is_some())) {
            let place = if within { " inside `each_condition`" } else { "" };
            loader.error(
                &group.place,
                format!(
                    "`{}` changes `{}`, but there is no round{place} for it to change",
                    level.level, group.key
                ),
            );
        }
    }
}

fn check_round(settings: &Settings, loader: &mut Loader) {
    let (agent, places) = (&settings.agent, &settings.places);
    if settings.lacks_comments {
        let asks_for_some =
            |key: &str| key.starts_with("agent.comments.") && key != "agent.comments.libraries";
        if let Some((_, place)) = places.iter().find(|(key, _)| asks_for_some(key)) {
            loader.error(place, "the agent has no comments: name its files in `agent.comments.libraries`");
        }
    }
    if !agent.comments.enabled {
        return;
    }
    check_wishes(settings, Party::Agent, "agent.comments", &agent.comments.agent, loader);
    check_wishes(settings, Party::Participant, "agent.comments.menu", &agent.comments.menu, loader);
    check_favors(settings, loader);
    check_small_talk(settings, loader);
}

pub(super) fn check_rig(settings: &BTreeMap<Levels, Settings>, loader: &mut Loader) {
    let is_own = |settings: &Settings| matches!(&settings.character, Character::Model(model) if matches!(**model, Model { file: ModelFile::Own(_), .. }));
    let unread = loader.characters.values().any(Option::is_none);
    if let Some(place) = settings.values().find_map(|settings| settings.places.get("agent.rig"))
        && !unread
        && !settings.values().any(is_own)
    {
        loader.error(
            place,
            "a rig profile is for a .glb file in the study folder, and `agent.character` names none",
        );
    }
}

fn lines_of(settings: &Settings, speaker: Party) -> Vec<&Line> {
    let spoken = settings.agent.comments.library.iter().filter(|comment| comment.speaker == speaker);
    spoken.map(|comment| &comment.line).collect()
}

fn attribute_names<'l>(lines: &[&'l Line]) -> Vec<&'l String> {
    lines.iter().flat_map(|line| line.attributes.keys()).collect::<BTreeSet<_>>().into_iter().collect()
}

fn check_wishes(
    settings: &Settings,
    speaker: Party,
    prefix: &str,
    preference: &Preference,
    loader: &mut Loader,
) {
    let lines = lines_of(settings, speaker);
    let known = attribute_names(&lines);
    let mut last_filter = None;
    for (key, place) in &settings.places {
        let wish = |kind| key.strip_prefix(&format!("{prefix}.{kind}."))?.split('.').next();
        let Some(name) = wish("filter").or(wish("aim")) else { continue };
        let key = attribute_key(name);
        if !known.contains(&&key) {
            loader.unknown(place, "attribute of a comment,", name, &known);
        } else if wish("filter").is_some() {
            last_filter = Some(place);
        } else if let Some(wanted) = preference.aim.get(&key) {
            let alone = Preference { aim: [(key, wanted.clone())].into(), ..Preference::default() };
            if !lines.iter().any(|line| alone.is_near(&line.attributes, settings.agent.comments.margin)) {
                loader.error(place, format!("no comment's `{name}` is anywhere near `{wanted}`"));
            }
        }
    }
    if let Some(place) = last_filter.filter(|_| !lines.iter().any(|line| preference.allows(&line.attributes)))
    {
        loader.error(place, "no comment passes this filter");
    }
}

fn check_small_talk(settings: &Settings, loader: &mut Loader) {
    let comments = &settings.agent.comments;
    let asked = settings.places.iter().find(|(key, _)| key.starts_with("agent.small_talk."));
    let Some((_, place)) = asked.filter(|_| comments.small_talk.enabled) else { return };
    if !settings.places.contains_key("agent.small_talk.libraries") {
        loader.error(place, "the agent has no small talk: name its files in `agent.small_talk.libraries`");
    } else if comments.quiet == 0.0 {
        loader.error(place, "small talk waits for a move without a comment, and `agent.comments.quiet` is 0");
    }
}

fn check_favors(settings: &Settings, loader: &mut Loader) {
    let lines = lines_of(settings, Party::Agent);
    let known = attribute_names(&lines);
    for (wanted, (_, scenario)) in settings.wanted_scenarios.iter().zip(&settings.agent.scenarios) {
        let favors = scenario.iter().flat_map(|scenario| &scenario.stages).flat_map(|stage| &stage.favor);
        for (name, _) in
            favors.filter(|(name, value)| **value != Attribute::Flag(false) && !known.contains(name))
        {
            loader.warning(
                &wanted.place,
                format!("`{}` favors comments with `{name}`, and the libraries have none", wanted.name),
            );
        }
    }
}
