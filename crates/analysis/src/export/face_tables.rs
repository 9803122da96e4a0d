//! The tables of what the camera saw, and its columns in `rounds.csv`.

use tablemate_study::{Expression, Face, HeadGesture, Millis};

use super::column::{Column, Table, Value, column};
use super::shared_columns::{Factors, SEAT};
use crate::session::{Counts, Round, Sample, Seen, logged_name};

fn when<T: 'static>(t_ms: &str) -> Vec<Column<Seen<T>>> {
    vec![
        column("seat", SEAT, |seen: &Seen<T>| seen.seat),
        column("t_ms", t_ms, |seen: &Seen<T>| seen.at),
        column(
            "in_game",
            "Whether `t_ms` is at or after a round's start and before its outcome. Only then does it count in \
             rounds.csv. False on the screen with the result, and in steps that are not rounds.",
            |seen: &Seen<T>| seen.in_game,
        ),
    ]
}

pub fn faces(factors: &Factors) -> Table {
    let mut columns = when("When the sample's 500 ms began, in ms of session time. A multiple of 500.");
    columns.extend([
        column(
            "happiness",
            "The probability of `happy`, from 0 to 100, in the sample's last frame with a face. Not calibrated to \
             SHORE's score. Empty if no face was found.",
            |seen: &Seen<Sample>| seen.what.happiness,
        ),
        column(
            "smiling",
            "Whether `happiness` is above the study's `senses.face.smile_above`. Empty if no face was found.",
            |seen: &Seen<Sample>| seen.what.smiling,
        ),
        column(
            "frames",
            "How many frames were analysed. It is 0 where the participant's computer did not keep up.",
            |seen: &Seen<Sample>| seen.what.frames,
        ),
        column("frames_with_face", "How many of them had a face.", |seen: &Seen<Sample>| seen.what.faces),
    ]);
    let description = "One row for each half second for which the participant's camera sent a sample.";
    Table::of_steps("faces", description, factors.step_context(), |step| &step.sight.samples, columns)
}

pub fn face_frames(factors: &Factors) -> Table {
    fn of_face(
        name: &str,
        description: &str,
        value: impl Fn(&Face) -> f64 + Send + Sync + 'static,
    ) -> Column<Seen<Option<Face>>> {
        column(name, description, move |seen: &Seen<Option<Face>>| seen.what.as_ref().map(&value))
    }
    let share = |thousandths: u16| f64::from(thousandths) / 1000.0;
    let mut columns = when("When the camera took the frame, in ms of session time.");
    columns.push(column(
        "face_found",
        "Whether it had a face. If not, all later columns are empty. Of several faces, the largest is taken.",
        |seen: &Seen<Option<Face>>| seen.what.is_some(),
    ));
    columns.extend(Expression::ALL.map(|expression| {
        let name = expression.name();
        let description = format!("The probability of `{name}`, from 0 to 1, not weighted by base rates.");
        of_face(name, &description, move |face| share(face.expressions[expression as usize]))
    }));
    columns.extend([
        of_face(
            "x",
            "The face's center, from 0 at the participant's own left to 1 at their right.",
            move |face| share(face.x),
        ),
        of_face(
            "y",
            "The face's center, from 0 at the top of the picture to 1 at its bottom.",
            move |face| share(face.y),
        ),
        of_face("size", "The face's height, as a share of the picture's.", move |face| share(face.size)),
        of_face("yaw", "Degrees by which the head is turned to the participant's own right.", |face| {
            face.yaw.into()
        }),
        of_face("pitch", "Degrees by which the head is tilted up.", |face| face.pitch.into()),
    ]);
    let description =
        "One row for each frame of the camera that was analysed. Faster computers analyse more.";
    Table::of_steps("face_frames", description, factors.step_context(), |step| &step.sight.frames, columns)
}

pub fn expressions(factors: &Factors) -> Table {
    let mut columns = when("When the second began, in ms of session time. A multiple of 1000.");
    columns.push(column(
        "expression",
        "`angry`, `disgust`, `fear`, `happy`, `sad`, `surprise` or `neutral`, by the study's \
         `senses.face.criterion`. Empty if no face was found.",
        |seen: &Seen<Option<Expression>>| seen.what.map(Expression::name),
    ));
    let description = "One row for each second of a step in which the participant's camera sent a sample.";
    Table::of_steps("expressions", description, factors.step_context(), |step| &step.sight.labels, columns)
}

pub fn head_gestures(factors: &Factors) -> Table {
    type Gesture = Seen<(HeadGesture, Millis)>;
    let mut columns = when("When the movement began, in ms of session time.");
    columns.extend([
        column("end_ms", "When it ended.", |seen: &Gesture| seen.what.1),
        column("gesture", "`nod` or `shake`.", |seen: &Gesture| logged_name(seen.what.0)),
    ]);
    let description = "One row for each nod or shake of the participant's head that was detected.";
    Table::of_steps(
        "head_gestures",
        description,
        factors.step_context(),
        |step| &step.sight.gestures,
        columns,
    )
}

pub fn round_columns() -> [Column<Round>; 6] {
    fn count<V: Value + 'static>(name: &str, description: &str, value: fn(Counts) -> V) -> Column<Round> {
        column(name, description, move |round: &Round| round.lone_viewer()?.seen.as_ref()?.counts.map(value))
    }
    [
        column(
            "camera_s",
            "0.5 s for each sample in faces.csv that is `in_game` and has an analysed frame. Empty if the camera \
             was not to capture in this round, or several people played.",
            |round: &Round| round.lone_viewer()?.seen.as_ref().map(|seen| seen.watched.seconds()),
        ),
        column(
            "face_s",
            "0.5 s for each of those samples in which a face was found. Empty like `camera_s`.",
            |round: &Round| round.lone_viewer()?.seen.as_ref().map(|seen| seen.with_face.seconds()),
        ),
        count(
            "h",
            "How many of those samples are `smiling`. Like `duration_s`, it stops at the outcome. Empty if no face \
             was found in the game or the camera was off, and so are the later columns.",
            |counts| counts.h,
        ),
        count(
            "h_per_min",
            "`h` for each minute in which a face was found: 60 * `h` / `face_s`, from 0 to 120.",
            |counts| counts.h_per_min,
        ),
        count("nods", "The nods in head_gestures.csv that are `in_game`.", |counts| counts.nods),
        count("shakes", "The head shakes in head_gestures.csv that are `in_game`.", |counts| counts.shakes),
    ]
}
