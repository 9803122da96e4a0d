use std::collections::BTreeMap;

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_agent::{Expression, Rule};
use tablemate_analysis::{Moment, Observed, Remark, Track};
use tablemate_learning::{
    Annotations, EventKind, Example, Model, Plan, Seconds, Transcripts, Windows, cross_validate,
};
use tablemate_study::{Millis, Seat};
use tablemate_world::{Feature, Kind, Reading};

const PLAN: Plan = Plan { folds: 2, seed: 1 };

fn aucs(examples: &[Example], answers: &[bool], models: &[Model]) -> Vec<f64> {
    cross_validate(examples, answers, models, PLAN).unwrap().scores.iter().map(|score| score.auc).collect()
}

#[test]
fn every_model_finds_a_rare_signal_and_none_once_the_labels_are_shuffled() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut example = |index: usize| {
        let averages = vec![random.random::<f64>(), 100.0 * random.random::<f64>()];
        Example {
            group: index % 8,
            sequence: averages.repeat(2).iter().map(|it| *it as f32).collect(),
            averages,
        }
    };
    let examples = (0..400).map(&mut example).collect_vec();
    let mut answers = examples.iter().map(|it| it.averages[0] > 0.8).collect_vec();
    let found = aucs(&examples, &answers, &Model::ALL);
    assert!(found.iter().all(|auc| *auc > 0.9), "{found:?}");
    // Had made-up examples leaked into the test, these would be well above chance.
    answers.shuffle(&mut random);
    let found = aucs(&examples, &answers, &Model::ALL);
    assert!(found.iter().all(|auc| (auc - 0.5).abs() < 0.1), "{found:?}");
}

#[test]
fn knowing_a_group_by_heart_does_not_help() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let groups = (0..80).map(|_| (random.random::<f64>(), random.random_bool(0.5))).collect_vec();
    let (examples, answers): (Vec<_>, Vec<_>) = (0..400)
        .map(|index| {
            (
                Example { group: index % 80, averages: vec![groups[index % 80].0], sequence: Vec::new() },
                groups[index % 80].1,
            )
        })
        .unzip();
    assert!(aucs(&examples, &answers, &[Model::Forest])[0] < 0.7);
    assert!(
        cross_validate(&examples, &[false; 400], &[Model::Forest], PLAN)
            .unwrap_err()
            .to_string()
            .contains("never so")
    );
}

fn session(name: &str) -> Observed {
    let (tracks, remarks, moves, faces) = Default::default();
    Observed {
        session: name.into(),
        is_group: false,
        language: Some("en".into()),
        tracks,
        remarks,
        moves,
        faces,
    }
}

/// Sample n is at n half seconds and has n as its clock. It is night for two seconds in every ten, from the sixteenth.
fn played(name: &str, samples: u64) -> Observed {
    let feature =
        |name: &str, kind| Feature { name: name.into(), kind, meaning: String::new(), is_momentary: false };
    let features =
        [feature("clock", Kind::Number), feature("phase", Kind::Word(vec!["day".into(), "night".into()]))];
    let moment = |n: u64| Moment {
        at: Millis(500 * n),
        played: Millis(500 * n),
        readings: vec![
            Reading::Number(n as f64),
            Reading::Word(if n % 20 >= 16 { "night" } else { "day" }.into()),
        ],
    };
    let track =
        Track { seat: Seat(0), features: features.into(), samples: (1..=samples).map(moment).collect() };
    Observed { tracks: vec![track], ..session(name) }
}

fn annotations(rows: &str) -> Annotations {
    Annotations::read("a.csv", format!("session,t_ms,end_ms,tier,value,from_log\n{rows}").as_bytes()).unwrap()
}

#[test]
fn a_window_ends_before_its_event_whether_the_log_or_a_coder_tells_of_it() {
    let night = || vec![EventKind { name: "night".into(), rule: Rule::parse("phase = night").unwrap() }];
    let mut windows = Windows::new(night(), 1, 2);
    windows.add(&played("a", 24), None);
    let last_seen = windows.examples.iter().map(|it| it.sequence[3]).collect_vec();
    assert_eq!(
        (last_seen, &windows.examples[3].averages),
        (vec![2.0, 6.0, 10.0, 14.0, 18.0], &vec![13.5, 1.0, 0.0])
    );
    assert_eq!(windows.answers[0], [false, false, false, true, false]);

    let marks = annotations(
        "a,3001,3500,events,Night,false\na,9200,9300,face,x,false\na,9500,9600,night,,true\nb,0,9000,face,x,",
    );
    let mut windows = Windows::new(night(), 1, 2);
    windows.add(&played("a", 24), Some(marks.of("a")));
    windows.add(&played("b", 24), Some(marks.of("b")));
    assert_eq!(
        (windows.sessions, &windows.answers[0], windows.examples[0].sequence[3]),
        (1, &vec![true], 6.0)
    );
}

#[test]
fn the_forest_corrects_what_every_criterion_gets_wrong() {
    // These faces look sad at rest, and happy only when they are.
    let (resting, smiling) = ([0, 0, 0, 0, 900, 0, 100], [0, 0, 0, 900, 0, 0, 100]);
    let mut seconds = Seconds::default();
    for name in ["a", "b", "c"] {
        let faces = (0..50)
            .map(|second| ((Seat(0), second), vec![if second % 35 < 5 { smiling } else { resting }; 2]));
        let marks = annotations(&format!("{name},0,5000,face,Happiness,\n{name},35000,40000,face,happy,"));
        seconds
            .add(&Observed { faces: BTreeMap::from_iter(faces), ..session(name) }, marks.of(name))
            .unwrap();
    }
    let table = seconds.score(PLAN).unwrap();
    assert_eq!((seconds.count(), table.criteria.len(), table.criteria[0].1), (120, 16, 0.25));
    assert_eq!((table.always_neutral, table.combined), (0.75, 1.0));
    assert_eq!(seconds.model(String::new(), 1).unwrap().label(&[resting]), Some(Expression::Neutral));

    let refusal = seconds.add(&session("a"), annotations("a,0,1,face,bored,").of("a")).unwrap_err();
    assert!(refusal.to_string().starts_with("line 2: `bored` is none of"));
    assert!(
        seconds
            .add(&session("a"), annotations("a,0,1,face,sad,true").of("a"))
            .unwrap_err()
            .cause
            .contains("own label")
    );
    let group = Observed { is_group: true, ..session("a") };
    assert!(
        seconds
            .add(&group, annotations("a,0,1,face,sad,").of("a"))
            .unwrap_err()
            .cause
            .contains("give the seat")
    );
    let twice = b"session,t_ms,end_ms,tier,value,file\na,0,900,face,sad,one\na,100,800,face,sad,two";
    assert!(
        Annotations::read("a.csv", twice)
            .unwrap()
            .keep_tier("Face")
            .unwrap_err()
            .cause
            .contains("both cover")
    );
}

#[test]
fn a_draft_has_what_recurs_with_the_situation_that_goes_with_it() {
    let mut transcripts = Transcripts::default();
    for (name, dark) in [("a", "It's so dark!"), ("b", "it's so dark")] {
        let said = [(8500, dark), (1000, "Where do we go?"), (3000, "Go where you like"), (5000, name)];
        let remarks =
            said.map(|(at, text)| Remark { at: Millis(at), seat: Seat(0), text: text.into() }).into();
        transcripts.add(&Observed { remarks, ..played(name, 200) });
    }
    let draft = transcripts.draft();
    let situations =
        draft.utterances.iter().map(|it| (it.count, it.sessions, it.situations.len())).collect_vec();
    assert_eq!(situations, [(2, 2, 0), (2, 2, 1), (2, 2, 0)]);
    assert_eq!(draft.utterances[1].situations[0], (("phase".into(), "night".into()), 2));
    let keywords = draft.keywords.iter().take(4).map(|it| (it.text.as_str(), it.count)).collect_vec();
    assert_eq!(keywords, [("go", 4), ("go + where", 4), ("where", 4), ("dark", 2)]);
}
