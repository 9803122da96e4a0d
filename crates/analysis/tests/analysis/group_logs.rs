//! Logs of real-time games, and of the groups that play them.

use serde_json::{Value, json};
use tablemate_study::Outline;

use crate::logs::{Data, Log, outline};

pub fn study() -> Outline {
    outline(&[("condition", false, &["a", "b"])], &[("x", Some("fun"))])
}

pub fn feature(name: &str, kind: Value) -> Value {
    json!({ "name": name, "kind": kind, "meaning": format!("The {name}"), "is_momentary": false })
}

impl Log {
    /// The agent's seat follows the people's. The game is held for them.
    pub fn world(self, condition: &str, (people, driver): (u8, &str), features: &[Value]) -> Self {
        let players: Vec<u8> = (0..people + u8::from(driver != "nobody")).collect();
        self.step("round", "island", &[("condition", condition)], None)
            .event(json!({
                "type": "round_started", "game": "island", "level": "", "participant": 0, "agent": people,
                "first": "participant",
            }))
            .event(json!({ "type": "world_declared", "features": features, "players": players, "driver": driver }))
            .held("participant")
    }

    pub fn held(self, cause: &str) -> Self {
        self.event(json!({ "type": "game_held", "cause": cause }))
    }

    pub fn ran(self) -> Self {
        self.event(json!({ "type": "game_ran" }))
    }

    pub fn time_is_up(self) -> Self {
        self.event(json!({ "type": "round_ended", "outcome": "finished" }))
    }

    pub fn sampled(self, seat: u8, played: u64, readings: Value) -> Self {
        self.event(json!({ "type": "world_sampled", "seat": seat, "played": played, "sample": { "readings": readings } }))
    }

    pub fn happened(self, played: u64, seat: Option<u8>, kind: &str, to: Option<u8>) -> Self {
        self.event(json!({ "type": "happened", "played": played, "seat": seat, "kind": kind, "what": "it", "to": to }))
    }

    pub fn undertook(self, request: &str, was_asked: bool) -> Self {
        self.event(json!({ "type": "undertook", "request": request, "was_asked": was_asked }))
    }

    pub fn settled(self, succeeded: bool) -> Self {
        self.event(json!({ "type": "request_settled", "request": "", "succeeded": succeeded }))
    }

    pub fn report_of(self, seat: u8, report: Value, at: u64) -> Self {
        self.event(json!({ "type": "reported", "seat": seat, "report": report, "at": at }))
    }

    pub fn parted(self, seat: u8, parting: &str) -> Self {
        self.event(json!({ "type": "parted", "seat": seat, "parting": parting }))
    }

    pub fn connect(self, seat: u8) -> Self {
        self.input(json!({ "type": "connect", "seat": seat }))
    }

    /// Answers `x` with this after a second, and waits in the lobby from then on.
    pub fn queueing(before: i32) -> Self {
        let log = Self::new().connect(0).sheet(&[], None).at(1000).answer("x", json!(before)).submit();
        log.step("lobby", "lobby", &[], None)
    }

    pub fn grouped(self, group: &str, seat: u8) -> Self {
        self.event(json!({ "type": "grouped", "group": group, "seat": seat }))
    }

    /// Comes back from a group that had one step, answers `x` again, and completes the study.
    pub fn returned(self, at: u64, condition: &str, after: i32) -> Self {
        let log = self.at(at).connect(0).event(json!({ "type": "returned", "parting": "finished" }));
        let log = log.assigned(&[("condition", condition)], &[condition]).after_step(3);
        log.sheet(&[("condition", condition)], None)
            .at(at + 1000)
            .answer("x", json!(after))
            .submit()
            .end("complete")
    }

    /// A pair's own log, which begins its game when the later of the two clocks stood at `times`.
    pub fn pair(members: [&str; 2], times: [u64; 2], condition: &str) -> Self {
        let member = |seat: usize| json!({ "session": members[seat], "at": times[seat], "step": 2, "answers": {}, "devices": {} });
        let start = json!({
            "type": "start", "seed": 1, "seats": ["participant", "participant", "agent"], "version": "1.2.3",
            "study": "", "session": "", "parameters": {}, "members": [member(0), member(1)],
        });
        let log = Self::from_time(times[0].max(times[1])).input(start).after_step(2);
        let log = log.assigned(&[("condition", condition)], &[condition]);
        log.world(condition, (2, "nobody"), &[feature("health", json!("number"))]).connect(0).connect(1)
    }
}

/// Two people who play for a minute and rate it so. With `call`, their call connects.
pub async fn add_pair(data: &Data, condition: &str, scores: [i32; 2], call: bool) {
    let count = data.store.sessions().await.unwrap().len();
    let [first, second, group] = [1, 2, 3].map(|place| format!("s{}", count + place));
    for (seat, score) in (0..).zip(scores) {
        data.add(
            &study(),
            Log::queueing(4).at(7000).grouped(&group, seat).returned(67_000, condition, score),
        )
        .await;
    }
    let mut log = Log::pair([&first, &second], [7000; 2], condition).capture("microphone_call").ran();
    if call {
        log = log.report_of(1, json!({ "type": "call", "player": 0, "state": "connected" }), 7000);
    }
    let log = log.at(9000).words("Hello", json!({ "start": 7000 })).at(67_000).time_is_up();
    data.add(&study(), log.parted(0, "finished").parted(1, "finished").end("complete")).await;
}

/// A minute of play with the agent, in two runs: from 2 s to 12 s, and from 20 s to 70 s.
pub fn with_agent() -> Log {
    let line = |source, category, end: u64, attributes: Value| {
        json!({
            "seat": 1, "speaker": "agent", "source": source, "category": category, "priority": 2, "end": end,
            "timeline": category, "attributes": attributes, "choice": { "by": "agent", "took": 1500 },
        })
    };
    let plan = |plan| json!({ "type": "plan_changed", "plan": plan });
    let features =
        [feature("health", json!("number")), feature("status", json!({ "word": ["well", "ill"] }))];
    (Log::new().assigned(&[("condition", "a")], &["a"]).world("a", (1, "program"), &features))
        .at(2000)
        .ran()
        .at(2500)
        .sampled(0, 500, json!([99.5, "well"]))
        .sampled(1, 500, json!([100, "ill"]))
        .event(plan("gather"))
        .undertook("wood", true)
        .words("On it.", line("reply", "request/wood", 4000, json!({})))
        .at(12_000)
        .held("researcher")
        .at(15_000)
        .words("Hello.", line("reply", "greeting/hello", 16_000, json!({})))
        .at(20_000)
        .ran()
        .at(20_500)
        .happened(9900, Some(1), "gave", Some(0))
        .happened(10_200, Some(0), "fell", None)
        .happened(10_300, None, "weather", None)
        .settled(true)
        .undertook("fire", false)
        .words("Dark!", line("situation", "night/dark", 25_000, json!({ "stale": "true" })))
        .at(22_000)
        .event(json!({ "type": "interrupted", "timeline": "night/dark" }))
        .words("Dark!", line("situation", "night/wolf", 23_000, json!({})))
        .event(json!({
            "type": "suppressed", "line": "s.csv:2", "text": "Nice.", "reason": "threshold", "category": "view/sea",
            "priority": 2.5,
        }))
        .at(30_000)
        .undertook("follow", true)
        .event(plan("follow"))
        .at(31_000)
        .settled(false)
        .undertook("stay", true)
        .at(70_000)
        .time_is_up()
        .at(75_000)
        .end("complete")
}
