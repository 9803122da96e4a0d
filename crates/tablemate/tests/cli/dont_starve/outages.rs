//! The mod when the server, the network or the game itself fails.

use super::game::Game;
use super::{begun, lab, rows_with, serve};
use crate::harness::Lab;
use crate::outside::Window;
use crate::wizard_page::Login;

/// The participant's times of play, in ms.
fn sampled(lab: &Lab) -> Vec<u64> {
    let world = lab.export().table("world");
    rows_with(&world, &[("player", "participant")])
        .iter()
        .map(|row| row["game_ms"].parse().unwrap())
        .collect()
}

fn is_unbroken(times: &[u64]) -> bool {
    times.iter().zip(1..).all(|(time, number)| *time == 500 * number)
}

#[test]
fn the_game_goes_on_without_the_server_and_catches_up_on_the_last_two_minutes() {
    let lab = lab();
    let server = serve(&lab, &[], "0");
    let port = server.address.rsplit(':').next().unwrap().to_owned();
    let (window, game) = begun(&lab, &server, "en");
    game.run(5.0);
    drop(server);
    game.make("game.type(me, 'are you there')");
    game.run(30.0);
    let server = serve(&lab, &[], &port);
    // Until the page is back, the code is unknown.
    game.run(5.0);
    let window = window.reopen(&server);
    game.run(15.0);
    let times = sampled(&lab);
    assert!(times.len() >= 108 && is_unbroken(&times), "{times:?}");
    let lines = lab.table("utterances");
    assert_eq!(
        (
            rows_with(&lines, &[("text", "are you there")]).len(),
            rows_with(&lines, &[("source", "reply")]).len()
        ),
        (1, 0)
    );
    assert!(lab.table("world").iter().any(|row| row["late_ms"].parse::<u64>().unwrap() > 30_000));

    let console = Login::new(&lab, &server);
    console.post(&format!("/api/console/games/{}/pause", lab.table("sessions")[0]["session"]));
    game.until("engine.is_paused");
    game.make("engine.meddle = function() end");
    game.run(25.0);
    game.assert("not engine.is_paused");
    console.post(&format!("/api/console/games/{}/run", lab.table("sessions")[0]["session"]));
    game.make("engine.meddle = nil");
    game.run(20.0);
    game.make("engine.meddle = function() return 200, '<html>Another program' end");
    game.run(150.0);
    game.make("engine.meddle = nil");
    game.run(20.0);
    game.assert("engine.largest_post < 20000");
    game.assert_no_complaint();
    drop(window);
    let missing: f64 = lab.export().table("rounds")[0]["missing_s"].parse().unwrap();
    assert!((29.0..33.0).contains(&missing), "{missing}");
    assert_eq!(lab.ask("replay --data data --verify")["identical"], 1);
}

#[test]
fn lost_replies_repeat_nothing_and_a_refused_frame_takes_no_other_with_it() {
    let lab = lab();
    let server = serve(&lab, &[], "0");
    let (_window, game) = begun(&lab, &server, "en");
    game.make("engine.meddle = function(url, body) host.post(url, body); return 0, '' end");
    game.run(4.0);
    game.make("engine.meddle = nil");
    game.run(3.0);
    let times = sampled(&lab);
    assert!(times.len() >= 13 && is_unbroken(&times), "{times:?}");

    game.make("engine.meddle = function() return 503, '' end");
    game.run(1.0);
    game.make("TheWorld.state.season = 7");
    game.run(0.5);
    game.make("TheWorld.state.season = 'autumn'; engine.meddle = nil");
    game.run(5.0);
    let times = sampled(&lab);
    assert_eq!(times.len() as u64 + 1, times[times.len() - 1] / 500);
    assert!(game.log().contains("`season` must be a text, and this is 7"), "{}", game.log());

    game.make("me.components.temperature = nil");
    game.run(2.0);
    let trouble = &Login::new(&lab, &server).get("/api/console/games")[0]["feed"]["trouble"];
    assert!(trouble.as_str().unwrap().starts_with("The mod failed"), "{trouble}");
}

#[test]
fn a_game_that_is_started_again_goes_on_by_itself_and_the_one_before_lets_go() {
    let lab = lab();
    let server = serve(&lab, &[], "0");
    let (window, first): (Window, Game) = begun(&lab, &server, "en");
    first.run(5.0);
    let other_world = Game::start(&lab, &server.address, "");
    other_world.make("TheWorld.meta.session_identifier = 'C3D4'");
    other_world.run(2.0);
    other_world.assert("engine.requests == 0");
    let second = Game::start(&lab, &server.address, "");
    second.until("game.spawned()");
    second.run(5.0);
    second.assert(
        "TheWorld.state.time > 0.3 and game.count(me, 'axe') == 0 and game.count(game.spawned(), 'axe') == 1",
    );
    second.assert_no_complaint();
    first.until("not game.spawned()");
    drop(window);
    let times = sampled(&lab);
    assert!(times.len() >= 19 && is_unbroken(&times), "{times:?}");
    assert_eq!(rows_with(&lab.table("happenings"), &[("kind", "restarted")]).len(), 1);
}
