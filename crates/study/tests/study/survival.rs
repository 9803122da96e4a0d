//! A real-time round: its clock, its holds, its samples and its driver.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_campfire::Order;
use tablemate_study::*;

use crate::harness::*;
use crate::island::*;

const SKY: &str = "sky,day = 1,2,,,,Fine weather.";

fn play(order: Order) -> Action {
    Action::Play { number: 1, order }
}

#[test]
fn every_player_is_sampled_twice_a_second_until_the_time_is_up() {
    let mut run = seated(SKY, &["game.length=10s"]);
    assert_eq!((run.game(ONE).hold, run.session.next_tick()), (Some(Hold::You), None));
    run.act_as(ONE, 7000, Action::Ready).unwrap();
    run.play_until(60);
    for seat in [ONE, Seat(1)] {
        let times = run.sampled(seat, "x").into_iter().map(|(played, _)| played);
        assert_eq!(times.collect_vec(), (1..=20).map(|half| half * 500).collect_vec());
    }
    assert_eq!(run.game(ONE).ending, Some(Ending::TimeIsUp));
    assert_eq!(run.act_as(ONE, 0, play(EAST)), Err(Refusal::Unexpected));
    run.act(Action::Continue);
    assert!(run.logged(&Event::RoundEnded { outcome: RoundOutcome::Finished }) && run.session.has_ended());
}

#[test]
fn the_researcher_starts_and_pauses_it_and_a_pause_costs_no_time_and_no_step() {
    let mut run = playing(SKY, &["game.start=researcher"]);
    let state = |run: &Run| run.session.game_status().unwrap().state;
    assert_eq!((run.game(ONE).hold, state(&run)), (Some(Hold::Researcher), GameState::AwaitsStart));
    assert_eq!(run.act_as(ONE, 0, play(EAST)), Err(Refusal::Unexpected));
    run.after(5000, Input::Conduct { runs: true }).unwrap();
    run.act(play(EAST));
    run.after(1000, Input::Conduct { runs: false }).unwrap();
    let paused = run.frame();
    assert_eq!(state(&run), GameState::Paused);

    run.after(60_000, Input::Conduct { runs: true }).unwrap();
    assert_eq!(run.frame().tick, paused.tick);
    run.play_until(68);
    assert_eq!(run.session.game_status().unwrap().played, Millis(3000));
    assert_eq!(run.frame().players[0].x, paused.players[0].x);
    assert_eq!(run.texts(LineSource::Situation).len(), 1);
}

#[test]
fn it_waits_for_a_lone_player_who_is_away() {
    let hidden = Action::Report { report: Report::Tab { hidden: true }, at: Millis::ZERO };
    for away in [Input::Disconnect { seat: ONE }, Input::Act { seat: ONE, step: 1, action: hidden }] {
        let mut run = playing(SKY, &[]);
        run.after(2000, away).unwrap();
        assert_eq!(run.game(ONE).hold, Some(Hold::You));
        run.act_as(ONE, 600_000, Action::Ready).unwrap();
        assert_eq!((run.game(ONE).hold, run.session.game_status().unwrap().played), (None, Millis(2000)));
    }
}

#[test]
fn a_flood_of_orders_is_refused_and_so_is_nonsense() {
    let mut run = playing(SKY, &[]);
    assert_eq!(run.act_as(ONE, 0, play(Order::Walk { dx: f32::NAN, dy: 0.0 })), Err(Refusal::IllegalMove));
    assert_eq!((0..40).filter(|_| run.act_as(ONE, 0, play(EAST)).is_ok()).count(), 30);
    run.act_as(ONE, 1000, play(EAST)).unwrap();
    assert_eq!(run.act_as(Seat(1), 0, play(EAST)), Err(Refusal::NotYourSeat));
}

#[test]
fn a_wizard_drives_while_it_speaks_by_itself_and_the_participant_is_not_told() {
    let steer = |run: &mut Run, order| run.after(0, Input::Steer { step: 1, order });
    let mut run = seated(SKY, &["agent.play.by=wizard"]);
    steer(&mut run, WizardOrder::Sit { name: "AB".into() }).unwrap();
    run.act(Action::Ready);
    steer(&mut run, WizardOrder::Play { number: 1, order: EAST }).unwrap();
    run.play_until(3);
    let east = run.sampled(Seat(1), "x");
    assert!(east[5].1 > east[0].1 + 3.0, "{east:?}");
    run.type_in("get wood");
    run.play_until(10);
    assert_eq!(run.texts(LineSource::Situation), ["Fine weather."]);
    assert_eq!(run.session.wizard_view().reins.unwrap().promise.unwrap().0, "wood");

    steer(&mut run, WizardOrder::Leave).unwrap();
    assert_eq!(run.game(ONE).hold, Some(Hold::Researcher));
    assert!(!serde_json::to_string(&run.session.view(ONE)).unwrap().contains("wizard"));
}

#[test]
fn hidden_controls_and_switches_of_speech_leave_no_trace_in_the_view_or_the_island() {
    let first = |overrides: &[&str]| {
        let run = playing(SKY, overrides);
        (run.game(ONE), run.frame())
    };
    assert_eq!(
        first(&[]),
        first(&["game.health_floor=0.1", "agent.speech.threshold=1", "agent.play.obeys=false"])
    );
}

#[test]
fn frames_drawn_in_between_change_nothing_and_a_checkpoint_restores_the_game() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut run = playing("fight,targeted = yes,2,yes,,,Help!", &["game.danger=4", "game.day=20s"]);
    for number in 0..300 {
        let order = Order::Walk { dx: rng.random_range(-1.0..1.0), dy: rng.random_range(-1.0..1.0) };
        let (delay, step) = (rng.random_range(0..600), 1);
        let soon = run.session.now() + Millis(delay / 2);
        if run.session.next_deadline().is_none_or(|due| due > soon) {
            run.session.catch_up(soon);
        }
        let input = match rng.random_range(0..20) {
            0 => Input::Conduct { runs: false },
            1..5 => Input::Conduct { runs: true },
            5 => Input::Act { seat: ONE, step, action: Action::Chat { text: "get wood".into() } },
            _ => Input::Act { seat: ONE, step, action: Action::Play { number, order } },
        };
        let _ = run.after(delay, input);
    }
    run.after(1, Input::Conduct { runs: false }).unwrap();
    let again = run.resumed();
    assert!(run.frame().tick > 500);
    assert_eq!((again.view(ONE), again.frame(ONE)), (run.session.view(ONE), Some(run.frame())));
}

#[test]
fn check_refuses_what_the_game_cannot_do() {
    let sheet = "situation,when,line\nsky,day = 1,Fine.";
    let pilot =
        PILOT.replace("gather(\"wood\")", "gather(\"wool\")").replace("RequestWME name", "WorldWME wether");
    let files =
        [("pilot.abl", pilot.as_str()), ("situations.csv", sheet), ("replies.csv", "keywords,reply\nhi,Hi.")];
    assert_faults(
        check(&format!("{GAME}{CONSENT}{ROUND}"), &files, &[]),
        &[("pilot.abl:4", "did you mean `weather`?"), ("pilot.abl:6", "did you mean `wood`?")],
    );
    assert_faults(
        check(&format!("{CONSENT}{ROUND}"), &[], &[]),
        &[("study.toml:6", "nothing plays the agent's character")],
    );
    assert_faults(
        check(&format!("game.danger = 2\n{CONSENT}[[steps]]\nround = \"checkers\""), &[], &[]),
        &[("study.toml:3", "is for a real-time game")],
    );
}
