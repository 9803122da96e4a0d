//! Korean text in, speech sounds out.

mod numbers;
mod rules;
mod sounds;
mod syllable;
mod tokens;

use crate::Error;
use crate::english::{self, Accent, Notation};
use crate::phone::SpokenWord;
use crate::token::Token;
use syllable::Syllable;
use tokens::tokenize;

/// The text in Hangul as it will sound. Needs no voice.
///
/// ```
/// assert_eq!(tablemate_speech::respell_korean("같이 3판 할게요")?, "가치 세판 할께요");
/// # Ok::<(), tablemate_speech::Error>(())
/// ```
pub fn respell_korean(text: &str) -> Result<String, Error> {
    let tokens = tokenize(text)?;
    let spelled = tokens.iter().zip(as_said(&tokens)).map(|(token, said)| match said {
        Some(syllables) => syllables.into_iter().map(Syllable::block).collect(),
        None => token.text.clone(),
    });
    Ok(spelled.collect::<Vec<String>>().join(" "))
}

pub(crate) fn check(text: &str) -> Result<(), Error> {
    tokenize(text).map(drop)
}

pub(crate) fn spoken_words(text: &str) -> Result<Vec<SpokenWord>, Error> {
    let tokens = tokenize(text)?;
    let mut words = Vec::new();
    for (token, said) in tokens.iter().zip(as_said(&tokens)) {
        let phones = match said {
            Some(syllables) => sounds::phones(&syllables),
            None => english::spoken_words(&token.text, Accent::American, Notation::Kokoro)?
                .into_iter()
                .flat_map(|word| word.phones)
                .collect(),
        };
        words.push(SpokenWord { written: token.written, phones, pause: token.pause });
    }
    Ok(words)
}

/// For each word between spaces, the same with its numbers and symbols written out.
pub(crate) fn written_out(text: &str) -> Result<Vec<String>, Error> {
    let mut words = vec![String::new(); text.split_whitespace().count()];
    for token in tokenize(text)? {
        let word = &mut words[token.written];
        word.extend((!word.is_empty()).then_some(' '));
        word.extend(token.text.chars().chain(token.pause));
    }
    Ok(words)
}

/// Nothing for an English word.
fn as_said(tokens: &[Token]) -> Vec<Option<Vec<Syllable>>> {
    let runs = tokens.chunk_by(|one, next| one.pause.is_none() && one.is_hangul() && next.is_hangul());
    runs.flat_map(|run| match run[0].is_hangul() {
        true => {
            let words: Vec<&str> = run.iter().map(|token| token.text.as_str()).collect();
            rules::as_said(&words).into_iter().map(Some).collect()
        }
        false => vec![None],
    })
    .collect()
}
