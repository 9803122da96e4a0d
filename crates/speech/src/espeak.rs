//! Sounds for any other language, from the program `espeak-ng`. It is under the GPL, so it is run and not linked.

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

use crate::Error;
use crate::pause::{end_sentence, pause_after, stronger_pause};
use crate::phone::{Phone, SpokenWord};

const PROGRAM: &str = "espeak-ng";
const SEPARATOR: char = '_';

/// A sound, and whether one of eSpeak's words begins with it.
type Sound = (Phone, bool);

pub(crate) fn check_installed(voice: &str) -> Result<(), Error> {
    sounds("a", voice).map(drop)
}

/// `words` has one entry for each word between spaces.
pub(crate) fn spoken_words(words: &[String], voice: &str) -> Result<Vec<SpokenWord>, Error> {
    let mut spoken: Vec<SpokenWord> = Vec::new();
    let mut first = 0;
    for clause in words.split_inclusive(|word| pause_after(word).is_some()) {
        // Words sound different in company, and eSpeak runs some together. Each alone shows whose sounds are whose.
        let together = sounds(&clause.join(" "), voice)?;
        let mut alone = Vec::new();
        for (index, word) in clause.iter().enumerate() {
            let sounds = if clause.len() == 1 { together.clone() } else { sounds(word, voice)? };
            alone.extend(sounds.into_iter().map(|(phone, _)| (phone, first + index)));
        }
        for ((phone, starts_word), written) in together.iter().zip(owners(&together, &alone, first)) {
            match spoken.last_mut().filter(|last| last.written == written && !starts_word) {
                Some(last) => last.phones.push(phone.clone()),
                None => spoken.push(SpokenWord { written, phones: vec![phone.clone()], pause: None }),
            }
        }
        if let (Some(last), Some(mark)) =
            (spoken.last_mut(), clause.last().and_then(|word| pause_after(word)))
        {
            last.pause = stronger_pause(last.pause, mark);
        }
        first += clause.len();
    }
    end_sentence(&mut spoken.last_mut().ok_or(Error::NothingToSay)?.pause);
    Ok(spoken)
}

fn sounds(text: &str, voice: &str) -> Result<Vec<Sound>, Error> {
    let failed = |cause: std::io::Error| match cause.kind() {
        ErrorKind::NotFound => Error::NoEspeak,
        _ => Error::Espeak(cause.to_string()),
    };
    let mut program = Command::new(PROGRAM)
        .args(["-q", "--ipa", "--stdin", "-b", "1", &format!("--sep={SEPARATOR}"), "-v", voice])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(failed)?;
    // Double brackets and control characters would be commands to it.
    let text = text.replace(|sign: char| sign.is_control() || "[]".contains(sign), " ");
    let written = writeln!(program.stdin.take().expect("it is piped"), "{text}");
    let output = program.wait_with_output().map_err(failed)?;
    if !output.status.success() {
        return Err(Error::Espeak(format!("{} ({voice})", String::from_utf8_lossy(&output.stderr).trim())));
    }
    written.map_err(failed)?;
    let ipa = String::from_utf8_lossy(&output.stdout);
    let words = ipa.split_whitespace().flat_map(|word| {
        // "(en)" marks a change of language.
        let phones = word.split(SEPARATOR).filter(|phone| !phone.is_empty() && !phone.starts_with('('));
        phones.enumerate().map(|(index, phone)| (Phone(phone.into()), index == 0))
    });
    Ok(words.collect())
}

/// The written word of each sound, by the alignment with the fewest differences.
fn owners(together: &[Sound], alone: &[(Phone, usize)], first: usize) -> Vec<usize> {
    let plain = |phone: &Phone| phone.0.replace(['ˈ', 'ˌ', 'ː', '-'], "");
    let one: Vec<String> = together.iter().map(|(phone, _)| plain(phone)).collect();
    let other: Vec<String> = alone.iter().map(|(phone, _)| plain(phone)).collect();
    let differs = |row: usize, column: usize| usize::from(one[row] != other[column]);
    // The cost of aligning what is left of both.
    let mut costs = vec![vec![0; other.len() + 1]; one.len() + 1];
    for row in (0..=one.len()).rev() {
        for column in (0..=other.len()).rev() {
            costs[row][column] = match row == one.len() || column == other.len() {
                true => one.len() - row + other.len() - column,
                false => (costs[row + 1][column + 1] + differs(row, column))
                    .min(1 + costs[row + 1][column].min(costs[row][column + 1])),
            };
        }
    }
    let mut owners = Vec::new();
    let mut column = 0;
    while owners.len() < one.len() {
        let (row, previous) = (owners.len(), owners.last().copied().unwrap_or(first));
        let Some(&(_, written)) = alone.get(column) else {
            owners.push(previous);
            continue;
        };
        if costs[row][column] == costs[row + 1][column + 1] + differs(row, column) {
            owners.push(written);
            column += 1;
        } else if costs[row][column] == costs[row][column + 1] + 1 {
            column += 1;
        } else {
            owners.push(if together[row].1 { written } else { previous });
        }
    }
    owners
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(text: &str, voice: &str) -> Vec<String> {
        let words: Vec<String> = text.split_whitespace().map(String::from).collect();
        let mut said = vec![String::new(); words.len()];
        for word in spoken_words(&words, voice).unwrap() {
            said[word.written]
                .extend(word.phones.iter().map(|phone| phone.0.replace(['ˈ', 'ˌ', 'ː', '-'], "")));
            said[word.written].extend(word.pause);
        }
        said
    }

    #[test]
    fn sounds_from_context_go_to_their_written_words() {
        assert_eq!(said("Les amis, oui !", "fr"), ["lez", "ami,", "wi!", ""]);
        assert_eq!(said("out of the box", "en-us"), ["aʊɾ", "əv", "ðə", "bɑks."]);
    }

    #[test]
    fn text_is_never_an_option_or_a_command() {
        assert_eq!(said("--version", "de"), said("version", "de"));
        assert_eq!(said("[[Tag]]", "de"), said("Tag", "de"));
    }

    #[test]
    fn an_unknown_language_is_named() {
        assert!(check_installed("xx").unwrap_err().to_string().contains("(xx)"));
    }
}
