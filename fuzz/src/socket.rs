//! A browser that sends anything: each line is a message, given to a session in each of several steps.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use tablemate_bml::SpeechTiming;
use tablemate_study::{
    Action, ClientMessage, Device, DeviceState, Input, Job, JobResult, Millis, Role, Seat, Session, Start,
    Study, StudySource,
};

const MOST_MESSAGES: usize = 12;
const STEPS: [&str; 3] = [
    r#"{ questionnaire = "items.csv", senses = ["camera"] }"#,
    r#"{ round = "checkers", offer_stop_after = "1s", senses = ["camera", "camera_recording"] }"#,
    r#"{ round = "campfire", length = "1m", senses = ["camera"] }"#,
];

fn study(step: &str) -> Arc<Study> {
    let driver = if step.contains("campfire") { "agent.play.by = 'nobody'" } else { "" };
    let manifest = format!(
        "format = 1\ntitle = 'Fuzz'\nsenses.chat = true\ngame.first = 'participant'\nagent.smile_back = true\n\
         agent.comments.libraries = ['lines.xml']\n{driver}\n\
         steps = [{{ devices = {{ camera = 'required', camera_recording = 'optional' }} }}, {step}]"
    );
    let items =
        "item,text,type,min,max\na,A {{session_code}},number,,\nb,B {{a}},text,,\nc,C {{b}},slider,0,1";
    let lines = r#"<comment madeBy="agent"><content>Well.</content><response>Yes.</response></comment>"#;
    let files = [("study.toml", &*manifest), ("items.csv", items), ("lines.xml", lines)];
    let files = BTreeMap::from(files.map(|(name, text)| (name.into(), text.into())));
    let checked = Study::restore(&StudySource { files, overrides: Vec::new() });
    checked.value.unwrap_or_else(|| panic!("{:?}", checked.faults)).into()
}

pub fn converse(bytes: &[u8]) {
    static STUDIES: LazyLock<[Arc<Study>; 3]> = LazyLock::new(|| STEPS.map(study));
    let action = |line| match serde_json::from_slice(line) {
        Ok(ClientMessage::Input { action, .. }) => Some(action),
        _ => None,
    };
    let actions: Vec<_> = bytes.split(|&byte| byte == b'\n').filter_map(action).take(MOST_MESSAGES).collect();
    for study in STUDIES.iter().filter(|_| !actions.is_empty()) {
        let allow = [Device::Camera, Device::CameraRecording]
            .map(|device| Action::Device { device, state: DeviceState::Working });
        let mut session = begin(study);
        for action in allow.iter().chain(&[Action::Continue]).chain(&actions) {
            let at = session.now() + Millis(600);
            while let Some(due) = session.next_deadline().filter(|&due| due <= at) {
                give(&mut session, due, &Input::Deadline);
            }
            let step = session.step();
            give(&mut session, at, &Input::Act { seat: Seat(0), step, action: action.clone() });
            session.view(Seat(0));
            session.frame(Seat(0));
        }
    }
}

fn begin(study: &Arc<Study>) -> Session {
    let (session, version, hash, preview, parameters, language, display, members) = Default::default();
    let seats = vec![Role::Participant, Role::Agent];
    let start = Start {
        session,
        seed: 1,
        seats,
        version,
        study: hash,
        preview,
        parameters,
        language,
        display,
        members,
    };
    Session::start(Arc::clone(study), &start).expect("it has its seats").0
}

/// Whatever is taken must also read back from the log, or one message would spoil a whole export.
fn give(session: &mut Session, at: Millis, input: &Input) {
    if let Ok(handled) = session.handle(at, input) {
        let stored = serde_json::to_string(&(input, &handled.events)).expect("the log takes it");
        assert_eq!(serde_json::from_str(&stored).ok(), Some((input.clone(), handled.events)), "{stored}");
    }
    if let Some((job, work)) = session.pending_jobs().first().cloned() {
        let result = match work {
            Job::Annotate { table, notation, .. } => {
                table.annotate(&notation).map(JobResult::Annotation).into_iter().next()
            }
            Job::ChooseMove { table, level, plot, seed } => {
                tablemate_agent::choose_move(&table, level, plot.as_ref(), seed)
                    .map(JobResult::Move)
                    .into_iter()
                    .next()
            }
            Job::Speak { text, .. } => Some(JobResult::Speech(SpeechTiming::estimate(&text))),
        };
        let result = result.expect("a session asks only for what can be done");
        give(session, at, &Input::JobDone { job, result });
    }
}
