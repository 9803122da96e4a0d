//! Who allowed which device, and what the camera and the microphone brought in.

use std::collections::BTreeMap;

use maud::{Markup, html};
use tablemate_study::{Device, Unheard};

use super::badge;
use super::format::{condition_cells, condition_header, mean_sd, share};
use crate::report::findings::{Findings, Hearing, Rounds, Seeing};
use crate::session::Condition;

const CAUSES: [(&str, Unheard); 5] = [
    ("Held no words", Unheard::Noise),
    ("The agent's own echo", Unheard::Echo),
    ("Dropped, as recognition was overloaded", Unheard::Overload),
    ("Dropped, as recognition failed", Unheard::Failure),
    ("Too late for the round", Unheard::Late),
];

fn name(device: Device) -> &'static str {
    match device {
        Device::Sound => "Sound",
        Device::Microphone => "Microphone",
        Device::Camera => "Camera",
        Device::MicrophoneRecording => "Recording the microphone",
        Device::CameraRecording => "Recording the camera",
        Device::TabRecording => "Recording the tab",
        Device::MicrophoneCall => "Voice in the call",
        Device::CameraCall => "Picture in the call",
    }
}

pub fn permissions(findings: &Findings) -> Markup {
    html! {
        @if !findings.permissions.is_empty() {
            div.card {
                h3 { "Devices" (badge(findings)) span.aside { "everyone who answered, however their session ended" } }
                table.devices {
                    thead { tr {
                        th { "Device" } th { "Answered" } th { "Allowed it" } th { "Working" }
                        th { "Turned off later" } th { "Working and analysed" }
                    } }
                    tbody {
                        @for (device, counts) in &findings.permissions {
                            tr {
                                th scope="row" { (name(*device)) }
                                td { (counts.answered) }
                                td { (share(counts.allowed, counts.answered)) }
                                td { (share(counts.working, counts.answered)) }
                                td { (counts.turned_off) }
                                td { (counts.working_and_analysed) }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn camera(findings: &Findings, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let columns = findings.in_order(by_condition);
    let row = |name: &str, cell: &dyn Fn(&Seeing) -> Markup| {
        condition_cells(name, &columns, |rounds| cell(&rounds.seeing))
    };
    html! {
        @if columns.iter().any(|(_, rounds)| rounds.seeing.rounds > 0) {
            div.card { table.items {
                (condition_header("Camera", &columns))
                tbody {
                    tr { (row("Rounds with the camera on", &|seeing| html! { (seeing.rounds) })) }
                    tr.option { (row("A face was found", &|seeing| share(seeing.nods.len(), seeing.rounds))) }
                }
                tbody {
                    tr { (row("Percent of the round with a face, mean (SD)", &|seeing| mean_sd(&seeing.face_shares, 1))) }
                    tr { (row("Frames analysed a second, mean (SD)", &|seeing| mean_sd(&seeing.frame_rates, 1))) }
                    tr { (row("Nods a round, mean (SD)", &|seeing| mean_sd(&seeing.nods, 1))) }
                    tr { (row("Head shakes a round, mean (SD)", &|seeing| mean_sd(&seeing.shakes, 1))) }
                }
            } }
        }
    }
}

pub fn microphone(findings: &Findings, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let columns = findings.in_order(by_condition);
    let row = |name: &str, cell: &dyn Fn(&Hearing) -> Markup| {
        condition_cells(name, &columns, |rounds| cell(&rounds.hearing))
    };
    let has_agent = columns.iter().any(|(_, rounds)| !rounds.is_real_time() || rounds.play.has_agent());
    let heard = if has_agent { "Heard by the agent" } else { "Transcribed" };
    let sounds = |hearing: &Hearing| hearing.heard + hearing.unheard.len();
    let lost = |hearing: &Hearing, cause| hearing.unheard.iter().filter(|other| **other == cause).count();
    html! {
        @if columns.iter().any(|(_, rounds)| rounds.hearing.rounds > 0) {
            div.card { table.items {
                (condition_header("Microphone", &columns))
                tbody { tr { (row("Rounds with the microphone on", &|hearing| html! { (hearing.rounds) })) } }
                tbody {
                    tr { (row("Sounds taken for a voice", &|hearing| html! { (sounds(hearing)) })) }
                    tr.option { (row(heard, &|hearing| share(hearing.heard, sounds(hearing)))) }
                    @for (name, cause) in CAUSES.into_iter().filter(|(_, cause)| has_agent || *cause != Unheard::Echo) {
                        tr.option { (row(name, &|hearing| share(lost(hearing, cause), sounds(hearing)))) }
                    }
                }
                @if has_agent { tbody {
                    // In a scene a button interrupts too, and its own table counts both ways.
                    @if columns.iter().all(|(_, rounds)| rounds.scenes.is_empty()) {
                        tr { (row("Agent's lines that were interrupted", &|hearing| html! { (hearing.interrupted) })) }
                    }
                    tr { (row("Agent's lines left unsaid, to listen", &|hearing| html! { (hearing.yielded) })) }
                } }
            } }
        }
    }
}
