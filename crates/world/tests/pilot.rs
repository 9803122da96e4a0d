use std::time::Duration;

use tablemate_abl::Program;
use tablemate_world::{Errand, ErrandEnd, Feature, Kind, Pilot, Reading, Resolve, Sample};

/// A game with one feature, `heat`.
struct Flight {
    pilot: Pilot,
    now: Duration,
}

impl Flight {
    fn of(text: &str) -> Self {
        let heat =
            Feature { name: "heat".into(), kind: Kind::Number, meaning: String::new(), is_momentary: false };
        Self {
            pilot: Pilot::new(Program::parse(text).unwrap().into(), [heat].into(), 1),
            now: Duration::ZERO,
        }
    }

    fn next(&mut self, heat: f64, ended: Option<(u32, bool)>) -> Vec<Resolve> {
        let ended = ended.map(|(number, succeeded)| ErrandEnd { number, succeeded });
        self.now += Duration::from_millis(Sample::EVERY_MS);
        self.pilot.steer(self.now, &Sample { readings: vec![Reading::Number(heat)], ended })
    }
}

fn errand(number: u32, verb: &str, object: &str) -> Resolve {
    Resolve::Errand(Some(Errand { number, verb: verb.into(), object: object.into() }))
}

#[test]
fn an_errand_lasts_until_it_ends_or_is_stopped_and_a_plan_is_told_once() {
    let mut flight = Flight::of(
        r#"sequential behavior cool() { context_condition { (WorldWME heat > 5) } act intend("cool"); act go("shade"); }
           initial_tree { with (persistent) subgoal cool(); }"#,
    );
    assert_eq!(flight.next(0.0, None), []);
    assert_eq!(flight.next(9.0, None), [Resolve::Plan("cool".into()), errand(1, "go", "shade")]);
    assert_eq!(flight.next(9.0, Some((1, true))), [errand(2, "go", "shade")]);
    assert_eq!(flight.next(9.0, Some((1, true))), []);
    assert_eq!(flight.next(0.0, None), [Resolve::Errand(None)]);
}

#[test]
fn a_second_errand_takes_the_place_of_the_first_which_fails() {
    let mut flight = Flight::of(
        r#"sequential behavior first() { specificity 1; act dig(); }
           sequential behavior first() { act intend("lost"); }
           sequential behavior second() { wait 0.5; act swim(); }
           initial_tree { subgoal first(); subgoal second(); }"#,
    );
    assert_eq!(flight.next(0.0, None), [errand(1, "dig", "")]);
    assert_eq!(flight.next(0.0, None), [errand(2, "swim", "")]);
    assert_eq!(flight.next(0.0, None), [Resolve::Plan("lost".into())]);
}

#[test]
fn a_request_ages_is_replaced_and_is_settled_once() {
    let mut flight = Flight::of(
        r#"sequential behavior obey() { precondition { (RequestWME age >= 1 name::wish) } act settle(wish == "sit"); }
           initial_tree { with (persistent) subgoal obey(); }"#,
    );
    for wish in ["beg", "sit"] {
        flight.pilot.request(wish);
        assert_eq!([flight.next(0.0, None), flight.next(0.0, None)], [[], []]);
    }
    assert_eq!(flight.next(0.0, None), [Resolve::Settled { request: "sit".into(), succeeded: true }]);
    assert_eq!(flight.next(0.0, None), []);
}

#[test]
fn a_feature_can_be_read_through_a_variable() {
    let mut flight = Flight::of(
        "sequential behavior tell() { precondition { world = (WorldWME) } act say(world.heat); }
         initial_tree { subgoal tell(); }",
    );
    assert_eq!(flight.next(3.0, None), [errand(1, "say", "3")]);
}

#[test]
fn a_program_that_never_waits_is_stopped() {
    for step in [r#"act intend("idle");"#, "act intend(1);", "mental_act { count++; }"] {
        let mut flight = Flight::of(&format!("int count; initial_tree {{ with (persistent) {step} }}"));
        let resolves: Vec<_> = (0..20).flat_map(|_| flight.next(0.0, None)).collect();
        assert!(resolves.len() <= 4, "{resolves:?}");
        assert!(matches!(resolves.last(), Some(Resolve::Fault { fatal: true, .. })), "{resolves:?}");
    }
}
