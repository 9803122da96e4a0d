//! The `wizard` settings.

use std::sync::Arc;

use tablemate_agent::{ReplyRule, Response, WizardSettings};
use tablemate_bml::Millis;

use super::line_sheet::LineSheet;
use super::loader::Loader;
use super::node::{Node, Place};
use super::settings::set;

const PATIENCES: std::ops::RangeInclusive<Millis> = Millis(1000)..=Millis(120_000);
const MOST_RESPONSES: usize = 200;

#[derive(Debug, Clone)]
pub(crate) struct Wizardry {
    /// Any of the other settings turns it on.
    enabled: Option<bool>,
    pub required: bool,
    own: WizardSettings,
}

impl Default for Wizardry {
    fn default() -> Self {
        let own =
            WizardSettings { patience: Millis(8000), may_type: false, is_told: false, responses: Vec::new() };
        Self { enabled: None, required: false, own }
    }
}

impl Wizardry {
    pub(super) fn apply(&mut self, group: &Node, loader: &mut Loader) {
        self.enabled.get_or_insert(true);
        for field in group.fields(&["enabled", "required", "patience", "typing", "told", "libraries"], loader)
        {
            match field.key.as_str() {
                "enabled" => self.enabled = field.flag(loader),
                "required" => set(&mut self.required, field.flag(loader)),
                "typing" => set(&mut self.own.may_type, field.flag(loader)),
                "told" => set(&mut self.own.is_told, field.flag(loader)),
                "patience" => match field.duration(loader) {
                    Some(patience) if PATIENCES.contains(&patience) => self.own.patience = patience,
                    Some(_) => loader.error(&field.place, "`patience` must be from 1s to 2m"),
                    None => {}
                },
                _ => {
                    let library = |name: &Node| loader.once(name, |known| &mut known.responses, read);
                    self.own.responses = field.list().iter().filter_map(library).flatten().collect();
                }
            }
        }
    }

    /// The wizard has all that the keywords have, so that the words are the same whoever chooses them.
    pub(super) fn settle(&self, replies: &[Arc<ReplyRule>], drives: bool) -> Option<WizardSettings> {
        let shared = replies.iter().filter(|rule| !rule.lines.is_empty());
        let shared =
            shared.map(|rule| Response { label: rule.lines[0].category.clone(), lines: rule.lines.clone() });
        let responses = || shared.chain(self.own.responses.iter().cloned()).collect();
        (drives || self.enabled == Some(true))
            .then(|| WizardSettings { responses: responses(), ..self.own.clone() })
    }
}

/// A row without a response gives another line to the one above it.
fn read(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Vec<Response>> {
    let sheet = LineSheet::read((written, named_at), &["response", "reply"], &[], "responses", loader)?;
    let (mut responses, mut current): (Vec<Response>, _) = (Vec::new(), None);
    for row in sheet.rows() {
        let label = sheet.cell(row, "response");
        if !label.is_empty() {
            let known = responses.iter().position(|known| known.label.to_lowercase() == label.to_lowercase());
            responses.extend(known.is_none().then(|| Response { label: label.into(), lines: Vec::new() }));
            current = known.or(Some(responses.len() - 1));
        }
        match current {
            Some(MOST_RESPONSES) => {
                loader
                    .error(&sheet.place(row), format!("a sheet can have at most {MOST_RESPONSES} responses"));
                return None;
            }
            Some(index) => {
                let Response { label, lines } = &mut responses[index];
                lines.push(sheet.line(row, "reply", label, label, loader));
            }
            None => loader.error(&sheet.place(row), "the first reply needs the name of its `response`"),
        }
    }
    Some(responses)
}
