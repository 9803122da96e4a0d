//! `[recruitment]` in `study.toml`.

use std::ops::RangeInclusive;

use itertools::Itertools;
use tablemate_agent::is_name;

use super::loader::Loader;
use super::node::{Node, Place, Value};
use super::{Item, Planned, StepContent};
use crate::recruitment::{LANGUAGE, OTHERS, OWN_CODE};
use crate::{Control, Display, Exit, Links, Millis, Recruitment, Status, Stratum};

const KEYS: &[&str] = &[
    "links",
    "id_parameter",
    "places",
    "strata",
    "place_kept_for",
    "screen",
    "attention_failures_allowed",
    "closing",
    "exits",
];
const OTHERWISE: &str = "otherwise";
const PROLIFIC_EXIT: &str = "https://app.prolific.com/submissions/complete?cc=";
const MOST_PLACES: u32 = 1_000_000;

pub(super) fn read(group: &Node, link: &[Item], loader: &mut Loader) -> Recruitment {
    let links = group.get("links").and_then(|links| links.word(&Links::NAMED, loader)).unwrap_or_default();
    let id_parameter = links.usual_id_parameter().map(String::from);
    let mut own = Recruitment { links, id_parameter, ..Recruitment::default() };
    for field in group.fields(KEYS, loader) {
        match field.key.as_str() {
            "id_parameter" => own.id_parameter = parameter_name(field, links, loader),
            "places" => own.places = whole(field, 1..=MOST_PLACES, loader).map(u64::from),
            "strata" => {
                own.strata = field.entries(loader).iter().filter_map(|it| stratum(it, loader)).collect()
            }
            "place_kept_for" => {
                let time = field.duration_in(Millis(1000)..=Millis(86_400_000), loader);
                own.place_kept_for = time.unwrap_or(own.place_kept_for);
            }
            "screen" => own.display = Some(display(field, loader)),
            "attention_failures_allowed" => own.attention_failures_allowed = whole(field, 0..=100, loader),
            "closing" => own.closing = loader.page_named_by(field),
            _ => {}
        }
    }
    if let Some(exits) = group.get("exits") {
        own.exits = read_exits(exits, &own, loader);
    }
    let gives_credit = matches!(links, Links::Prolific | Links::Sona | Links::Mturk);
    if gives_credit && group.get("exits").and_then(|exits| exits.get("complete")).is_none() {
        let what =
            if links == Links::Sona { "the address that grants credit" } else { "the completion code" };
        loader.error(
            &group.place,
            format!(
                "participants could not show that they took part: give {what} as exits.complete = \"...\""
            ),
        );
    }
    if let Some(name) =
        own.id_parameter.as_ref().filter(|name| link.iter().any(|it| it.id.eq_ignore_ascii_case(name)))
    {
        loader.error(
            &group.place,
            format!("`{name}` identifies a person, so [link] cannot put it into the data"),
        );
    }
    own
}

fn whole(node: &Node, range: RangeInclusive<u32>, loader: &mut Loader) -> Option<u32> {
    let number = node.number_in(f64::from(*range.start())..=f64::from(*range.end()), loader)?;
    if number.fract() != 0.0 {
        loader.error(&node.place, format!("`{}` must be a whole number", node.key));
    }
    Some(number as u32)
}

fn parameter_name(node: &Node, links: Links, loader: &mut Loader) -> Option<String> {
    let name = node.text(loader)?.trim().to_owned();
    if links == Links::Kiosk {
        loader.error(&node.place, "at a kiosk the experimenter types the id, so no parameter carries it");
    } else if !is_name(&name)
        || !name.is_ascii()
        || super::link::TAKEN.contains(&name.to_lowercase().as_str())
    {
        loader.error(&node.place, format!("a link's parameter cannot be named `{name}`"));
    }
    Some(name)
}

fn stratum(entry: &Node, loader: &mut Loader) -> Option<Stratum> {
    if !is_name(&entry.key) || entry.key == OTHERS {
        loader.error(&entry.place, format!("a stratum cannot be named `{}`", entry.key));
    }
    let (rule, places) = match entry.value {
        Value::Table(_) => {
            entry.fields(&["when", "places"], loader);
            (entry.get("when"), entry.get("places").and_then(|it| whole(it, 0..=MOST_PLACES, loader)))
        }
        _ => (Some(entry), None),
    };
    let Some(rule) = rule else {
        loader.error(&entry.place, "say who is in this stratum, as in when = \"age >= 65\"");
        return None;
    };
    Some(Stratum { name: entry.key.clone(), rule: rule.rule(loader)?, places: places.map(u64::from) })
}

fn display(group: &Node, loader: &mut Loader) -> Display {
    group.fields(&["width", "height", "frame_rate"], loader);
    let [width, height, frame_rate] = [("width", 4000), ("height", 4000), ("frame_rate", 55)]
        .map(|(key, most)| group.get(key).and_then(|least| whole(least, 0..=most, loader)).unwrap_or(0));
    Display { width, height, frame_rate }
}

fn read_exits(group: &Node, own: &Recruitment, loader: &mut Loader) -> Vec<(Option<Status>, Exit)> {
    let outcomes = Status::NAMED.iter().map(|(name, _)| *name).chain([OTHERWISE]).collect_vec();
    let mut exits: Vec<(Option<Status>, Exit)> = Vec::new();
    for entry in group.fields(&outcomes, loader) {
        let status = Status::NAMED.iter().find(|(name, _)| *name == entry.key).map(|(_, status)| *status);
        let Some(exit) = exit(entry, own, loader) else { continue };
        let is_twin = |(other, known): &(Option<Status>, Exit)| {
            *known == exit && [*other, status].contains(&Some(Status::Complete))
        };
        if exits.iter().any(is_twin) {
            loader.warning(
                &entry.place,
                "this is also another outcome's exit, so the recruiter cannot tell who completed the study",
            );
        }
        exits.push((status, exit));
    }
    exits
}

/// Text alone is an address if it looks like one, and otherwise a code.
fn exit(entry: &Node, own: &Recruitment, loader: &mut Loader) -> Option<Exit> {
    let mut text = |node: &Node| Some(node.shown(loader)?.trim().to_owned());
    let (code, url) = match entry.value {
        Value::Table(_) => {
            let both = (entry.get("code").and_then(&mut text), entry.get("redirect").and_then(&mut text));
            entry.fields(&["code", "redirect"], loader);
            both
        }
        _ => {
            let text = text(entry)?;
            if text.contains(['/', '?']) { (None, Some(text)) } else { (Some(text), None) }
        }
    };
    let is_code = |code: &String| code == OWN_CODE || !code.is_empty() && code.len() <= 100 && is_name(code);
    let bare = url.as_ref().map(|url| url.replace(Exit::ID, "").replace(OWN_CODE, "").to_lowercase());
    let names_id = url.as_ref().is_some_and(|url| url.contains(Exit::ID));
    let fault = match bare {
        None if code.is_none() => "give a `code`, a `redirect` or both",
        _ if !code.iter().all(is_code) => "a code has only letters, digits, - and _, or is {{session_code}}",
        Some(url) if !url.starts_with("https://") && !url.starts_with("http://") => {
            "an address begins with https://"
        }
        Some(url) if url.contains(|it: char| it.is_whitespace() || "{}".contains(it)) => {
            "an address has no spaces, and no placeholders but {{id}} and {{session_code}}"
        }
        Some(_) if names_id && own.id_parameter.is_none() && own.links != Links::Kiosk => {
            "an open link brings no {{id}}; name its `id_parameter`"
        }
        Some(url) if !names_id && url.contains("survey_code=") => {
            "SONA would not know whom to credit; end the address with survey_code={{id}}"
        }
        _ => {
            let usual = code.as_ref().filter(|_| own.links == Links::Prolific);
            return Some(Exit { url: url.or(usual.map(|code| format!("{PROLIFIC_EXIT}{code}"))), code });
        }
    };
    loader.error(&entry.place, fault);
    None
}

/// The first step before which a session may take its place: all that decides on it has been asked by then.
pub(super) fn earliest_claim(own: &Recruitment, plan: &[Planned]) -> usize {
    if !own.has_quota() && own.strata.is_empty() {
        return 0;
    }
    let asks = |name: &String| {
        plan.iter().position(|planned| {
            matches!(&planned.step.content, StepContent::Questionnaire(step) if step.sheet.items.iter().any(|it| it.key() == *name))
        })
    };
    let asked = own.strata.iter().flat_map(|it| it.rule.comparisons()).filter_map(|it| asks(&it.name));
    let gates = plan.iter().positions(|planned| {
        matches!(
            planned.step.content,
            StepContent::Lobby(_) | StepContent::End { status: Status::ScreenedOut, .. }
        )
    });
    asked.chain(gates).max().map_or(0, |last| last + 1)
}

pub(super) fn check(group: &Node, edition: &crate::Edition, loader: &mut Loader) {
    let own = &edition.recruitment;
    if own.has_quota() && edition.assigned_at >= edition.plan.len() {
        loader.error(&group.place, "no step follows the screening, so nobody would take a place");
    }
    let is_personal = own.strata.iter().flat_map(|it| it.rule.comparisons()).any(|it| it.name != LANGUAGE);
    if edition.group_size() > 1 && (is_personal || own.strata.iter().any(|it| it.places.is_some())) {
        loader.error(
            &group.place,
            "a group is assigned as a whole, so its strata can only go by `language`, and have no `places`",
        );
    }
    let has_checks =
        edition.questionnaires.iter().flat_map(|sheet| &sheet.items).any(|it| it.correct.is_some());
    if let Some(allowed) = group.get("attention_failures_allowed").filter(|_| !has_checks) {
        loader.error(
            &allowed.place,
            "no item is an attention check; give one its answer in a column named `correct`",
        );
    }
}

/// In a study with several languages.
pub(super) fn check_typed_checks(edition: &crate::Edition, loader: &mut Loader) {
    for (sheet, item) in
        edition.questionnaires.iter().flat_map(|sheet| sheet.items.iter().map(move |item| (sheet, item)))
    {
        let is_word =
            item.correct.as_ref().is_some_and(|answer| answer.to_string().contains(char::is_alphabetic));
        if is_word && matches!(item.control, Control::Text { .. }) {
            let cause = "`correct` is not translated, so those who type the word in their own language would fail; make this a choice";
            loader.error(&Place::at(&sheet.file, item.line), cause);
        }
    }
}
