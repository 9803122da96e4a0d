//! The punctuation that a voice is given after a word: one of `,;:.!?`.

/// Of several marks in a row, the one that shapes the melody most is kept.
pub(crate) fn stronger_pause(pause: Option<char>, mark: char) -> Option<char> {
    [pause, Some(mark)].into_iter().flatten().max_by_key(|&mark| ",;:.!?".find(mark))
}

pub(crate) fn end_sentence(pause: &mut Option<char>) {
    *pause = stronger_pause(*pause, '.');
}

pub(crate) fn pause_after(word: &str) -> Option<char> {
    let marks = word.chars().rev().take_while(|sign| !sign.is_alphanumeric());
    let pauses = marks.filter_map(|mark| match mark {
        ',' | ';' | ':' | '.' | '!' | '?' => Some(mark),
        '…' | '—' | '–' | '、' | '，' | '،' => Some(','),
        '。' | '।' => Some('.'),
        '？' | '؟' => Some('?'),
        '！' => Some('!'),
        _ => None,
    });
    pauses.fold(None, stronger_pause)
}
