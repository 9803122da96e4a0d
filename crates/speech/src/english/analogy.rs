//! Letters to sounds for unknown words. A letter is said as it is in the dictionary words that surround it
//! with the most of the same letters.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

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
    /// For each pair of letters: the entries that have it, and where.
    pairs: HashMap<[u8; 2], Vec<(u32, u8)>>,
}

impl Analogy {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        Self::from_entries(plain_entries(lexicon))
    }

    fn from_entries(entries: Vec<(String, String)>) -> Self {
        let mut pairs: HashMap<_, Vec<_>> = HashMap::new();
        for ((spelling, _), index) in entries.iter().zip(0..) {
            for (pair, place) in spelling.as_bytes().windows(2).zip(0..u8::MAX) {
                pairs.entry([pair[0], pair[1]]).or_default().push((index, place));
            }
        }
        Self { entries, pairs }
    }

    /// `word` is lowercase ASCII letters.
    pub(super) fn guess(&self, word: &str) -> Option<String> {
        let padded = format!(" {word} ").into_bytes();
        let is_vowel = |letter| b"aeiouwy".contains(letter);
        let mut sounds = Vec::new();
        let mut at = 1;
        while at <= word.len() {
            // Vowels in a row share their sounds, so they are taken from one word when any has them all.
            let vowels = padded[at..].iter().take_while(|&letter| is_vowel(letter)).count();
            let found = (1..=vowels.clamp(1, 3))
                .rev()
                .find_map(|length| Some((self.vote(&padded, at..at + length)?, length)));
            let (next, length) = found.unwrap_or((Vec::new(), 1));
            sounds.extend(next);
            at += length;
        }
        sounds.dedup_by(|one, other| one.letter == other.letter);
        stress_once(&mut sounds)?;
        Some(notation::write(&sounds))
    }

    fn vote(&self, word: &[u8], letters: Range<usize>) -> Option<Vec<Sound>> {
        let mut votes: BTreeMap<Vec<Sound>, f64> = BTreeMap::new();
        for (points, index, place) in self.closest(word, letters.clone()) {
            let (spelling, sounds) = &self.entries[index];
            if let Some(aligned) = align(spelling.trim().as_bytes(), &notation::parse(sounds)) {
                let sounds = aligned[place - 1..][..letters.len()].concat();
                *votes.entry(sounds).or_default() += WEIGHT_PER_POINT.powi(points as i32);
            }
        }
        votes.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(sounds, _)| sounds)
    }

    /// The likeness, entry and place of the best matches for `letters` in `word`.
    fn closest(&self, word: &[u8], letters: Range<usize>) -> impl Iterator<Item = (u32, usize, usize)> {
        let Range { start, end } = letters;
        let places = |at: usize, shift: usize| {
            let found = self.pairs.get(&word[at..at + 2]).into_iter().flatten();
            found.map(move |&(index, place)| (index as usize, usize::from(place) + shift))
        };
        let mut matches = Vec::new();
        for (index, place) in places(start - 1, 1).chain(places(start, 0)) {
            let spelling = self.entries[index].0.as_bytes();
            if let Some(rest) = spelling[place..].strip_prefix(&word[start..end]) {
                let before =
                    likeness(word[..start].iter().rev(), spelling[..place].iter().rev(), POINTS_BEFORE);
                let after = likeness(word[end..].iter(), rest.iter(), POINTS_AFTER);
                // A likeness on both sides is worth more than a long one on one side.
                let points = before + after + before.min(after).min(4);
                matches.push((Reverse(points), spelling.len().abs_diff(word.len()), index, place));
            }
        }
        matches.sort_unstable();
        matches.dedup();
        matches.into_iter().take(VOTERS).map(|(Reverse(points), _, index, place)| (points, index, place))
    }
}

fn plain_entries(lexicon: &Lexicon) -> Vec<(String, String)> {
    let is_plain = |word: &str| word.len() > 2 && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let mut entries: Vec<_> = (lexicon.golds.iter().chain(&lexicon.silvers))
        .filter_map(|(word, entry)| match entry {
            PhonemeEntry::Simple(sounds) if is_plain(word) && notation::is_british(sounds) => {
                Some((format!(" {} ", word.to_ascii_lowercase()), sounds.clone()))
            }
            _ => None,
        })
        .collect();
    // Ties must fall the same way in every process.
    entries.sort_unstable();
    entries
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

#[cfg(test)]
mod tests {
    use misaki_rs::Language;

    use super::*;

    #[test]
    fn most_words_that_were_held_out_get_the_dictionarys_sounds() {
        let mut entries = plain_entries(&Lexicon::new(Language::EnglishGB));
        let held_out: Vec<_> = entries.iter().step_by(1000).cloned().collect();
        // Words that begin alike go too, or "walked" would give away "walking".
        let beginning = |spelling: &str| spelling.trim_end().chars().take(7).collect::<String>();
        let beginnings: Vec<_> = held_out.iter().map(|(spelling, _)| beginning(spelling)).collect();
        entries.retain(|(spelling, _)| beginnings.binary_search(&beginning(spelling)).is_err());
        let analogy = Analogy::from_entries(entries);

        let plain = |sounds: &str| sounds.replace(notation::STRESS_MARKS, "").replace('ᵊ', "ə");
        let (mut errors, mut total) = (0, 0);
        for (spelling, sounds) in &held_out {
            let guess = analogy.guess(spelling.trim()).unwrap_or_default();
            errors += strsim::levenshtein(&plain(&guess), &plain(sounds));
            total += plain(sounds).chars().count();
        }
        assert!(errors * 100 < total * 8, "{errors} of {total} symbols are wrong");
    }
}
