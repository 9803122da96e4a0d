//! What a voice's name stands for. Nothing here downloads or loads a model.

use tablemate_assets::Asset;

use crate::english::Accent;
use crate::language::primary;
use crate::{Error, catalog, english, korean, reader};

const PIPER: &str = "piper";
const KOKORO: &str = "kokoro";
const MOST_SUGGESTIONS: usize = 3;

pub(crate) enum Named<'n> {
    Piper { files: PiperFiles<'n>, speaker: Option<&'n str> },
    Kokoro { styles: Asset, accent: Accent },
}

pub(crate) enum PiperFiles<'n> {
    Published(Box<[Asset; 2]>),
    /// The model's path. Its settings lie beside it.
    Own(&'n str),
}

impl<'n> Named<'n> {
    pub fn parse(name: &'n str, language: &str) -> Result<Self, Error> {
        let unknown = || Error::UnknownVoice { name: name.into(), hint: hint(name, language) };
        let unfit = |speaks: &str| Error::OtherLanguage {
            name: name.into(),
            speaks: speaks.into(),
            language: language.into(),
        };
        let (family, rest) = name.split_once(':').ok_or_else(unknown)?;
        if family.eq_ignore_ascii_case(KOKORO) {
            let styles = catalog::kokoro_voice(rest).ok_or_else(unknown)?;
            let accent = if rest.starts_with(['b', 'B']) { Accent::British } else { Accent::American };
            let is_spoken = matches!(&*primary(language), "en" | "ko");
            return is_spoken
                .then_some(Self::Kokoro { styles, accent })
                .ok_or_else(|| unfit("`en` and `ko`"));
        }
        let (model, speaker) =
            rest.split_once('#').map_or((rest, None), |(model, speaker)| (model, Some(speaker)));
        let files = match catalog::piper_files(model) {
            _ if !family.eq_ignore_ascii_case(PIPER) => return Err(unknown()),
            Some(_) if primary(model) != primary(language) => {
                return Err(unfit(&format!("`{}`", primary(model))));
            }
            Some(files) => PiperFiles::Published(files.into()),
            None if is_model_file(model) => PiperFiles::Own(model),
            None => return Err(unknown()),
        };
        Ok(Self::Piper { files, speaker })
    }
}

fn is_model_file(path: &str) -> bool {
    path.to_lowercase().ends_with(".onnx")
}

/// The voices that suit a language. Any Kokoro voice can be given English or Korean.
pub fn voice_names(language: &str) -> Vec<String> {
    let language = primary(language);
    let initials: &[char] = match &*language {
        "en" => &['a', 'b'],
        "ko" => &['j'],
        _ => &[],
    };
    let piper = catalog::piper_names().filter(|name| primary(name) == language);
    let kokoro = catalog::kokoro_names().filter(|name| name.starts_with(initials));
    piper.map(|name| format!("{PIPER}:{name}")).chain(kokoro.map(|name| format!("{KOKORO}:{name}"))).collect()
}

/// The model and the settings of a voice that is named by its path, and nothing for any other.
pub fn voice_files(name: &str) -> Vec<String> {
    let path = name.split_once(':').and_then(|(_, rest)| rest.split('#').next());
    path.filter(|path| is_model_file(path))
        .map_or_else(Vec::new, |path| vec![path.into(), format!("{path}.json")])
}

pub fn check_voice(name: &str, language: &str) -> Result<(), Error> {
    Named::parse(name, language).map(drop)
}

/// Whether a voice of this language could say the text.
pub fn check_text(text: &str, language: &str) -> Result<(), Error> {
    match &*primary(language) {
        "en" => english::check(text),
        "ko" => korean::check(text),
        _ => reader::check_any(text),
    }
}

fn hint(name: &str, language: &str) -> String {
    let bare = |name: &str| {
        name.rsplit(':').next().unwrap_or_default().to_lowercase().chars().take(80).collect::<String>()
    };
    let typed = bare(name);
    let mut names = voice_names(language);
    names.sort_by_cached_key(|known| {
        (!bare(known).contains(&typed), strsim::osa_distance(&typed, &bare(known)))
    });
    names.truncate(MOST_SUGGESTIONS);
    match names.is_empty() {
        true => format!("for `{language}`, name a Piper model of your own, as in piper:voices/mine.onnx"),
        false => format!(
            "the nearest are {}, and `tablemate voices --lang {language}` lists all",
            names.join(", ")
        ),
    }
}
