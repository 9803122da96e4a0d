//! Who may take part, how many, and where each is sent afterwards.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tablemate_agent::Rule;
use ts_rs::TS;

use crate::files::Page;
use crate::{Display, Exit, Millis, Rebuff, Status};

/// In a stratum's rule, the language that the session is in.
pub(crate) const LANGUAGE: &str = "language";
/// The stratum of those who meet no rule.
pub(crate) const OTHERS: &str = "others";
pub(crate) const OWN_CODE: &str = "{{session_code}}";
const LONGEST_ID: usize = 100;
const MTURK_PREVIEW: &str = "ASSIGNMENT_ID_NOT_AVAILABLE";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Links {
    #[default]
    Open,
    Prolific,
    Sona,
    Mturk,
    SingleUse,
    Kiosk,
}

impl Links {
    pub const NAMED: [(&str, Self); 6] = [
        ("open", Self::Open),
        ("prolific", Self::Prolific),
        ("sona", Self::Sona),
        ("mturk", Self::Mturk),
        ("single_use", Self::SingleUse),
        ("kiosk", Self::Kiosk),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub(crate) fn usual_id_parameter(self) -> Option<&'static str> {
        match self {
            Self::Open | Self::Kiosk => None,
            Self::Prolific => Some("PROLIFIC_PID"),
            Self::Sona => Some("id"),
            Self::Mturk => Some("workerId"),
            Self::SingleUse => Some("key"),
        }
    }

    fn submission_parameter(self) -> Option<&'static str> {
        match self {
            Self::Prolific => Some("SESSION_ID"),
            Self::Mturk => Some("assignmentId"),
            _ => None,
        }
    }
}

/// Who someone is outside Tablemate. It is never logged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Identity {
    pub links: Links,
    pub id: String,
    /// The recruiter's name for this one participation.
    pub submission: Option<String>,
}

impl Identity {
    pub fn is_id(text: &str) -> bool {
        (1..=LONGEST_ID).contains(&text.len())
            && text.starts_with(|first: char| first.is_ascii_alphanumeric())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.@".contains(&byte))
    }
}

#[derive(Debug)]
pub struct Stratum {
    pub name: String,
    pub places: Option<u64>,
    pub(crate) rule: Rule,
}

/// What a session asks of the store when it is assigned.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Claim {
    /// Empty in a study without strata.
    pub stratum: String,
    pub places: Option<u64>,
    pub places_in_stratum: Option<u64>,
    /// For how long an unfinished session keeps its place after its last input. Without one, for ever.
    pub kept_for: Option<Millis>,
}

#[derive(Debug)]
pub struct Recruitment {
    pub links: Links,
    pub id_parameter: Option<String>,
    pub places: Option<u64>,
    pub strata: Vec<Stratum>,
    pub place_kept_for: Millis,
    /// The least that a participant's screen must offer.
    pub display: Option<Display>,
    pub attention_failures_allowed: Option<u32>,
    pub(crate) closing: Option<Arc<Page>>,
    /// The one without a status is for every other outcome.
    pub(crate) exits: Vec<(Option<Status>, Exit)>,
}

impl Default for Recruitment {
    fn default() -> Self {
        let (links, id_parameter, places, strata, display, attention_failures_allowed, closing, exits) =
            Default::default();
        let place_kept_for = Millis(30 * 60 * 1000);
        Self {
            links,
            id_parameter,
            places,
            strata,
            place_kept_for,
            display,
            attention_failures_allowed,
            closing,
            exits,
        }
    }
}

impl Recruitment {
    /// Nothing for a link that is open to anyone. A single-use link's key has yet to be looked up.
    pub fn identify(&self, query: &BTreeMap<String, String>) -> Result<Option<Identity>, Rebuff> {
        let given = |wanted: &str| {
            query.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.trim())
        };
        let submission = self.links.submission_parameter().and_then(given);
        match (self.links, &self.id_parameter) {
            (Links::Kiosk, _) => Err(Rebuff::Kiosk),
            _ if submission == Some(MTURK_PREVIEW) => Err(Rebuff::NotAccepted),
            (_, None) => Ok(None),
            (links, Some(parameter)) => {
                let is_survey_code =
                    |id: &str| (2..=7).contains(&id.len()) && id.bytes().all(|it| it.is_ascii_digit());
                let id = given(parameter)
                    .filter(|id| Identity::is_id(id) && (links != Links::Sona || is_survey_code(id)));
                let submission = submission.filter(|it| Identity::is_id(it)).map(String::from);
                Ok(Some(Identity { links, id: id.ok_or(Rebuff::NoId)?.into(), submission }))
            }
        }
    }

    /// What follows the study's address in the link that the recruiter is given, and fills in.
    pub fn link_query(&self) -> String {
        let Some(name) = &self.id_parameter else { return String::new() };
        match self.links {
            Links::Prolific => {
                format!(
                    "?{name}={{{{%PROLIFIC_PID%}}}}&STUDY_ID={{{{%STUDY_ID%}}}}&SESSION_ID={{{{%SESSION_ID%}}}}"
                )
            }
            Links::Sona => format!("?{name}=%SURVEY_CODE%"),
            Links::Mturk | Links::Kiosk => String::new(),
            Links::Open | Links::SingleUse => format!("?{name}="),
        }
    }

    pub fn has_quota(&self) -> bool {
        self.places.is_some() || self.strata.iter().any(|stratum| stratum.places.is_some())
    }

    pub fn exit(&self, status: Status, session_code: &str) -> Option<Exit> {
        let of = |wanted| self.exits.iter().find(|(outcome, _)| *outcome == wanted);
        let (_, exit) = of(Some(status)).or(of(None).filter(|_| status != Status::Complete))?;
        let filled = |text: &Option<String>| Some(text.as_ref()?.replace(OWN_CODE, session_code));
        Some(Exit { code: filled(&exit.code), url: filled(&exit.url) })
    }
}
