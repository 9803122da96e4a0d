//! The table with a row for each participant.

use std::collections::BTreeSet;

use tablemate_study::Display;

use super::column::{Column, Table, column};
use super::shared_columns::{AND, Factors, SEAT, identity};
use crate::session::{Person, logged_name};

fn recruiting_columns() -> [Column<Person>; 10] {
    fn of_display(name: &str, what: &str, value: fn(Display) -> u32) -> Column<Person> {
        let description =
            format!("{what}, on arrival. Empty unless the study asks for a screen of some size or speed.");
        column(name, &description, move |person: &Person| person.start.as_ref()?.display.map(value))
    }
    [
        column(
            "stratum",
            "The stratum within which they were assigned. Empty without one.",
            |person: &Person| person.stratum.clone(),
        ),
        column("attention_checks", "How many attention checks they handed in.", |person: &Person| {
            person.attention.0
        }),
        column("attention_failed", "How many of those they failed.", |person: &Person| person.attention.1),
        column("earnings", "The sum of what their choices pay. Empty if none pays.", |person: &Person| {
            person.earnings
        }),
        of_display("screen_width", "The width of their screen in CSS pixels", |it| it.width),
        of_display("screen_height", "Its height", |it| it.height),
        of_display("screen_frame_rate", "The frames a second that their browser drew", |it| it.frame_rate),
        column(
            "pauses",
            "How often the researcher paused the session, which stops its time.",
            |person: &Person| person.pauses,
        ),
        column("steps_skipped", "How often the researcher moved it on from a step.", |person: &Person| {
            person.steps_skipped
        }),
        column(
            "restarts",
            "How often a step was begun again, because an upgrade or a fault kept it from going on.",
            |person: &Person| person.restarts,
        ),
    ]
}

pub fn sessions(factors: &Factors, parameters: &BTreeSet<String>) -> Table {
    let mut columns = identity();
    columns.extend([
        column("seat", SEAT, |person: &Person| person.seat),
        column(
            "participant",
            "The code that the person was told. It differs from `session` only in a group.",
            |person: &Person| person.record.id.clone(),
        ),
        column("excluded", "The researcher's reason for excluding them or, for someone who completed the study, the first of its declared exclusions that they meet. The report leaves them out.", |person: &Person| person.excluded.clone()),
        column("subgroups", "Their group under each split that the study declares, as in `age=older`, joined by `;`.", |person: &Person| {
            person.groups.iter().map(|(split, group)| format!("{split}={group}")).collect::<Vec<_>>().join(";")
        }),
        column("group_size", "How many people share the session: 1 for someone never grouped.", |person: &Person| {
            person.group_size
        }),
        column("lobby_wait_s", "Seconds for which they waited in the lobby. Empty if they never came to one.", |person: &Person| {
            person.lobby_wait.map(|wait| wait.seconds())
        }),
        column(
            "parting",
            "How they left their group: it `finished`, they `left_game` and went on with the study, `withdrew`, \
             `dropped_out`, or were `deserted` with games still to come. Empty if they had no group, or never left it.",
            |person: &Person| person.parted.map(|(_, parting)| logged_name(parting)),
        ),
    ]);
    columns.push(column(
        "condition",
        "The session's between-subjects condition. Empty if there is none, or none was assigned.",
        |person: &Person| person.condition.name.clone(),
    ));
    columns.extend(factors.columns(|person: &Person| &person.condition.levels));
    columns.extend(factors.rotation_orders());
    columns.extend(recruiting_columns());
    columns.extend([
        column(
            "order",
            "The conditions in the order in which they were met, or were to be, joined by `>`.",
            |person: &Person| person.order.join(">"),
        ),
        column(
            "chose_first",
            "Whether the participant chose the first of them, so that it was not assigned.",
            |person: &Person| person.chose_first,
        ),
        column("language", "The language that the study was shown in.", |person: &Person| {
            person.language.clone()
        }),
        column("started", "When the person began, in UTC. Simulated sessions pretend.", Person::started),
        column(
            "began_ms",
            "The same moment in ms of session time. It is 0 except in a group, whose time counts from its earliest \
             member's start.",
            |person: &Person| person.began,
        ),
        column(
            "duration_s",
            "Seconds that the person spent until the debriefing or, if unfinished, until the last input.",
            |person: &Person| person.duration().seconds(),
        ),
        column(
            "wizard",
            "The names of those who sat in the wizard's seat, joined by ` | `. Empty if nobody did.",
            |person: &Person| person.wizard.as_ref().map(|presence| presence.names.join(AND)),
        ),
        column(
            "wizard_s",
            "Seconds of `duration_s` for which a wizard was seated. Empty if the session had no seat for one.",
            |person: &Person| person.wizard.as_ref().map(|presence| presence.seated.seconds()),
        ),
        column(
            "wizard_wait_s",
            "Seconds of `duration_s` for which the participant waited for a wizard before the first step. Empty if \
             none was required.",
            |person: &Person| person.wizard_wait.map(|wait| wait.seconds()),
        ),
        column(
            "consent",
            "Whether every answer to a consent form was yes. Empty if none was answered.",
            |person: &Person| person.consent,
        ),
        column(
            "consent_version",
            "A hash of the consent form as it was shown. Those of several forms are joined by `>`.",
            |person: &Person| person.consent_versions.join(">"),
        ),
        column(
            "reconnects",
            "How often a browser connected again, as after a reload or a dropped connection. Passing into a group \
             and out of it does not count.",
            |person: &Person| person.reconnects,
        ),
        column(
            "hidden_s",
            "Seconds of `duration_s` for which the page was out of sight. Empty if no browser reported, as in a \
             simulated session.",
            |person: &Person| person.hidden.map(|hidden| hidden.seconds()),
        ),
        column("body_failed", "Whether the browser reported that it could not draw the agent.", |person: &Person| {
            person.body_failed
        }),
        column(
            "preview",
            "The condition that was previewed, if the session skipped everything but its rounds.",
            |person: &Person| person.preview().map(str::to_owned),
        ),
        column(
            "study_version",
            "A hash of the study's files and overrides. It changes whenever one of them does.",
            |person: &Person| person.record.study_hash.clone(),
        ),
        column("tablemate_version", "The version of Tablemate that began the session.", |person: &Person| {
            person.start.as_ref().map(|start| start.version.clone())
        }),
        column(
            "seed",
            "The seed of the session's randomness, after an `s` that keeps programs from rounding its digits.",
            |person: &Person| person.start.as_ref().map(|start| format!("s{}", start.seed)),
        ),
    ]);
    columns.extend(parameters.iter().cloned().map(|name| {
        let description = format!("The link's parameter `{name}`. Empty if the session began without it.");
        column(&format!("link_{name}"), &description, move |person: &Person| {
            person.start.as_ref().and_then(|start| start.parameters.get(&name).cloned())
        })
    }));
    Table::of_people("sessions", "One row for each person, however their session ended.", columns)
}
