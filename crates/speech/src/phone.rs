//! Speech sounds, in the notation of the voice that will say them.

use tablemate_bml::Viseme;

/// One sound with its stress and length marks, such as `ˈiː`, `aɪ` or `tʃ`. It is IPA, but for Kokoro's capitals.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Phone(pub String);

/// What a sound is like to the ear.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manner {
    Vowel,
    /// Voiced and unobstructed, but weaker than a vowel: m, l, w.
    Sonorant,
    /// s and sh, and the sounds that end in them.
    Sibilant,
    Fricative,
    VoicedStop,
    VoicelessStop,
}

const VOWELS: &str = "AIOQWYaeiouyæøœɐɑɒɔɘəɚɛɜɞɤɨɪɯɵɶʉʊʌʏᵊᵻ";
const SIBILANTS: &str = "szʃʒɕʑʂʐʦʣʧʤʨʥ";

impl Phone {
    /// Without marks of stress, length, tone and the like.
    fn letters(&self) -> impl Iterator<Item = char> {
        let is_mark = |sign: char| ('\u{2b0}'..='\u{36f}').contains(&sign) || !sign.is_alphabetic();
        self.0.chars().filter(move |&sign| !is_mark(sign))
    }

    /// The mouth's shapes in order. A diphthong has two.
    pub(crate) fn visemes(&self) -> Vec<Viseme> {
        let mut letters: Vec<char> = self.letters().filter(|&letter| letter != 'ʔ').collect();
        // The stop that opens an affricate already has the shape of its hiss.
        if let [_, hiss] = letters[..]
            && SIBILANTS.contains(hiss)
        {
            letters = vec![hiss];
        }
        let mut shapes: Vec<Viseme> = match letters[..] {
            ['ə', 'ʊ'] => shapes('Q').into(),
            _ => letters.into_iter().flat_map(shapes).copied().collect(),
        };
        shapes.dedup();
        if shapes.is_empty() { vec![Viseme::E] } else { shapes }
    }

    pub(crate) fn manner(&self) -> Manner {
        let has = |letters: &str| self.letters().any(|letter| letters.contains(letter));
        match () {
            () if has(VOWELS) => Manner::Vowel,
            () if has(SIBILANTS) => Manner::Sibilant,
            () if has("fvθðhxçɸχ") => Manner::Fricative,
            () if has("ptkcqʈʔ") => Manner::VoicelessStop,
            () if has("bdgɡɖɟ") => Manner::VoicedStop,
            () => Manner::Sonorant,
        }
    }

    pub(crate) fn is_stressed(&self) -> bool {
        self.0.contains('ˈ')
    }
}

fn shapes(letter: char) -> &'static [Viseme] {
    use Viseme::*;
    match letter {
        'p' | 'b' | 'm' | 'β' | 'ɓ' => &[Pp],
        'f' | 'v' | 'ɱ' | 'ʋ' | 'ɸ' => &[Ff],
        'θ' | 'ð' => &[Th],
        't' | 'd' | 'ɾ' | 'T' | 'ʈ' | 'ɖ' => &[Dd],
        'k' | 'g' | 'ɡ' | 'ŋ' | 'c' | 'q' | 'x' | 'ɣ' | 'χ' | 'ɟ' | 'ʁ' | 'ʀ' => &[Kk],
        'ʃ' | 'ʒ' | 'ʧ' | 'ʤ' | 'ɕ' | 'ʑ' | 'ʨ' | 'ʥ' | 'ʂ' | 'ʐ' => &[Ch],
        's' | 'z' | 'ʦ' | 'ʣ' => &[Ss],
        'n' | 'l' | 'ɲ' | 'ɳ' | 'ɫ' | 'ɭ' | 'ʎ' => &[Nn],
        'ɹ' | 'r' | 'ɻ' | 'ɜ' | 'ɚ' => &[Rr],
        'a' | 'ɑ' | 'ʌ' | 'ɐ' | 'æ' => &[Aa],
        'i' | 'ɪ' | 'j' | 'ɨ' | 'ᵻ' | 'ɯ' | 'ç' => &[Ih],
        'ɒ' | 'ɔ' | 'o' | 'ø' | 'œ' | 'ɵ' => &[Oh],
        'u' | 'ʊ' | 'w' | 'y' | 'ʏ' | 'ʉ' | 'ɥ' => &[Ou],
        'I' => &[Aa, Ih],
        'W' => &[Aa, Ou],
        'A' => &[E, Ih],
        'Y' => &[Oh, Ih],
        'O' | 'Q' => &[Oh, Ou],
        // ɛ, e, ə, h and the rest: half open and relaxed.
        _ => &[E],
    }
}

/// A word as it is said. The written word "42" is two of them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SpokenWord {
    /// Which of the text's words between spaces it belongs to.
    pub written: usize,
    pub phones: Vec<Phone>,
    /// The punctuation that follows: one of `,;:.!?`.
    pub pause: Option<char>,
}
