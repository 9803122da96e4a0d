//! Gets a block's speech recorded before it is scheduled.

use tablemate_bml::{Block, Feedback, Millis, Realizer, Speech, SpeechTiming, Warning, WarningKind};
use tablemate_speech::{Recording, check_text, check_voice, voice_files};
use tablemate_study::{Sound, SpokenLine, default_voice};

use crate::app::App;
use crate::console::refusal::Refusal;

const NO_VOICE: &str = "none";

#[derive(Clone)]
pub(super) struct Speaker {
    language: String,
    /// Without one, times are estimated.
    voice: Option<String>,
}

/// A block, with the timing of each speech or why it has none.
pub(super) struct Voiced {
    block: Block,
    timings: Vec<(Speech, Result<SpeechTiming, String>)>,
    /// About recordings that were asked for and not found.
    notes: Vec<Warning>,
}

impl Speaker {
    pub fn new(app: &App, language: &str, voice: Option<&str>) -> Result<Self, Refusal> {
        let Some(voice) = voice.or(default_voice(language)) else {
            let text =
                format!("The language `{language}` has no usual voice. Name a voice, or `{NO_VOICE}`.");
            return Err(Refusal::bad(text));
        };
        let speaker = Self { language: language.into(), voice: (voice != NO_VOICE).then(|| voice.into()) };
        if speaker.voice.is_some() && speaker.line_of_a_study(app, "").is_none() {
            if !voice_files(voice).is_empty() {
                return Err(Refusal::bad(format!(
                    "`{voice}` is a path, and no served study has that voice."
                )));
            }
            check_voice(voice, language).map_err(|error| Refusal::bad(error.to_string()))?;
        }
        Ok(speaker)
    }

    pub async fn voice(&self, app: &App, block: Block) -> Voiced {
        let mut voiced = Voiced { block, timings: Vec::new(), notes: Vec::new() };
        for speech in voiced.block.speeches() {
            let recorded = speech.recording.as_ref().and_then(|name| {
                let found = app
                    .studies()
                    .values()
                    .find_map(|study| study.recording_named(name, &self.language, &speech.text));
                voiced.notes.extend(found.is_none().then(|| self.note_on_missing(name)));
                found
            });
            let timing = match recorded.or_else(|| self.line(app, &speech.text)) {
                Some(line) => record(app, &line).await,
                None => Ok(SpeechTiming::estimate(&speech.text)),
            };
            voiced.timings.push((speech, timing));
        }
        voiced
    }

    pub fn line(&self, app: &App, text: &str) -> Option<SpokenLine> {
        let voice = self.voice.as_ref()?;
        self.line_of_a_study(app, text).or_else(|| Some(SpokenLine::new(voice, &self.language, text)))
    }

    fn line_of_a_study(&self, app: &App, text: &str) -> Option<SpokenLine> {
        let voice = self.voice.as_ref()?;
        app.studies().values().find_map(|study| study.line_in(voice, &self.language, text))
    }

    fn note_on_missing(&self, name: &str) -> Warning {
        let instead =
            if self.voice.is_some() { "the voice speaks its words" } else { "its times are estimated" };
        let cause = format!("no served study has the recording `{name}`, so {instead}");
        Warning { kind: WarningKind::CustomAttributeNotSupported, behavior: String::new(), cause }
    }
}

pub(super) async fn record(app: &App, line: &SpokenLine) -> Result<SpeechTiming, String> {
    // Nobody should wait for a download only to hear that the voice cannot read this.
    if let Sound::Voice(_) = &line.sound {
        check_text(&line.text, &line.language).map_err(|error| error.to_string())?;
    }
    let Recording { wav, timing } =
        app.server.studio.recording(line).await.map_err(|error| error.to_string())?;
    if let Some(hash) = &timing.audio {
        app.server.console.clips.keep(hash, wav.into());
    }
    Ok(timing)
}

impl Voiced {
    pub fn perform(&self, realizer: &mut Realizer, now: Millis) -> Vec<Feedback> {
        let mut feedback = realizer.perform(&self.block, now, &|speech| self.timing(speech));
        if let Some(Feedback::Prediction { block, character, .. }) = feedback.last().cloned() {
            let warn =
                |warning| Feedback::Warning { block: block.clone(), character: character.clone(), warning };
            let before_prediction = feedback.len() - 1;
            feedback.splice(before_prediction..before_prediction, self.notes.iter().cloned().map(warn));
        }
        feedback
    }

    fn timing(&self, speech: &Speech) -> Result<SpeechTiming, String> {
        let found = self.timings.iter().find(|(known, _)| known == speech);
        found.map_or_else(|| Err("it was not voiced".into()), |(_, timing)| timing.clone())
    }
}
