//! Finds each word's sounds: among the special words, in the dictionaries, or failing that from its spelling.

use std::sync::{LazyLock, OnceLock};

use misaki_rs::{G2P, Language, Lexicon};

use super::analogy::Analogy;
use super::{american, notation, special};
use crate::token::Token;

pub(super) static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    let mut british = G2P::new(Language::EnglishGB);
    // A capital would stress the first word of every sentence, which eSpeak's transcriptions do not.
    british.lexicon.cap_stresses.0 = NO_CHANGE_OF_STRESS;
    Dictionary { british, american: Lexicon::new(Language::EnglishUS), analogy: OnceLock::new() }
});

/// The dictionary raises stress at 0.5 and from 1, and lowers it from 0 down.
const NO_CHANGE_OF_STRESS: f64 = 0.25;

/// Loaded only for a voice that needs it.
static AMERICAN: LazyLock<G2P> = LazyLock::new(|| G2P::new(Language::EnglishUS));

pub(super) struct Dictionary {
    british: G2P,
    american: Lexicon,
    analogy: OnceLock<Analogy>,
}

pub(super) struct Reading {
    /// In a dictionary's notation, and never empty.
    pub sounds: String,
    pub guessed: bool,
}

/// In capitals, these are stressed words and not initials.
const TWO_LETTER_WORDS: &str =
    "ah an as at be by do go ha he hi if in is it me my no of oh on or so to up we";

impl Dictionary {
    pub(super) fn read(&self, tokens: &[Token]) -> Vec<Reading> {
        let words = self.usual_spellings(tokens);
        let in_context = in_context(&self.british, &words, tokens);
        let reading = |(word, in_context): (&String, String)| {
            let found = special::sounds(word).map(String::from).or_else(|| {
                let british = Some(in_context).filter(|sounds| notation::is_british(sounds));
                british.map(|sounds| self.with_short_a(word, sounds)).or_else(|| self.look_up(word))
            });
            Reading { guessed: found.is_none(), sounds: found.unwrap_or_else(|| self.guess(word)) }
        };
        words.iter().zip(in_context).map(reading).collect()
    }

    pub(super) fn read_american(&self, tokens: &[Token]) -> Vec<Reading> {
        let words = self.usual_spellings(tokens);
        let in_context = in_context(&AMERICAN, &words, tokens);
        let reading = |(word, in_context): (&String, String)| match special::sounds(word) {
            None if american::is_valid(&in_context) => Reading { sounds: in_context, guessed: false },
            _ => {
                let found = self.look_up(word);
                let (guessed, british) = (found.is_none(), found.unwrap_or_else(|| self.guess(word)));
                Reading { sounds: american::from_british(word, &british), guessed }
            }
        };
        words.iter().zip(in_context).map(reading).collect()
    }

    fn usual_spellings(&self, tokens: &[Token]) -> Vec<String> {
        tokens.iter().map(|token| self.usual_spelling(&token.text)).collect()
    }

    /// Undoes capitals and drawn-out letters that are there for emphasis: "WOW", "sooo".
    fn usual_spelling(&self, word: &str) -> String {
        let lower = word.to_ascii_lowercase();
        let [single, double] = [1, 2].map(|most| limit_repeats(&lower, most));
        if double != lower {
            let is_drawn_out_at_end = !double.ends_with(&lower[lower.len() - 3..]);
            let order = if is_drawn_out_at_end { [&single, &double] } else { [&double, &single] };
            let usual = Some(&double).filter(|double| special::sounds(double).is_some());
            return usual
                .or_else(|| order.into_iter().find(|word| self.has(word)))
                .map_or(word, |w| w)
                .into();
        }
        let is_shouted = word == word.to_ascii_uppercase()
            && match word.len() {
                1 => false,
                2 => TWO_LETTER_WORDS.split(' ').any(|common| common == lower),
                _ => !word.starts_with("I'") && (self.has(&lower) || (word.len() > 5 && has_vowel(&lower))),
            };
        if is_shouted { lower } else { word.into() }
    }

    /// eSpeak writes "last" and "chance" with a short a. With a long one, an American voice says "larst".
    fn with_short_a(&self, word: &str, british: String) -> String {
        let is_short = |american: String| american.contains('æ') && !american.contains('ɑ');
        if british.contains("ɑː") && entry(&self.american, word).is_some_and(is_short) {
            return british.replace("ɑː", "a");
        }
        british
    }

    fn has(&self, word: &str) -> bool {
        self.look_up(word).is_some()
    }

    fn look_up(&self, word: &str) -> Option<String> {
        let british = || entry(&self.british.lexicon, word).map(|sounds| self.with_short_a(word, sounds));
        let american = || entry(&self.american, word).map(|sounds| notation::from_american(word, &sounds));
        let is_valid = |sounds: &String| notation::is_british(sounds);
        let special = special::sounds(word).map(String::from);
        special.or_else(|| british().filter(is_valid)).or_else(|| american().filter(is_valid))
    }

    fn guess(&self, word: &str) -> String {
        let lower = word.to_ascii_lowercase();
        if let Some((stem, ending)) = word.rsplit_once('\'') {
            let stem = || self.look_up(stem).unwrap_or_else(|| self.guess(stem));
            match ending.to_ascii_lowercase().as_str() {
                "s" => return self.british.lexicon.append_s(&stem()),
                "d" => return self.british.lexicon.append_ed(&stem()),
                "ll" => return stem() + "ᵊl",
                "ve" => return stem() + "əv",
                "re" => return stem() + "ə",
                _ => {}
            }
        }
        let letters = limit_repeats(&lower.replace('\'', ""), 2);
        let by_analogy = || self.analogy.get_or_init(|| Analogy::new(&self.british.lexicon)).guess(&letters);
        let as_word = has_vowel(&letters).then(|| self.compound(&letters).or_else(by_analogy)).flatten();
        as_word.unwrap_or_else(|| self.letter_names(word))
    }

    /// Two common words run together, such as "tablemate".
    fn compound(&self, word: &str) -> Option<String> {
        const SHORTEST_PART: usize = 4;
        let common = |part: &str| self.british.lexicon.in_gold(part).then(|| self.look_up(part)).flatten();
        (SHORTEST_PART..=word.len().saturating_sub(SHORTEST_PART))
            .rev()
            .find_map(|at| Some(common(&word[..at])? + &common(&word[at..])?.replace('ˈ', "ˌ")))
    }

    fn letter_names(&self, word: &str) -> String {
        let name = |letter: char| entry(&self.british.lexicon, &letter.to_ascii_uppercase().to_string());
        word.chars().filter(char::is_ascii_alphabetic).filter_map(name).collect()
    }
}

/// Reads the words as a sentence, which tells "I read it" from "I will read it".
fn in_context(dictionary: &G2P, words: &[String], tokens: &[Token]) -> Vec<String> {
    // Punctuation stands apart, or "No." would be taken for the abbreviation of "number".
    let mut pieces = Vec::new();
    let mut owners = Vec::new();
    for (index, (word, token)) in words.iter().zip(tokens).enumerate() {
        pieces.push(word.clone());
        pieces.extend(token.pause.map(String::from));
        owners.resize(pieces.len(), index);
    }
    // It fails only in a fallback of its own, and has none.
    let (_, parts) = dictionary.g2p(&pieces.join(" ")).unwrap_or_default();
    let mut sounds = vec![String::new(); words.len()];
    let mut piece = 0;
    for part in parts {
        if let Some(&index) = owners.get(piece).filter(|_| part.text.contains(char::is_alphabetic)) {
            let found = part.phonemes.as_deref().filter(|found| !found.is_empty());
            sounds[index].push_str(found.unwrap_or(&dictionary.unk));
        }
        piece += part.text.matches(' ').count() + part.whitespace.len();
    }
    sounds
}

fn entry(lexicon: &Lexicon, word: &str) -> Option<String> {
    lexicon.get_word(word, "NN", None, None).map(|(sounds, _)| sounds)
}

fn has_vowel(word: &str) -> bool {
    word.contains(['a', 'e', 'i', 'o', 'u', 'y'])
}

/// Shortens each run of three or more of one letter to `most`.
fn limit_repeats(word: &str, most: usize) -> String {
    let runs = word.as_bytes().chunk_by(|one, other| one == other);
    runs.flat_map(|run| if run.len() > 2 { &run[..most] } else { run })
        .map(|&byte| char::from(byte))
        .collect()
}
