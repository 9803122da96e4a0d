//! The table of how each round reached the participant.

use super::column::{Column, Table, Value, column};
use super::shared_columns::Factors;
use crate::session::{Fidelity, Viewer};

fn figure<V: Value + 'static>(name: &str, description: &str, value: fn(&Fidelity) -> V) -> Column<Viewer> {
    column(name, description, move |viewer: &Viewer| viewer.fidelity.as_ref().map(value))
}

pub fn fidelity(factors: &Factors) -> Table {
    let columns = vec![
        column("seat", "The participant's seat, from 0.", |viewer: &Viewer| viewer.seat),
        figure(
            "step_s",
            "Seconds from the round's start to the next step, the person's parting or the end of the log. The other \
             columns cover this time.",
            |round| round.on_screen.seconds(),
        ),
        figure(
            "hidden_s",
            "Seconds for which the page was out of sight: in a background tab, minimized, closed or reloading.",
            |round| round.hidden.seconds(),
        ),
        figure(
            "audio_blocked_s",
            "Seconds for which the browser held the agent's voice back. A muted device cannot be detected.",
            |round| round.blocked.seconds(),
        ),
        figure(
            "frame_rate",
            "Frames of the agent drawn a second, with the page in sight. Empty if it was never drawn.",
            |round| round.frame_rate,
        ),
        figure(
            "lowest_frame_rate",
            "The lowest rate in any of the browser's reports, which cover about 10 s each. Those under 2 s are \
             left out.",
            |round| round.lowest_frame_rate,
        ),
        figure("longest_gap_ms", "The longest wait for a frame, with the page in sight.", |round| {
            round.longest_gap
        }),
        figure(
            "body_late_ms",
            "How long after the round's start the agent was first drawn. Empty if it never was.",
            |round| round.body_late,
        ),
        figure(
            "body_failed",
            "Whether the browser could not draw the agent, or stopped being able to.",
            |round| round.body_failed,
        ),
        figure(
            "canvas_width",
            "The width of the agent's picture when it appeared, in CSS pixels.",
            |round| round.canvas.map(|(width, _)| width),
        ),
        figure("canvas_height", "Its height.", |round| round.canvas.map(|(_, height)| height)),
        figure("lines", "How many lines the agent said, according to the server.", |round| round.lines),
        figure(
            "lines_failed",
            "How many of them the browser could not play, in whole or in part.",
            |round| round.lines_failed,
        ),
        figure(
            "lines_missed",
            "How many others never began in the browser, as when it was offline or the round was left at once.",
            |round| round.lines_missed,
        ),
        figure(
            "median_late_ms",
            "The median of `late_ms` in utterances.csv. Empty if no line began.",
            |round| round.median_lateness,
        ),
        figure("largest_late_ms", "The largest of them.", |round| round.largest_lateness),
    ];
    let description = "One row for each round and person, with what their browser reported of it. The figures are \
                       empty if it did not, as in a simulated session. In a group, a line has begun or failed once it \
                       has in any member's browser.";
    Table::of_steps(
        "fidelity",
        description,
        factors.step_context(),
        |step| step.round.as_ref().map_or(&[], |round| &round.viewers),
        columns,
    )
}
