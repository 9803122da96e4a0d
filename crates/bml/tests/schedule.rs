use tablemate_bml::WarningKind::{
    BehaviorTypeNotSupported, CannotCreateBehavior, CustomAttributeNotSupported, ImpossibleToSchedule,
};
use tablemate_bml::{
    Act, Block, HeadLexeme, Millis, Schedule, Side, SpeechTiming, TimedWord, UnitAmount, face_lexemes,
    schedule,
};

/// Half a second for each word.
fn steady_voice(text: &str) -> SpeechTiming {
    let timed = |(text, n): (&str, u64)| TimedWord {
        text: text.into(),
        start: Millis(n * 500),
        end: Millis(n * 500 + 450),
    };
    let words: Vec<_> = text.split(' ').zip(0..).map(timed).collect();
    SpeechTiming {
        duration: Millis(500) * words.len() as u64,
        words,
        visemes: vec![],
        audio: Some("hash".into()),
    }
}

fn play(behaviors: &str) -> Schedule {
    schedule(&Block::parse(&format!("<bml id='b'>{behaviors}</bml>")).unwrap(), Millis(10_000), &steady_voice)
}

fn times(played: &Schedule, id: &str) -> Vec<u64> {
    let behavior = played.timeline.behaviors.iter().find(|behavior| behavior.id == id);
    let behavior = behavior.unwrap_or_else(|| panic!("{id} was dropped: {:?}", played.warnings));
    let mut times: Vec<u64> = behavior.sync.values().map(|at| at.0).collect();
    times.sort();
    times
}

#[test]
fn a_comment_with_a_smile_and_a_nod() {
    let played = play(
        "<speech id='s' start='0.2'><text>Nice jump!</text></speech>
         <faceLexeme id='f' lexeme='Smile' start='0' end='s:end + 0.6'/><head id='h' lexeme='NOD' start='s:start'/>",
    );
    assert_eq!(played.warnings, []);
    assert_eq!(times(&played, "s"), [200, 1200]);
    assert_eq!(times(&played, "f"), [0, 250, 1400, 1800]);
    assert_eq!(times(&played, "h"), [200, 250, 250, 450, 650, 650, 700]);
    assert_eq!(played.timeline.end(), Millis(11_800));
    let [speech, face, head] = &played.timeline.behaviors[..] else { panic!() };
    assert!(
        matches!(&speech.act, Act::Speech { audio: Some(hash), words, .. } if hash == "hash" && words.len() == 2)
    );
    assert!(matches!(&face.act, Act::Face { name, .. } if name == "smile"));
    assert_eq!(head.act, Act::Head { lexeme: HeadLexeme::Nod, repetition: 1, amount: 1.0 });
}

#[test]
fn marks_fall_on_the_next_word_and_can_be_referred_to_ahead() {
    let played = play(
        "<head id='h' lexeme='shake' repetition='2' stroke='s:w-1'/><gazeShift id='g' target='board' end='b:s:w-1-0.1'/>
         <speech id='s'><text> You &amp;\n <sync id='w-1'/>me<sync id='done'/></text></speech>",
    );
    assert_eq!(times(&played, "s"), [0, 1000, 1450, 1500]);
    assert_eq!(times(&played, "h"), [750, 800, 800, 1000, 1700, 1700, 1750]);
    assert_eq!(times(&played, "g"), [450, 900]);
    assert!(matches!(&played.timeline.behaviors[2].act, Act::Speech { text, .. } if text == "You & me"));
}

#[test]
fn unconstrained_points_stretch_and_squeeze() {
    for (behavior, expected) in [
        ("faceLexeme lexeme='sad'", vec![0, 250, 1250, 1650]),
        ("faceLexeme lexeme='sad' start='0' end='0.8'", vec![0, 250, 400, 800]),
        ("faceLexeme lexeme='sad' start='0' end='0.325'", vec![0, 125, 125, 325]),
        ("faceLexeme lexeme='sad' attackPeak='0.1'", vec![0, 100, 1100, 1500]),
        ("faceLexeme lexeme='sad' end='x:start + 3'", vec![0, 250, 2600, 3000]),
        ("gaze target='board' ready='1' relax='5'", vec![550, 1000, 5000, 5450]),
        ("head lexeme='tilt' start='1' end='2'", vec![1000, 1100, 1100, 1500, 1900, 1900, 2000]),
    ] {
        assert_eq!(times(&play(&format!("<{behavior} id='x'/>")), "x"), expected, "{behavior}");
    }
}

#[test]
fn free_speech_waits_for_what_must_precede_it() {
    let played =
        play("<speech id='s'><text>Hi</text></speech><gazeShift id='g' target='you' end='s:start'/>");
    assert_eq!((times(&played, "g"), times(&played, "s")), (vec![0, 450], vec![450, 950]));
}

#[test]
fn behaviors_may_refer_to_each_other_without_a_cycle() {
    let played = play(
        "<gazeShift id='g' target='you' start='1' end='s:end'/><speech id='s' start='g:start'><text>Hi</text></speech>",
    );
    assert_eq!(times(&played, "g"), [1000, 1500]);
}

#[test]
fn a_faulty_behavior_is_dropped_and_the_rest_plays() {
    for (faulty, kind, cause) in [
        ("<head id='x' lexeme='nod' start='x:end'/>", ImpossibleToSchedule, "cycle"),
        ("<head id='x' lexeme='nod' start='y:end'/>", ImpossibleToSchedule, "no behavior `y`"),
        ("<head id='x' lexeme='nod' start='ok:stroke'/>", ImpossibleToSchedule, "only start, end"),
        (
            "<head id='x' lexeme='nod' start='2' end='1'/>",
            ImpossibleToSchedule,
            "`end` would come before `start`",
        ),
        ("<head id='x' lexeme='nod' start='-1'/>", ImpossibleToSchedule, "1 s before"),
        ("<head id='x' lexeme='nod' start='NaN'/>", ImpossibleToSchedule, "not a number"),
        ("<speech id='x' start='0' end='2'><text>Hi</text></speech>", ImpossibleToSchedule, "takes 0.5 s"),
        ("<speech id='x' end='0.2'><text>Hi</text></speech>", ImpossibleToSchedule, "0.3 s before"),
        ("<locomotion id='x' target='door'/>", BehaviorTypeNotSupported, "<locomotion>"),
        ("<o:head xmlns:o='urn:other' id='x' lexeme='nod'/>", BehaviorTypeNotSupported, "<head>"),
        ("<faceLexeme id='x' lexeme='smiel'/>", CannotCreateBehavior, "smile, grin"),
        ("<faceFacs id='x' au='12' amount='2'/>", CannotCreateBehavior, "from 0 to 1"),
        ("<gaze id='x'/>", CannotCreateBehavior, "needs `target`"),
    ] {
        let played = play(&format!(
            "{faulty}<gazeShift id='ok' target='you'/><gazeShift id='follower' target='you' start='x:end'/>"
        ));
        let [warning, follower] = &played.warnings[..] else { panic!("{faulty}: {:?}", played.warnings) };
        assert_eq!((warning.kind, warning.behavior.as_str()), (kind, "x"), "{faulty}");
        assert!(warning.cause.contains(cause), "{warning}");
        assert_eq!((follower.kind, follower.behavior.as_str()), (ImpossibleToSchedule, "follower"));
        assert_eq!((played.timeline.behaviors.len(), times(&played, "ok")), (1, vec![0, 450]));
    }
}

#[test]
fn misspelt_attributes_and_repeated_ids_are_reported() {
    let played =
        play("<faceFacs id='f' au='12' side='LEFT' amount='0.5' strat='1'/><faceFacs id='f' au='4'/>");
    let kinds: Vec<_> = played.warnings.iter().map(|warning| warning.kind).collect();
    assert_eq!(kinds, [CustomAttributeNotSupported, CannotCreateBehavior]);
    let units = vec![UnitAmount { unit: 12, side: Side::Left, amount: 0.5 }];
    assert_eq!(played.timeline.behaviors[0].act, Act::Face { name: "au12".into(), units });
}

#[test]
fn every_face_lexeme_plays_in_capitals_and_scales_with_its_amount() {
    for lexeme in face_lexemes() {
        let played = play(&format!("<faceLexeme lexeme='{}' amount='0.25'/>", lexeme.to_uppercase()));
        let Act::Face { name, units } = &played.timeline.behaviors[0].act else { panic!() };
        assert_eq!(name, lexeme);
        assert!(!units.is_empty() && units.iter().all(|unit| unit.amount > 0.0 && unit.amount <= 0.25));
    }
}

#[test]
fn the_namespace_is_accepted() {
    let xml = "<bml xmlns='http://www.bml-initiative.org/bml/bml-1.0' id='b'><speech><text>Hi</text></speech></bml>";
    assert_eq!(schedule(&Block::parse(xml).unwrap(), Millis(5), &steady_voice).timeline.end(), Millis(505));
}

#[test]
fn text_that_is_no_block_names_its_line_and_cause() {
    for (xml, line, cause) in [
        ("<bml id='b'>\n<speech>\n</bml>".to_owned(), 3, "speech"),
        ("<bml id='b'>\n<head/>".to_owned(), 2, "</bml>"),
        ("\n<act/>".to_owned(), 2, "<act>"),
        ("<bml/>".to_owned(), 1, "needs an id"),
        (format!("<bml id='b'>{}</bml>", "<head/>".repeat(101)), 1, "100 behaviors"),
        (format!("<bml id='b'>{}", "<a>".repeat(30_000)), 1, "at most"),
    ] {
        let error = Block::parse(&xml).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{error}");
    }
}
