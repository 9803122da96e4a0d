//! Logs made event by event, and their export read back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Value, from_value, json};
use tablemate_store::{Entry, NewSession, SessionKind, Store};
use tablemate_study::{Event, Millis, Outline, StudySource};
use tempfile::TempDir;

pub struct Data {
    pub folder: TempDir,
    pub store: Store,
}

impl Data {
    pub async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { store: Store::create(&folder.path().join("data")).await.unwrap(), folder }
    }

    /// Sessions are named `s1`, `s2` and so on. Each distinct outline is a version of its own.
    pub async fn add_to(&self, study: &str, kind: SessionKind, outline: &Outline, log: Log) {
        let source = StudySource { overrides: vec![format!("{outline:?}")], ..StudySource::default() };
        self.store.put_study(&source, outline).await.unwrap();
        let new = NewSession {
            id: &format!("s{}", self.store.sessions().await.unwrap().len() + 1),
            study_name: study,
            study_hash: &source.hash(),
            kind,
            created_ms: 1_700_000_000_250,
            tokens: &[],
            entries: &log.entries,
        };
        self.store.create_session(new).await.unwrap();
    }

    pub async fn add(&self, outline: &Outline, log: Log) {
        self.add_to("study", SessionKind::Real, outline, log).await;
    }

    pub async fn export(&self) -> PathBuf {
        let out = self.folder.path().join("out");
        tablemate_analysis::export(&self.store, &out).await.unwrap();
        out
    }
}

/// Some columns of a table, each row joined by commas.
pub fn table(out: &Path, name: &str, columns: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_path(out.join(format!("{name}.csv"))).unwrap();
    let rows = reader.deserialize().map(|row: Result<BTreeMap<String, String>, _>| row.unwrap());
    rows.map(|row| columns.split(',').map(|column| &row[column]).join(",")).collect()
}

/// Factors are a name, whether it is within subjects, and levels. Items are an id and a scale.
pub fn outline(factors: &[(&str, bool, &[&str])], items: &[(&str, Option<&str>)]) -> Outline {
    let levels = factors.iter().map(|(name, _, levels)| levels.iter().map(move |level| (*name, *level)));
    let conditions = levels.multi_cartesian_product().filter(|levels| !levels.is_empty()).map(|levels| {
        json!({ "name": levels.iter().map(|(_, level)| level).join("_"), "levels": BTreeMap::from_iter(levels) })
    });
    let likert = json!({ "type": "likert", "min": 1, "labels": vec![""; 7] });
    let items = items.iter().map(|(id, scale)| {
        json!({ "id": id, "text": format!("Wording of {id}"), "control": likert, "scale": scale, "reversed": false })
    });
    let factors = factors
        .iter()
        .map(|(name, within, levels)| json!({ "name": name, "within": within, "levels": levels }));
    let outline = json!({
        "title": "A study",
        "factors": factors.collect_vec(),
        "conditions": conditions.collect_vec(),
        "link_parameters": [],
        "questionnaires": [{ "file": "q.csv", "items": items.collect_vec() }],
    });
    from_value(outline).unwrap()
}

#[derive(Default)]
pub struct Log {
    pub entries: Vec<Entry>,
    now: u64,
    steps: u32,
}

impl Log {
    pub fn new() -> Self {
        Self::starting(None)
    }

    pub fn starting(preview: Option<&str>) -> Self {
        Self::opened(preview, json!({}))
    }

    pub fn opened(preview: Option<&str>, parameters: Value) -> Self {
        let start = json!({
            "type": "start", "seed": u64::MAX, "seats": ["participant", "agent"], "version": "1.2.3",
            "study": "", "session": "", "preview": preview, "parameters": parameters,
        });
        Self::default()
            .input(start)
            .event(json!({ "type": "session_started", "language": "en", "seats": [] }))
    }

    pub fn from_time(now: u64) -> Self {
        Self { now, ..Self::default() }
    }

    /// Steps count on from this one.
    pub fn after_step(self, steps: u32) -> Self {
        Self { steps, ..self }
    }

    pub fn input(mut self, input: Value) -> Self {
        let sequence = self.entries.len() as u32;
        self.entries.push(Entry {
            sequence,
            input_id: format!("i{sequence}"),
            at: Millis(self.now),
            wall_ms: 0,
            input: from_value(input).unwrap(),
            events: Vec::new(),
            checkpoint: None,
        });
        self
    }

    /// What follows happens at this time.
    pub fn at(self, now: u64) -> Self {
        Self { now, ..self }.input(json!({ "type": "deadline" }))
    }

    pub fn event(mut self, event: Value) -> Self {
        self.entries.last_mut().unwrap().events.push(from_value(event).unwrap());
        self
    }

    pub fn assigned(self, between: &[(&str, &str)], order: &[&str]) -> Self {
        let between = BTreeMap::from_iter(between.iter().copied());
        self.event(json!({ "type": "assigned", "between": between, "order": order }))
    }

    pub fn step(self, kind: &str, name: &str, levels: &[(&str, &str)], position: Option<u32>) -> Self {
        let step = self.steps + 1;
        let condition = (!levels.is_empty()).then(|| levels.iter().map(|(_, level)| level).join("_"));
        Self { steps: step, ..self }.event(json!({
            "type": "step_entered", "step": step, "kind": kind, "name": name, "condition": condition,
            "levels": BTreeMap::from_iter(levels.iter().copied()), "position": position,
        }))
    }

    /// Gives the step that was just entered these options of rotations.
    pub fn dealt(mut self, options: &[(&str, &str)]) -> Self {
        let mut events = self.entries.iter_mut().flat_map(|entry| &mut entry.events).rev();
        let entered = events.find_map(|event| match event {
            Event::StepEntered { rotations, .. } => Some(rotations),
            _ => None,
        });
        entered.unwrap().extend(options.iter().map(|&(rotation, option)| (rotation.into(), option.into())));
        self
    }

    pub fn round(self) -> Self {
        self.round_of("checkers", &[], None)
    }

    pub fn round_of(self, game: &str, levels: &[(&str, &str)], position: Option<u32>) -> Self {
        self.step("round", game, levels, position).event(json!({
            "type": "round_started", "game": game, "level": "easy", "participant": 0, "agent": 1,
            "first": "agent",
        }))
    }

    pub fn sheet(self, levels: &[(&str, &str)], position: Option<u32>) -> Self {
        self.step("questionnaire", "q.csv", levels, position)
    }

    pub fn answer(self, item: &str, value: Value) -> Self {
        self.event(
            json!({ "type": "answered", "seat": 0, "item": item, "value": value, "score": value.as_f64() }),
        )
    }

    pub fn submit(self) -> Self {
        self.event(json!({ "type": "step_completed", "seat": 0 }))
    }

    pub fn said(self, speaker: &str, text: &str, end: u64) -> Self {
        self.event(json!({
            "type": "said", "seat": u8::from(speaker == "agent"), "speaker": speaker, "source": "comment", "ply": 1,
            "line": "a.xml:3", "category": "checkers/capture", "priority": 2, "text": text, "end": end,
            "attributes": { "brag": "true", "competitiveness": "0.8" },
            "timeline": (speaker == "agent").then_some(text),
        }))
    }

    pub fn reported(self, report: Value, at: u64) -> Self {
        self.event(json!({ "type": "reported", "seat": 0, "report": report, "at": at }))
    }

    pub fn outcome(self) -> Self {
        self.event(json!({ "type": "round_ended", "outcome": "draw" }))
    }

    pub fn device(self, device: &str, state: &str) -> Self {
        self.event(json!({ "type": "device_answered", "seat": 0, "device": device, "state": state }))
    }

    pub fn capture(self, device: &str) -> Self {
        self.event(json!({ "type": "capture_asked", "seat": 0, "devices": [device] }))
    }

    /// A sample every 500 ms from `first`: `S` smiles, `n` does not, `-` has no face, and `.` has no frame.
    pub fn faces(self, first: u64, samples: &str) -> Self {
        samples.chars().zip((first..).step_by(500)).fold(self, |log, (sign, at)| {
            let happy = "nS".find(sign).map(|smiles| [0, 905][smiles]);
            let face = happy.map(|happy| {
                json!({
                    "expressions": [1, 2, 3, happy, 5, 6, 983 - happy], "x": 250, "y": 500, "size": 400, "yaw": -12, "pitch": 7,
                })
            });
            let frames = [json!({ "after": 0, "face": null }), json!({ "after": 250, "face": face })];
            log.event(json!({
                "type": "face_sampled", "seat": 0, "sample": { "at": at, "frames": frames[..if sign == '.' { 0 } else { 2 }] },
                "happiness": happy.map(|happy| f64::from(happy) / 10.0), "smiling": sign == 'S',
            }))
        })
    }

    pub fn head(self, gesture: &str, start: u64) -> Self {
        self.event(json!({ "type": "head_moved", "seat": 0, "gesture": gesture, "start": start, "end": start + 600 }))
    }

    /// The participant's own words, or a menu's line, with these fields changed.
    pub fn words(self, text: &str, changes: Value) -> Self {
        let mut said = json!({
            "type": "said", "seat": 0, "speaker": "participant", "source": "heard", "ply": 1, "line": "",
            "category": "", "priority": 0, "text": text, "end": self.now, "attributes": {},
        });
        said.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.event(said)
    }

    pub fn unheard(self, step: u32, start: u64, cause: &str, text: Option<&str>) -> Self {
        self.event(json!({
            "type": "not_heard", "seat": 0, "step": step, "start": start, "end": start + 100, "cause": cause, "text": text,
        }))
    }

    pub fn end(self, status: &str) -> Self {
        self.step("end", "end", &[], None).event(json!({ "type": "session_ended", "status": status }))
    }
}
