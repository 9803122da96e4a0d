//! From items to scales.

use itertools::Itertools;
use tablemate_study::{AnalysisPlan, ItemOutline, QuestionnaireOutline};

use super::{Response, ScaleScore};
use crate::stats::Summary;

pub const OVERALL: &str = AnalysisPlan::OVERALL;

/// A sheet's scales in its own order, each with its items. Two or more are followed by `overall`, which
/// has the items of all.
pub fn scale_items(sheet: &QuestionnaireOutline) -> Vec<(&str, Vec<&ItemOutline>)> {
    let scored = sheet.items.iter().filter(|item| item.scale.is_some()).collect_vec();
    let items_of = |name| scored.iter().copied().filter(|item| item.scale.as_deref() == Some(name)).collect();
    let names = scored.iter().filter_map(|item| item.scale.as_deref()).unique();
    let mut scales = names.map(|name| (name, items_of(name))).collect_vec();
    if scales.len() >= 2 {
        scales.push((OVERALL, scored));
    }
    scales
}

pub(super) fn score_scales(sheet: &QuestionnaireOutline, responses: &[Response]) -> Vec<ScaleScore> {
    let seats = responses.iter().filter(|response| response.submitted).map(|response| response.seat);
    let (seats, scales) = (seats.sorted().dedup(), scale_items(sheet));
    let scores = seats.cartesian_product(&scales).filter_map(|(seat, (scale, items))| {
        let score_of = |item: &&ItemOutline| {
            responses.iter().find(|response| response.seat == seat && response.item == item.id)?.score
        };
        let summary = Summary::of(&items.iter().filter_map(score_of).collect_vec())?;
        let (questionnaire, scale) = (sheet.file.clone(), (*scale).to_owned());
        Some(ScaleScore { seat, questionnaire, scale, score: summary.mean, items_answered: summary.n })
    });
    scores.collect()
}
