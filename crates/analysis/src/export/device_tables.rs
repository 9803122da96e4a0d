//! The tables of devices, and of what the microphone and the recorders brought in.

use super::column::{Table, column};
use super::shared_columns::{Factors, SEAT};
use crate::session::{DeviceNote, News, Take, UnheardSound, logged_name};

pub fn devices(factors: &Factors) -> Table {
    fn words(note: &DeviceNote) -> Option<(&String, &String)> {
        let News::Word { spoken, chosen } = &note.news else { return None };
        Some((spoken, chosen))
    }
    let columns = vec![
        column("seat", SEAT, |note: &DeviceNote| note.seat),
        column("t_ms", "When it happened, in ms of session time.", |note: &DeviceNote| note.at),
        column(
            "device",
            "`sound`, `microphone`, `camera`, `microphone_recording`, `camera_recording`, `tab_recording`, \
             `microphone_call` or `camera_call`.",
            |note: &DeviceNote| note.device.name(),
        ),
        column(
            "event",
            "`answer`: given in a device check, or by turning the device off later, and holding until the next. \
             `word`: a try at identifying the spoken word. `asked`: the device was to capture in this step. \
             `capture`: the browser reported that it began to, or could not, or stopped.",
            |note: &DeviceNote| match note.news {
                News::Answered(_) => "answer",
                News::Word { .. } => "word",
                News::Asked => "asked",
                News::Captured(_) => "capture",
            },
        ),
        column(
            "state",
            "For `answer` and `capture`: `working`, `declined` by the participant, `blocked` by the browser or the \
             system, `missing`, `insecure` for want of HTTPS, `unsupported` by the browser, or `failed`.",
            |note: &DeviceNote| match note.news {
                News::Answered(state) | News::Captured(state) => Some(logged_name(state)),
                News::Word { .. } | News::Asked => None,
            },
        ),
        column("word", "The word that was spoken.", |note: &DeviceNote| {
            words(note).map(|(spoken, _)| spoken.clone())
        }),
        column("chosen", "The word that the participant chose.", |note: &DeviceNote| {
            words(note).map(|(_, chosen)| chosen.clone())
        }),
        column("correct", "Whether the two are the same.", |note: &DeviceNote| {
            words(note).map(|(spoken, chosen)| spoken == chosen)
        }),
    ];
    let description =
        "One row for each answer about a device, and for each time that one was to capture, did or failed.";
    Table::of_steps("devices", description, factors.step_context(), |step| &step.devices.notes, columns)
}

pub fn unheard(factors: &Factors) -> Table {
    let columns = vec![
        column("seat", SEAT, |sound: &UnheardSound| sound.seat),
        column("t_ms", "When the sound began, in ms of session time.", |sound: &UnheardSound| sound.start),
        column("end_ms", "When it ended.", |sound: &UnheardSound| sound.end),
        column(
            "cause",
            "`noise` if it held no words, `echo` if they were the agent's own, `overload` if the recognizer did not \
             keep up, `failure` if it failed, or `late` if the round was over or the microphone turned off.",
            |sound: &UnheardSound| logged_name(sound.cause),
        ),
        column("text", "The words, if any were made out.", |sound: &UnheardSound| sound.text.clone()),
    ];
    let description = "One row for each sound that was taken for a voice and did not reach the agent, in the step \
                       in which it was made.";
    Table::of_steps("unheard", description, factors.step_context(), |step| &step.devices.unheard, columns)
}

pub fn recordings(factors: &Factors) -> Table {
    let columns = vec![
        column("seat", SEAT, |take: &Take| take.seat),
        column("device", "`microphone_recording`, `camera_recording` or `tab_recording`.", |take: &Take| {
            take.device.name()
        }),
        column(
            "file",
            "The recording, as a path from this table's folder. Empty if nothing playable was uploaded.",
            |take: &Take| take.footage.file.clone(),
        ),
        column(
            "t_ms",
            "The session time of the file's beginning, by the browser's reading. Add a position in the file to it.",
            |take: &Take| take.at,
        ),
        column(
            "end_ms",
            "`t_ms` plus the file's duration or, for MP4, the time for which its recorder ran.",
            |take: &Take| take.footage.duration.map(|duration| take.at + duration),
        ),
        column(
            "chunk_missing",
            "Whether a chunk before `end_ms` never arrived, or none did. What follows a gap keeps its time.",
            |take: &Take| take.footage.chunk_missing,
        ),
        column(
            "finished",
            "Whether the recorder's end arrived. If not, the page was reloaded or closed, which loses the last \
             second or few, or more chunks are still in the participant's browser.",
            |take: &Take| take.footage.finished,
        ),
        column("problem", "Why the file is missing or holds less than was uploaded.", |take: &Take| {
            take.footage.problem.clone()
        }),
        column("raw_file", "The bytes as they were uploaded, where there is a `problem`.", |take: &Take| {
            take.footage.raw_file.clone()
        }),
        column("uploaded_bytes", "How much of it the server has.", |take: &Take| take.footage.bytes),
        column("media_type", "The format that the browser recorded in.", |take: &Take| {
            take.media_type.clone()
        }),
        column("take", "Its name in events.jsonl and in the data folder.", |take: &Take| take.name.clone()),
    ];
    let description = "One row for each recording that was begun. Each step, reload and lost connection begins \
                       another for each device.";
    Table::of_steps("recordings", description, factors.step_context(), |step| &step.devices.takes, columns)
}
