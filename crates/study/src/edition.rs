//! A study in one language.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use tablemate_agent::{Fault, FileFaults, Line};
use tablemate_bml::SpeechTiming;

use crate::files::{
    Design, DeviceCheck, HearingModel, Item, Page, Planned, Questionnaire, Scene, Settings, Step, StepContent,
};
use crate::{
    AnalysisPlan, Character, CharacterView, Device, Levels, Recruitment, Sound, SpokenLine, Voice,
    default_voice,
};

/// Editions differ in their words and sounds alone: the design, steps and items are the same.
#[derive(Debug)]
pub struct Edition {
    pub(crate) language: String,
    pub(crate) title: String,
    pub(crate) description: Option<String>,
    pub(crate) report_note: Option<String>,
    pub(crate) design: Design,
    pub(crate) analysis: AnalysisPlan,
    /// For no levels, for each between-subjects group, and for each condition with each option of its rotations.
    pub(crate) settings: BTreeMap<Levels, Settings>,
    pub(crate) plan: Vec<Planned>,
    /// The index in the plan before which a session is assigned.
    pub(crate) assigned_at: usize,
    pub(crate) link: Vec<Item>,
    pub(crate) recruitment: Recruitment,
    pub(crate) debriefing: Arc<Page>,
    pub(crate) questionnaires: Vec<Arc<Questionnaire>>,
    /// By path.
    pub(crate) media: BTreeMap<String, Media>,
    /// The characters of its rounds, in an order that says nothing of the conditions.
    pub(crate) cast: BTreeMap<CharacterView, Character>,
}

/// A picture on one of the study's pages.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Media {
    pub hash: String,
    pub content_type: &'static str,
}

impl Edition {
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Whether a session takes a place, and with it a cell.
    pub(crate) fn assigns(&self) -> bool {
        !self.design.factors.is_empty() || self.recruitment.has_quota() || !self.recruitment.strata.is_empty()
    }

    /// The study's own words, as HTML, for someone who comes when it is closed.
    pub fn closing_message(&self) -> Option<String> {
        let settings = &self.settings[&Levels::new()];
        let scene = Scene {
            session: "",
            agent: &settings.agent.name,
            condition: None,
            levels: Levels::new(),
            answers: &BTreeMap::new(),
            text: &settings.text,
            questionnaires: &[],
            round: None,
        };
        Some(self.recruitment.closing.as_ref()?.html(&scene, &self.media))
    }

    /// Every round, with each of the settings that it can be played under.
    pub(crate) fn staged(&self) -> Vec<(&Step, &Settings)> {
        let first_pass = self.plan.iter().filter(|planned| planned.is_first_pass());
        let rounds = first_pass.filter(|planned| planned.step.content.is_round());
        let under = |planned| self.design.in_force(planned).into_iter().map(|levels| &self.settings[&levels]);
        rounds.flat_map(|planned| under(planned).map(|settings| (&*planned.step, settings))).collect()
    }

    /// Whether some round is played once in each condition.
    pub(crate) fn has_varied_rounds(&self) -> bool {
        self.plan.iter().any(|planned| planned.position.is_some() && planned.step.content.is_round())
    }

    /// The steps that a group takes together: from its lobby to the last real-time game.
    pub(crate) fn together(&self) -> Range<usize> {
        let Some(lobby) =
            self.plan.iter().position(|planned| matches!(planned.step.content, StepContent::Lobby(_)))
        else {
            return 0..0;
        };
        let last = self
            .plan
            .iter()
            .rposition(|planned| matches!(planned.step.content, StepContent::Survival { .. }));
        lobby + 1..last.unwrap_or(0).max(lobby) + 1
    }

    /// 1 without a lobby.
    pub fn group_size(&self) -> usize {
        let size = |planned: &Planned| {
            if let StepContent::Lobby(lobby) = &planned.step.content { Some(lobby.size) } else { None }
        };
        self.plan.iter().find_map(size).unwrap_or(1).into()
    }

    /// The settings of every round, each with the lines that the agent could say in it.
    pub(crate) fn rounds(&self) -> Vec<(&Settings, Vec<&Line>)> {
        let staged = self.staged().into_iter();
        staged
            .filter_map(|(step, settings)| Some((settings, settings.agent.lines(&step.content.venue()?))))
            .collect()
    }

    /// What must be synthesized or read in before the study runs.
    pub fn spoken_lines(&self) -> BTreeSet<SpokenLine> {
        let words = self.plan.iter().flat_map(|planned| match &planned.step.content {
            StepContent::Devices(check) => check.words(&self.language),
            _ => Vec::new(),
        });
        let rounds = self.rounds().into_iter();
        rounds
            .flat_map(|(settings, lines)| lines.into_iter().filter_map(|line| settings.speech.of(line)))
            .chain(words.filter_map(|word| self.word(&word)))
            .collect()
    }

    /// A word of the sound check. Its voice is the same in every condition.
    pub(crate) fn word(&self, word: &str) -> Option<SpokenLine> {
        let own = self.settings[&Levels::new()].speech.voice().cloned();
        let voice = own.or_else(|| default_voice(&self.language).map(Voice::named))?;
        Some(SpokenLine {
            language: self.language.clone(),
            sound: Sound::Voice(voice),
            text: DeviceCheck::sentence(word, &self.language),
        })
    }

    /// The recognizers that its rounds need.
    pub fn hearing_models(&self) -> BTreeSet<HearingModel> {
        let listening = self.plan.iter().filter(|planned| planned.step.declares(Device::Microphone));
        let settings = listening
            .flat_map(|planned| self.design.in_force(planned))
            .map(|levels| &self.settings[&levels].senses.hearing);
        settings.filter(|hearing| hearing.enabled).map(|hearing| hearing.model).collect()
    }

    /// The markup that the real pace of a voice leaves no room for. `check` can only estimate that pace.
    pub(crate) fn rehearse(&self, timings: &BTreeMap<SpokenLine, SpeechTiming>, faults: &mut Vec<Fault>) {
        for (settings, lines) in self.rounds() {
            for line in lines.into_iter().filter(|line| line.markup.is_some()) {
                let Some(timing) = settings.speech.of(line).and_then(|spoken| timings.get(&spoken)) else {
                    continue;
                };
                let (file, number) = line.worded_at();
                for cause in line.rehearse_with(timing) {
                    FileFaults::new(file, faults).warning(
                        number,
                        format!("at the pace of its voice, a movement is left out: {cause}"),
                    );
                }
            }
        }
    }

    /// How many categories the agent's lines fall into, and how many different lines there are.
    pub fn count_agent_lines(&self) -> (usize, usize) {
        let lines = self.rounds().into_iter().flat_map(|(_, lines)| lines);
        let (categories, texts): (BTreeSet<_>, BTreeSet<_>) =
            lines.map(|line| (&line.category, &line.text)).unzip();
        (categories.len(), texts.len())
    }
}
