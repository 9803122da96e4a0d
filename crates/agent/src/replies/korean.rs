//! Finds a Korean keyword under the particles and endings that a word gives it.
//!
//! Words are compared letter by letter, since an ending can begin inside a block: 갈까요 is 가 and ㄹ까요.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

const PARTICLES: &str = "이 가 은 는 을 를 의 에 에서 서 에게 한테 께 께서 도 만 과 와 랑 이랑 하고 로 으로 나 이나 부터 까지 보다 처럼 \
    밖에 마다 조차 라도 이라도 들 님 요 야 아 예요 죠 지 라고 라면 라서 냐 니 네 네요 다 인데 인가 였어 였어요 좀";
/// They come between a stem and its ending.
const INFIXES: &str = "시 으시 겠 었";
/// A consonant that stands alone ends the block before it.
const ENDINGS: &str = "다 고 게 기 지 죠 자 네 니 냐 나 군 구나 는 은 을 음 던 면 으면 며 면서 으면서 니까 으니까 려고 으려고 러 으러 \
    세요 으세요 셔 으셔 셨어 으셨어 십시오 십니까 습니다 습니까 읍시다 는다 는데 은데 는지 은지 는군 을까 을래 을게 을지 을걸 거든 잖아 \
    지만 더라 도록 다고 다면 대 래 라 라고 ㄴ ㄹ ㅁ ㄴ다 ㄴ데 ㄴ지 ㄴ가 은가 ㄹ까 ㄹ래 ㄹ게 ㄹ지 ㄹ걸 ㄹ거야 ㄹ거예 ㄹ거에 을거야 을거예 을거에 ㅂ니다 ㅂ니까 ㅂ시다 \
    려면 으려면";
/// After the form in 아 or 어.
const AFTER_INFINITIVE: &str =
    "서 도 야 라 야지 야죠 야해 야돼 야겠다 야겠어 야겠네 줘 주세 줄래 봐 보세 볼까 볼게 와 와줘 줄까 놔";

static GRAMMAR: LazyLock<[Vec<String>; 4]> = LazyLock::new(|| {
    [PARTICLES, INFIXES, ENDINGS, AFTER_INFINITIVE].map(|list| list.split_whitespace().map(letters).collect())
});

/// What a keyword can look like at the start of a word, in letters.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Forms {
    whole: String,
    stems: Vec<String>,
    /// The stems with 아 or 어, into which they often melt.
    infinitives: Vec<String>,
}

impl Forms {
    /// A verb or an adjective is known by its dictionary ending 다. Any word can be a noun, as 바다 is.
    pub fn of(keyword: &str) -> Self {
        let mut stems: Vec<String> =
            keyword.strip_suffix('다').filter(|stem| !stem.is_empty()).map(letters).into_iter().collect();
        // With one block, what is added too often makes another word: 이해, 참.
        let is_distinct = keyword.chars().count() > 1 || keyword == "뭐";
        let is_noun = stems.is_empty();
        if is_noun {
            stems.push(letters(&format!("{keyword}이")));
            stems.extend(is_distinct.then(|| letters(&format!("{keyword}하"))));
        }
        let mut infinitives: Vec<String> = stems.iter().flat_map(|stem| infinitives(stem)).collect();
        if keyword == "아니다" {
            infinitives.extend(["아니", "아니에", "아냐", "아뇨", "아녜"].map(letters));
        }
        stems.extend(stems.iter().filter_map(|stem| irregular_stem(stem)).collect::<Vec<_>>());
        // After a vowel 이다 loses its 이: 누구세요, 뭔데.
        stems.extend((is_noun && is_distinct).then(|| letters(keyword)));
        Self { whole: letters(keyword), stems, infinitives }
    }

    pub fn matches(&self, word: &str) -> bool {
        let word = letters(word);
        let after = |forms: &[String], fits: fn(&str) -> bool| {
            forms.iter().any(|form| word.strip_prefix(form).is_some_and(fits))
        };
        word.strip_prefix(&self.whole).is_some_and(|rest| are_particles(rest, MOST_PARTICLES))
            || after(&self.stems, is_ending)
            || after(&self.infinitives, follows_infinitive)
    }
}

const MOST_PARTICLES: usize = 3;

fn starts(list: &[String], text: &str, then: impl Fn(&str) -> bool) -> bool {
    list.iter().any(|piece| text.strip_prefix(piece).is_some_and(&then))
}

fn are_particles(text: &str, most: usize) -> bool {
    text.is_empty() || most > 0 && starts(&GRAMMAR[0], text, |rest| are_particles(rest, most - 1))
}

fn is_nothing_or_polite(text: &str) -> bool {
    text.is_empty() || text == letters("요")
}

fn is_ending(text: &str) -> bool {
    starts(&GRAMMAR[2], text, is_nothing_or_polite) || starts(&GRAMMAR[1], text, follows_tense)
}

fn follows_tense(text: &str) -> bool {
    is_ending(text) || text.strip_prefix(&letters("어")).is_some_and(is_nothing_or_polite)
}

fn follows_infinitive(text: &str) -> bool {
    is_nothing_or_polite(text)
        || starts(&GRAMMAR[3], text, is_nothing_or_polite)
        || text.strip_prefix(&letters("ㅆ")).is_some_and(follows_tense)
}

/// The stem before an ending that starts with 으, ㄴ, ㅂ or ㅅ, if it could be irregular: 만드, 어려우, 들, 그러, 지.
fn irregular_stem(stem: &str) -> Option<String> {
    [("ㄹ", ""), ("ㅂ", "우"), ("ㄷ", "ㄹ"), ("ㅎ", ""), ("ㅅ", "")]
        .iter()
        .find_map(|(last, changed)| Some(stem.strip_suffix(&letters(last))?.to_owned() + &letters(changed)))
}

/// Spelling does not tell which verbs are irregular, so these hold forms that do not exist. Nobody says those.
fn infinitives(stem: &str) -> Vec<String> {
    const CONTRACTIONS: [(&str, &str); 18] = [
        ("하", "해"),
        ("ㅏ", "ㅏ"),
        ("ㅓ", "ㅓ"),
        ("ㅐ", "ㅐ"),
        ("ㅔ", "ㅔ"),
        ("ㅕ", "ㅕ"),
        ("ㅗ", "ㅘ"),
        ("ㅜ", "ㅝ"),
        ("ㅣ", "ㅕ"),
        ("ㅚ", "ㅙ"),
        ("ㅡ", "ㅓ"),
        ("ㅡ", "ㅏ"),
        ("르", "ㄹ라"),
        ("르", "ㄹ러"),
        ("ㅂ", "워"),
        ("ㅗㅂ", "ㅗ와"),
        ("ㅓㅎ", "ㅐ"),
        ("이", "이에"),
    ];
    let melted = CONTRACTIONS
        .iter()
        .filter_map(|(last, with)| Some(stem.strip_suffix(&letters(last))?.to_owned() + &letters(with)));
    let changed =
        irregular_stem(stem).filter(|_| ["ㄷ", "ㅅ"].iter().any(|last| stem.ends_with(&letters(last))));
    let plain = [stem.to_owned()].into_iter().chain(changed);
    // 하다 is never 하.
    let melted = melted.filter(|form| !form.ends_with(&letters("하")));
    plain.flat_map(|stem| ["아", "어"].map(|vowel| stem.clone() + &letters(vowel))).chain(melted).collect()
}

/// Takes blocks apart. A consonant on its own becomes the end of a block.
fn letters(text: &str) -> String {
    const FINALS: [(char, char); 8] =
        [('ㄴ', 'ᆫ'), ('ㄷ', 'ᆮ'), ('ㄹ', 'ᆯ'), ('ㅁ', 'ᆷ'), ('ㅂ', 'ᆸ'), ('ㅅ', 'ᆺ'), ('ㅆ', 'ᆻ'), ('ㅎ', 'ᇂ')];
    let as_final =
        |letter| FINALS.iter().find(|(alone, _)| *alone == letter).map_or(letter, |(_, last)| *last);
    text.chars().map(as_final).nfkd().collect()
}
