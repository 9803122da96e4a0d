//! Checks that situations, replies and the playing program name only what a real-time game has.

use std::collections::BTreeSet;

use itertools::Itertools;
use tablemate_abl::{ActUse, Program, SensorUse};
use tablemate_agent::{Attribute, Comparison, OWN_FEATURES, Operator, Rule, Venue, closest, is_name};
use tablemate_world::{Feature, Kind, NONE, Pilot};

use super::Settings;
use super::loader::Loader;
use super::node::Place;
use super::outside_game::{Acts, campfire_acts};
use crate::Edition;

pub(super) fn check(edition: &Edition, loader: &mut Loader) {
    for (step, settings) in edition.staged() {
        let Some(Venue::World(features)) = step.content.venue() else { continue };
        let model = settings.agent.foresight.as_deref();
        if let Some(lacking) =
            model.and_then(|model| model.inputs.iter().find(|it| it.place_among(&features).is_none()))
        {
            let place = settings.places.get("agent.foresight").unwrap_or(&step.place);
            loader.error(
                place,
                format!("this model was trained on another game, with a feature `{}`", lacking.feature),
            );
        }
        let known = features.iter().cloned().chain(model.into_iter().flat_map(|model| model.features()));
        check_lines(settings, &known.collect_vec(), loader);
        if let Some((program, file)) = settings.agent.play.program.as_ref().zip(settings.pilot_file.as_ref())
        {
            let acts = step.content.outside_game().map_or_else(campfire_acts, |game| game.acts.clone());
            check_program(program, file, &features, &acts, loader);
        }
    }
}

/// A program passes its plans and requests around in variables, so all that can be known is which words it
/// quotes, and which it could join from a stem such as "give_".
fn words_in(program: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(program).to_lowercase();
    let quoted =
        text.lines().flat_map(|line| line.split('"').skip(1).step_by(2)).filter(|word| is_name(word));
    let (stems, words): (BTreeSet<&str>, BTreeSet<&str>) =
        quoted.chain([NONE]).partition(|word| word.ends_with('_'));
    let joined = stems.iter().cartesian_product(&words).map(|(stem, word)| format!("{stem}{word}"));
    words.iter().map(ToString::to_string).chain(joined).collect()
}

fn check_lines(settings: &Settings, features: &[Feature], loader: &mut Loader) {
    let words = settings.pilot_file.as_ref().map(|file| words_in(&loader.source.files[file]));
    let own = [words.clone().map(Kind::Word), words.clone().map(Kind::Word), Some(Kind::Flag)];
    let known = features.iter().map(|feature| (feature.name.as_str(), Some(&feature.kind)));
    let known = known.chain(OWN_FEATURES.into_iter().zip(own.iter().map(Option::as_ref))).collect_vec();
    for written in &settings.situations {
        for (rule, place) in written.topic.rules.iter().zip(&written.places) {
            check_rule(rule, place, &known, loader);
        }
    }
    let replies = settings.agent.play.requests.iter().flat_map(|rule| &rule.lines);
    let remarks = settings.situations.iter().flat_map(|written| &written.topic.lines);
    // A group of wordings is reported once, at its first.
    for line in replies
        .chain(remarks)
        .dedup_by(|a, b| (&a.category, &a.when, &a.does) == (&b.category, &b.when, &b.does))
    {
        let place = Place::at(&line.file, line.number);
        line.when.iter().for_each(|rule| check_rule(rule, &place, &known, loader));
        if let Some((does, words)) = line.does.as_ref().zip(words.as_ref())
            && !words.contains(does)
        {
            let advice =
                closest(does, words).map(|likely| format!("; did you mean `{likely}`?")).unwrap_or_default();
            loader.error(&place, format!("`agent.play.program` knows no request `{does}`{advice}"));
        }
    }
}

fn check_rule(rule: &Rule, place: &Place, known: &[(&str, Option<&Kind>)], loader: &mut Loader) {
    for Comparison { name, operator, value } in rule.comparisons() {
        let Some((_, kind)) = known.iter().find(|(known, _)| known == name) else {
            loader.unknown(place, "feature", name, &known.iter().map(|(name, _)| name).collect_vec());
            continue;
        };
        match (kind, Attribute::parse(value)) {
            (Some(Kind::Number), Attribute::Number(_)) => {}
            (Some(Kind::Number), _) => {
                loader.error(place, format!("`{name}` is a number, and `{value}` is none"))
            }
            _ if !matches!(operator, Operator::Is | Operator::IsNot) => {
                loader.error(place, format!("`{name}` is no number, so compare it with = or !="))
            }
            (Some(Kind::Flag), Attribute::Flag(_)) | (None, _) => {}
            (Some(Kind::Flag), _) => loader.error(place, format!("`{name}` is yes or no, and not `{value}`")),
            (Some(Kind::Word(words)), _) if words.contains(&value.to_lowercase()) => {}
            (Some(Kind::Word(words)), _) => {
                loader.unknown(place, &format!("value of `{name}`,"), value, words)
            }
        }
    }
}

fn check_program(program: &Program, file: &str, features: &[Feature], acts: &Acts, loader: &mut Loader) {
    for ActUse { line, name, arguments } in program.act_uses() {
        let at = Place::at(file, line);
        let objects = acts.get(name);
        let own = Pilot::ACTS.iter().find(|(act, _)| *act == name).map(|(_, count)| *count);
        match (own.or(objects.map(|objects| objects.len().min(1))), objects, &arguments[..]) {
            (None, ..) => {
                let known = acts.keys().map(String::as_str).chain(Pilot::ACTS.map(|(act, _)| act));
                loader.unknown(&at, "act", name, &known.collect_vec());
            }
            (Some(count), ..) if count != arguments.len() => loader.error(
                &at,
                format!("`{name}` takes {}", if count == 0 { "no argument" } else { "one argument" }),
            ),
            (_, Some(objects), [Some(object)]) if !objects.contains(&object.to_string()) => {
                loader.unknown(&at, &format!("object of `{name}`,"), &object.to_string(), objects)
            }
            _ => {}
        }
    }
    for SensorUse { line, kind, fields, texts } in program.sensor_uses() {
        let at = Place::at(file, line);
        let known = match kind {
            Pilot::WORLD => features.iter().map(|feature| feature.name.as_str()).collect_vec(),
            _ if kind == Pilot::REQUEST.0 => Pilot::REQUEST.1.to_vec(),
            _ => {
                loader.unknown(&at, "sensor", kind, &[Pilot::WORLD, Pilot::REQUEST.0]);
                continue;
            }
        };
        for field in fields.iter().filter(|field| !known.contains(field)) {
            loader.unknown(&at, &format!("field of `{kind}`,"), field, &known);
        }
        for (field, text) in texts {
            if let Some(Feature { kind: Kind::Word(words), .. }) =
                features.iter().find(|feature| feature.name == field)
                && !words.iter().any(|word| word == text)
            {
                loader.unknown(&at, &format!("value of `{field}`,"), text, words);
            }
        }
    }
}
