//! Plays many real-time games at once on a real server over loopback, and counts the frames that each gets.

#![allow(dead_code, reason = "it uses a part of the tests' stand-in for a browser")]

#[path = "../tests/cli/client.rs"]
mod client;
#[path = "../tests/cli/harness.rs"]
mod harness;

use std::time::Duration;

use client::{Browser, Server};
use futures_util::future::join_all;
use harness::Lab;
use serde_json::json;
use tokio::time::{Instant, sleep};

const MEASURED: Duration = Duration::from_secs(60);
const FRAMES_AN_ORDER: u32 = 4;
const FRAMES_A_QUESTION: u32 = 400;

/// Walks in circles and asks questions. Gives the time from each frame to the next, in milliseconds.
async fn play(mut browser: Browser, delay: Duration) -> Vec<f64> {
    sleep(delay).await;
    browser.input("ready", 1, json!({ "type": "ready" })).await;
    let (mut gaps, began, mut last) = (Vec::new(), Instant::now(), Instant::now());
    for number in (delay.as_millis() as u32..).take_while(|_| began.elapsed() < MEASURED) {
        assert!(!browser.next(&["frame"]).await.is_null(), "the socket closed");
        gaps.push(1000.0 * std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f64());
        let (dy, dx) = (f64::from(number) / 30.0).sin_cos();
        let action = match number {
            _ if number % FRAMES_A_QUESTION == 1 => json!({ "type": "chat", "text": "How are you?" }),
            _ if number % FRAMES_AN_ORDER == 0 => {
                json!({ "type": "play", "number": number, "order": { "type": "walk", "dx": dx, "dy": dy } })
            }
            _ => continue,
        };
        let input = json!({ "type": "input", "id": number.to_string(), "step": 1, "action": action });
        browser.send(input.to_string()).await;
    }
    gaps
}

/// `live_games TEMPLATE GAMES`
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (lab, games) =
        (Lab::with_round_alone(&arguments[1], "campfire"), arguments[2].parse::<u64>().unwrap());
    let server = Server::start(lab.command(r#"serve study --set game.day=40s --set languages=["en"]"#));
    let mut players = Vec::new();
    for game in 0..games {
        let browser = server.connect(&server.join("study", "{}")).await;
        // People do not begin in step.
        players.push(play(browser, Duration::from_millis(game * 13)));
    }
    println!("{}", json!(join_all(players).await));
}
