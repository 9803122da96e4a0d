//! An outside game's posts, however they arrive.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tablemate_study::*;
use tablemate_world::Reading;

use crate::harness::*;
use crate::outside_files::{AGENT, FILES, ROUND};

fn seated(overrides: &[&str]) -> Run {
    let mut run = Run::new(&load(&format!("{AGENT}{ROUND}{ROUND}"), &FILES, overrides));
    run.act(Action::Ready);
    run
}

/// With its frame of time 0 taken.
fn playing(overrides: &[&str]) -> Run {
    let mut run = seated(overrides);
    run.send(json!([frame(0.0, json!({}))]));
    run
}

fn frame(t: f64, values: Value) -> Value {
    json!({ "t": t, "players": { "participant": values, "agent": values } })
}

fn with(mut frame: Value, key: &str, value: Value) -> Value {
    frame[key] = value;
    frame
}

impl Run {
    /// Half a second after the last input.
    fn post(&mut self, post: Value) -> Result<FeedReply, FeedFault> {
        let at = self.session.now() + Millis(500);
        self.pass_until(at);
        let post: FeedPost = serde_json::from_value(post).unwrap();
        let (input, warnings) = self.session.read_post(&post, at)?;
        input.into_iter().for_each(|input| self.give(at, input).unwrap());
        self.settle();
        Ok(FeedReply { warnings, ..self.session.reply_to(&post, at) })
    }

    fn pass_until(&mut self, at: Millis) {
        while self.session.next_deadline().is_some_and(|due| due <= at) {
            self.tick();
        }
    }

    #[track_caller]
    fn send(&mut self, frames: Value) -> FeedReply {
        self.post(json!({ "run": "a", "frames": frames })).unwrap()
    }

    fn rows(&self) -> Vec<(u64, Vec<Reading>)> {
        let rows = self.events().filter_map(|(_, event)| match event {
            Event::WorldSampled { seat: ONE, played, sample, .. } => {
                Some((played.0, sample.readings.clone()))
            }
            _ => None,
        });
        rows.collect()
    }

    fn times(&self) -> Vec<u64> {
        self.rows().into_iter().map(|(played, _)| played).collect()
    }

    fn window(&self, seat: Seat) -> OutsideView {
        let Screen::Outside(view) = self.session.view(seat).screen else { panic!("{:?}", self.screen()) };
        *view
    }

    fn order(&mut self, input: Input) {
        self.give(self.session.now(), input).unwrap();
    }
}

#[test]
fn a_round_begins_once_everyone_is_in_the_game_and_the_game_is_told_its_condition() {
    let mut run = seated(&["game.options.speed=2"]);
    assert_eq!((run.window(ONE).hold, run.window(ONE).is_paired), (Some(Hold::Game), false));
    let reply =
        run.send(json!([{ "t": 1, "players": { "participant": {} }, "events": [{ "kind": "early" }] }]));
    let setup = serde_json::to_value(reply.setup).unwrap();
    assert_eq!(
        (reply.state, &setup["options"], &setup["names"]),
        (FeedState::Waiting, &json!({ "speed": 2, "map": "cave" }), &json!({ "zombie": "ghoul" }))
    );
    assert!(run.window(ONE).is_paired && !run.window(ONE).has_begun);
    let reply =
        run.post(json!({ "run": "a", "round": reply.round, "frames": [frame(2.0, json!({}))] })).unwrap();
    assert_eq!((reply.state, reply.setup, run.window(ONE).hold), (FeedState::Running, None, None));
    assert!(run.rows().is_empty() && !format!("{:?}", run.log).contains("early"));
}

#[test]
fn what_a_game_leaves_out_is_unknown_and_what_the_study_lacks_is_told_of() {
    let mut run = playing(&[]);
    let reply = run.send(json!([
        frame(0.5, json!({ "helth": 1 })),
        frame(1.0, json!({ "health": 90, "foe": "Zombie", "hit": true }))
    ]));
    assert_eq!(reply.warnings, ["the study declares no feature `helth`; did you mean `health`?"]);
    run.send(json!([frame(1.5, json!({ "health": null, "foe": "dragon" }))]));
    let word = |word: &'static str| Reading::Word(word.into());
    let readings: Vec<_> = run.rows().into_iter().map(|(_, readings)| readings).collect();
    assert_eq!(
        readings,
        [
            [Reading::Unknown, Reading::Unknown, Reading::Flag(false)],
            [Reading::Number(90.0), word("ghoul"), Reading::Flag(true)],
            [Reading::Unknown, word("other"), Reading::Flag(false)],
        ]
    );
    run.pass_until(Millis(20_000));
    assert!(run.said(LineSource::Situation).is_empty());
    run.resumed();
}

#[test]
fn shuffled_repeated_and_lost_frames_are_each_logged_once_and_in_their_place() {
    for seed in 0..20 {
        let (mut rng, mut run) = (ChaCha8Rng::seed_from_u64(seed), playing(&[]));
        let kept: Vec<u64> = (1..=40).filter(|&number| number == 1 || rng.random_bool(0.8)).collect();
        let mut sent: Vec<u64> = kept.iter().chain(&kept[3..15]).copied().collect();
        sent[1..].shuffle(&mut rng);
        for numbers in sent.chunks(3) {
            run.send(
                numbers
                    .iter()
                    .map(|&number| frame(number as f64 / 2.0, json!({ "health": 100 + number })))
                    .collect(),
            );
        }
        let mut rows: Vec<_> =
            run.rows().into_iter().map(|(played, readings)| (played, readings[0].clone())).collect();
        rows.sort_by_key(|(played, _)| *played);
        let expected: Vec<_> =
            kept.iter().map(|&number| (500 * number, Reading::Number(100.0 + number as f64))).collect();
        assert_eq!(rows, expected, "seed {seed}");
        run.resumed();
    }
}

#[test]
fn the_agent_reacts_to_fresh_frames_alone_and_its_line_and_errand_are_repeated_until_they_are_over() {
    let mut run = playing(&[]);
    let hurt = |t| frame(t, json!({ "health": 10 }));
    assert_eq!(run.send(json!([with(hurt(0.5), "age", 5.into())])).errand, None);
    let errand = run.send(json!([hurt(1.0)])).errand.unwrap();
    assert_eq!((&*errand.verb, &*errand.object), ("go", "home"));
    run.send(json!([hurt(1.5)]));
    let reply = run.send(json!([with(hurt(2.0), "done", json!({ "number": 99, "succeeded": true }))]));
    assert_eq!(
        (reply.errand, reply.say.map(|line| (line.number, line.text))),
        (Some(errand.clone()), Some((1, "I am hurt.".into())))
    );
    let done =
        with(with(hurt(2.5), "age", 5.into()), "done", json!({ "number": errand.number, "succeeded": true }));
    assert_eq!(run.send(json!([done])).errand, None);
    assert_eq!(run.send(json!([hurt(3.0)])).errand.unwrap().verb, "rest");
    assert_eq!((7..14).map(|number| run.send(json!([hurt(f64::from(number) / 2.0)])).say).last(), Some(None));
}

#[test]
fn holds_stop_the_time_of_play_and_a_silence_only_waits_for_it() {
    let mut run = playing(&[]);
    let state_at = |run: &mut Run, t| run.send(json!([frame(t, json!({}))])).state;
    state_at(&mut run, 0.5);
    run.order(Input::Conduct { runs: false });
    assert_eq!(state_at(&mut run, 1.0), FeedState::Paused);
    run.send(json!([with(frame(1.5, json!({})), "age", 4.into()), frame(2.0, json!({}))]));
    run.pass_until(Millis(60_000));
    run.order(Input::Conduct { runs: true });
    state_at(&mut run, 60.0);
    run.order(Input::Disconnect { seat: ONE });
    run.order(Input::Connect { seat: ONE });
    run.order(Input::Act {
        seat: ONE,
        step: 1,
        action: Action::Report { report: Report::Tab { hidden: true }, at: Millis::ZERO },
    });
    assert_eq!(state_at(&mut run, 62.5), FeedState::Running);
    run.pass_until(run.session.now() + Millis(3000));
    assert_eq!(
        (run.window(ONE).hold, run.session.game_status().unwrap().state),
        (Some(Hold::Game), GameState::AwaitsGame)
    );
    assert_eq!(run.send(json!([])).state, FeedState::Running);
    state_at(&mut run, 72.5);
    state_at(&mut run, 1e9);
    assert_eq!(run.times(), [500, 1000, 1500, 2000, 4500, 14_500, 134_500]);
    assert!(run.send(json!([frame(73.0, json!({}))])).warnings[0].contains("send a new `run`"));
}

#[test]
fn a_new_run_takes_over_and_the_same_code_serves_the_next_round() {
    let mut run = playing(&["game.length=5s"]);
    let code = run.window(ONE).code;
    assert_eq!(PairingCode::parse(&format!("{code}-2")), Some(run.session.pairing_code()));
    run.send(json!([frame(0.5, json!({}))]));
    let second = |t| json!({ "run": "b", "round": 1, "frames": [frame(t, json!({}))] });
    run.post(second(0.5)).unwrap();
    assert_eq!(run.post(json!({ "run": "a" })), Err(FeedFault::Replaced));
    assert_eq!(run.post(second(90.0)).unwrap().state, FeedState::Over);
    assert_eq!((run.times(), run.logged(&Event::GameRestarted)), (vec![500, 1000, 5000], true));
    run.act(Action::Continue);
    let reply = run.post(second(91.0)).unwrap();
    assert_eq!(
        (reply.round, reply.setup.is_some(), run.window(ONE).is_paired, run.window(ONE).code),
        (Some(2), true, false, code)
    );
    run.act(Action::Withdraw);
    assert_eq!(run.post(second(92.0)).unwrap().state, FeedState::Ended);
}

#[test]
fn a_post_with_one_bad_frame_changes_nothing() {
    let mut run = playing(&[]);
    let many = |count: u32, item: &dyn Fn(f64) -> Value| {
        (1..=count).map(|number| item(number.into())).collect::<Value>()
    };
    for (frames, cause) in [
        (json!([frame(0.5, json!({})), frame(1.0, json!({ "hit": 1 }))]), "`hit` must be true or false"),
        (json!([frame(0.5, json!({})), frame(0.6, json!({}))]), "at least 0.2 s apart"),
        (json!([frame(0.1, json!({}))]), "at least 0.2 s apart"),
        (json!([{ "t": 1, "events": [{ "kind": "=1+1" }] }]), "one word"),
        (json!([{ "t": 1, "events": many(101, &|_| json!({ "kind": "a" })) }]), "at most 100 events"),
        (many(121, &|t| json!({ "t": t })), "at most 120 frames"),
    ] {
        let fault = run.post(json!({ "run": "a", "frames": frames })).unwrap_err();
        assert!(fault.to_string().contains(cause), "{fault}");
    }
    assert!(run.rows().is_empty());
}

#[test]
fn chat_is_kept_only_where_the_study_takes_it_and_only_from_those_with_a_seat() {
    let chat = |player: &str, what: &str| json!({ "kind": "chat", "player": player, "what": what });
    let events =
        json!([chat("participant", "my secret"), chat("guest", "a stranger's"), chat("agent", "zombie")]);
    for takes_chat in [true, false] {
        let mut run = playing(&[&format!("senses.chat={takes_chat}")]);
        run.send(json!([with(frame(0.5, json!({})), "events", events.clone())]));
        let log = format!("{:?}", run.log);
        assert_eq!(
            (log.contains("my secret"), log.contains("stranger"), log.contains("named: Some")),
            (takes_chat, false, false)
        );
        assert_eq!(run.said(LineSource::Heard).len(), usize::from(takes_chat));
    }
}

#[test]
fn each_of_a_group_has_a_code_of_their_own_and_those_who_stay_play_on() {
    let study = load(&format!("{AGENT}[[steps]]\nlobby = 2\n{ROUND}"), &FILES, &["agent.play.by=nobody"]);
    let member = |name: &str| {
        serde_json::from_value(json!({ "session": name, "at": 0, "step": 1, "answers": {}, "devices": {} }))
            .unwrap()
    };
    let start = start_of(1, &[Role::Participant, Role::Participant, Role::Agent], None);
    let mut run = Run::from(&study, Start { members: vec![member("a"), member("b")], ..start }, 0);
    assert_eq!(run.window(Seat(1)).code, format!("{}-2", run.session.pairing_code()));
    [ONE, Seat(1)].into_iter().for_each(|seat| run.act_as(seat, 0, Action::Ready).unwrap());
    assert_eq!(run.send(json!([{ "t": 0, "players": { "participant2": {} } }])).state, FeedState::Waiting);
    assert_eq!(
        run.send(json!([{ "t": 1, "players": { "participant": {}, "participant2": {} } }])).state,
        FeedState::Running
    );
    run.act_as(Seat(1), 0, Action::Stop { move_on: true }).unwrap();
    run.send(json!([{ "t": 2, "players": { "participant": {} } }]));
    assert_eq!(run.times(), [500]);
}
