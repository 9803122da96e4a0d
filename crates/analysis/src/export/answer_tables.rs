//! The tables of what participants answered.

use super::column::{Table, column};
use super::shared_columns::{Factors, SEAT};
use crate::session::{Response, ScaleScore};

const QUESTIONNAIRE: &str = "The questionnaire's file.";

pub fn answers(factors: &Factors) -> Table {
    let columns = vec![
        column("seat", SEAT, |answer: &Response| answer.seat),
        column("t_ms", "When the answer was last changed, in ms of session time.", |answer: &Response| {
            answer.at
        }),
        column("questionnaire", QUESTIONNAIRE, |answer: &Response| answer.questionnaire.clone()),
        column(
            "item",
            "The item's id. Its wording is in this codebook, under `studies`.",
            |answer: &Response| answer.item.clone(),
        ),
        column("scale", "The scale that the item belongs to, if any.", |answer: &Response| {
            answer.scale.clone()
        }),
        column(
            "value",
            "The answer: a number, free text or an option. An option is in the study's source wording, whichever \
             language it was shown in.",
            |answer: &Response| answer.value.clone(),
        ),
        column(
            "score",
            "The answer as a number. A choice in a scale counts its options from 1. For a reversed item, the \
             score is lowest + highest - that number.",
            |answer: &Response| answer.score,
        ),
        column(
            "submitted",
            "Whether the participant went on to submit the questionnaire.",
            |answer: &Response| answer.submitted,
        ),
    ];
    let description = "The last answer of each seat to each item of each step. Answers that were taken back, \
                       or whose item no longer applied, are left out.";
    Table::of_steps("answers", description, factors.step_context(), |step| &step.responses, columns)
}

pub fn scales(factors: &Factors) -> Table {
    let columns = vec![
        column("seat", SEAT, |scale: &ScaleScore| scale.seat),
        column("questionnaire", QUESTIONNAIRE, |scale: &ScaleScore| scale.questionnaire.clone()),
        column(
            "scale",
            "The scale's name. A questionnaire with two or more scales also gets `overall`, made of the items \
             of all.",
            |scale: &ScaleScore| scale.scale.clone(),
        ),
        column("score", "The mean score of the items that were answered.", |scale: &ScaleScore| scale.score),
        column("items_answered", "How many items the mean is of.", |scale: &ScaleScore| scale.items_answered),
    ];
    let description = "One score for each seat, step and scale, from submitted questionnaires only.";
    Table::of_steps("scales", description, factors.step_context(), |step| &step.scores, columns)
}
