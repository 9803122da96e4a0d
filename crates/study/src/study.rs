//! A study whose files have passed every check.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::{Driver, Fault};
use tablemate_bml::SpeechTiming;

use crate::files::{Item, Questionnaire, Speech, StepContent, load, read_link};
use crate::{
    Answer, Cell, Character, Checked, ConditionOutline, Control, Edition, FactorOutline, Folder,
    HearingModel, ItemOutline, Levels, Media, Outline, QuestionnaireOutline, Recruitment, Sound, SpokenLine,
    StudySource, TranslationProgress, Voices,
};

#[derive(Debug)]
pub struct Study {
    pub(crate) source: StudySource,
    pub(crate) hash: String,
    /// In the words of its files, which the data is in too.
    pub(crate) original: Arc<Edition>,
    /// The languages that participants can have. There is at least one.
    pub(crate) offered: Vec<Arc<Edition>>,
    pub(crate) translations: Vec<Translated>,
}

/// A translation that the study names, whether or not it offers it.
#[derive(Debug)]
pub struct Translated {
    pub language: String,
    pub progress: TranslationProgress,
    /// If it has no errors.
    pub edition: Option<Arc<Edition>>,
}

impl Study {
    /// Reads `study.toml` and the files that it names.
    pub fn load(folder: &dyn Folder, overrides: &[String], voices: &dyn Voices) -> Checked<Self> {
        load(folder, overrides, Some(voices))
    }

    /// Reads a study as it was stored with its data.
    pub fn restore(source: &StudySource) -> Checked<Self> {
        load(&source.files, &source.overrides, None)
    }

    pub fn source(&self) -> &StudySource {
        &self.source
    }

    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn title(&self) -> &str {
        &self.original.title
    }

    pub fn description(&self) -> Option<&str> {
        self.original.description.as_deref()
    }

    pub fn languages(&self) -> Vec<String> {
        self.offered.iter().map(|edition| edition.language.clone()).collect()
    }

    /// In any letter case. Without a language, the first.
    pub fn edition(&self, language: Option<&str>) -> Option<&Arc<Edition>> {
        let wanted =
            |edition: &&Arc<Edition>| language.is_none_or(|tag| tag.eq_ignore_ascii_case(&edition.language));
        self.offered.iter().find(wanted)
    }

    pub fn translations(&self) -> &[Translated] {
        &self.translations
    }

    /// Everything that a session can be assigned.
    pub fn cells(&self) -> Vec<Cell> {
        self.original.design.cells()
    }

    /// The parameters that the link may carry, with the values that each can have.
    pub fn link_parameters(&self) -> impl Iterator<Item = (&str, &Control)> {
        self.original.link.iter().map(|item| (item.id.as_str(), &item.control))
    }

    /// Keeps the declared parameters of a link's query, or says what is wrong with one.
    pub fn read_link(&self, query: &BTreeMap<String, String>) -> Result<BTreeMap<String, Answer>, String> {
        read_link(&self.original.link, query)
    }

    pub fn has_rounds(&self) -> bool {
        self.original.plan.iter().any(|planned| planned.step.content.is_round())
    }

    pub fn recruitment(&self) -> &Recruitment {
        &self.original.recruitment
    }

    /// Whether a session takes a place, and with it a cell.
    pub fn assigns(&self) -> bool {
        self.original.assigns()
    }

    /// The conditions whose rounds can be tried alone.
    pub fn previews(&self) -> Vec<String> {
        let design = &self.original.design;
        design
            .conditions()
            .iter()
            .filter(|_| self.has_rounds())
            .filter_map(|levels| design.name(levels))
            .collect()
    }

    /// A cell's between-subjects condition, and its within-subjects ones in their order.
    pub fn names_in(&self, cell: &Cell) -> (Option<String>, Vec<String>) {
        let design = &self.original.design;
        (design.name(&cell.between), cell.order.iter().filter_map(|levels| design.name(levels)).collect())
    }

    pub fn has_live_games(&self) -> bool {
        self.original.plan.iter().any(|planned| matches!(planned.step.content, StepContent::Survival { .. }))
    }

    pub fn has_outside_games(&self) -> bool {
        self.original.plan.iter().any(|planned| planned.step.content.outside_game().is_some())
    }

    /// 1 without a lobby.
    pub fn group_size(&self) -> usize {
        self.original.group_size()
    }

    pub fn has_wizard(&self) -> bool {
        self.original.settings.values().any(|settings| settings.agent.wizard.is_some())
    }

    /// Whether in some condition a real-time game waits for a wizard to play the agent's character.
    pub fn is_driven_by_wizard(&self) -> bool {
        self.original.settings.values().any(|settings| settings.agent.play.by == Driver::Wizard)
    }

    /// Whether a participant waits for one before the first step.
    pub fn requires_wizard(&self) -> bool {
        self.original.settings[&Levels::new()].wizardry.required && self.has_wizard()
    }

    /// Whether some step captures, which browsers allow only over HTTPS or on their own machine.
    pub fn needs_https(&self) -> bool {
        self.original
            .plan
            .iter()
            .any(|planned| planned.step.senses.as_ref().is_some_and(|(devices, _)| !devices.is_empty()))
    }

    /// The picture with this hash.
    pub fn media(&self, hash: &str) -> Option<(&Media, &[u8])> {
        let (path, media) =
            self.offered.iter().flat_map(|edition| &edition.media).find(|(_, media)| media.hash == hash)?;
        Some((media, &self.source.files[path]))
    }

    /// Those that are seen in some round.
    pub fn characters(&self) -> Vec<&Character> {
        self.original.cast.values().collect()
    }

    /// What must be synthesized or read in before the study runs.
    pub fn spoken_lines(&self) -> BTreeSet<SpokenLine> {
        self.offered.iter().flat_map(|edition| edition.spoken_lines()).collect()
    }

    /// Each with a language that it must understand.
    pub fn hearing_models(&self) -> Vec<(HearingModel, &str)> {
        let of = |edition: &'_ Edition| edition.hearing_models().into_iter();
        self.offered.iter().flat_map(|edition| of(edition).map(|model| (model, edition.language()))).collect()
    }

    /// Warns of markup that cannot be performed with these timings of [`Study::spoken_lines`].
    pub fn rehearse(&self, timings: &BTreeMap<SpokenLine, SpeechTiming>) -> Vec<Fault> {
        let mut faults = Vec::new();
        self.offered.iter().for_each(|edition| edition.rehearse(timings, &mut faults));
        faults.into_iter().sorted().dedup().collect()
    }

    /// Each as its language and its name.
    pub fn voices(&self) -> Vec<(String, String)> {
        let named = self
            .all_speech()
            .filter_map(|speech| Some((speech.language.clone(), speech.voice()?.name.clone())));
        named.unique().collect()
    }

    /// Any text in one of [`Study::voices`].
    pub fn line_in(&self, name: &str, language: &str, text: &str) -> Option<SpokenLine> {
        let in_language = self.all_speech().filter(|speech| speech.language == language);
        let voice = in_language.filter_map(|speech| speech.voice()).find(|voice| voice.name == name)?;
        Some(SpokenLine { language: language.into(), sound: Sound::Voice(voice.clone()), text: text.into() })
    }

    /// The recording of a line whose file has this name, less its extension.
    pub fn recording_named(&self, name: &str, language: &str, text: &str) -> Option<SpokenLine> {
        let in_language = self.all_speech().filter(|speech| speech.language == language);
        let recording = in_language.flat_map(|speech| speech.recordings.values()).find(|recording| {
            Path::new(&recording.path).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
        })?;
        Some(SpokenLine {
            language: language.into(),
            sound: Sound::Recording(Arc::clone(recording)),
            text: text.into(),
        })
    }

    fn all_speech(&self) -> impl Iterator<Item = &Speech> {
        self.offered.iter().flat_map(|edition| edition.settings.values()).map(|settings| &settings.speech)
    }

    pub fn outline(&self) -> Outline {
        let Edition { title, report_note, design, link, questionnaires, .. } = &*self.original;
        let condition = |levels| Some(ConditionOutline { name: design.name(&levels)?, levels });
        let item = |item: &Item| ItemOutline {
            id: item.id.clone(),
            text: item.wording.clone(),
            control: item.control.clone(),
            scale: item.scale.clone(),
            reversed: item.reversed,
        };
        let sheet = |sheet: &Arc<Questionnaire>| QuestionnaireOutline {
            file: sheet.file.clone(),
            items: sheet.items.iter().map(item).collect(),
        };
        Outline {
            title: title.clone(),
            report_note: report_note.clone(),
            factors: design.factors.clone(),
            rotations: design.rotations.clone(),
            distrust_rotation: self.distrust_rotation(),
            conditions: design.conditions().into_iter().filter_map(condition).collect(),
            link_parameters: link.iter().map(|parameter| parameter.id.clone()).collect(),
            questionnaires: questionnaires.iter().map(sheet).collect(),
            analysis: self.original.analysis.clone(),
            stimuli: self.offered[0].stimuli(),
        }
    }

    fn distrust_rotation(&self) -> Option<String> {
        let Edition { design, settings, .. } = &*self.original;
        let first = design.rotated().into_iter().next()?;
        let switches = |rotation: &&FactorOutline| {
            let cues_under = |option: &String| {
                let mut levels = first.clone();
                levels.insert(rotation.name.clone(), option.clone());
                settings.get(&levels).map(|settings| settings.agent.distrust_cues)
            };
            rotation.levels.iter().any(|option| cues_under(option) != cues_under(&rotation.levels[0]))
        };
        design.rotations.iter().find(switches).map(|rotation| rotation.name.clone())
    }
}
