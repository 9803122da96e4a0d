//! The `senses` settings, and the agent's reactions to what it sees.

use tablemate_agent::{Cue, Expression, FaceSettings, Reactions, check_movement};
use tablemate_bml::Millis;

use super::loader::Loader;
use super::node::Node;
use super::settings::set;
use crate::Device;

const PAUSES: std::ops::RangeInclusive<Millis> = Millis(200)..=Millis(5000);

#[derive(Debug, Clone)]
pub(crate) struct Senses {
    /// Whether the participant can type to the agent.
    pub chat: bool,
    pub hearing: HearingSettings,
    pub sees: bool,
    pub face: FaceSettings,
}

#[derive(Debug, Clone)]
pub(crate) struct HearingSettings {
    pub enabled: bool,
    /// The silence that ends an utterance.
    pub pause: Millis,
    pub model: HearingModel,
    /// Whether the agent stops when it is talked over.
    pub interrupt: bool,
    /// Whether saying an option of a menu picks it.
    pub menus: bool,
}

/// A size of Whisper.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HearingModel {
    Base,
    Small,
}

impl Default for Senses {
    fn default() -> Self {
        let hearing = HearingSettings {
            enabled: true,
            pause: Millis(500),
            model: HearingModel::Base,
            interrupt: true,
            menus: false,
        };
        Self { chat: false, hearing, sees: true, face: FaceSettings::default() }
    }
}

impl Senses {
    /// A condition can switch off a sense that its step declares.
    pub fn allows(&self, device: Device) -> bool {
        match device {
            Device::Microphone => self.hearing.enabled,
            Device::Camera => self.sees,
            _ => true,
        }
    }

    pub(super) fn apply(&mut self, group: &Node, loader: &mut Loader) {
        for field in group.fields(&["chat", "hearing", "face"], loader) {
            match field.key.as_str() {
                "chat" => set(&mut self.chat, field.flag(loader)),
                "hearing" => self.hearing.apply(field, loader),
                _ => self.apply_face(field, loader),
            }
        }
    }

    fn apply_face(&mut self, group: &Node, loader: &mut Loader) {
        let FaceSettings { smile_above, criterion, combined } = &mut self.face;
        for field in
            group.fields(&["enabled", "smile_above", "criterion", "threshold", "base_rates", "model"], loader)
        {
            match field.key.as_str() {
                "enabled" => set(&mut self.sees, field.flag(loader)),
                "smile_above" => set(smile_above, percentage(field, loader)),
                "threshold" => set(&mut criterion.threshold, percentage(field, loader)),
                "criterion" => match field.number(loader) {
                    Some(number) if [1.0, 2.0, 3.0, 4.0, 5.0].contains(&number) => {
                        criterion.number = number as u8
                    }
                    Some(_) => loader.error(&field.place, "`criterion` must be 1, 2, 3, 4 or 5"),
                    None => {}
                },
                "model" => {
                    *combined =
                        loader.once(field, |known| &mut known.expressions, super::trained::expressions)
                }
                _ => criterion.base_rates = base_rates(field, loader),
            }
        }
    }
}

impl HearingSettings {
    fn apply(&mut self, group: &Node, loader: &mut Loader) {
        const MODELS: &[(&str, HearingModel)] =
            &[("base", HearingModel::Base), ("small", HearingModel::Small)];
        for field in group.fields(&["enabled", "pause", "model", "interrupt", "menus"], loader) {
            match field.key.as_str() {
                "enabled" => set(&mut self.enabled, field.flag(loader)),
                "model" => set(&mut self.model, field.word(MODELS, loader)),
                "interrupt" => set(&mut self.interrupt, field.flag(loader)),
                "menus" => set(&mut self.menus, field.flag(loader)),
                _ => match field.duration(loader) {
                    Some(pause) if PAUSES.contains(&pause) => self.pause = pause,
                    Some(_) => loader.error(&field.place, "`pause` must be from 0.2s to 5s"),
                    None => {}
                },
            }
        }
    }
}

/// Below 1 it was surely meant as a share, and would count every face.
fn percentage(field: &Node, loader: &mut Loader) -> Option<f64> {
    let number = field.number(loader)?;
    if !(1.0..100.0).contains(&number) {
        loader.error(&field.place, format!("`{}` is on a scale of 100, and must be from 1 to 99", field.key));
    }
    Some(number)
}

fn base_rates(field: &Node, loader: &mut Loader) -> Option<[f64; 7]> {
    let names = Expression::ALL.map(Expression::name);
    let given = field.fields(&names, loader);
    if given.is_empty() {
        return None;
    }
    let missing: Vec<&str> = names.into_iter().filter(|name| field.get(name).is_none()).collect();
    if !missing.is_empty() {
        loader.error(&field.place, format!("`base_rates` also needs {}", missing.join(", ")));
    }
    let mut rates = [1.0; 7];
    for (rate, node) in rates.iter_mut().zip(names).filter_map(|(rate, name)| Some((rate, field.get(name)?)))
    {
        set(rate, node.number(loader));
        if !(1e-6..=1e9).contains(rate) {
            loader.error(&node.place, "a base rate is a share or a count above 0");
        }
    }
    Some(rates)
}

/// An empty text takes a reaction back. It stays until all layers are applied, to keep `smile_back` out too.
pub(super) fn apply_reactions(reactions: &mut Reactions, group: &Node, loader: &mut Loader) {
    for entry in group.entries(loader) {
        if entry.key == "every" {
            set(&mut reactions.every, entry.duration(loader));
            continue;
        }
        let cue = Cue::named(&entry.key).map_err(|cause| loader.error(&entry.place, cause));
        let (Ok(cue), Some(bml)) = (cue, entry.text(loader)) else { continue };
        if !bml.trim().is_empty() {
            check_movement(&bml).into_iter().for_each(|cause| loader.error(&entry.place, cause));
        }
        reactions.movements.insert(cue, bml);
    }
}
