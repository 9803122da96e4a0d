//! What a rule listens for.

use regex::{Regex, RegexBuilder};
use unicode_normalization::UnicodeNormalization;

use super::{english, korean};
use crate::Cue;

const ANYTHING: &str = "*";
const CUE_SIGN: char = '@';
const MAX_CHARACTERS: usize = 1000;
const MAX_REGEX_BYTES: usize = 2_000_000;
/// Korean spacing varies, so a keyword may be spread over this many words.
const MOST_WORDS_JOINED: usize = 4;

/// Alternatives between `|`, each of which needs all its keywords between `+`. Or a `/regular expression/`, or `*`.
/// Or what the agent sees: `@smile | @nod`.
#[derive(Debug, Clone)]
pub struct Keywords(Pattern);

#[derive(Debug, Clone)]
enum Pattern {
    Anything,
    Expression(Regex),
    Alternatives(Vec<Vec<Keyword>>),
    Cues(Vec<Cue>),
}

#[derive(Debug, Clone)]
struct Keyword {
    words: Vec<String>,
    /// Its words as English has them in full, which must follow each other.
    plain: Vec<String>,
    korean: Option<korean::Forms>,
}

/// An utterance, prepared once for all rules.
pub(crate) struct Heard {
    text: String,
    words: Vec<String>,
    plain: Vec<String>,
}

/// How much of an utterance a rule accounts for: words, and then letters.
pub(crate) type Specificity = (usize, usize);

impl Heard {
    pub fn new(text: &str) -> Self {
        let text: String = text.replace(['’', '‘', '`'], "'").nfc().collect();
        let words = words(&text);
        Self { plain: plain(&words), words, text }
    }
}

impl Keywords {
    pub fn parse(written: &str) -> Result<Self, String> {
        let written = Heard::new(written.trim()).text;
        if written.chars().count() > MAX_CHARACTERS {
            return Err(format!("keywords can have at most {MAX_CHARACTERS} characters"));
        }
        if let Some(rest) = written.strip_prefix('/') {
            let expression =
                rest.strip_suffix('/').ok_or("a regular expression ends with `/`, as it begins")?;
            if ["/|/", "/+/"].iter().any(|joint| expression.replace(' ', "").contains(joint)) {
                return Err("a cell holds one regular expression; write /hi|yo/, or use two rows".into());
            }
            let built =
                RegexBuilder::new(expression).case_insensitive(true).size_limit(MAX_REGEX_BYTES).build();
            return built.map(|regex| Self(Pattern::Expression(regex))).map_err(|error| {
                let cause = error.to_string();
                format!(
                    "this is no regular expression: {}",
                    cause.rsplit("error: ").next().unwrap_or_default()
                )
            });
        }
        if written.contains(CUE_SIGN) {
            let cue = |name: &str| match name.trim().strip_prefix(CUE_SIGN).filter(|name| !name.contains('+'))
            {
                Some(name) => Cue::named(name),
                None => Err("what the agent sees has a row of its own, such as @smile | @nod".into()),
            };
            let names = written.split(['|', '\n']).filter(|name| !name.trim().is_empty());
            return names.map(cue).collect::<Result<_, _>>().map(|cues| Self(Pattern::Cues(cues)));
        }
        if written == ANYTHING {
            return Ok(Self(Pattern::Anything));
        }
        if let Some(sign) = written.chars().find(|sign| ",;/&*".contains(*sign)) {
            return Err(format!(
                "`{sign}` has no meaning among keywords; write | for \"or\" and + for \"and\""
            ));
        }
        let alternatives = written.split(['|', '\n']).filter(|alternative| !alternative.trim().is_empty());
        let alternatives: Vec<_> =
            alternatives.map(|all| all.split('+').map(Keyword::parse).collect()).collect::<Result<_, _>>()?;
        if alternatives.is_empty() {
            Err("there is no keyword here".into())
        } else {
            Ok(Self(Pattern::Alternatives(alternatives)))
        }
    }

    /// What it looks for, if it does not listen.
    pub fn cues(&self) -> &[Cue] {
        if let Pattern::Cues(cues) = &self.0 { cues } else { &[] }
    }

    /// Something that it matches, for a simulated participant to say.
    pub fn example(&self) -> Option<String> {
        let Pattern::Alternatives(alternatives) = &self.0 else { return None };
        Some(alternatives[0].iter().flat_map(|keyword| keyword.words.clone()).collect::<Vec<_>>().join(" "))
    }

    pub(crate) fn fit(&self, heard: &Heard) -> Option<Specificity> {
        match &self.0 {
            Pattern::Anything => Some((0, 0)),
            Pattern::Cues(_) => None,
            Pattern::Expression(regex) => {
                // A match of marks alone still counts for more than `*`.
                regex.find(&heard.text).map(|found| size(words(found.as_str()).iter()).max((0, 1)))
            }
            Pattern::Alternatives(alternatives) => {
                let met = alternatives.iter().filter(|all| all.iter().all(|keyword| keyword.is_in(heard)));
                met.map(|all| size(all.iter().flat_map(|keyword| &keyword.words))).max()
            }
        }
    }
}

impl Keyword {
    fn parse(written: &str) -> Result<Self, String> {
        let words = words(written);
        if words.is_empty() {
            return Err("a keyword needs a letter or a digit, on both sides of a +".into());
        }
        let korean = written
            .contains(|sign| ('가'..='힣').contains(&sign))
            .then(|| korean::Forms::of(&words.concat()));
        Ok(Self { plain: plain(&words), korean, words })
    }

    fn is_in(&self, heard: &Heard) -> bool {
        let Some(forms) = &self.korean else {
            let is_phrase =
                |run: &[String]| self.plain.iter().zip(run).all(|(own, word)| english::is_form_of(own, word));
            let in_korean = |word: &String| {
                word.split_once(|sign| ('가'..='힣').contains(&sign))
                    .is_some_and(|(latin, _)| self.words == [latin])
            };
            return heard.plain.windows(self.plain.len()).any(is_phrase) || heard.words.iter().any(in_korean);
        };
        let whole = self.words.concat();
        (1..=MOST_WORDS_JOINED.max(self.words.len())).flat_map(|count| heard.words.windows(count)).any(
            |run| {
                // Only the keyword itself may be spread out, or the next word would be taken for its ending.
                whole.starts_with(&run[..run.len() - 1].concat())
                    && (run.len() == 1
                        || run[..run.len() - 1].concat().len() < whole.trim_end_matches('다').len())
                    && forms.matches(&run.concat())
            },
        )
    }
}

/// In lower case, and without punctuation.
pub fn words(text: &str) -> Vec<String> {
    // Bare Korean letters, as in 안녕ㅎㅎ, are emoticons.
    let is_inside = |sign: char| sign == '\'' || sign.is_alphanumeric() && !('ㄱ'..='ㅣ').contains(&sign);
    let words = text.split(|sign| !is_inside(sign)).map(|word| word.trim_matches('\'').to_lowercase());
    words.filter(|word| !word.is_empty()).collect()
}

fn plain(words: &[String]) -> Vec<String> {
    words.iter().flat_map(|word| english::plain(word)).collect()
}

fn size<'w>(words: impl Iterator<Item = &'w String>) -> Specificity {
    words.fold((0, 0), |(count, letters), word| (count + 1, letters + word.chars().count()))
}
