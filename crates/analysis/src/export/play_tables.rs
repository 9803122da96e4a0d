//! The tables of what happened during rounds.

use itertools::Itertools;
use tablemate_study::{Millis, Role};

use super::column::{Table, column};
use super::shared_columns::{AND, Factors, personality_columns};
use super::{face_tables, world_tables};
use crate::session::{Behavior, Move, Round, Stretch, logged_name};

pub fn rounds(factors: &Factors) -> Table {
    let mut columns = vec![
        column("seat", "The participant's seat, from 0. Empty if several people played.", |round: &Round| {
            round.lone_viewer().map(|viewer| viewer.seat)
        }),
        column("people", "How many people began the round.", |round: &Round| round.viewers.len()),
        column("t_ms", "When the round began, in ms of session time.", |round: &Round| round.at),
        column(
            "kind",
            "`game` if it has turns, `real_time`, or `scene`, which also has a row in scenes.csv.",
            |round: &Round| match (&round.scene, &round.world) {
                (Some(_), _) => "scene",
                (_, Some(_)) => "real_time",
                _ => "game",
            },
        ),
        column("game", "`checkers`, `rummy`, or the name of another game or of a scene.", |round: &Round| {
            round.game.clone()
        }),
        column(
            "level",
            "The agent's level of play, where no scenario overrules it. Empty unless the game has turns.",
            |round: &Round| round.level.clone(),
        ),
        column("scenario", "The scenario that the agent followed, if any.", |round: &Round| {
            round.scenario.clone()
        }),
        column(
            "character",
            "The character that was cast as the agent. Empty if it was not shown.",
            |round: &Round| round.character.clone(),
        ),
        column(
            "voice",
            "The agent's voice in the session's language. Empty if it had none.",
            |round: &Round| round.voice.clone(),
        ),
        column(
            "first",
            "Who moved first: `agent` or `participant`. Empty unless the game has turns.",
            |round: &Round| round.has_turns().then(|| logged_name(round.first)),
        ),
        column(
            "outcome",
            "The winner, `agent` or `participant`, or else `draw`, `finished` if a scene or a real-time game came \
             to its end, `stopped` if the participant moved on or withdrew or too few of a group were left, or `aborted` \
             if a scripted game or a scene's program failed. Empty if the round never ended.",
            |round: &Round| round.outcome.map(logged_name),
        ),
        column("failure", "Why the round was aborted, if it was.", |round: &Round| round.failure.clone()),
        column(
            "duration_s",
            "Seconds from start to outcome. Empty if the round never ended.",
            |round: &Round| round.duration.map(Millis::seconds),
        ),
        column(
            "moves",
            "How many moves the players made together. A turn can be several. Empty unless the game has turns.",
            |round: &Round| round.has_turns().then_some(round.moves),
        ),
        column("stop_offered", "Whether the participant was offered to move on.", |round: &Round| {
            round.stop_offered
        }),
        column(
            "stop_choice",
            "The first answer to that offer: `continue` or `move_on`. Someone who continued and moved on later \
             has `continue` with the outcome `stopped`.",
            |round: &Round| round.moved_on.map(|moved_on| if moved_on { "move_on" } else { "continue" }),
        ),
    ];
    columns.extend(personality_columns(|round: &Round| round.personality));
    columns.extend([
        column(
            "program_fault",
            "What went wrong in the agent's program, if anything, joined by ` | `.",
            |round: &Round| round.program_faults.iter().unique().join(AND),
        ),
        column(
            "wizard",
            "The names of those who sat in the wizard's seat during the round, joined by ` | `.",
            |round: &Round| round.wizard.as_ref().map(|presence| presence.names.join(AND)),
        ),
        column(
            "wizard_share",
            "The share of the round, from 0 to 1, for which a wizard was seated. Empty if the session had no seat \
             for one.",
            |round: &Round| round.wizard.as_ref()?.share,
        ),
    ]);
    columns.extend(world_tables::round_columns());
    columns.extend(face_tables::round_columns());
    let description = "One row for each game or scene that was begun.";
    Table::of_steps("rounds", description, factors.step_context(), |step| step.round.as_slice(), columns)
}

pub fn moves(factors: &Factors) -> Table {
    let columns = vec![
        column("seat", "The player's seat, from 0.", |played: &Move| played.seat),
        column("t_ms", "When the move was played, in ms of session time.", |played: &Move| played.at),
        column(
            "shown_ms",
            "When the browser first began to show the agent's move, by its reading of session time.",
            |played: &Move| played.shown,
        ),
        column(
            "ply",
            "Counts the round's moves, from 1. A turn can be several: at rummy each draw, meld, lay-off and \
             discard is one. At checkers a whole sequence of jumps is one.",
            |played: &Move| played.ply,
        ),
        column("player", "Who moved: `agent` or `participant`.", |played: &Move| logged_name(played.player)),
        column(
            "move",
            "The move in the game's notation. Import it as text: a spreadsheet takes `11-15` for a date.",
            |played: &Move| played.notation.clone(),
        ),
        column("stage", "The scenario's stage in which the move was played, if any.", |played: &Move| {
            played.stage.clone()
        }),
        column(
            "strength",
            "The engine's rating of the move by what its player could see, from 0 to 1. An ordinary or forced \
             move has 0.5. This and all later columns are empty if the round was left before the move was rated.",
            |played: &Move| played.assessment.as_ref().map(|rated| rated.strength),
        ),
        column(
            "tags",
            "What held of the move, such as a capture or a meld, joined by ` | `. Those that begin with `sees` are \
             what a camera showed, and so are there only for those who allowed one.",
            |played: &Move| played.assessment.as_ref().map(|rated| rated.tags.join(AND)),
        ),
        column(
            "significant",
            "Whether the move is of a kind that always earns a comment.",
            |played: &Move| played.assessment.as_ref().map(|rated| rated.significant),
        ),
        column(
            "novelty",
            "1 for the player's first move of its kind in the round, 1/2 for the second, and so on.",
            |played: &Move| played.assessment.as_ref().map(|rated| rated.novelty),
        ),
        column(
            "blunder",
            "Whether the move fell short of the best one by about a piece or a card, or by 80 in a scripted \
             game's evaluation.",
            |played: &Move| played.assessment.as_ref().map(|rated| rated.blunder),
        ),
        column(
            "bluff",
            "Whether the game tags the move as one that misleads, such as a sacrifice that wins more back.",
            |played: &Move| played.assessment.as_ref().map(|rated| rated.bluff),
        ),
        column(
            "leader",
            "Who was clearly ahead afterwards, as both players could see: `agent`, `participant` or `none`.",
            |played: &Move| played.assessment.as_ref().map(|rated| role_or_none(rated.leader)),
        ),
        column(
            "interruptibility",
            "The value after the move, as in interruptibility.csv. Empty if the next move came before this one \
             was rated.",
            |played: &Move| played.interruptibility,
        ),
        column(
            "floor",
            "Who was offered the comment, whether or not they made one: `agent`, `participant` or `none`. A move \
             that only leads in to another, such as a draw at rummy, always has `none`.",
            |played: &Move| played.assessment.as_ref().map(|rated| role_or_none(rated.floor)),
        ),
    ];
    Table::of_steps("moves", "One row for each move.", factors.step_context(), |step| &step.moves, columns)
}

fn role_or_none(role: Option<Role>) -> String {
    role.map_or_else(|| "none".into(), logged_name)
}

pub fn interruptibility(factors: &Factors) -> Table {
    let columns = vec![
        column("t_ms", "When the value began to hold, in ms of session time.", |held: &Stretch| held.start),
        column(
            "end_ms",
            "When the next value began, or the game or the log ended. A value that the game's last move set ends \
             as it begins.",
            |held: &Stretch| held.end,
        ),
        column(
            "value",
            "From 0 to 1: near 1 when nothing is at stake, and near 0 when someone is about to win.",
            |held: &Stretch| held.value,
        ),
    ];
    Table::of_steps(
        "interruptibility",
        "One row for each stretch of a round in which interruptibility stayed the same.",
        factors.step_context(),
        |step| step.round.as_ref().map_or(&[], |round| &round.interruptibility),
        columns,
    )
}

pub fn behaviors(factors: &Factors) -> Table {
    let columns = vec![
        column("t_ms", "When the behavior began, in ms of session time.", |behavior: &Behavior| {
            behavior.start
        }),
        column(
            "end_ms",
            "When it ended. Everything ends at the next step or the end of the log, and what is `temporary` also \
             when the agent is interrupted.",
            |behavior: &Behavior| behavior.end,
        ),
        column("kind", "`gaze`, `face`, `head`, `gesture` or `posture`.", |behavior: &Behavior| {
            logged_name(behavior.kind)
        }),
        column(
            "name",
            "Which one, such as the gazes `thinking`, `playing` and `avert`, or the posture `weight_shift`. \
             Postures that were taken up together have a row each.",
            |behavior: &Behavior| behavior.name.clone(),
        ),
        column(
            "detail",
            "Where an `avert` looked: `away`, `left`, `right`, `up` or `down`. The side of a `weight_shift`: `left` \
             or `right`.",
            |behavior: &Behavior| behavior.detail.clone(),
        ),
        column(
            "behavior",
            "Counts a step's behaviors from 1. A gaze or a posture that a temporary one interrupts resumes in a \
             new row with the same number.",
            |behavior: &Behavior| behavior.number,
        ),
        column(
            "period",
            "A scene's period at `t_ms`, as in periods.csv. Empty in a game.",
            |behavior: &Behavior| behavior.period.map(logged_name),
        ),
        column(
            "temporary",
            "Whether it had an end of its own. Any other lasts until the next of its kind that has none, and a \
             posture until such ones have taken all its parts: arms, trunk, weight or stance. Gazes never overlap.",
            |behavior: &Behavior| behavior.temporary,
        ),
    ];
    let description = "One row for each thing that the agent's body did, at the times that the server planned. \
                       What was cut off before it began is left out.";
    Table::of_steps("behaviors", description, factors.step_context(), |step| &step.behaviors, columns)
}
