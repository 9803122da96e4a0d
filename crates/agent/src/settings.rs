use std::collections::BTreeMap;
use std::sync::Arc;

use tablemate_abl::Program;
use tablemate_bml::Millis;
use tablemate_games::GameKind;
use tablemate_world::Feature;

use crate::{
    CommentSettings, Cue, Lifelike, Line, Mannerisms, Personality, PlaySettings, ReplyRule, Rule, Scenario,
    SceneRules, Script, SpeechSettings, Topic, WizardSettings,
};

#[derive(Debug, Clone)]
pub struct AgentSettings {
    pub name: String,
    pub visible: bool,
    /// Whether the gestures and passing postures of its lines are shown.
    pub gestures: bool,
    /// The lexemes of the posture that it rests in.
    pub posture: Option<String>,
    pub subtitles: bool,
    pub lifelike: Lifelike,
    pub comments: CommentSettings,
    /// Empty if it does not reply.
    pub replies: Vec<Arc<ReplyRule>>,
    pub reactions: Reactions,
    /// Whether its head follows the participant's while it looks ahead.
    pub follows_face: bool,
    /// For [`pick_scenario`](crate::pick_scenario).
    pub scenarios: Vec<(Option<Rule>, Option<Arc<Scenario>>)>,
    /// Without one, it moves only as its lines say.
    pub personality: Option<Personality>,
    pub mannerisms: Arc<Mannerisms>,
    pub affect: AffectSettings,
    /// Whether the four cues of distrust are shown, if that is not left to the personality.
    pub distrust_cues: Option<bool>,
    /// A scene needs both of these.
    pub program: Option<Arc<Program>>,
    pub script: Option<Arc<Script>>,
    pub wizard: Option<WizardSettings>,
    pub foresight: Option<Arc<crate::Foresight>>,
    pub speech: SpeechSettings,
    /// These two are for a real-time game.
    pub topics: Vec<Arc<Topic>>,
    pub play: PlaySettings,
}

#[derive(Debug, Clone, Copy)]
pub struct AffectSettings {
    pub enabled: bool,
    /// Whether it rises while the agent waits for the participant.
    pub while_waiting: bool,
}

/// Where the agent is.
#[derive(Debug, Clone)]
pub enum Venue {
    Table(GameKind),
    Scene(SceneRules),
    /// A real-time game with these features.
    World(Arc<[Feature]>),
}

impl Default for AgentSettings {
    fn default() -> Self {
        Self {
            name: "Robot".into(),
            visible: true,
            gestures: true,
            posture: None,
            subtitles: true,
            lifelike: Lifelike::default(),
            comments: CommentSettings::default(),
            replies: Vec::new(),
            reactions: Reactions::default(),
            follows_face: false,
            scenarios: Vec::new(),
            personality: None,
            mannerisms: Arc::default(),
            affect: AffectSettings { enabled: true, while_waiting: true },
            distrust_cues: None,
            program: None,
            script: None,
            wizard: None,
            foresight: None,
            speech: SpeechSettings::default(),
            topics: Vec::new(),
            play: PlaySettings::default(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Reactions {
    /// BML behaviors that have passed [`check_movement`](crate::check_movement).
    pub movements: BTreeMap<Cue, String>,
    /// The least time between two reactions to the same cue, with or without words.
    pub every: Millis,
}

impl Reactions {
    /// It starts a moment late, as a person's does.
    pub const SMILE_BACK: &str =
        r#"<faceLexeme lexeme="smile" start="0.2" attackPeak="0.7" relax="2.2" end="3"/>"#;
}

impl Default for Reactions {
    fn default() -> Self {
        Self { movements: BTreeMap::new(), every: Millis(8000) }
    }
}

impl AgentSettings {
    /// Every line that the agent could say there.
    pub fn lines(&self, venue: &Venue) -> Vec<&Line> {
        let script = self.script.iter();
        let mut lines = match venue {
            Venue::Table(game) => {
                let scenarios = self.scenarios.iter().flat_map(|(_, scenario)| scenario);
                let favors = scenarios.flat_map(|scenario| &scenario.stages).map(|stage| &stage.favor);
                let mut lines = self.comments.agent_lines(game, &favors.collect::<Vec<_>>());
                lines.extend(script.flat_map(|script| &script.asides).flat_map(|aside| &aside.wordings));
                lines
            }
            Venue::Scene(_) => script.flat_map(|script| script.lines()).collect(),
            Venue::World(_) if !self.play.may_appear() => return Vec::new(),
            Venue::World(_) => {
                let asides = script.flat_map(|script| &script.asides).flat_map(|aside| &aside.wordings);
                self.topics.iter().flat_map(|topic| &topic.lines).chain(asides).collect()
            }
        };
        if !matches!(venue, Venue::Scene(SceneRules { questions: false, .. })) {
            lines.extend(self.answers());
        }
        lines
    }

    /// A line that both the keywords and the wizard have comes twice.
    pub fn answers(&self) -> impl Iterator<Item = &Line> {
        let responses = self.wizard.iter().flat_map(|wizard| &wizard.responses);
        self.replies.iter().flat_map(|rule| &rule.lines).chain(responses.flat_map(|response| &response.lines))
    }

    /// Lines up to this priority are spoken.
    pub fn threshold(&self, venue: &Venue) -> f64 {
        let usual = if matches!(venue, Venue::World(_)) { SpeechSettings::USUAL_THRESHOLD } else { 3.0 };
        self.speech.threshold.unwrap_or(usual)
    }

    pub fn is_seen(&self, venue: &Venue) -> bool {
        self.visible && (self.play.may_appear() || !matches!(venue, Venue::World(_)))
    }

    pub fn talks(&self) -> bool {
        self.comments.enabled
            || !self.topics.is_empty()
            || !self.replies.is_empty()
            || self.script.is_some()
            || self.wizard.is_some()
    }
}
