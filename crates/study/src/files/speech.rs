//! `agent.voice`, and the recordings that lines name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use tablemate_agent::Line;

use super::folder::has_extension;
use super::languages::Languages;
use super::loader::Loader;
use super::node::{Node, Place};
use crate::{Edition, OwnRecording, Sound, SpokenLine, Voice, content_hash, default_voice};

const NO_VOICE: &str = "none";
const RECORDINGS: &str = "recordings";
/// In the order in which they are looked for.
const SIDECARS: &[&str] = &["TextGrid", "csv", "tsv", "xlsx", "xls", "ods", "txt"];

/// Says what cannot be spoken, without loading a model.
pub trait Voices {
    fn check_voice(&self, name: &str, language: &str) -> Result<(), String>;

    fn check_line(&self, line: &SpokenLine) -> Result<(), String>;
}

/// How the agent's lines get their sound.
#[derive(Debug, Clone)]
pub(crate) struct Speech {
    pub language: String,
    manner: Manner,
    /// By their path as a line writes it.
    pub recordings: BTreeMap<String, Arc<OwnRecording>>,
}

#[derive(Debug, Clone, PartialEq)]
enum Manner {
    /// The language has no default voice, and the study names none.
    Unset,
    /// Subtitles alone, even for a line that has a recording.
    Silent,
    Recorded,
    /// For each line without a recording.
    Voice(Voice),
    /// Its fault has been reported.
    Refused,
}

impl Speech {
    pub(super) fn new(language: &str) -> Self {
        let manner = default_voice(language).map_or(Manner::Unset, |name| Manner::Voice(Voice::named(name)));
        Self { language: language.into(), manner, recordings: BTreeMap::new() }
    }

    pub fn voice(&self) -> Option<&Voice> {
        if let Manner::Voice(voice) = &self.manner { Some(voice) } else { None }
    }

    pub fn is_recorded(&self) -> bool {
        self.manner == Manner::Recorded
    }

    /// As the export gives it. Nothing if the agent is not heard.
    pub fn name(&self) -> Option<&str> {
        self.voice()
            .map(|voice| voice.name.as_str())
            .or((self.manner == Manner::Recorded).then_some(RECORDINGS))
    }

    pub fn of(&self, line: &Line) -> Option<SpokenLine> {
        self.name()?;
        let sound = match &line.recording {
            Some(path) => Sound::Recording(Arc::clone(self.recordings.get(path)?)),
            None => Sound::Voice(self.voice()?.clone()),
        };
        Some(SpokenLine { language: self.language.clone(), sound, text: line.text.clone() })
    }

    pub(super) fn apply(
        &mut self,
        by_language: &Node,
        languages: &Languages,
        voices: Option<&dyn Voices>,
        loader: &mut Loader,
    ) {
        if by_language.leaves().iter().any(|(key, _)| key.is_empty()) {
            let example = &languages.offered[0];
            return loader
                .error(&by_language.place, format!("a voice is set for a language: write voice.{example}"));
        }
        let entries = by_language.entries(loader);
        languages.check_keys(entries, loader);
        let Some(entry) = entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(&self.language)) else {
            return;
        };
        let manner = entry.text(loader).and_then(|name| match name.trim() {
            name if name.eq_ignore_ascii_case(NO_VOICE) => Some(Manner::Silent),
            name if name.eq_ignore_ascii_case(RECORDINGS) => Some(Manner::Recorded),
            name => self.read_voice(name, &entry.place, voices, loader).map(Manner::Voice),
        });
        // After a fault the lines are still tried in the voice that there was, to find their own faults.
        self.manner = manner.or_else(|| self.voice().cloned().map(Manner::Voice)).unwrap_or(Manner::Refused);
    }

    fn read_voice(
        &self,
        name: &str,
        at: &Place,
        voices: Option<&dyn Voices>,
        loader: &mut Loader,
    ) -> Option<Voice> {
        voices
            .map_or(Ok(()), |voices| voices.check_voice(name, &self.language))
            .map_err(|cause| loader.error(at, cause))
            .ok()?;
        let model = name.split_once(':').and_then(|(_, rest)| rest.split('#').next());
        let Some(model) = model.filter(|model| has_extension(model, "onnx")) else {
            return Some(Voice::named(name));
        };
        let checksums = loader.checksum(model, at)? + &loader.checksum(&format!("{model}.json"), at)?;
        let checksum = Some(content_hash(checksums.as_bytes()));
        Some(Voice { name: name.into(), checksum, folder: loader.folder.on_disk() })
    }

    /// Makes the recordings of these lines part of the study.
    pub(super) fn read_recordings<'l>(&mut self, lines: impl Iterator<Item = &'l Line>, loader: &mut Loader) {
        for line in lines {
            let Some(path) = &line.recording else { continue };
            if !loader.recordings.contains_key(path) {
                let read = read_recording(path, &worded_at(line), loader);
                loader.recordings.insert(path.clone(), read.map(Arc::new));
            }
            self.recordings
                .extend(loader.recordings[path].clone().map(|recording| (path.clone(), recording)));
        }
    }
}

pub(super) fn read_recording(written: &str, at: &Place, loader: &mut Loader) -> Option<OwnRecording> {
    let (path, audio) = loader.bytes(written, at)?;
    let stem = path.rsplit_once('.').map_or(&*path, |(stem, _)| stem);
    let spellings =
        |extension: &&str| [extension.to_string(), extension.to_lowercase(), extension.to_uppercase()];
    let mut names = SIDECARS.iter().flat_map(spellings).map(|extension| format!("{stem}.{extension}"));
    let beside = names.find(|path| loader.exists(path));
    let sidecar = match beside {
        Some(beside) => Some(loader.bytes(&beside, at)?),
        None => None,
    };
    let times = sidecar.as_ref().map(|(_, bytes)| content_hash(bytes)).unwrap_or_default();
    Some(OwnRecording {
        checksum: content_hash((content_hash(&audio) + &times).as_bytes()),
        path,
        audio,
        sidecar,
    })
}

fn worded_at(line: &Line) -> Place {
    let (file, number) = line.worded_at();
    Place::at(file, number)
}

/// A spreadsheet's fill-down gives many lines one file.
fn refuse_shared_recordings(recorded: &[&Line], loader: &mut Loader) {
    let words = |line: &Line| line.text.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    let mut first_users = BTreeMap::new();
    for &line in recorded {
        let first = *first_users.entry(&line.recording).or_insert(line);
        if words(first) != words(line) {
            loader
                .error(&worded_at(line), format!("this line's `recording` is also that of `{}`", first.text));
        }
    }
}

/// Checks that every line of every round can be heard as the settings say.
pub(super) fn check(edition: &Edition, voices: Option<&dyn Voices>, loader: &mut Loader) {
    let mut tried = BTreeSet::new();
    for (settings, lines) in edition.rounds().into_iter().filter(|(_, lines)| !lines.is_empty()) {
        let (speech, key) = (&settings.speech, format!("agent.voice.{}", edition.language));
        let named = [
            &*key,
            "agent.comments.libraries",
            "agent.small_talk.libraries",
            "agent.replies.libraries",
            "agent.situations",
            "agent.script",
            "wizard.libraries",
        ];
        let Some(at) = named.into_iter().find_map(|key| settings.places.get(key)) else { continue };
        let (recorded, others): (Vec<&Line>, Vec<&Line>) =
            lines.iter().partition(|line| line.recording.is_some());
        refuse_shared_recordings(&recorded, loader);
        match &speech.manner {
            Manner::Unset => loader.error(
                at,
                format!("this language has no default voice; set {key} to a Piper voice, \"{RECORDINGS}\", or \"{NO_VOICE}\" for subtitles alone"),
            ),
            Manner::Silent if !settings.agent.subtitles => {
                loader.warning(at, "without a voice, subtitles are shown although they are off")
            }
            Manner::Recorded => others.iter().for_each(|line| {
                loader.error(&worded_at(line), format!("this line has no `recording`, and {key} is \"{RECORDINGS}\""))
            }),
            Manner::Voice(voice) if !recorded.is_empty() && !others.is_empty() => loader.warning(
                at,
                format!(
                    "participants will hear two voices: recordings in {} of the lines, and {} in the other {}, such as {}",
                    recorded.len(), voice.name, others.len(), others[0].place()
                ),
            ),
            _ => {}
        }
        for (line, spoken) in lines.iter().filter_map(|line| Some((line, speech.of(line)?))) {
            if tried.insert((line.place(), spoken.key(), spoken.text.clone()))
                && let Some(Err(cause)) = voices.map(|voices| voices.check_line(&spoken))
            {
                let what = line.recording.as_ref().map_or("the voice cannot say this line".into(), |path| {
                    format!("`{path}` cannot be used")
                });
                loader.error(&worded_at(line), format!("{what}: {cause}"));
            }
        }
    }
}
