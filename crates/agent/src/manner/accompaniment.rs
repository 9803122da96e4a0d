//! The gestures, smiles, glances and shifts of weight that a personality adds to a line.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tablemate_bml::{Act, GestureLexeme, Millis, Timeline, Weight};

use super::Style;
use super::distrust::{CUES, Cue};
use crate::Line;
use crate::body::speech_of;
use crate::likeness::letters;
use crate::replies::Heard;

/// Begins the id of each behavior that is added.
pub(crate) const ADDED: &str = "added";
/// How much likelier a gesture is on a word that it illustrates, and right after itself.
const ILLUSTRATES: f64 = 8.0;
const REPEATS: f64 = 0.2;
/// A word with fewer letters is taken to be unstressed.
const STRESSED_FROM: usize = 5;
/// The share of its natural time in which a gesture can get ready.
const HURRY: f64 = 0.7;
/// Seconds.
const SMILE: f64 = 2.4;
const HELD_CUE: f64 = 3.0;
const BREATH: f64 = 0.5;

/// What each habit is owed so far. Fractions carry over from line to line, so that a short talk has close to the
/// stated rates whatever the seed.
struct Owed {
    gestures: f64,
    smiles: f64,
    stresses: f64,
    glances: f64,
    weight_shifts: f64,
}

pub(crate) struct Accompanist {
    rng: ChaCha8Rng,
    owed: Owed,
    last_gesture: Option<GestureLexeme>,
    cues_shown: usize,
    /// When the hands are through with what it last gave them, shown or not.
    hands_free_at: Millis,
    shifts_weight: bool,
}

/// A line as it is being filled in. Times are seconds from the start of its block.
struct Score {
    speech: Range<f64>,
    words: Vec<(f64, String)>,
    hands: Vec<Range<f64>>,
    has_face: bool,
    has_head: bool,
    has_gaze: bool,
    tags: Vec<String>,
}

impl Score {
    fn of(timeline: &Timeline) -> Option<Self> {
        let speech = speech_of(timeline)?;
        let Act::Speech { words, .. } = &speech.act else { return None };
        let has = |is_it: fn(&Act) -> bool| timeline.behaviors.iter().any(|behavior| is_it(&behavior.act));
        let gestures =
            timeline.behaviors.iter().filter(|behavior| matches!(behavior.act, Act::Gesture { .. }));
        Some(Self {
            speech: speech.start().seconds()..speech.end().seconds(),
            words: words
                .iter()
                .map(|word| ((speech.start() + word.start).seconds(), word.text.clone()))
                .collect(),
            hands: gestures.map(|gesture| gesture.start().seconds()..gesture.end().seconds()).collect(),
            has_face: has(|act| matches!(act, Act::Face { .. })),
            has_head: has(|act| matches!(act, Act::Head { .. })),
            has_gaze: has(|act| matches!(act, Act::Gaze(_) | Act::GazeShift(_))),
            tags: Vec::new(),
        })
    }

    fn length(&self) -> f64 {
        self.speech.end - self.speech.start
    }

    fn add(&mut self, element: &str, attributes: String) {
        self.tags.push(format!(r#"<{element} id="{ADDED}{}" {attributes}/>"#, self.tags.len()));
    }

    fn are_hands_free(&self, during: &Range<f64>) -> bool {
        self.hands.iter().all(|busy| busy.end <= during.start || during.end <= busy.start)
    }
}

fn is_stressed(word: &str) -> bool {
    letters(word).len() >= STRESSED_FROM || word.contains(|sign: char| sign.is_ascii_digit())
}

/// Takes as many whole ones as are owed and fit, and forgives what would pile up.
fn collect(owed: &mut f64, per_minute: f64, score: &Score, seconds_each: f64) -> usize {
    *owed += per_minute * (score.length() + BREATH) / 60.0;
    let count = owed.floor().min((score.length() / seconds_each).round().max(1.0));
    *owed = (*owed - count).min(1.0);
    count as usize
}

impl Accompanist {
    pub fn new(rng: ChaCha8Rng, shifts_weight: bool) -> Self {
        let half = 0.5;
        let owed = Owed { gestures: half, smiles: half, stresses: half, glances: half, weight_shifts: half };
        Self { rng, owed, last_gesture: None, cues_shown: 0, hands_free_at: Millis::ZERO, shifts_weight }
    }

    /// Markup to add to a line that, by itself, gives this timeline. It keeps out of the way of what is there, and
    /// has its times in seconds, so that it never holds up the words.
    pub fn accompany(
        &mut self,
        line: &Line,
        timeline: &Timeline,
        style: &Style,
        has_personality: bool,
    ) -> String {
        let Some(mut score) = Score::of(timeline) else { return String::new() };
        let carried_over = self.hands_free_at.max(style.hands_free_at).since(timeline.start).seconds();
        score.hands.push(0.0..carried_over);
        // An action takes the hands of some personalities only, which would then show fewer cues than the others.
        if let Some(shown) = style.distrust_cues.filter(|_| line.action.is_none()) {
            self.cue(&mut score, carried_over, shown);
        }
        if has_personality {
            self.gesture(&mut score, style);
            self.smile(&mut score, style);
            self.stress(&mut score, style);
            self.glance(&mut score, style);
            if self.shifts_weight {
                self.shift_weight(&mut score, style);
            }
        }
        let busy = score.hands.iter().map(|during| during.end).fold(0.0, f64::max);
        self.hands_free_at = timeline.start + Millis((busy * 1000.0) as u64);
        score.tags.concat()
    }

    /// A cue that is not shown still takes its time from the hands, so that all else is as it would be with it.
    fn cue(&mut self, score: &mut Score, earliest: f64, shown: bool) {
        let start = earliest.max(score.speech.start + BREATH);
        let during = start..start + HELD_CUE;
        if score.speech.end - start < HELD_CUE / 2.0 || !score.are_hands_free(&during) {
            return;
        }
        match CUES[self.cues_shown % CUES.len()] {
            _ if !shown => {}
            Cue::Gesture(lexeme) => {
                score.add("gesture", format!(r#"lexeme="{}" start="{start:.3}""#, lexeme.name()))
            }
            Cue::Posture(lexeme) => score
                .add("posture", format!(r#"lexeme="{lexeme}" start="{start:.3}" end="{:.3}""#, during.end)),
        }
        self.cues_shown += 1;
        score.hands.push(during);
    }

    fn gesture(&mut self, score: &mut Score, style: &Style) {
        let (speed, delay) = (style.speed(), style.habit(|habits| habits.gesture_delay));
        let usable = |lexeme| style.distrust_cues.is_none() || !CUES.contains(&Cue::Gesture(lexeme));
        let mut chances = Vec::new();
        for (start, word) in &score.words {
            let heard = Heard::new(word);
            for habit in style.rules.gestures.iter().filter(|habit| usable(habit.lexeme)) {
                let fit = match &habit.words {
                    Some(words) if words.fit(&heard).is_some() => ILLUSTRATES,
                    _ => f64::from(habit.anywhere && is_stressed(word)),
                };
                let (phases, stroke) = (habit.lexeme.phases(), start + delay);
                let seconds = |millis: u32| f64::from(millis) / 1000.0 / speed;
                let during = stroke - HURRY * seconds(phases.prepare + phases.swing)
                    ..stroke + seconds(phases.follow + phases.hold) + 0.1;
                if fit > 0.0 && during.start >= 0.0 {
                    chances.push((habit.lexeme, stroke, during, fit * habit.weight.of(style.personality)));
                }
            }
        }
        for _ in 0..collect(&mut self.owed.gestures, style.habit(|habits| habits.gestures), score, 1.5) {
            chances.retain(|(_, _, during, _)| score.are_hands_free(during));
            let chosen = chances.choose_weighted(&mut self.rng, |(lexeme, _, _, weight)| {
                weight * if self.last_gesture == Some(*lexeme) { REPEATS } else { 1.0 }
            });
            let Ok((lexeme, stroke, during, _)) = chosen else { return };
            score.add(
                "gesture",
                format!(r#"lexeme="{}" stroke="{stroke:.3}"{}"#, lexeme.name(), style.vigor()),
            );
            score.hands.push(during.clone());
            self.last_gesture = Some(*lexeme);
        }
    }

    /// A start for each of so many things of this length, spread over the line.
    fn spread(&mut self, count: usize, seconds_each: f64, score: &Score) -> Vec<f64> {
        let slot = score.length() / count as f64;
        let start = |index| {
            score.speech.start
                + index as f64 * slot
                + self.rng.random::<f64>() * (slot - seconds_each).max(0.0)
        };
        (0..count).map(start).collect()
    }

    fn smile(&mut self, score: &mut Score, style: &Style) {
        let rate = style.habit(|habits| habits.smiles) * style.tint.smiles * f64::from(!score.has_face);
        let count = collect(&mut self.owed.smiles, rate, score, SMILE);
        for start in self.spread(count, SMILE - BREATH, score) {
            let (amount, peak, end) = (style.expressiveness(), start + BREATH, start + SMILE);
            let times = format!(
                r#"start="{start:.3}" attackPeak="{peak:.3}" relax="{:.3}" end="{end:.3}""#,
                end - BREATH
            );
            score.add("faceLexeme", format!(r#"lexeme="smile" amount="{amount:.2}" {times}"#));
        }
    }

    fn stress(&mut self, score: &mut Score, style: &Style) {
        let count = collect(&mut self.owed.stresses, style.habit(|habits| habits.stresses), score, 1.5);
        let stressed = score.words.iter().filter(|(start, word)| *start >= BREATH && is_stressed(word));
        let starts: Vec<f64> = stressed.map(|(start, _)| *start).collect();
        let (amount, delay) = (0.6 * style.expressiveness(), style.habit(|habits| habits.gesture_delay));
        for at in starts.sample(&mut self.rng, count).map(|start| start + delay).collect::<Vec<_>>() {
            if self.rng.random() && !score.has_head {
                score.add(
                    "head",
                    format!(r#"lexeme="nod" repetition="1" amount="{amount:.2}" stroke="{at:.3}""#),
                );
            } else {
                let times = format!(r#"start="{:.3}" attackPeak="{at:.3}" end="{:.3}""#, at - 0.25, at + 0.8);
                score.add("faceLexeme", format!(r#"lexeme="raise_brows" amount="{amount:.2}" {times}"#));
            }
        }
    }

    fn glance(&mut self, score: &mut Score, style: &Style) {
        let seconds = style.habit(|habits| habits.glance_seconds);
        let rate = style.habit(|habits| habits.glances) * f64::from(!score.has_gaze);
        let count = collect(&mut self.owed.glances, rate, score, seconds + 1.0);
        for start in self.spread(count, seconds + BREATH, score) {
            let targets = &style.rules.glances;
            let chosen = targets.choose_weighted(&mut self.rng, |(_, weight)| weight.of(style.personality));
            let Ok((target, _)) = chosen else { return };
            score
                .add("gaze", format!(r#"target="{target}" start="{start:.3}" end="{:.3}""#, start + seconds));
        }
    }

    fn shift_weight(&mut self, score: &mut Score, style: &Style) {
        let count =
            collect(&mut self.owed.weight_shifts, style.habit(|habits| habits.weight_shifts), score, 2.0);
        let mut is_left = style.weight == Weight::Left;
        for start in self.spread(count, 1.0, score) {
            is_left = !is_left;
            let side = if is_left { "left" } else { "right" };
            score.add("postureShift", format!(r#"lexeme="weight_{side}" start="{start:.3}""#));
        }
    }
}
