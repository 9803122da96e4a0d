//! One person's way through the study, alone or as a member of a group.

use jiff::Timestamp;
use tablemate_store::SessionRecord;
use tablemate_study::{Levels, Millis, Parting, Seat, Start, Status};

use super::{Condition, Presence, logged_name};

/// Begins the reason for an exclusion that no declared rule made.
pub const BY_RESEARCHER: &str = "by the researcher: ";

pub struct Person {
    /// The id of the session in the data: their group's, if they had one.
    pub session: String,
    /// Of their own log.
    pub record: SessionRecord,
    pub seat: Seat,
    /// 1 for someone who was never grouped.
    pub group_size: usize,
    pub start: Option<Start>,
    pub language: Option<String>,
    /// Nothing while they are unfinished.
    pub status: Option<Status>,
    /// Later than 0 only for a member of a group in which someone else began earlier.
    pub began: Millis,
    /// At the debriefing or, if they never came to it, at their last input.
    pub ended: Millis,
    /// Made of the between-subjects levels alone.
    pub condition: Condition,
    /// As it was met, or would have been.
    pub order: Vec<String>,
    /// Whether they chose the condition to begin with.
    pub chose_first: bool,
    /// The options of the rotations, for each of their steps.
    pub dealt: Vec<Levels>,
    /// Nothing if the session has no seat for a wizard.
    pub wizard: Option<Presence>,
    pub wizard_wait: Option<Millis>,
    pub consent: Option<bool>,
    pub consent_versions: Vec<String>,
    pub reconnects: u32,
    /// How long the page was out of sight before the debriefing. Nothing if no browser reported.
    pub hidden: Option<Millis>,
    pub body_failed: bool,
    /// Nothing if they never came to a lobby.
    pub lobby_wait: Option<Millis>,
    /// When and how they left their group.
    pub parted: Option<(Millis, Parting)>,
    /// The researcher's reason or, for someone who completed the study, the first declared exclusion that they meet.
    pub excluded: Option<String>,
    pub stratum: Option<String>,
    /// How many attention checks they met, and how many of those they failed.
    pub attention: (usize, usize),
    /// The sum of what their choices pay. Nothing if none pays.
    pub earnings: Option<f64>,
    pub pauses: u32,
    pub steps_skipped: u32,
    pub restarts: u32,
    /// Their group under each declared split.
    pub groups: Vec<(String, String)>,
}

impl Person {
    pub(super) fn new(record: SessionRecord, seat: Seat) -> Self {
        Self {
            session: record.id.clone(),
            record,
            seat,
            group_size: 1,
            start: None,
            language: None,
            status: None,
            began: Millis::ZERO,
            ended: Millis::ZERO,
            condition: Condition::default(),
            order: Vec::new(),
            chose_first: false,
            dealt: Vec::new(),
            wizard: None,
            wizard_wait: None,
            consent: None,
            consent_versions: Vec::new(),
            reconnects: 0,
            hidden: None,
            body_failed: false,
            lobby_wait: None,
            parted: None,
            excluded: None,
            stratum: None,
            attention: (0, 0),
            earnings: None,
            pauses: 0,
            steps_skipped: 0,
            restarts: 0,
            groups: Vec::new(),
        }
    }

    pub fn duration(&self) -> Millis {
        self.ended.since(self.began)
    }

    pub fn status_name(&self) -> String {
        self.status.map_or_else(|| "unfinished".into(), logged_name)
    }

    pub fn started(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.record.created_ms).ok()
    }

    /// The condition that was previewed, if the session skipped the rest of the study.
    pub fn preview(&self) -> Option<&str> {
        self.start.as_ref()?.preview.as_deref()
    }
}
