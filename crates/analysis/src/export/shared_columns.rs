//! The columns that tell, in every table, whose row it is and where in the study it arose.

use itertools::Itertools;
use tablemate_store::SessionKind;
use tablemate_study::{Levels, Personality};

use super::column::{Column, column};
use crate::session::{Archive, Person, Step};

pub const SEAT: &str = "Tells apart the people in a session, from 0.";
/// Between the members of a list, as between a questionnaire's options.
pub const AND: &str = " | ";

/// The factors and rotations that get a column. Their prefixes keep them from any other column's name.
pub struct Factors {
    /// A lone factor named `condition` would only repeat that column, and is left out.
    factors: Vec<String>,
    rotations: Vec<String>,
}

impl Factors {
    pub fn of(archive: &Archive) -> Self {
        let outlines = archive.versions().map(|(_, outline)| outline).collect_vec();
        let crossed = outlines.iter().map(|outline| &outline.factors);
        let crossed = crossed.filter(|factors| !matches!(&factors[..], [only] if only.name == "condition"));
        let rotations = outlines.iter().flat_map(|outline| &outline.rotations);
        Self {
            factors: crossed.flatten().map(|factor| factor.name.clone()).unique().collect(),
            rotations: rotations.map(|rotation| rotation.name.clone()).unique().collect(),
        }
    }

    pub fn columns<Row: 'static>(&self, levels: fn(&Row) -> &Levels) -> impl Iterator<Item = Column<Row>> {
        self.factors.iter().cloned().map(move |factor| {
            let description =
                format!("The level of the factor `{factor}`. Empty where none applies to the row.");
            column(&format!("factor_{factor}"), &description, move |row| levels(row).get(&factor).cloned())
        })
    }

    pub fn rotation_columns<Row: 'static>(
        &self,
        dealt: fn(&Row) -> &Levels,
    ) -> impl Iterator<Item = Column<Row>> {
        self.rotations.iter().cloned().map(move |rotation| {
            let description = format!(
                "The option of the rotation `{rotation}` that was dealt to the row's condition. Empty where none was."
            );
            column(&format!("rotation_{rotation}"), &description, move |row| dealt(row).get(&rotation).cloned())
        })
    }

    /// A session meets every option of a rotation, so its own row has their order.
    pub fn rotation_orders(&self) -> impl Iterator<Item = Column<Person>> {
        self.rotations.iter().cloned().map(|rotation| {
            let description = format!(
                "The options of the rotation `{rotation}` in the order met, as far as the session got, joined by `>`."
            );
            column(&format!("rotation_{rotation}"), &description, move |person: &Person| {
                person.dealt.iter().filter_map(|options| options.get(&rotation)).unique().join(">")
            })
        })
    }

    /// What leads each table whose rows arise in a step.
    pub fn step_context(&self) -> (Vec<Column<Person>>, Vec<Column<Step>>) {
        let mut of_step = vec![column(
            "condition",
            "The condition in force. Outside `each_condition`, and before assignment, it is made of the \
             session's between-subjects levels alone, and is empty if there are none.",
            |step: &Step| step.condition.name.clone(),
        )];
        of_step.extend(self.columns(|step: &Step| &step.condition.levels));
        of_step.extend(self.rotation_columns(|step: &Step| &step.rotations));
        of_step.extend([
            column(
                "position",
                "The condition's place in the session's order, from 1. Empty outside `each_condition`.",
                |step: &Step| step.position,
            ),
            step_number(),
            column(
                "step_seat",
                "In a group, the seat of the member who took this step alone, since two members' steps can have one \
                 number. Empty for a step taken together, and without a group.",
                |step: &Step| step.owner,
            ),
            column(
                "restarted",
                "Whether the step was given up after an upgrade or a fault, and begun again under the next number. \
                 The report leaves such a step out.",
                |step: &Step| step.was_restarted,
            ),
            column(
                "showing",
                "Counts, from 1, the times that the session met this game, scene or questionnaire in this \
                 condition. It tells a pre-test from a post-test.",
                |step: &Step| step.showing,
            ),
        ]);
        (identity(), of_step)
    }
}

pub fn step_number() -> Column<Step> {
    column(
        "step",
        "Counts the steps that this session was shown, so a step's number can differ between sessions.",
        |step: &Step| step.number,
    )
}

pub fn personality_columns<Row: 'static>(of: fn(&Row) -> Option<Personality>) -> [Column<Row>; 2] {
    let description = |name| {
        format!("The {name} that the agent was given, from 0 to 1: no rating. Empty without a personality.")
    };
    [
        column("warmth", &description("warmth"), move |row| of(row).map(|given| given.warmth)),
        column("competence", &description("competence"), move |row| of(row).map(|given| given.competence)),
    ]
}

pub fn identity() -> Vec<Column<Person>> {
    vec![
        column(
            "session",
            "The session's id, which joins the tables. A group's members share one.",
            |person: &Person| person.session.clone(),
        ),
        column("study", "The name of the study's folder.", |person: &Person| {
            person.record.study_name.clone()
        }),
        column("simulated", "Whether a script took part in place of a person.", |person: &Person| {
            person.record.kind == SessionKind::Simulated
        }),
        column("pilot", "Whether a person was only trying the study out.", |person: &Person| {
            person.record.kind == SessionKind::Pilot
        }),
        column(
            "status",
            "How the study ended for the row's person: `complete`, `declined`, `withdrawn`, `screened_out`, `no_device` \
             for want of a required device or screen, `no_partner` if nobody came to the lobby in time, `dropped_out` if their \
             group gave up waiting for them, `failed_attention`, `full` if no place was free, or `excluded` if the \
             researcher ended it. If abandoned or still running, it is `unfinished`. A group's row that is no \
             one person's is `complete` if any member is, or else `unfinished` if any is, or else as for seat 0.",
            Person::status_name,
        ),
    ]
}
