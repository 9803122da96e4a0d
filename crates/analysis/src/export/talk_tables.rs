//! The tables of what was said, and of what might have been.

use itertools::Itertools;
use tablemate_study::{ChosenBy, LineSource};

use super::column::{Table, column};
use super::shared_columns::{AND, Factors};
use crate::session::{Line, Menu, Mode, SuppressedLine, logged_name};

const LINE: &str = "Where the line is written, as `file:line`.";
const GAME_MS: &str = "`t_ms` in a real-time game's own time, as in world.csv. Empty in any other round.";

pub fn menus(factors: &Factors) -> Table {
    let columns = vec![
        column("menu", "Tells apart the menus of a round.", |menu: &Menu| menu.id),
        column("t_ms", "When the menu opened, in ms of session time.", |menu: &Menu| menu.at),
        column(
            "shown_ms",
            "When the browser first showed it, by its reading of session time.",
            |menu: &Menu| menu.shown,
        ),
        column("end_ms", "When it closed. Empty if it never did.", |menu: &Menu| {
            menu.closed.map(|(at, _)| at)
        }),
        column(
            "kind",
            "What it offered: a `comment` on a move, or a `response` to the agent.",
            |menu: &Menu| logged_name(menu.kind),
        ),
        column("options", "The lines on offer, in order, joined by ` | `.", |menu: &Menu| {
            menu.options.join(AND)
        }),
        column(
            "closed_by",
            "What closed it: `choice`, `your_turn`, `move`, `own_words`, `round_left`, or `agent_spoke` if a \
             wizard's line or a late reply took its place.",
            |menu: &Menu| menu.closed.map(|(_, by)| logged_name(by)),
        ),
        column("chosen", "The line that the participant picked, if any.", |menu: &Menu| menu.chosen.clone()),
    ];
    let description = "One row for each menu of lines that the participant was offered.";
    Table::of_steps("menus", description, factors.step_context(), |step| &step.menus, columns)
}

pub fn utterances(factors: &Factors) -> Table {
    let columns = vec![
        column("seat", "The speaker's seat, from 0.", |line: &Line| line.said.seat),
        column(
            "t_ms",
            "When the agent's first word was due, or the participant began to speak, or sent a typed or clicked \
             line, in ms of session time.",
            |line: &Line| line.at,
        ),
        column(
            "end_ms",
            "When it stopped, which is early if it was interrupted or the next step cut it off. A typed or clicked \
             line ends as it begins.",
            |line: &Line| line.said.end,
        ),
        column("game_ms", GAME_MS, |line: &Line| line.game.map(|game| game.played)),
        column(
            "in_play",
            "Whether a real-time game was running at `t_ms`, and was neither held nor over. Empty in any other round.",
            |line: &Line| line.game.map(|game| game.is_running),
        ),
        column(
            "interrupted",
            "Whether the agent broke off: because the participant talked over it or pressed Interrupt, because an \
             urgent line cut in or, in a scene, because the connection was lost or its program dropped the line.",
            |line: &Line| line.interrupted,
        ),
        column(
            "recognized_ms",
            "When the words of a participant's spoken line reached the agent.",
            |line: &Line| (line.mode == Some(Mode::Spoken)).then_some(line.logged),
        ),
        column(
            "sounded_ms",
            "When the agent's line first came out of the speakers, by the browser's reading of session time and of \
             its output latency.",
            |line: &Line| line.sounded,
        ),
        column(
            "began_ms",
            "When the agent's line really began: `sounded_ms` or, for a line without audio, when its subtitle \
             appeared. Empty if it never did.",
            Line::began,
        ),
        column("late_ms", "`began_ms` minus `t_ms`. Rounding can make it slightly negative.", Line::lateness),
        column(
            "speech_failed",
            "Whether the browser reported that it could not play the line.",
            |line: &Line| line.failed,
        ),
        column("speaker", "Who spoke: `agent` or `participant`.", |line: &Line| {
            logged_name(line.said.speaker)
        }),
        column(
            "mode",
            "How a participant gave the line: `spoken`, `typed` or `clicked`. Empty for the agent.",
            |line: &Line| line.mode.map(logged_name),
        ),
        column(
            "source",
            "Why it was said: as a `comment` on a move, a `response` to one, `small_talk`, a `reaction` to a \
             face, or a `reply` to a participant's own words, which are `heard`; as a sentence of a scene's \
             `script`, a line that its program or its foresight `planned`, a remark on a `situation` in a real-time game, or a \
             line of the `wizard`.",
            |line: &Line| logged_name(line.said.source),
        ),
        column(
            "chosen_by",
            "Who chose it: the `wizard`; the `keywords`, or those as a `fallback` for a wizard who did not act in time; \
             a scene's `script`; the agent's `program`; the `agent` by any other rule; or the `participant` from a \
             menu. Empty for a participant's own words.",
            chooser,
        ),
        column("wizard", "The name of the wizard who chose it, or who let the time pass.", |line: &Line| {
            line.said.choice.as_ref()?.wizard.clone()
        }),
        column(
            "took_ms",
            "How long the choice took. For a participant, from the menu's opening. For a wizard or a fallback, from \
             what called for an answer or, unprompted, from the agent's last word. For a `situation`, how long \
             it waited for its turn. Empty for any other.",
            |line: &Line| {
                line.said
                    .choice
                    .as_ref()
                    .filter(|choice| {
                        choice.by != ChosenBy::Agent || line.said.source == LineSource::Situation
                    })
                    .map(|choice| choice.took)
            },
        ),
        column(
            "stale",
            "Whether a remark on a `situation` was made after its moment had passed. Empty for any other line.",
            |line: &Line| (line.said.source == LineSource::Situation).then(|| line.is_stale()),
        ),
        column("mood", "The mood that the wizard or the line's sheet gave it, if any.", |line: &Line| {
            line.said.mood.clone()
        }),
        column(
            "period",
            "A scene's period, as in periods.csv, when the agent began the line or the participant's words reached \
             it. Words that stop the script have `interrupted`. Empty in a game.",
            |line: &Line| line.period.map(logged_name),
        ),
        column(
            "ply",
            "The move that the line is about. For `heard`, `reply` and `wizard`, the last move before it. \
             0 if there is none, as in a scene.",
            |line: &Line| line.said.ply,
        ),
        column("category", "The line's category, as a path joined by `/`.", |line: &Line| {
            line.said.category.clone()
        }),
        column("priority", "The line's priority. A participant's own words have none.", |line: &Line| {
            (line.said.source != LineSource::Heard).then_some(line.said.priority)
        }),
        column("text", "What was said.", |line: &Line| line.said.text.clone()),
        column(
            "transcript",
            "What the recognizer made of a spoken line, or what was typed. It differs from `text` where it picked \
             a line from a menu, or held an echo of the agent.",
            |line: &Line| line.transcript().map(str::to_owned),
        ),
        column(
            "not_performed",
            "Why any part of the line's markup was left out, joined by ` | `.",
            |line: &Line| line.not_performed.join(AND),
        ),
        column("line", LINE, |line: &Line| line.said.line.clone()),
        column(
            "attributes",
            "The line's attributes and styles as `name=value`, joined by ` | `.",
            |line: &Line| {
                line.said.attributes.iter().map(|(name, value)| format!("{name}={value}")).join(AND)
            },
        ),
        column(
            "audio",
            "The SHA-256 of the recording that was played. Simulated sessions have none.",
            |line: &Line| line.said.audio.clone(),
        ),
    ];
    let description =
        "One row for each line that the agent spoke or the participant spoke, typed or clicked.";
    Table::of_steps("utterances", description, factors.step_context(), |step| &step.lines, columns)
}

fn chooser(line: &Line) -> Option<String> {
    Some(match (line.said.choice.as_ref()?.by, line.said.source) {
        (ChosenBy::Agent, LineSource::Reply) => "keywords".into(),
        (ChosenBy::Agent, LineSource::Script) => "script".into(),
        (ChosenBy::Agent, LineSource::Planned) => "program".into(),
        (by, _) => logged_name(by),
    })
}

pub fn suppressed(factors: &Factors) -> Table {
    let columns = vec![
        column("t_ms", "When the line was dropped, in ms of session time.", |line: &SuppressedLine| line.at),
        column("game_ms", GAME_MS, |line: &SuppressedLine| line.game.map(|game| game.played)),
        column(
            "reason",
            "`stale` if another move was played first, its situation had passed or, in a scene, the participant was gone \
             or moved on; `displaced` if a reply or an interruption took its place; `yielded` if the participant was speaking \
             and went on; `threshold` if its priority is above that; `inhibited` if it went stale while its top-level \
             category was silent; `repeated` if its situation had been announced lately; `crowded` if too many lines \
             were waiting; or `round_left`.",
            |line: &SuppressedLine| logged_name(line.reason),
        ),
        column("category", "The line's category, as a path joined by `/`.", |line: &SuppressedLine| {
            line.category.clone()
        }),
        column("priority", "The line's priority.", |line: &SuppressedLine| line.priority),
        column(
            "text",
            "What would have been said. For a situation that never had its turn, its first wording.",
            |line: &SuppressedLine| line.text.clone(),
        ),
        column("line", LINE, |line: &SuppressedLine| line.line.clone()),
    ];
    let description = "One row for each line that the agent had cause to say and did not.";
    Table::of_steps("suppressed", description, factors.step_context(), |step| &step.suppressed, columns)
}
