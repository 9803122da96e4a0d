//! The tables of real-time games, and their columns in `rounds.csv`.

use itertools::Itertools;
use tablemate_sheets::Cell;
use tablemate_study::Role;
use tablemate_world::{Feature, Kind, Reading};

use super::column::{Column, Field, Table, Value, column};
use super::shared_columns::Factors;
use crate::session::{FELL, Happening, Intention, Round, Step, World, WorldSample, logged_name};

const GAME_MS: &str = "The same moment in ms of the game's own time, which stands still while it is held.";

/// Every feature that the rounds so far have declared, in the order in which they first did.
#[derive(Default, Clone, PartialEq)]
pub struct Features(Vec<(Feature, &'static str)>);

impl Features {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, declared: &[Feature]) {
        for feature in declared {
            let own = match feature.kind {
                Kind::Number => f64::TYPE,
                Kind::Flag => bool::TYPE,
                Kind::Word(_) => String::TYPE,
            };
            let Some((known, r#type)) = self.0.iter_mut().find(|(known, _)| known.name == feature.name)
            else {
                self.0.push((feature.clone(), own));
                continue;
            };
            if let (Kind::Word(words), Kind::Word(more)) = (&mut known.kind, &feature.kind) {
                *words = words.iter().chain(more).unique().cloned().collect();
            } else if *r#type != own {
                *r#type = "any";
            }
        }
    }
}

pub fn world_of(step: &Step) -> Option<&World> {
    step.round.as_ref()?.world.as_ref()
}

pub fn world(factors: &Factors, features: &Features) -> Table {
    let mut columns = vec![
        column("seat", "The player's seat, from 0.", |sample: &WorldSample| sample.seat),
        column("t_ms", "When the sample was taken, in ms of session time.", |sample: &WorldSample| sample.at),
        column("game_ms", GAME_MS, |sample: &WorldSample| sample.played),
        column(
            "late_ms",
            "For how long an outside game kept it before it was sent. The agent was not given one that is more than 2000 ms late. Empty in Campfire.",
            |sample: &WorldSample| sample.late,
        ),
        column(
            "player",
            "Whose character it is: `agent` or `participant`. The later columns are the features that the game \
             declared, as that player met them, and are empty for a game that has no such feature or left it out.",
            |sample: &WorldSample| logged_name(sample.player),
        ),
    ];
    let context = factors.step_context();
    let names = context.0.iter().map(Column::name).chain(context.1.iter().map(Column::name));
    let taken = names.chain(columns.iter().map(Column::name)).map(String::from).collect_vec();
    columns.extend(features.0.iter().enumerate().map(|(place, (feature, r#type))| {
        let name = feature.name.clone();
        let is_taken = |heading: &String| {
            taken.contains(heading)
                || *heading != name && features.0.iter().any(|(other, _)| other.name == *heading)
        };
        let mut headings =
            std::iter::successors(Some(name.clone()), |heading| Some(format!("world_{heading}")));
        let heading = headings.find(|heading| !is_taken(heading)).expect("there is no end of them");
        let field = Field { name: heading, r#type, description: describe(feature) };
        Column::new(field, move |sample: &WorldSample| reading(sample, &name, place))
    }));
    let description = "One row for each player of a real-time game, for each half second of play.";
    Table::of_steps(
        "world",
        description,
        context,
        |step| world_of(step).map_or(&[], |it| &it.samples),
        columns,
    )
}

fn describe(feature: &Feature) -> String {
    let mut text = format!("{}.", feature.meaning.trim_end_matches('.'));
    if let Kind::Word(words) = &feature.kind {
        text += &format!(" One of `{}`.", words.join("`, `"));
    }
    if feature.is_momentary {
        text += " It covers only the time since the sample before.";
    }
    text
}

/// `place` is where most rounds have the feature, which saves a search.
fn reading(sample: &WorldSample, name: &str, place: usize) -> Cell {
    let is_it = |feature: &Feature| feature.name == name;
    let usual = sample.features.get(place).is_some_and(is_it).then_some(place);
    match usual
        .or_else(|| sample.features.iter().position(is_it))
        .and_then(|index| sample.readings.get(index))
    {
        Some(Reading::Flag(flag)) => Cell::Bool(*flag),
        Some(Reading::Number(number)) => Cell::Number(*number),
        Some(Reading::Word(word)) => Cell::Text(word.to_string()),
        Some(Reading::Unknown) | None => Cell::Empty,
    }
}

pub fn happenings(factors: &Factors) -> Table {
    let columns = vec![
        column(
            "seat",
            "The seat of the player concerned. Empty for the weather, a hold and the like.",
            Happening::seat,
        ),
        column("t_ms", "When it happened, in ms of session time.", |it: &Happening| it.at),
        column("game_ms", GAME_MS, |it: &Happening| it.played),
        column("player", "Who has that seat: `agent` or `participant`.", |it: &Happening| {
            it.who.map(|(_, role)| logged_name(role))
        }),
        column(
            "origin",
            "Whether it happened in the `game`, or in the `session` around it.",
            |it: &Happening| {
                if it.is_of_game { "game" } else { "session" }
            },
        ),
        column(
            "kind",
            "From the game, its own word, such as `gathered`, `gave` or `fell`. From the session: the game was `held`, \
             `ran` or `restarted`; a person `muted` or `unmuted` themselves, ended the `tutorial`, or `parted` from the group; \
             their browser reported on the `call`; or the agent `stood_in` for someone.",
            |it: &Happening| it.kind.clone(),
        ),
        column(
            "what",
            "From the game, the thing or the cause. For `held`, who was waited for: `researcher`, `participant`, \
             `wizard` or an outside `game`. For `tutorial`, `finished` or `skipped`. For `parted`, as `parting` in sessions.csv. For `call`, \
             `connected` or `failed`.",
            |it: &Happening| it.what.clone(),
        ),
        column(
            "to_seat",
            "Who was given something or helped, was at the other end of the call, or was stood in for.",
            |it: &Happening| it.to,
        ),
        column(
            "game_name",
            "An outside game's own name for `what`, where the study's table gave it another.",
            |it: &Happening| it.named.clone(),
        ),
    ];
    Table::of_steps(
        "happenings",
        "One row for each thing that happened in a real-time game, or to its players' session.",
        factors.step_context(),
        |step| world_of(step).map_or(&[], |world| &world.happenings),
        columns,
    )
}

pub fn plans(factors: &Factors) -> Table {
    let columns = vec![
        column("t_ms", "When the agent took it up, in ms of session time.", |it: &Intention| it.at),
        column("game_ms", GAME_MS, |it: &Intention| it.played),
        column(
            "end_ms",
            "When it was settled or replaced, or else the game or the log ended.",
            |it: &Intention| it.end,
        ),
        column("duration_s", "Seconds of play until then, without holds.", |it: &Intention| {
            it.duration.seconds()
        }),
        column(
            "kind",
            "A `plan` is what the agent's program is about. A `request` is what the agent has said that it will do. One \
             of each can be open at a time.",
            |it: &Intention| if it.is_request() { "request" } else { "plan" },
        ),
        column("name", "Its name in the agent's program and sheets.", |it: &Intention| it.name.clone()),
        column(
            "origin",
            "`program` for a plan. A request was `asked` by a participant, or `announced` by the agent itself. One \
             that it refused is only in utterances.csv.",
            |it: &Intention| logged_name(it.origin),
        ),
        column(
            "outcome",
            "`done` or `failed`, by the program's own word; `replaced` by the next of its kind; or still `open` at the \
             end. A plan, and a request that a person was to carry out, is never `done` or `failed`.",
            |it: &Intention| logged_name(it.fate),
        ),
        column(
            "driver",
            "Who played the agent's character: its `program`, a `wizard` or a `confederate`.",
            |it: &Intention| logged_name(it.driver),
        ),
    ];
    Table::of_steps(
        "plans",
        "One row for each plan of the agent in a real-time game, and for each request that it took on.",
        factors.step_context(),
        |step| world_of(step).map_or(&[], |world| &world.intentions),
        columns,
    )
}

pub fn round_columns() -> [Column<Round>; 11] {
    fn figure<V: Value + 'static>(name: &str, description: &str, value: fn(&World) -> V) -> Column<Round> {
        let description = format!("{description} Empty unless it is a real-time game.");
        column(name, &description, move |round: &Round| round.world.as_ref().map(value))
    }
    [
        figure("played_s", "Seconds for which the game ran.", |world| world.played.seconds()),
        figure("held_s", "Seconds for which it stood still, as before its start or in a pause.", |world| {
            world.held.seconds()
        }),
        figure(
            "missing_s",
            "Seconds of play of which an outside game sent no samples. Campfire has no such gaps.",
            |world| world.missing().unwrap_or_default().seconds(),
        ),
        figure(
            "driver",
            "Who played the agent's character at the start: its `program`, a `wizard` or a `confederate`. A `spectator` had none, and with `nobody` there was no agent.",
            |world| logged_name(world.driver),
        ),
        figure("agent_stood_in", "Whether the agent took over from a person who left.", |world| {
            world.stood_in.is_some()
        }),
        figure("falls", "How often the people's characters fell, together.", |world| {
            world.count(FELL, Role::Participant)
        }),
        figure("agent_falls", "How often the agent's did.", |world| world.count(FELL, Role::Agent)),
        figure(
            "lowest_health",
            "The lowest `health` in any sample of a person, if the game has it.",
            |world| world.lowest_health(Role::Participant),
        ),
        figure("agent_lowest_health", "The lowest in any of the agent.", |world| {
            world.lowest_health(Role::Agent)
        }),
        figure(
            "participant_lines",
            "How many lines the people spoke or typed together, while the game ran.",
            |world| world.lines_by(Role::Participant),
        ),
        figure("agent_lines", "How many the agent spoke.", |world| world.lines_by(Role::Agent)),
    ]
}
