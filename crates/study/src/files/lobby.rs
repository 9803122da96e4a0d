//! The step at which people are put into groups, and what a study with one must observe.

use std::sync::Arc;

use tablemate_agent::Driver;
use tablemate_bml::Millis;
use tablemate_campfire::MOST_PLAYERS;

use super::loader::Loader;
use super::node::Node;
use super::{Page, Planned, StepContent};
use crate::{Device, Edition};

const USUAL_WAIT: Millis = Millis(600_000);

#[derive(Debug)]
pub(crate) struct Lobby {
    pub size: u8,
    pub wait: Millis,
    /// The last page of those for whom nobody came.
    pub otherwise: Option<Arc<Page>>,
}

impl Lobby {
    pub(super) const KEYS: &[&str] = &["wait", "otherwise"];

    pub(super) fn read(step: &Node, kind: &Node, loader: &mut Loader) -> Option<Self> {
        let wait =
            step.get("wait").and_then(|wait| wait.duration_in(Millis(1000)..=Millis(7_200_000), loader));
        let otherwise = step.get("otherwise").and_then(|named| loader.page_named_by(named));
        let size = kind.number(loader)?;
        if size.fract() != 0.0 || !(2.0..=MOST_PLAYERS as f64).contains(&size) {
            loader.error(
                &kind.place,
                format!("`lobby` is the number of people in a group, from 2 to {MOST_PLAYERS}"),
            );
            return None;
        }
        Some(Self { size: size as u8, wait: wait.unwrap_or(USUAL_WAIT), otherwise })
    }
}

pub(super) fn check(edition: &Edition, loader: &mut Loader) {
    let together = edition.together();
    for (index, Planned { step, position }) in edition.plan.iter().enumerate() {
        let is_together = together.contains(&index);
        let cause = match &step.content {
            StepContent::Lobby(_) if position.is_some() || !step.when.is_empty() => {
                "everyone passes the lobby once, so it takes no `when` and lies outside `each_condition`"
            }
            StepContent::Lobby(_) if index + 1 != together.start => "a study has one lobby",
            StepContent::Lobby(_) if together.is_empty() => "no real-time game follows this lobby",
            StepContent::Lobby(_) if edition.assigned_at <= index && !edition.design.factors.is_empty() => {
                "a group gets its condition as a whole, so no step before the lobby can depend on the condition"
            }
            StepContent::Page(_) | StepContent::Questionnaire(_) | StepContent::Survival { .. } => "",
            _ if is_together => {
                "between a lobby and its group's last game there can only be real-time games, pages and questionnaires"
            }
            _ => "",
        };
        if !cause.is_empty() {
            loader.error(&step.place, cause);
        }
        let calls = step.senses.as_ref().filter(|(devices, _)| devices.iter().any(|device| device.is_call()));
        if let Some((_, place)) = calls.filter(|_| !is_together || !step.content.is_round()) {
            loader.error(place, "a call is for a real-time game after a `lobby`");
        }
        if let Some((_, place)) = calls.filter(|_| step.declares(Device::TabRecording)) {
            loader.error(place, "`tab_recording` would keep the others' faces and voices, which they did not agree to; record each person's own camera and microphone");
        }
    }
    for (step, settings) in edition.staged() {
        let is_full = edition.group_size() == MOST_PLAYERS
            && matches!(step.content, StepContent::Survival { outside: None, .. });
        if is_full && settings.agent.play.by != Driver::Nobody {
            loader.error(
                &step.place,
                format!("the game takes {MOST_PLAYERS} players, and the agent would be one more"),
            );
        }
    }
}
