//! The settings of a real-time game: its world, the agent's play and speech, and the call.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use tablemate_agent::{Driver, PlaySettings, SpeechSettings};
use tablemate_bml::Millis;
use tablemate_campfire::Rules;

use super::loader::Loader;
use super::node::{Node, Place, Value};
use super::outside_game::{OutsideGame, json_of};
use super::program;
use super::settings::set;
use crate::IceServer;

pub(super) const USUAL_LENGTH: Millis = Millis(30 * 60_000);
const LENGTHS: RangeInclusive<Millis> = Millis(5000)..=Millis(2 * 3_600_000);
const ICE_SCHEMES: [&str; 4] = ["stun:", "stuns:", "turn:", "turns:"];

#[derive(Debug, Clone)]
pub(crate) struct SurvivalSettings {
    pub rules: Rules,
    /// Gives every session the same island, weather and attacks.
    pub seed: Option<u64>,
    /// Wins over the round's own.
    pub length: Option<Millis>,
    pub tutorial: bool,
    pub researcher_starts: bool,
    pub partner_wait: Millis,
    pub if_partner_leaves: Desertion,
    pub ice_servers: Vec<IceServer>,
    /// Those of outside games, where they differ from the defaults.
    pub options: BTreeMap<String, Node>,
}

/// What happens to a group's game when someone is gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Desertion {
    PlayOn,
    /// Once only one person is left.
    End,
    Agent,
}

impl Default for SurvivalSettings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            seed: None,
            length: None,
            tutorial: true,
            researcher_starts: false,
            partner_wait: Millis(120_000),
            if_partner_leaves: Desertion::PlayOn,
            ice_servers: Vec::new(),
            options: BTreeMap::new(),
        }
    }
}

impl SurvivalSettings {
    /// Those of `game`.
    pub(super) const KEYS: [&str; 13] = [
        "advanced_start",
        "lit_camp",
        "health_floor",
        "day",
        "scarcity",
        "danger",
        "seed",
        "length",
        "tutorial",
        "start",
        "partner_wait",
        "if_partner_leaves",
        "options",
    ];

    pub(super) fn apply(&mut self, field: &Node, loader: &mut Loader) {
        const DESERTIONS: &[(&str, Desertion)] =
            &[("play_on", Desertion::PlayOn), ("end", Desertion::End), ("agent", Desertion::Agent)];
        let rules = &mut self.rules;
        match field.key.as_str() {
            "advanced_start" => set(&mut rules.advanced_start, field.flag(loader)),
            "lit_camp" => set(&mut rules.lit_camp, field.flag(loader)),
            "health_floor" => set(&mut rules.health_floor, field.share(loader)),
            "day" => {
                let day = field.duration_in(Millis(20_000)..=Millis(3_600_000), loader);
                set(&mut rules.day_ms, day.map(|day| day.0));
            }
            "scarcity" => set(&mut rules.scarcity, field.number_in(0.25..=4.0, loader)),
            "danger" => set(&mut rules.danger, field.number_in(0.0..=4.0, loader)),
            "seed" => self.seed = field.seed(loader),
            "length" => self.length = length(field, loader),
            "tutorial" => set(&mut self.tutorial, field.flag(loader)),
            "start" => set(
                &mut self.researcher_starts,
                field.word(&[("participant", false), ("researcher", true)], loader),
            ),
            "partner_wait" => {
                set(&mut self.partner_wait, field.duration_in(Millis(1000)..=Millis(3_600_000), loader))
            }
            "options" => {
                self.options.extend(field.entries(loader).iter().map(|it| (it.key.clone(), it.clone())))
            }
            _ => set(&mut self.if_partner_leaves, field.word(DESERTIONS, loader)),
        }
    }

    /// What the game is told of the condition.
    pub fn options_for(&self, game: &OutsideGame) -> BTreeMap<String, serde_json::Value> {
        let value =
            |name: &String, usual: &serde_json::Value| self.options.get(name).map_or(usual.clone(), json_of);
        let own = game.options.iter().map(|(name, usual)| (name.clone(), value(name, usual)));
        let Rules { advanced_start, lit_camp, health_floor, .. } = self.rules;
        let controls = [
            ("advanced_start", advanced_start.into()),
            ("lit_camp", lit_camp.into()),
            ("health_floor", health_floor.into()),
        ];
        own.chain(
            controls.into_iter().filter(|_| game.is_like_campfire).map(|(name, value)| (name.into(), value)),
        )
        .collect()
    }

    pub(super) fn apply_call(&mut self, group: &Node, loader: &mut Loader) {
        for servers in group.fields(&["ice_servers"], loader) {
            self.ice_servers =
                servers.list().iter().filter_map(|server| ice_server(server, loader)).collect();
        }
    }
}

pub(super) fn length(field: &Node, loader: &mut Loader) -> Option<Millis> {
    field.duration_in(LENGTHS, loader)
}

/// A browser refuses the whole call over one address that it cannot read.
fn ice_server(server: &Node, loader: &mut Loader) -> Option<IceServer> {
    let keys = ["url", "username", "credential"];
    let [url, username, credential] = match server.value {
        Value::Table(_) => {
            server.fields(&keys, loader);
            keys.map(|key| server.get(key)?.text(loader))
        }
        _ => [Some(server.text(loader)?), None, None],
    };
    let url = url.unwrap_or_default().trim().to_lowercase();
    let host = ICE_SCHEMES.iter().find_map(|scheme| url.strip_prefix(scheme)).unwrap_or_default();
    if host.is_empty() || host.contains(['/', ' ', '@']) {
        loader.error(
            &server.place,
            "an ICE server's `url` looks like \"stun:HOST:PORT\" or \"turn:HOST:PORT\", without //",
        );
    } else if url.starts_with("turn") && (username.is_none() || credential.is_none()) {
        loader.error(
            &server.place,
            "write a TURN server as { url = \"…\", username = \"…\", credential = \"…\" }",
        );
    }
    Some(IceServer { url, username, credential })
}

pub(super) fn apply_speech(speech: &mut SpeechSettings, group: &Node, loader: &mut Loader) {
    let seconds = |field: &Node, loader: &mut Loader| {
        field.number_in(0.0..=3600.0, loader).map(|seconds| Millis((seconds * 1000.0).round() as u64))
    };
    let keys = ["threshold", "inhibition", "inhibition_s", "gap_s", "vary", "once", "drop_stale", "ahead"];
    for field in group.fields(&keys, loader) {
        match field.key.as_str() {
            "threshold" => speech.threshold = field.number_in(1.0..=3.0, loader),
            "inhibition" => set(&mut speech.inhibits, field.flag(loader)),
            "inhibition_s" => set(&mut speech.inhibition, seconds(field, loader)),
            "gap_s" => set(&mut speech.gap, seconds(field, loader)),
            "vary" => set(&mut speech.varies, field.flag(loader)),
            "ahead" => set(&mut speech.speaks_ahead, field.flag(loader)),
            "once" => set(&mut speech.announces_once, field.flag(loader)),
            _ => set(&mut speech.drops_stale, field.flag(loader)),
        }
    }
}

pub(super) fn apply_play(
    play: &mut PlaySettings,
    file: &mut Option<String>,
    group: &Node,
    loader: &mut Loader,
) {
    const DRIVERS: &[(&str, Driver)] = &[
        ("program", Driver::Program),
        ("wizard", Driver::Wizard),
        ("confederate", Driver::Confederate),
        ("spectator", Driver::Spectator),
        ("nobody", Driver::Nobody),
    ];
    let read = |written: &str, at: &Place, loader: &mut Loader| {
        program::parse(written, at, loader).map(|(path, program)| (path, Arc::new(program)))
    };
    for field in group.fields(&["by", "program", "obeys"], loader) {
        match field.key.as_str() {
            "by" => set(&mut play.by, field.word(DRIVERS, loader)),
            "obeys" => set(&mut play.obeys, field.flag(loader)),
            _ => (*file, play.program) = loader.once(field, |known| &mut known.pilots, read).unzip(),
        }
    }
}
