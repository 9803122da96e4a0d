//! What each condition's settings come to, in words for a paper's method section.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_agent::{Driver, Venue};

use crate::Edition;
use crate::files::{Settings, StepContent};

impl Edition {
    /// By condition, of which a study without any has the one with no name. It leaves out what a rotation changes.
    pub(crate) fn stimuli(&self) -> BTreeMap<String, Vec<String>> {
        let mut all = BTreeMap::<String, Vec<String>>::new();
        for planned in self.plan.iter().filter(|planned| planned.is_first_pass()) {
            let Some(venue) = planned.step.content.venue() else { continue };
            // A practice round beside the conditions is not their stimulus.
            if self.has_varied_rounds() && planned.position.is_none() {
                continue;
            }
            let applies = |levels: &&crate::Levels| {
                planned
                    .step
                    .when
                    .iter()
                    .all(|(rule, _)| crate::files::decided(rule, levels, self) != Some(false))
            };
            let in_force = self.design.in_force(planned);
            let named = in_force.iter().filter(applies).map(|levels| {
                let name = self.design.name(&self.design.split(levels.clone()).0).unwrap_or_default();
                (name, clauses(&planned.step.content, &venue, &self.settings[levels]))
            });
            for (name, rotated) in named.into_group_map().into_iter().sorted() {
                let own = all.entry(name).or_default();
                let constant =
                    rotated[0].iter().filter(|clause| rotated.iter().all(|other| other.contains(clause)));
                *own = own.iter().chain(constant).unique().cloned().collect();
            }
        }
        all
    }
}

fn clauses(content: &StepContent, venue: &Venue, settings: &Settings) -> Vec<String> {
    let mut clauses = of_game(content, settings);
    if settings.agent.play.may_appear() || !matches!(venue, Venue::World(_)) {
        clauses.extend(of_agent(venue, settings));
    }
    clauses.extend(settings.senses.chat.then(|| "participants could type messages".into()));
    clauses
}

fn of_game(content: &StepContent, settings: &Settings) -> Vec<String> {
    let (own, (_, name)) = (&settings.survival, content.kind_and_name());
    match content {
        StepContent::Round { offer_stop_after, .. } => {
            let offer = settings.game.offer_stop_after.or(*offer_stop_after).map(|after| {
                format!(
                    "participants were offered to stop after {}",
                    humantime::format_duration(std::time::Duration::from_millis(after.0))
                )
            });
            [format!("the agent played {name} at the level “{}”", settings.game.level.0)]
                .into_iter()
                .chain(offer)
                .collect()
        }
        StepContent::Survival { length, outside } => {
            let (rules, minutes) = (own.rules, own.length.unwrap_or(*length).seconds() / 60.0);
            let options = own.options.iter().map(|(name, value)| {
                format!("the game's option “{name}” was {}", crate::files::json_of(value))
            });
            let optional = [
                (outside.is_none(), format!("a day in it lasted {} s", rules.day_ms / 1000)),
                (rules.advanced_start, "players began with tools and supplies".into()),
                (rules.lit_camp, "the camp was always lit".into()),
                (
                    rules.health_floor > 0.0,
                    format!("health could not fall below {:.0}%", 100.0 * rules.health_floor),
                ),
                (
                    rules.scarcity != 1.0,
                    format!("resources were {} times as scarce as usual", rules.scarcity),
                ),
                (
                    rules.danger != 1.0,
                    format!("there were {} times the usual number of monsters", rules.danger),
                ),
                (own.seed.is_some(), "every session had the same world".into()),
            ];
            let lasted = format!("a game of {name} lasted {} minutes", (minutes * 10.0).round() / 10.0);
            [lasted].into_iter().chain(those_that_hold(optional)).chain(options).collect()
        }
        _ => Vec::new(),
    }
}

fn of_agent(venue: &Venue, settings: &Settings) -> Vec<String> {
    let (agent, is_live) = (&settings.agent, matches!(venue, Venue::World(_)));
    let (speech, remarks) = (agent.speech, is_live && !agent.topics.is_empty());
    let speaks = match (agent.talks(), settings.speech.name()) {
        (false, _) => "the agent did not speak".into(),
        (true, Some(voice)) => format!("the agent spoke with the voice “{voice}”"),
        (true, None) => "the agent's lines were shown as text alone".into(),
    };
    let traits = agent.personality.map(|own| {
        format!(
            "the agent had a warmth of {} and a competence of {} (each from 0 to 1)",
            own.warmth, own.competence
        )
    });
    let scenarios = agent
        .scenarios
        .iter()
        .filter_map(|(_, scenario)| Some(format!("“{}”", scenario.as_ref()?.name)))
        .unique()
        .join(" or ");
    let clauses = [
        (agent.visible, format!("the agent was shown as the character “{}”", settings.character.name())),
        (!agent.visible, "the agent was not shown".into()),
        (true, speaks),
        (matches!(venue, Venue::Table(_)) && agent.comments.enabled, "the agent commented on moves".into()),
        (!scenarios.is_empty(), format!("the agent could follow the scenario {scenarios}")),
        (!agent.replies.is_empty(), "the agent answered by keywords".into()),
        (remarks, format!("the agent's threshold of priority was {}", agent.threshold(venue))),
        (
            remarks && speech.inhibits,
            format!("a topic was inhibited for {} s after each line", speech.inhibition.seconds()),
        ),
        (remarks && !speech.inhibits, "no topic was inhibited".into()),
        (remarks && !speech.varies, "the agent did not vary its wording".into()),
        (remarks && !speech.announces_once, "the agent repeated lasting situations".into()),
        (remarks && !speech.drops_stale, "the agent did not drop stale remarks".into()),
        (
            is_live && !agent.play.obeys && agent.play.by != Driver::Spectator,
            "the agent declined requests".into(),
        ),
        (settings.smiles_back, "the agent returned smiles".into()),
        (agent.follows_face, "the agent's head followed the participant's".into()),
    ];
    those_that_hold(clauses).chain(traits).collect()
}

fn those_that_hold(clauses: impl IntoIterator<Item = (bool, String)>) -> impl Iterator<Item = String> {
    clauses.into_iter().filter_map(|(holds, clause)| holds.then_some(clause))
}
