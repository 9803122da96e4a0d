//! Every table that is written a session at a time, in the codebook's order.

use std::collections::BTreeSet;

use super::column::Table;
use super::session_table::sessions;
use super::shared_columns::Factors;
use super::{
    answer_tables, choice_table, device_tables, face_tables, fidelity_table, play_tables, scene_tables,
    talk_tables, world_tables,
};

pub fn all(factors: &Factors, parameters: &BTreeSet<String>) -> Vec<Table> {
    let of_steps = [
        play_tables::rounds,
        scene_tables::scenes,
        scene_tables::periods,
        scene_tables::signals,
        choice_table::choices,
        fidelity_table::fidelity,
        play_tables::moves,
        play_tables::interruptibility,
        world_tables::happenings,
        world_tables::plans,
        talk_tables::menus,
        talk_tables::utterances,
        talk_tables::suppressed,
        play_tables::behaviors,
        scene_tables::cues,
        scene_tables::affect,
        face_tables::faces,
        face_tables::face_frames,
        face_tables::expressions,
        face_tables::head_gestures,
        device_tables::devices,
        device_tables::unheard,
        device_tables::recordings,
        answer_tables::answers,
        answer_tables::scales,
    ];
    [sessions(factors, parameters)].into_iter().chain(of_steps.map(|table| table(factors))).collect()
}
