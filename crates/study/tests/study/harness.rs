use std::collections::BTreeMap;
use std::sync::Arc;

use tablemate_agent::choose_move;
use tablemate_bml::SpeechTiming;
use tablemate_games::Level;
use tablemate_study::*;

pub const HEAD: &str = "format = 1\ntitle = \"Test\"\n";
pub const ONE: Seat = Seat(0);

pub const LIBRARY: &str = r#"
<comment madeBy="agent" competitiveness="0.2"><content>A remark of some length, to fill the air.</content>
  <response>Yes.</response><response>No.</response></comment>
<comment madeBy="agent" competitiveness="0.8" face="grin"><content>Another.</content><response>Well.</response></comment>
<comment madeBy="agent" tags="agentWon"><content>I won.</content><response>You did.</response></comment>
<comment madeBy="human"><content>Hello.</content><response>Hello to you as well, my friend.</response></comment>
<comment madeBy="human"><content>Nice day.</content><response>Is it?</response></comment>"#;

pub const THREE_CONDITIONS: &str = r#"
[agent]
comments.libraries = ["lines.xml"]
[conditions]
hidden_one = { agent.visible = false, agent.comments.enabled = false }
silent_one = { agent.comments.enabled = false }
chatty_one = {}
[[steps]]
consent = "consent.md"
[[steps]]
each_condition = "fixed"
steps = [{ round = "checkers", offer_stop_after = "2m" }, { questionnaire = "rating.csv" }]
"#;

/// `study.toml` gets [`HEAD`], and the folder some usual files, unless they are given.
pub fn folder(manifest: &str, files: &[(&str, &str)]) -> BTreeMap<String, Vec<u8>> {
    let manifest = format!("{HEAD}{manifest}");
    let usual = [
        ("study.toml", manifest.as_str()),
        ("consent.md", "Agree?"),
        ("debriefing.md", "Why we asked."),
        ("page.md", "A page."),
        ("lines.xml", LIBRARY),
        ("rating.csv", "item,text,scale\nfun_1,It was fun.,secret_scale"),
    ];
    usual.iter().chain(files).map(|(path, text)| (path.to_string(), text.as_bytes().into())).collect()
}

/// Takes any Piper file and the default voices. English ones say only ASCII.
struct FewVoices;

impl Voices for FewVoices {
    fn check_voice(&self, name: &str, language: &str) -> Result<(), String> {
        let usual = default_voice(language).unwrap_or_default();
        if name == usual || name.ends_with(".onnx") {
            Ok(())
        } else {
            Err(format!("did you mean `{usual}`?"))
        }
    }

    fn check_line(&self, line: &SpokenLine) -> Result<(), String> {
        if line.language == "en" && !line.text.is_ascii() { Err("not English".into()) } else { Ok(()) }
    }
}

pub fn check(manifest: &str, files: &[(&str, &str)], overrides: &[&str]) -> Checked<Study> {
    let overrides: Vec<String> = overrides.iter().map(ToString::to_string).collect();
    Study::load(&folder(manifest, files), &overrides, &FewVoices)
}

pub fn load(manifest: &str, files: &[(&str, &str)], overrides: &[&str]) -> Arc<Study> {
    let checked = check(manifest, files, overrides);
    Arc::new(checked.value.unwrap_or_else(|| panic!("{:#?}", checked.faults)))
}

pub fn start_of(seed: u64, seats: &[Role], preview: Option<&str>) -> Start {
    let (session, preview) = (format!("s{seed}"), preview.map(String::from));
    Start {
        display: None,
        session,
        seed,
        seats: seats.into(),
        version: "test".into(),
        study: "test".into(),
        preview,
        parameters: BTreeMap::new(),
        language: None,
        members: Vec::new(),
    }
}

/// A session whose jobs finish at once and whose log is kept.
pub struct Run {
    pub session: Session,
    pub log: Vec<(Millis, Input, Handled)>,
    pub cell: usize,
}

impl Run {
    pub fn new(study: &Arc<Study>) -> Self {
        Self::from(study, start_of(1, &[Role::Participant, Role::Agent], None), 0)
    }

    pub fn preview(study: &Arc<Study>, condition: &str, seed: u64) -> Self {
        Self::from(study, start_of(seed, &[Role::Participant, Role::Agent], Some(condition)), 0)
    }

    pub fn from(study: &Arc<Study>, start: Start, cell: usize) -> Self {
        let (session, handled) = Session::start(Arc::clone(study), &start).unwrap();
        let mut run = Self { session, log: vec![(Millis::ZERO, Input::Start(start), handled)], cell };
        run.settle();
        run
    }

    pub fn give(&mut self, at: Millis, input: Input) -> Result<(), Refusal> {
        let handled = self.session.handle(at, &input)?;
        self.log.push((at, input, handled));
        Ok(())
    }

    pub fn finish_job(&mut self, index: usize) {
        let (job, work) = self.session.pending_jobs()[index].clone();
        let result = match work {
            Job::Annotate { table, notation, .. } => {
                JobResult::Annotation(table.annotate(&notation).unwrap())
            }
            Job::ChooseMove { table, level, plot, seed } => {
                JobResult::Move(choose_move(&table, level, plot.as_ref(), seed).unwrap())
            }
            Job::Speak { text, .. } => JobResult::Speech(SpeechTiming::estimate(&text)),
        };
        self.give(self.session.now(), Input::JobDone { job, result }).unwrap();
    }

    pub fn settle(&mut self) {
        if self.session.awaits_assignment() {
            let cell = self.session.study().cells()[self.cell].clone();
            self.give(self.session.now(), Input::Assign { cell }).unwrap();
        }
        while !self.session.pending_jobs().is_empty() {
            self.finish_job(0);
        }
    }

    pub fn act_as(&mut self, seat: Seat, delay: u64, action: Action) -> Result<(), Refusal> {
        let at = self.session.now() + Millis(delay);
        while self.session.next_deadline().is_some_and(|due| due <= at) {
            self.tick();
        }
        self.give(at, Input::Act { seat, step: self.session.view(seat).step, action })?;
        self.settle();
        Ok(())
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) {
        self.act_as(ONE, 0, action).unwrap();
    }

    #[track_caller]
    pub fn agree(&mut self) {
        self.act(Action::Consent { agree: true });
    }

    /// Passes a device check that asks for these and for nothing else.
    #[track_caller]
    pub fn allow(&mut self, devices: &[Device]) {
        devices.iter().for_each(|&device| self.act(Action::Device { device, state: DeviceState::Working }));
        self.act(Action::Continue);
    }

    pub fn wait(&mut self) {
        while self.session.next_deadline().is_some() {
            self.tick();
        }
    }

    /// With the time at which each was logged.
    pub fn said(&self, source: LineSource) -> Vec<(Millis, &Utterance)> {
        let lines = self
            .events()
            .filter_map(|(at, event)| if let Event::Said(line) = event { Some((at, line)) } else { None });
        lines.filter(|(_, line)| line.source == source).collect()
    }

    pub fn tick(&mut self) {
        self.give(self.session.next_deadline().expect("a deadline"), Input::Deadline).unwrap();
        self.settle();
    }

    pub fn screen(&self) -> Screen {
        self.session.view(ONE).screen
    }

    #[track_caller]
    pub fn html(&self) -> String {
        match self.screen() {
            Screen::Page { html } | Screen::Consent { html } => html.trim().into(),
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn items(&self) -> Vec<ItemView> {
        let Screen::Questionnaire { items, .. } = self.screen() else { panic!("{:?}", self.screen()) };
        items
    }

    /// Answers the item with this text: with a number if the value is one.
    pub fn answer(&mut self, text: &str, value: &str) -> Result<(), Refusal> {
        let item =
            self.items().iter().find(|item| item.text == text).unwrap_or_else(|| panic!("no {text}")).key;
        let value = Some(value.parse().map_or_else(|_| Answer::Text(value.into()), Answer::Number));
        self.act_as(ONE, 0, Action::Answer { item, value })
    }

    #[track_caller]
    pub fn round(&self) -> RoundView {
        let Screen::Round(round) = self.screen() else { panic!("{:?}", self.screen()) };
        *round
    }

    pub fn first_legal_move(&self) -> Action {
        let RoundView { ply, board, .. } = self.round();
        Action::Move { ply, notation: board.moves()[0].into() }
    }

    /// Plays to the end of the round at this level, letting the agent finish and passing over its menus.
    pub fn play_out(&mut self, level: Level, seed: u64) {
        loop {
            match self.round() {
                _ if self.session.next_deadline().is_some() => self.tick(),
                RoundView { can_continue: true, .. } => return,
                RoundView { menu: Some(MenuView { id, your_turn: true, .. }), .. } => {
                    self.act(Action::Say { menu: id, option: None })
                }
                RoundView { ply, .. } => {
                    let notation = self.session.suggest_move(level, seed * 1000 + u64::from(ply)).unwrap();
                    self.act_as(ONE, 2000, Action::Move { ply, notation }).unwrap();
                }
            }
        }
    }

    pub fn events(&self) -> impl Iterator<Item = (Millis, &Event)> {
        self.log.iter().flat_map(|(at, _, handled)| handled.events.iter().map(|event| (*at, event)))
    }

    /// The session rebuilt from its last checkpoint, which must repeat every later event.
    pub fn resumed(&self) -> Session {
        let from = self.log.iter().rposition(|(.., handled)| handled.checkpoint.is_some()).unwrap();
        let (at, _, handled) = &self.log[from];
        let stored = serde_json::from_str(&handled.checkpoint.as_ref().unwrap().to_string()).unwrap();
        let mut session = Session::resume(Arc::clone(self.session.study()), &stored, *at).unwrap();
        for (at, input, handled) in &self.log[from + 1..] {
            let stored = serde_json::from_str(&serde_json::to_string(input).unwrap()).unwrap();
            assert_eq!(&session.handle(*at, &stored).unwrap(), handled);
        }
        session
    }

    pub fn logged(&self, event: &Event) -> bool {
        self.events().any(|(_, logged)| logged == event)
    }
}

#[track_caller]
pub fn assert_faults(checked: Checked<Study>, expected: &[(&str, &str)]) {
    let found: Vec<String> = checked.faults.iter().map(ToString::to_string).collect();
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (fault, (place, cause)) in found.iter().zip(expected) {
        assert!(
            fault.starts_with(&format!("{place}: ")) && fault.contains(cause),
            "{fault}\nis not {place}: {cause}"
        );
    }
    assert_eq!(checked.value.is_none(), checked.faults.iter().any(|fault| fault.severity == Severity::Error));
}
