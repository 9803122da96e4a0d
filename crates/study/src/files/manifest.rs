//! `study.toml` as a whole.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::factors::Overrides;
use super::languages::Languages;
use super::loader::Loader;
use super::node::{Node, Place};
use super::plan::Plan;
use super::references::References;
use super::settings::{GROUPS, Offered, set};
use super::steps::{EACH_CONDITION, load_games};
use super::{
    Design, Page, Settings, StepContent, Voices, assignment_point, lobby, manipulation, mannerisms,
    performance, real_time_settings, recruiting, sensing, speech, translation, world_names,
};
use crate::{Edition, Levels};

pub(super) const MANIFEST: &str = "study.toml";
const FORMAT: f64 = 1.0;
const USUAL_DEBRIEFING: &str = "debriefing.md";
const WITHOUT_DEBRIEFING: &str = "# Thank you\n\nYou can close this page.";
const KEYS: &[&str] = &[
    "format",
    "title",
    "description",
    "report_note",
    "languages",
    "translations",
    "debriefing",
    "link",
    "conditions",
    "factors",
    "rotations",
    "steps",
    "analysis",
    "recruitment",
];

pub(super) struct Manifest {
    root: Node,
    /// From `--set`.
    commands: Vec<Node>,
    pub languages: Languages,
}

impl Manifest {
    pub fn read(overrides: &[String], loader: &mut Loader) -> Option<Self> {
        let (_, root) = loader.toml(MANIFEST, &Place::whole(MANIFEST))?;
        check_format(&root, loader)?;
        root.fields(&[KEYS, GROUPS].concat(), loader);
        let commands: Vec<Node> =
            overrides.iter().filter_map(|setting| parse_override(setting, loader)).collect();
        let languages = Languages::read(&root, &commands, loader);
        Some(Self { root, commands, languages })
    }

    /// Reads the study through the loader's translator. An edition without a language is heard by nobody.
    pub fn edition(
        &self,
        language: Option<&str>,
        voices: Option<&dyn Voices>,
        loader: &mut Loader,
    ) -> Option<Edition> {
        let root = &self.root;
        let [title, description] =
            ["title", "description"].map(|key| translation::setting(root.get(key)?, loader));
        let report_note = root.get("report_note").and_then(|note| note.text(loader));
        if root.get("title").is_none() || title.as_ref().is_some_and(|title| title.trim().is_empty()) {
            loader.error(&root.place, "the study needs a title, which participants see: title = \"...\"");
        }

        let steps = root.get("steps").filter(|steps| !steps.list().is_empty());
        steps.into_iter().for_each(|steps| load_games(steps, loader));
        let link = root.get("link").map(|link| super::link::declared(link, loader)).unwrap_or_default();
        let repeats = steps.and_then(|steps| steps.list().iter().find_map(|step| step.get(EACH_CONDITION)));
        let (mut design, levels) = Design::read(root, repeats.map(|block| &block.place), loader);
        let offered = Offered { language: language.unwrap_or_default(), languages: &self.languages, voices };
        let settings = settle(root, &design, &levels, &self.commands, &offered, loader);

        let debriefing = debriefing(root, loader);
        performance::check_wizard(
            &settings,
            root.get("debriefing").is_some() || debriefing.is_some(),
            loader,
        );
        let Some(steps) = steps else {
            loader.error(&root.place, "the study has no [[steps]]");
            return None;
        };
        let plan = Plan::read(steps, &design, loader);
        design.first_is_chosen = plan.first_is_chosen();
        design.counterbalanced = plan.counterbalanced.unwrap_or(false);
        if plan.whole
            && !plan.steps.iter().any(|planned| matches!(planned.step.content, StepContent::Consent { .. }))
        {
            loader.warning(&steps.place, "no step asks for consent");
        }
        manipulation::check(&plan.steps, &design, &settings, loader);
        if plan.whole {
            manipulation::check_reach(&plan.steps, &design, &levels, loader);
        }
        let recruitment =
            root.get("recruitment").map(|it| recruiting::read(it, &link, loader)).unwrap_or_default();
        let earliest = recruiting::earliest_claim(&recruitment, &plan.steps);
        let assigned_at = assignment_point::find(&plan.steps, &design, &settings, earliest);
        let mut references = References {
            design: &design,
            settings: &settings,
            link: &link,
            loader,
            all_items_known: plan.whole,
        };
        references.check(&plan.steps, assigned_at, debriefing.as_deref());
        if let Some(group) = root.get("recruitment") {
            references.check_recruitment(
                group,
                &recruitment,
                (&plan.steps, assigned_at),
                &self.languages.offered,
            );
        }

        let mut edition = Edition {
            language: offered.language.into(),
            title: title.unwrap_or_default(),
            description,
            report_note,
            design,
            analysis: Default::default(),
            settings,
            plan: plan.steps,
            assigned_at,
            link,
            recruitment,
            debriefing: debriefing.unwrap_or_else(|| Arc::new(Page::parse(WITHOUT_DEBRIEFING, "", loader))),
            questionnaires: std::mem::take(&mut loader.questionnaires),
            media: std::mem::take(&mut loader.media),
            cast: BTreeMap::new(),
        };
        let seen = edition
            .staged()
            .into_iter()
            .filter(|(step, settings)| {
                step.content.venue().is_some_and(|venue| settings.agent.is_seen(&venue))
            })
            .map(|(_, settings)| settings);
        edition.cast = seen.map(|settings| (settings.character.view(), settings.character.clone())).collect();
        performance::check(&edition, loader);
        manipulation::check_rig(&edition.settings, loader);
        if plan.whole {
            if let Some(declared) = root.get("analysis") {
                edition.analysis = super::analysis_plan::read(declared, &edition, loader);
            }
            root.get("recruitment").into_iter().for_each(|group| recruiting::check(group, &edition, loader));
            if self.languages.offered.len() > 1 {
                recruiting::check_typed_checks(&edition, loader);
            }
            sensing::check(&edition, loader);
            lobby::check(&edition, loader);
            real_time_settings::check(&edition, loader);
            world_names::check(&edition, loader);
        }
        if language.is_some() {
            speech::check(&edition, voices, loader);
            sensing::check_words(&edition, voices, loader);
        }
        Some(edition)
    }
}

/// Gives nothing for a later format, whose keys would all be reported as unknown.
fn check_format(root: &Node, loader: &mut Loader) -> Option<()> {
    let Some(format) = root.get("format") else {
        loader.error(&root.place, format!("begin the file with: format = {FORMAT}"));
        return Some(());
    };
    if format.number(loader).is_some_and(|number| number != FORMAT) {
        loader.error(&format.place, format!("this version of Tablemate reads format {FORMAT} only"));
        return None;
    }
    Some(())
}

fn debriefing(root: &Node, loader: &mut Loader) -> Option<Arc<Page>> {
    match root.get("debriefing") {
        Some(named) => loader.page_named_by(named),
        None if loader.exists(USUAL_DEBRIEFING) => loader.page(USUAL_DEBRIEFING, &root.place),
        None => {
            loader.warning(
                &root.place,
                format!("there is no {USUAL_DEBRIEFING}, so participants leave with only a word of thanks"),
            );
            None
        }
    }
}

/// A value that is not TOML is taken as text, so that a shell's user needs no inner quotes.
fn parse_override(setting: &str, loader: &mut Loader) -> Option<Node> {
    let place = Place::whole(&format!("--set {setting}"));
    let Some((key, value)) = setting.split_once('=') else {
        loader.error(&place, "write a setting as KEY=VALUE");
        return None;
    };
    let value = value.trim().parse().unwrap_or_else(|_| toml::Value::String(value.trim().into()));
    Node::parse(&format!("{key} = {value}"), &|_| place.clone(), loader)
}

/// The settings before assignment, of each between-subjects group, and of each condition.
fn settle(
    root: &Node,
    design: &Design,
    levels: &[Overrides],
    commands: &[Node],
    offered: &Offered,
    loader: &mut Loader,
) -> BTreeMap<Levels, Settings> {
    let mut base = Settings::new(offered.language);
    if loader.exists(mannerisms::MANNERISMS_FILE) {
        set(&mut base.agent.mannerisms, mannerisms::read(mannerisms::MANNERISMS_FILE, &root.place, loader));
    }
    GROUPS.iter().filter_map(|group| root.get(group)).for_each(|group| base.apply(group, offered, loader));
    let settable = [GROUPS, &["languages"]].concat();
    let commands: Vec<&Node> = commands
        .iter()
        .flat_map(|command| command.fields(&settable, loader))
        .filter(|field| field.key != "languages")
        .collect();
    let mut settled = BTreeMap::new();
    for in_force in [vec![Levels::new()], design.between(), design.rotated()].concat() {
        let mut settings = base.clone();
        let chosen = levels.iter().filter(|level| in_force.get(&level.factor) == Some(&level.level));
        for group in chosen.flat_map(|level| &level.groups).chain(&commands) {
            settings.apply(group, offered, loader);
        }
        settings.finish(loader);
        settled.insert(in_force, settings);
    }
    settled
}
