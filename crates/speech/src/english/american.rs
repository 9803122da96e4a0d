//! American English, for voices that learned from American transcriptions.

use super::notation::{Sound, in_ipa, parse};
use crate::phone::Phone;

const VOWELS: &str = "AIOWYaiuæɑɔəɛɜɪʊʌɐᵊᵻ";
const CONSONANTS: &str = "bdfhjklmnpstvwzðŋɡɹɾʃʒʔʤʧθ";

pub(super) fn is_valid(sounds: &str) -> bool {
    let is_sound = |c| VOWELS.contains(c) || CONSONANTS.contains(c);
    sounds.chars().any(is_sound) && sounds.chars().all(|c| is_sound(c) || "ˈˌ".contains(c))
}

/// For a word that the American dictionary lacks. Its spelling tells where an r went silent.
pub(super) fn from_british(spelling: &str, sounds: &str) -> String {
    let spelling = spelling.to_ascii_lowercase();
    let is_silent_r =
        |(at, _): (usize, &str)| !spelling[at + 1..].starts_with(['a', 'e', 'i', 'o', 'u', 'y', 'r']);
    let has_silent_r = spelling.match_indices('r').any(is_silent_r) || spelling.ends_with("re");
    let sounds = parse(sounds);
    let mut american = String::new();
    for (index, sound) in sounds.iter().enumerate() {
        american.extend(sound.stress);
        american.push(match sound.letter {
            'a' => 'æ',
            'ɒ' => 'ɑ',
            'Q' => 'O',
            letter => letter,
        });
        let next = sounds.get(index + 1).map(|next| next.letter);
        let lost_r = match sound.letter {
            'ɜ' => true,
            'ɑ' | 'ɔ' | 'ɛ' => sound.is_long && has_silent_r,
            'ə' => next.is_none() && spelling.trim_end_matches('e').ends_with('r'),
            _ => false,
        };
        american.extend((lost_r && next != Some('ɹ')).then_some('ɹ'));
    }
    american
}

/// As eSpeak would write the word.
pub(super) fn phones(sounds: &str) -> Vec<Phone> {
    let sounds = parse(sounds);
    let mut rest = &sounds[..];
    let mut phones = Vec::new();
    while let [sound, ..] = rest {
        let (ipa, count) = first_phone(rest);
        phones.push(Phone(sound.stress.into_iter().chain(ipa.chars()).collect()));
        rest = &rest[count..];
    }
    phones
}

/// The IPA for the start of `sounds`, and how many of them it covers.
fn first_phone(sounds: &[Sound]) -> (String, usize) {
    let letter = |index: usize| sounds.get(index).map(|sound| sound.letter);
    let precedes_r = letter(1) == Some('ɹ');
    let r_opens_syllable = letter(2).is_some_and(|next| VOWELS.contains(next));
    let (ipa, count) = match sounds[0].letter {
        'ə' if precedes_r => ("ɚ", if r_opens_syllable { 1 } else { 2 }),
        'ɜ' => ("ɜː", if precedes_r && !r_opens_syllable { 2 } else { 1 }),
        'i' if sounds[0].stress.is_none() => ("i", 1),
        long @ ('i' | 'u' | 'ɑ' | 'ɔ') => return (format!("{long}ː"), 1),
        'O' => ("oʊ", 1),
        other => match in_ipa(other) {
            Some(ipa) => (ipa, 1),
            None => return (other.into(), 1),
        },
    };
    (ipa.into(), count)
}
