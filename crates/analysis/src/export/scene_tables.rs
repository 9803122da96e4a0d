//! The tables of scenes, and of what an agent with a personality felt and showed.

use tablemate_study::{Period, Signal};

use super::column::{Column, Table, Value, column};
use super::shared_columns::{Factors, SEAT, personality_columns};
use crate::session::{CUES, Felt, Press, Round, Scene, Shown, Span, Step, logged_name};

const PERIODS: [(Period, &str); 5] = [
    (Period::Waiting, "in which the scene stood still: until the browser showed it, and during `holds`"),
    (Period::Presenting, "in which the agent had the floor for its script"),
    (Period::Interrupted, "from an interruption until the script went on"),
    (Period::Questions, "of the question period after the script"),
    (Period::Closing, "of the closing words"),
];

fn scene_of(step: &Step) -> Option<&Scene> {
    step.round.as_ref()?.scene.as_ref()
}

fn of_scene<V: Value>(
    name: &str,
    description: &str,
    value: impl Fn(&Scene) -> V + Send + Sync + 'static,
) -> Column<Round> {
    column(name, description, move |round: &Round| round.scene.as_ref().map(&value))
}

pub fn scenes(factors: &Factors) -> Table {
    let mut columns = vec![
        column("seat", "The participant's seat, from 0.", |round: &Round| round.viewers[0].seat),
        column("t_ms", "When the scene's step began, in ms of session time.", |round: &Round| round.at),
        column("scene", "The scene's name.", |round: &Round| round.game.clone()),
    ];
    columns.extend(personality_columns(|round: &Round| round.personality));
    columns.push(column(
        "standard",
        "Whether the performance was the standard one: it finished with no interruption, hold or fault of the \
         program. Questions after the script do not count against it.",
        Round::is_standard,
    ));
    columns.extend(PERIODS.map(|(period, meaning)| {
        let (name, description) = (format!("{}_s", logged_name(period)), format!("Seconds {meaning}."));
        of_scene(&name, &description, move |scene| scene.time_in(period).seconds())
    }));
    columns.extend([
        of_scene(
            "interruptions",
            "How often the participant stopped the script, by the button or by words. A press that the script \
             asked for is none.",
            Scene::interruptions,
        ),
        of_scene(
            "questions",
            "The lines that the participant spoke or typed in the periods `interrupted` and `questions`, whatever \
             their words.",
            |scene| scene.questions,
        ),
        of_scene(
            "holds",
            "How often the scene stood still after it had been shown, because the connection was lost, the page \
             was reloaded or its tab was hidden.",
            Scene::holds,
        ),
    ]);
    columns.extend(Signal::NAMED.map(|(name, signal)| {
        let description = format!("How often the participant gave the signal `{name}` by its key or button.");
        of_scene(&format!("{name}_presses"), &description, move |scene| scene.pressed(signal))
    }));
    Table::of_steps(
        "scenes",
        "One row for each scene that was begun. It joins its row in rounds.csv by `session` and `step`.",
        factors.step_context(),
        |step| if scene_of(step).is_some() { step.round.as_slice() } else { &[] },
        columns,
    )
}

pub fn periods(factors: &Factors) -> Table {
    let columns = vec![
        column("t_ms", "When the period began, in ms of session time.", |span: &Span| span.start),
        column("end_ms", "When the next period or step began, or the log ended.", |span: &Span| span.end),
        column(
            "period",
            "`waiting` while the scene is not shown, `presenting`, `interrupted`, `questions`, `closing`, or \
             `over` from the last word to the next step.",
            |span: &Span| logged_name(span.period),
        ),
    ];
    Table::of_steps(
        "periods",
        "One row for each stretch of a scene in which its period stayed the same.",
        factors.step_context(),
        |step| scene_of(step).map_or(&[], |scene| &scene.spans),
        columns,
    )
}

pub fn signals(factors: &Factors) -> Table {
    let columns = vec![
        column("seat", SEAT, |press: &Press| press.seat),
        column("t_ms", "When it was given, in ms of session time.", |press: &Press| press.at),
        column("signal", "`nod`, `shake` or `interrupt`.", |press: &Press| logged_name(press.signal)),
        column("period", "The scene's period just before, as in periods.csv.", |press: &Press| {
            press.period.map(logged_name)
        }),
    ];
    Table::of_steps(
        "signals",
        "One row for each signal that a participant gave by a key or a button. What a camera saw is in \
         head_gestures.csv.",
        factors.step_context(),
        |step| scene_of(step).map_or(&[], |scene| &scene.presses),
        columns,
    )
}

pub fn affect(factors: &Factors) -> Table {
    let columns = vec![
        column("t_ms", "When the agent acted on it, in ms of session time.", |felt: &Felt| felt.at),
        column("event", "The actionable event, such as `tired`.", |felt: &Felt| felt.event.clone()),
        column("state", "The state that raised it, such as `idle`.", |felt: &Felt| felt.state.clone()),
        column("value", "That state's value at the time.", |felt: &Felt| felt.value),
        column("action", "The action that was drawn for it, if any.", |felt: &Felt| felt.action.clone()),
    ];
    Table::of_steps(
        "affect",
        "One row for each actionable event that the agent's affect raised, and that it acted on.",
        factors.step_context(),
        |step| step.round.as_ref().map_or(&[], |round| &round.felt),
        columns,
    )
}

pub fn cues(factors: &Factors) -> Table {
    let mut columns = vec![
        column(
            "period",
            "`presenting`, `interrupted`, `questions`, `closing` or `over`, as in periods.csv, or `game` for a \
             game from its start to its outcome.",
            |shown: &Shown| shown.period.map_or_else(|| "game".into(), logged_name),
        ),
        column("period_s", "Seconds that the round spent in the period.", |shown: &Shown| {
            shown.time.seconds()
        }),
    ];
    for (index, cue) in CUES.iter().enumerate() {
        let count =
            format!("Counts {}. Each counts once, in the period in which it was first seen.", cue.meaning);
        let time = format!("Seconds of the period with {}. Overlaps count once.", cue.meaning);
        columns.extend([
            column(cue.column, &count, move |shown: &Shown| shown.cues[index].count),
            column(&format!("{}_s", cue.column), &time, move |shown: &Shown| {
                shown.cues[index].time.seconds()
            }),
        ]);
    }
    Table::of_steps(
        "cues",
        "What the agent showed, summed from behaviors.csv: one row for each game, and for each period that a scene \
         reached. Nothing counts while a scene is `waiting`.",
        factors.step_context(),
        |step| step.round.as_ref().map_or(&[], |round| &round.shown),
        columns,
    )
}
