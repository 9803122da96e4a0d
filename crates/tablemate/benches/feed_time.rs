//! Times posts to a real server over loopback. A reply comes once the agent has decided and that is on disk.

#![allow(dead_code, reason = "it uses a part of the tests' stand-ins for a browser and for the game")]

#[path = "../tests/cli/client.rs"]
mod client;
#[path = "../tests/cli/dont_starve/game.rs"]
mod game;
#[path = "../tests/cli/harness.rs"]
mod harness;
#[path = "../tests/cli/outside.rs"]
mod outside;

use client::Server;
use game::Game;
use harness::Lab;
use outside::Window;
use serde_json::json;

/// A whole day and night, with hounds at dusk.
const SECONDS: u32 = 480;

fn main() {
    let lab = Lab::with_round_alone("dont-starve", "dont-starve.toml");
    let server = Server::start(lab.command(r#"serve study --set languages=["en"]"#));
    let (window, game) = (Window::open(&server, "en"), Game::start(&lab, &server.address, ""));
    game.make("game.grow()");
    game.pair(&window.code());
    game.make(
        "it = { all = {}, deciding = {} }
         function engine.meddle(url, body)
           local status, text, milliseconds = host.post(url, body)
           local errand = json.decode(text).errand
           table.insert(it.all, milliseconds)
           if errand and errand.number ~= it.errand then table.insert(it.deciding, milliseconds) end
           it.errand = errand and errand.number
           return status, text
         end",
    );
    game.until(&format!("GetTime() > {}", SECONDS / 2));
    game.make("for _ = 1, 2 do game.put('hound', me._x + 20, me._z).components.combat.target = me end");
    game.until(&format!("GetTime() > {SECONDS}"));
    game.assert_no_complaint();
    println!(
        "{}",
        json!({ "all": game.ask::<Vec<f64>>("it.all"), "deciding": game.ask::<Vec<f64>>("it.deciding") })
    );
}
