//! The characters and voices that the stage can use.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use itertools::Itertools;
use tablemate_speech::voice_names;
use tablemate_study::{Audition, Character, CharacterView, default_voice};

use crate::app::App;
use crate::console::refusal::Refusal;
use crate::console::wire::{Casting, LanguageVoices, Repertoire};

/// Those that have voices without a study bringing its own.
const VOICED_LANGUAGES: [&str; 2] = ["en", "ko"];

fn own_characters(app: &App) -> impl Iterator<Item = Character> + use<> {
    app.studies().values().flat_map(|study| study.characters()).cloned().collect_vec().into_iter()
}

pub async fn repertoire(State(app): State<Arc<App>>) -> Json<Repertoire> {
    let own = own_characters(&app).map(|character| character.name().into());
    let characters = Character::names().into_iter().chain(own).unique().collect();

    let own_voices: Vec<_> = app.studies().values().flat_map(|study| study.voices()).collect();
    let languages = VOICED_LANGUAGES.into_iter().chain(own_voices.iter().map(|(language, _)| &**language));
    let with_voices = |language: &str| {
        let own =
            own_voices.iter().filter(|(spoken, _)| spoken == language).map(|(_, name)| name.to_string());
        let usual = default_voice(language).map(String::from);
        let voices = usual.into_iter().chain(own).chain(voice_names(language)).unique().collect();
        LanguageVoices { language: language.into(), voices }
    };
    let languages = languages.unique().map(with_voices).collect();
    Json(Repertoire { characters, languages, moods: Audition::usual_moods() })
}

/// Answers once the character's files can be fetched.
pub async fn cast(
    State(app): State<Arc<App>>,
    Json(Casting { name }): Json<Casting>,
) -> Result<Json<CharacterView>, Refusal> {
    let own = own_characters(&app).find(|character| character.name() == name);
    let character = own.map_or_else(|| Character::named(&name), Ok).map_err(Refusal::bad)?;
    let prepared = app.server.cast.prepare(&character).await;
    prepared.map_err(|error| Refusal::new(StatusCode::BAD_GATEWAY, error.to_string()))?;
    Ok(Json(character.view()))
}
