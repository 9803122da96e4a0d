//! Interjections, names, abbreviations and symbols, which the dictionaries lack or get wrong.

/// Spellings, and their sounds in the dictionary's notation.
const SOUNDS: &[(&[&str], &str)] = &[
    (&["hm", "hmm"], "həmm"),
    (&["mm"], "ˈʌmm"),
    (&["mm-hm", "mm-hmm", "mhm", "mmhmm"], "əmhˈʌm"),
    (&["hmph", "humph"], "hˈʌmf"),
    (&["uhoh"], "ˈʌˈQ"),
    (&["uh-huh"], "ʌhˈʌ"),
    (&["uh-uh"], "ˈʌˈʌ"),
    // With a final ɑː, an American voice says "a heart" and "tartar".
    (&["aha", "ah-ha", "a-ha", "ahha"], "əhˈɒ"),
    (&["ta-da", "ta-dah", "tada", "tadah"], "tˈɒdˈɒ"),
    (&["ah", "ahh", "aah"], "ˈɑː"),
    (&["oh", "ohh"], "ˈQ"),
    (&["oo", "ooh", "oohh"], "ˈuː"),
    (&["aw", "aww"], "ˈɔː"),
    (&["ew", "eww"], "ˈiːuː"),
    (&["oof"], "ˈuːf"),
    (&["oops"], "ˈuːps"),
    (&["oopsie", "oopsy"], "ˈuːpsi"),
    (&["whoa", "woah"], "hwˈQ"),
    (&["ugh"], "ˈʌɡ"),
    (&["argh", "aargh", "arrgh"], "ˈɑːɡ"),
    (&["grr"], "ɡɹˈɜː"),
    (&["brr"], "bɹˈɜː"),
    (&["sh", "shh"], "ʃʃʃ"),
    (&["tsk"], "tˈɪsk"),
    (&["pff", "pfft"], "pfˈʌft"),
    (&["bzz", "bzzt"], "bˈʌzt"),
    (&["zz"], "zzz"),
    (&["um", "umm"], "ˈʌm"),
    (&["heh"], "hˈɛ"),
    (&["hehe", "heehee"], "hˈiːhˈiː"),
    (&["haha"], "hˈɑːhˈɑː"),
    (&["hahaha"], "hˈɑːhɑːhˈɑː"),
    (&["woohoo", "woo-hoo"], "wˈuːhˈuː"),
    (&["ok"], "ˌQkˈA"),
    (&["re"], "ɹˌiː"),
    (&["every"], "ˈɛvɹi"),
    // The dictionary stresses these, and the voices learned them unstressed.
    (&["i"], "I"),
    (&["i'm"], "Im"),
    (&["i'd"], "Id"),
    (&["i'll"], "Il"),
    (&["i've"], "Iv"),
    // Common first names that follow no English pattern, or that look like another word.
    (&["aisha"], "Iˈiːʃə"),
    (&["chloe"], "klˈQi"),
    (&["ethan"], "ˈiːθən"),
    (&["jamal"], "ʤəmˈɒl"),
    (&["jose"], "hQzˈA"),
    (&["juan"], "wˈɒn"),
    (&["karen"], "kˈaɹən"),
    (&["maria"], "məɹˈiːə"),
    (&["mohammed", "mohamed", "muhammad"], "mQhˈamɪd"),
    (&["olivia"], "əlˈɪviə"),
    (&["priya"], "pɹˈiːjə"),
    (&["sofia", "sophia"], "sQfˈiːə"),
    (&["zoe"], "zˈQi"),
];

pub(super) fn sounds(word: &str) -> Option<&'static str> {
    let is_spelling = |spelling: &&str| spelling.eq_ignore_ascii_case(word);
    SOUNDS.iter().find(|(spellings, _)| spellings.iter().any(is_spelling)).map(|&(_, sounds)| sounds)
}

/// The words for an abbreviation at the start of `text`, and its length with its full stops.
pub(super) fn abbreviation(text: &str) -> Option<(String, usize)> {
    const WORDS: [(&str, &str); 10] = [
        ("Mr.", "mister"),
        ("Mrs.", "missus"),
        ("Ms.", "miz"),
        ("Dr.", "doctor"),
        ("Prof.", "professor"),
        ("vs.", "versus"),
        ("etc.", "et cetera"),
        ("e.g.", "for example"),
        ("i.e.", "that is"),
        ("approx.", "approximately"),
    ];
    if let Some((short, words)) = WORDS.iter().find(|(short, _)| text.starts_with(short)) {
        return Some((words.to_string(), short.len()));
    }
    // Initials, such as "p.m." and "U.S.A.".
    let is_initial = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1] == b'.';
    let length = 2 * text.as_bytes().chunks_exact(2).take_while(is_initial).count();
    (length >= 4).then(|| (text[..length].replace('.', " ").to_ascii_uppercase(), length))
}

pub(super) fn symbol(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '&' => "and",
        '%' => "percent",
        '+' => "plus",
        '=' => "equals",
        '@' => "at",
        '×' => "times",
        '÷' => "divided by",
        '°' => "degrees",
        '$' => "dollars",
        '£' => "pounds",
        '€' => "euros",
        '½' => "a half",
        '¼' => "a quarter",
        '¾' => "three quarters",
        '♠' => "spades",
        '♥' => "hearts",
        '♦' => "diamonds",
        '♣' => "clubs",
        _ => return None,
    })
}
