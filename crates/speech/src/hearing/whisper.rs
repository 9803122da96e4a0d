//! The sizes of Whisper, and their files.

use std::str::FromStr;

use tablemate_assets::{Asset, Checksum, Repository};

use crate::language::primary;

/// `tiny` is left out, since it repeats itself without end on a short window.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Whisper {
    #[default]
    Base,
    /// More accurate, above all in Korean, and about four times slower.
    Small,
}

impl FromStr for Whisper {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.to_lowercase().trim_start_matches("whisper-") {
            "base" => Ok(Self::Base),
            "small" => Ok(Self::Small),
            _ => Err("the models are `base` and `small`".into()),
        }
    }
}

impl Whisper {
    /// No reply waits for a file's words, so outside English, where `base` makes twice the errors, accuracy comes first.
    pub fn for_files_in(language: &str) -> Self {
        if primary(language) == "en" { Self::Base } else { Self::Small }
    }

    /// The weights, the tokenizer and the settings for decoding.
    pub(super) fn files(self) -> [Asset; 3] {
        let (repository, weights, settings) = match self {
            Self::Base => (
                "openai/whisper-base",
                ("07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b", 290_403_936),
                ("444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4", 3807),
            ),
            Self::Small => (
                "openai/whisper-small",
                ("1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b", 966_995_080),
                ("71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53", 3868),
            ),
        };
        let tokenizer = ("27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566", 2_480_466);
        let files = [
            ("model.safetensors", weights),
            ("tokenizer.json", tokenizer),
            ("generation_config.json", settings),
        ];
        files.map(|(file, (sha256, bytes))| Asset {
            name: format!("{}/{file}", repository.trim_start_matches("openai/")),
            repository: Repository::HuggingFace(repository),
            path_in_repository: file.into(),
            checksum: Checksum::Sha256(sha256),
            bytes,
        })
    }
}

#[test]
fn only_english_files_get_the_quick_model() {
    let models = ["en", "EN-gb", "ko", "de"].map(Whisper::for_files_in);
    assert_eq!(models, [Whisper::Base, Whisper::Base, Whisper::Small, Whisper::Small]);
}
