//! Converts between ways of writing sounds.
//!
//! The dictionaries give each sound one letter: `A` is eɪ, `I` aɪ, `W` aʊ, `Y` ɔɪ, and `Q` (British) or `O`
//! (American) is əʊ. Stress marks stand directly before the vowel, as eSpeak's do.

use crate::phone::Phone;

const VOWELS: &str = "AIQWYaiuɑɒɔəɛɜɪʊʌɐᵊ";
const CONSONANTS: &str = "bdfhjklmnpstvwzðŋɡɹʃʒʤʧθ";
pub(super) const STRESS_MARKS: [char; 2] = ['ˈ', 'ˌ'];

/// One sound of a dictionary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sound {
    pub letter: char,
    pub is_long: bool,
    pub stress: Option<char>,
}

impl Sound {
    /// By the British notation.
    pub(super) fn is_vowel(self) -> bool {
        VOWELS.contains(self.letter)
    }
}

pub(super) fn is_british(sounds: &str) -> bool {
    let is_sound = |c| VOWELS.contains(c) || CONSONANTS.contains(c);
    sounds.chars().any(is_sound) && sounds.chars().all(|c| is_sound(c) || "ˈˌː".contains(c))
}

pub(super) fn parse(sounds: &str) -> Vec<Sound> {
    let mut parsed = Vec::new();
    let mut stress = None;
    let mut letters = sounds.chars().peekable();
    while let Some(letter) = letters.next() {
        if STRESS_MARKS.contains(&letter) {
            stress = Some(letter);
        } else {
            parsed
                .push(Sound { letter, is_long: letters.next_if_eq(&'ː').is_some(), stress: stress.take() });
        }
    }
    parsed
}

pub(super) fn write(sounds: &[Sound]) -> String {
    sounds
        .iter()
        .flat_map(|sound| [sound.stress, Some(sound.letter), sound.is_long.then_some('ː')])
        .flatten()
        .collect()
}

/// An American entry as the British dictionary would write it.
pub(super) fn from_american(spelling: &str, sounds: &str) -> String {
    let sounds = parse(sounds);
    let mut british = String::new();
    for (index, sound) in sounds.iter().enumerate() {
        let next = sounds.get(index + 1);
        let precedes_r = next.is_some_and(|next| next.letter == 'ɹ');
        let precedes_vowel = next.is_some_and(|next| next.is_vowel() || "æOᵻ".contains(next.letter));
        british.extend(sound.stress);
        match sound.letter {
            'æ' => british.push('a'),
            'O' => british.push('Q'),
            'ᵻ' => british.push('ɪ'),
            'ɾ' | 'ʔ' => british.push('t'),
            'ɹ' if !precedes_vowel => british.extend(british.ends_with(['ɪ', 'ʊ', 'ɛ']).then_some('ə')),
            'ɑ' if !precedes_r && spelling.contains('o') => british.push('ɒ'),
            'i' if sound.stress.is_none() => british.push('i'),
            'i' | 'u' | 'ɑ' | 'ɔ' | 'ɜ' => british.extend([sound.letter, 'ː']),
            letter => british.push(letter),
        }
    }
    british
}

/// A word as eSpeak would write it, given the sounds of the word that follows without a pause.
pub(super) fn phones(spelling: &str, sounds: &str, next_word: Option<&str>) -> Vec<Phone> {
    let spelling = spelling.to_ascii_lowercase();
    let sounds = parse(&with_weak_endings(sounds));
    let mut phones = Vec::new();
    let mut index = 0;
    while index < sounds.len() {
        let (ipa, count) = first_phone(&sounds[index..], index == 0 && spelling.starts_with('a'));
        phones.push(Phone(sounds[index].stress.into_iter().chain(ipa.chars()).collect()));
        index += count;
    }
    let precedes_vowel = next_word.and_then(|next| parse(next).first().copied()).is_some_and(Sound::is_vowel);
    let has_silent_r = ["r", "re"].iter().any(|ending| spelling.ends_with(ending))
        && sounds.last().is_some_and(|last| last.is_vowel());
    if precedes_vowel && has_silent_r {
        phones.push(Phone("ɹ".into()));
    }
    phones
}

/// The voices expect a schwa in the endings of "careful" and "special".
fn with_weak_endings(sounds: &str) -> String {
    let sounds = sounds.replace("fʊl", "fəl");
    match sounds.strip_suffix('l') {
        Some(stem) if stem.ends_with(|last| CONSONANTS.contains(last)) => format!("{stem}əl"),
        _ => sounds,
    }
}

/// The IPA for the start of `sounds`, and how many of them it covers.
fn first_phone(sounds: &[Sound], is_initial_a: bool) -> (String, usize) {
    let sound = sounds[0];
    let next = sounds.get(1);
    let precedes_schwa = next.is_some_and(|next| next.letter == 'ə' && next.stress.is_none());
    let (ipa, count) = match (sound.letter, sound.is_long) {
        ('ɪ', _) if precedes_schwa => ("iə", 2),
        ('ʊ', _) if precedes_schwa => ("ʊə", 2),
        ('ɛ', _) if precedes_schwa => ("eə", 2),
        ('ɛ', true) => ("eə", 1),
        ('ə', _) if is_initial_a && sound.stress.is_none() && next.is_some() => ("ɐ", 1),
        ('Q', _) => ("əʊ", 1),
        (letter, _) => match in_ipa(letter) {
            Some(ipa) => (ipa, 1),
            None => return (write(&[Sound { stress: None, ..sound }]), 1),
        },
    };
    (ipa.into(), count)
}

/// For the dictionaries' own letters that are the same in both accents.
pub(super) fn in_ipa(letter: char) -> Option<&'static str> {
    Some(match letter {
        'A' => "eɪ",
        'I' => "aɪ",
        'W' => "aʊ",
        'Y' => "ɔɪ",
        'ʤ' => "dʒ",
        'ʧ' => "tʃ",
        'ᵊ' => "ə",
        _ => return None,
    })
}

/// Kokoro learned the dictionaries' own notation, but for two American sounds.
pub(super) fn kokoro_phones(sounds: &str) -> Vec<Phone> {
    let sounds = parse(&sounds.replace('ɾ', "T").replace('ʔ', "t"));
    let phone = |sound: &Sound| Phone(write(std::slice::from_ref(sound)));
    sounds.iter().map(phone).collect()
}
