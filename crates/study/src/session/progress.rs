//! What a session carries from one step to the next. Stored as the checkpoint that begins each step.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tablemate_agent::Memory;

use super::group::Group;
use crate::{Answer, Cell, Device, Role, Seat, Start, Status};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Progress {
    pub session: String,
    pub seed: u64,
    pub seats: Vec<Role>,
    pub preview: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub cell: Option<Cell>,
    /// The index of the current step in the study's plan.
    pub cursor: usize,
    /// How many steps have been entered.
    pub step: u32,
    /// The participants to whom the current step applies.
    pub seats_in_step: BTreeSet<Seat>,
    /// For each seat, the latest answer to each item.
    pub answers: Vec<BTreeMap<String, Answer>>,
    /// For each seat, the devices that work, and whether each is required. Empty before the first is answered for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub devices: Vec<BTreeMap<Device, bool>>,
    /// What was known of the player when their first round began, by which scenarios are picked.
    pub social_attributes: Option<BTreeMap<String, Answer>>,
    pub memory: Memory,
    /// The name of whoever is in the wizard's seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wizard: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Group>,
    /// For someone who is back from a group, the first step of the plan that they did not come to in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unreached: Option<usize>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub failed_checks: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_paused: bool,
    /// Set once the session has ended.
    pub status: Option<Status>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "version")]
enum Checkpoint {
    #[serde(rename = "1")]
    V1(Progress),
}

#[derive(Debug, thiserror::Error)]
pub enum UnusableCheckpoint {
    #[error("the checkpoint cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("the checkpoint is in a language that its study lacks")]
    Language,
}

impl Progress {
    pub fn new(start: &Start) -> Self {
        let brought =
            |seat: usize| start.members.get(seat).map_or(&start.parameters, |member| &member.answers).clone();
        Self {
            session: start.session.clone(),
            seed: start.seed,
            seats: start.seats.clone(),
            preview: start.preview.is_some(),
            language: start.language.clone(),
            cell: None,
            cursor: 0,
            step: start.members.iter().map(|member| member.step).max().unwrap_or(0),
            seats_in_step: BTreeSet::new(),
            answers: (0..start.seats.len()).map(brought).collect(),
            devices: start.members.iter().map(|member| member.devices.clone()).collect(),
            group: Group::of(&start.members),
            unreached: None,
            social_attributes: None,
            memory: Memory::default(),
            wizard: None,
            failed_checks: 0,
            is_paused: false,
            status: None,
        }
    }

    pub fn checkpoint(&self) -> serde_json::Value {
        serde_json::to_value(Checkpoint::V1(self.clone())).expect("progress holds only what JSON can")
    }

    pub fn from_checkpoint(checkpoint: &serde_json::Value) -> Result<Self, UnusableCheckpoint> {
        let Checkpoint::V1(progress) = Checkpoint::deserialize(checkpoint)?;
        Ok(progress)
    }

    pub fn seats_of(&self, wanted: Role) -> impl Iterator<Item = Seat> {
        (0..=u8::MAX)
            .zip(&self.seats)
            .filter(move |(_, role)| **role == wanted)
            .map(|(number, _)| Seat(number))
    }

    /// Those who have not left its group.
    pub fn participants(&self) -> impl Iterator<Item = Seat> {
        let person = |seat: &Seat| self.group.as_ref()?.people.get(usize::from(seat.0));
        self.seats_of(Role::Participant)
            .filter(move |seat| person(seat).is_none_or(|person| person.homecoming.is_none()))
    }
}
