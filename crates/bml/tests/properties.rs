use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tablemate_bml::{Act, Block, Millis, SpeechTiming, schedule};

const KINDS: &[(&str, &str, &[&str])] = &[
    ("speech", "", &["start", "end"]),
    ("gazeShift", "target='you'", &["start", "end"]),
    ("gaze", "target='you'", &["start", "ready", "relax", "end"]),
    ("faceLexeme", "lexeme='grin'", &["start", "attackPeak", "relax", "end"]),
    ("head", "lexeme='nod'", &["start", "ready", "strokeStart", "stroke", "strokeEnd", "relax", "end"]),
];

/// An offset in milliseconds, from another behavior's point or from the block's start.
type Reference = (Option<(usize, &'static str)>, i64);

fn reference() -> impl Strategy<Value = Reference> {
    let point = (0..6usize, select(&["start", "end", "start", "end", "relax", "mark"][..]));
    (prop::option::of(point), prop_oneof![9 => -500..3000i64, 1 => -4_000_000..4_000_000i64])
}

fn element(id: usize, kind: usize, references: &[Option<Reference>]) -> String {
    let (tag, settings, points) = KINDS[kind];
    let mut xml = format!("<{tag} id='b{id}' {settings}");
    for (point, reference) in points.iter().zip(references) {
        xml += &match *reference {
            Some((Some((other, sync)), offset)) => {
                format!(" {point}='b{other}:{sync}{:+}'", offset as f64 / 1e3)
            }
            Some((None, at)) => format!(" {point}='{}'", at as f64 / 1e3),
            None => String::new(),
        };
    }
    xml + &format!("><text>Well <sync id='mark'/>played</text></{tag}>")
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_behavior_keeps_its_constraints_or_is_warned_about(
        asked in prop::collection::vec(
            (0..KINDS.len(), prop::collection::vec(prop::option::weighted(0.25, reference()), 7)),
            0..7,
        ),
    ) {
        let xml: String = asked.iter().enumerate().map(|(id, (kind, refs))| element(id, *kind, refs)).collect();
        let block = Block::parse(&format!("<bml id='b'>{xml}</bml>")).unwrap();
        let played = schedule(&block, Millis::ZERO, &SpeechTiming::estimate);
        prop_assert_eq!(played.timeline.behaviors.len() + played.warnings.len(), asked.len());

        let find = |id: usize| played.timeline.behaviors.iter().find(|behavior| behavior.id == format!("b{id}"));
        for (id, (kind, references)) in asked.iter().enumerate() {
            let Some(behavior) = find(id) else { continue };
            let times: Vec<i64> = KINDS[*kind].2.iter().map(|&point| behavior.sync[point].0 as i64).collect();
            prop_assert!(times.is_sorted());
            for (time, reference) in times.iter().zip(references) {
                if let Some((point, offset)) = *reference {
                    let base = point.map_or(0, |(other, sync)| find(other).unwrap().sync[sync].0 as i64);
                    prop_assert_eq!(*time, base + offset);
                }
            }
            if let Act::Speech { text, .. } = &behavior.act {
                prop_assert_eq!(behavior.end().since(behavior.start()), SpeechTiming::estimate(text).duration);
            }
        }
    }

    #[test]
    fn any_sync_attribute_plays_or_warns(text in "(g:|g:end|b:g:start)?[-+:. 0-9eé한]{0,8}") {
        let xml = format!("<bml id='b'><gazeShift id='g' target='t'/><head lexeme='nod' stroke='{text}'/></bml>");
        let played = schedule(&Block::parse(&xml).unwrap(), Millis::ZERO, &SpeechTiming::estimate);
        prop_assert_eq!(played.timeline.behaviors.len() + played.warnings.len(), 2);
    }

    #[test]
    fn any_text_gets_ordered_words_and_gapless_visemes(text in "(\\PC|[ .,가-힣a-z]){0,40}") {
        let timing = SpeechTiming::estimate(&text);
        prop_assert!(timing.words.iter().map(|word| word.text.as_str()).eq(text.split_whitespace()));
        prop_assert!(timing.words.iter().flat_map(|word| [word.start, word.end]).chain([timing.duration]).is_sorted());
        let mut reached = Millis::ZERO;
        for viseme in &timing.visemes {
            prop_assert!(viseme.start == reached && viseme.end > reached);
            reached = viseme.end;
        }
        prop_assert_eq!(reached, timing.duration);
    }
}
