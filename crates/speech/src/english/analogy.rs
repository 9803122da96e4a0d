//! Letters to sounds for unknown words. A letter is said as it is in the dictionary words that surround it
//! with the most of the same letters.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use misaki_rs::Lexicon;
use misaki_rs::lexicon::PhonemeEntry;

use super::notation::{self, Sound};

/// How many of the closest dictionary words vote on a letter.
const VOTERS: usize = 24;
/// How much more a vote counts for each further point of likeness.
const WEIGHT_PER_POINT: f64 = 1.5;
/// What a matching letter adds to the likeness, by its distance. Later letters say more in English.
const POINTS_BEFORE: [u32; 5] = [4, 3, 2, 1, 1];
const POINTS_AFTER: [u32; 5] = [5, 4, 3, 2, 1];

pub(super) struct Analogy {
    /// Spellings between spaces, so that the edges of a word match like letters, and their sounds.
    entries: Vec<(String, String)>,
}

impl Analogy {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        let is_plain =
            |word: &str| word.len() > 2 && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
        let mut entries: Vec<_> = (lexicon.golds.iter().chain(&lexicon.silvers))
            .filter_map(|(word, entry)| match entry {
                PhonemeEntry::Simple(sounds) if is_plain(word) => {
                    Some((format!(" {} ", word.to_ascii_lowercase()), sounds.clone()))
                }
                _ => None,
            })
            .collect();
        // Ties must fall the same way in every process.
        entries.sort_unstable();
        Self { entries }
    }

    /// `word` is lowercase ASCII letters.
    pub(super) fn guess(&self, word: &str) -> Option<String> {
        let padded = format!(" {word} ");
        let mut sounds: Vec<Sound> =
            (1..=word.len()).flat_map(|at| self.vote(padded.as_bytes(), at)).collect();
        sounds.dedup_by(|one, other| one.letter == other.letter);
        stress_once(&mut sounds)?;
        Some(notation::write(&sounds))
    }

    fn vote(&self, word: &[u8], at: usize) -> Vec<Sound> {
        let mut candidates = Vec::new();
        for (index, (spelling, _)) in self.entries.iter().enumerate() {
            let spelling = spelling.as_bytes();
            for place in (1..spelling.len()).filter(|&place| spelling[place] == word[at]) {
                let before = likeness(word[..at].iter().rev(), spelling[..place].iter().rev(), POINTS_BEFORE);
                let after = likeness(word[at + 1..].iter(), spelling[place + 1..].iter(), POINTS_AFTER);
                // A likeness on both sides is worth more than a long one on one side.
                let points = before + after + before.min(after).min(4);
                candidates.push((Reverse(points), spelling.len().abs_diff(word.len()), index, place));
            }
        }
        if candidates.len() > VOTERS {
            candidates.select_nth_unstable(VOTERS);
            candidates.truncate(VOTERS);
        }
        let mut votes: BTreeMap<Vec<Sound>, f64> = BTreeMap::new();
        for (Reverse(points), _, index, place) in candidates {
            let (spelling, sounds) = &self.entries[index];
            if let Some(mut aligned) = align(spelling.trim().as_bytes(), &notation::parse(sounds)) {
                *votes.entry(aligned.swap_remove(place - 1)).or_default() +=
                    WEIGHT_PER_POINT.powi(points as i32);
            }
        }
        votes
            .into_iter()
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(sounds, _)| sounds)
            .unwrap_or_default()
    }
}

fn likeness<'a>(
    one: impl Iterator<Item = &'a u8>,
    other: impl Iterator<Item = &'a u8>,
    points: [u32; 5],
) -> u32 {
    one.zip(other).zip(points).take_while(|((one, other), _)| one == other).map(|(_, points)| points).sum()
}

/// Gives each letter none, one or two of the sounds, preferring one, and early letters to late ones.
fn align(letters: &[u8], sounds: &[Sound]) -> Option<Vec<Vec<Sound>>> {
    // For each pair of suffixes: the least cost of aligning them, and how many sounds the first letter takes.
    let mut best = vec![vec![None::<(u32, usize)>; sounds.len() + 1]; letters.len() + 1];
    best[letters.len()][sounds.len()] = Some((0, 0));
    for (at, &letter) in letters.iter().enumerate().rev() {
        for from in 0..=sounds.len() {
            best[at][from] = [(1, 0), (0, 1), (2, 2)]
                .into_iter()
                .filter_map(|(count, cost)| {
                    let fits = sounds.get(from..from + count)?.iter().all(|&sound| can_spell(letter, sound));
                    best[at + 1][from + count].filter(|_| fits).map(|(rest, _)| (rest + cost, count))
                })
                .min_by_key(|&(cost, _)| cost);
        }
    }
    let mut from = 0;
    (0..letters.len())
        .map(|at| {
            let (_, count) = best[at][from]?;
            from += count;
            Some(sounds[from - count..from].to_vec())
        })
        .collect()
}

fn can_spell(letter: u8, sound: Sound) -> bool {
    let others = match letter {
        b'a' | b'e' | b'i' | b'o' | b'u' | b'y' if sound.is_vowel() => return true,
        b'c' => "ksʧʃ",
        b'd' => "tʤ",
        b'e' | b'i' | b'y' => "j",
        b'f' => "v",
        b'g' => "ɡʤʒf",
        b'j' => "ʤʒh",
        b'l' | b'm' => "ᵊə",
        b'n' => "ŋᵊ",
        b'o' => "w",
        b'p' => "f",
        b'q' => "k",
        b'r' => "ɹə",
        b's' => "zʃʒ",
        b't' => "θðʃʧ",
        b'u' => "jw",
        b'w' => "v",
        b'x' => "ksɡzʃ",
        b'z' => "sʒt",
        _ => "",
    };
    sound.letter == char::from(letter) || others.contains(sound.letter)
}

/// The letters were guessed one by one, and may have no main stress or several. Fails without a vowel.
fn stress_once(sounds: &mut [Sound]) -> Option<()> {
    let vowels = (0..sounds.len()).filter(|&at| sounds[at].is_vowel());
    let main = vowels.min_by_key(|&at| match sounds[at] {
        Sound { stress: Some('ˈ'), .. } => 0,
        Sound { stress: Some(_), .. } => 1,
        Sound { letter: 'ə' | 'ᵊ', .. } => 3,
        _ => 2,
    })?;
    for sound in sounds.iter_mut() {
        sound.stress = sound.stress.map(|_| 'ˌ');
    }
    sounds[main].stress = Some('ˈ');
    if matches!(sounds[main].letter, 'ə' | 'ᵊ') {
        sounds[main].letter = 'ʌ';
    }
    Some(())
}
