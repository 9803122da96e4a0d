//! Speech sounds, in the notation that the voices were trained on: eSpeak's IPA for British English.

use tablemate_bml::Viseme;

/// One sound with its stress and length marks, such as `ˈiː`, `aɪ` or `tʃ`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Phone(pub String);

impl Phone {
    /// The mouth's shapes in order. A diphthong has two.
    pub(crate) fn visemes(&self) -> &'static [Viseme] {
        use Viseme::*;
        match self.0.trim_matches(['ˈ', 'ˌ', 'ː', 'ʲ']) {
            "p" | "b" | "m" => &[Pp],
            "f" | "v" => &[Ff],
            "θ" | "ð" => &[Th],
            "t" | "d" => &[Dd],
            "k" | "ɡ" | "ŋ" => &[Kk],
            "tʃ" | "dʒ" | "ʃ" | "ʒ" => &[Ch],
            "s" | "z" => &[Ss],
            "n" | "l" => &[Nn],
            "ɹ" | "ɜ" => &[Rr],
            "a" | "ɑ" | "ʌ" | "ɐ" => &[Aa],
            "i" | "ɪ" | "j" => &[Ih],
            "ɒ" | "ɔ" => &[Oh],
            "u" | "ʊ" | "w" => &[Ou],
            "aɪ" => &[Aa, Ih],
            "aʊ" => &[Aa, Ou],
            "eɪ" => &[E, Ih],
            "ɔɪ" => &[Oh, Ih],
            "əʊ" => &[Oh, Ou],
            "iə" => &[Ih, E],
            "ʊə" => &[Ou, E],
            // ɛ, eə, ə and h: half open and relaxed.
            _ => &[E],
        }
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
