//! The framework's pipeline: legal moves, the annotator, the scenario filter, the move chooser. The
//! comment chooser then takes the annotation of whichever move was played.

use tablemate_games::{AnnotatedMove, Candidate, Level, Table};

use crate::Plot;

/// The agent's move, or nothing once the game is over.
pub fn choose_move(table: &Table, level: Level, plot: Option<&Plot>, seed: u64) -> Option<AnnotatedMove> {
    let level = plot.and_then(|plot| plot.stage().level).unwrap_or(level);
    let annotated = table.candidates(level, seed);
    let allowed = scenario_filter(annotated, plot);
    let Candidate { notation, annotation, .. } =
        move_chooser(allowed, plot.and_then(|plot| plot.stage().target_lead))?;
    Some(AnnotatedMove { notation, annotation })
}

fn scenario_filter(mut candidates: Vec<Candidate>, plot: Option<&Plot>) -> Vec<Candidate> {
    let Some(plot) = plot else { return candidates };
    // Passing up a win that the participant can see would give the scenario away.
    if candidates.iter().any(|candidate| candidate.wins_in_plain_sight) {
        candidates.retain(|candidate| candidate.wins_in_plain_sight);
    }
    let is_met = |rule: &&_| candidates.iter().any(|candidate| plot.meets(rule, &candidate.foreseen));
    if let Some(rule) = plot.stage().allow.iter().find(is_met) {
        candidates.retain(|candidate| plot.meets(rule, &candidate.foreseen));
    }
    candidates
}

fn move_chooser(allowed: Vec<Candidate>, target_lead: Option<f64>) -> Option<Candidate> {
    let miss =
        |candidate: &Candidate| target_lead.map_or(0.0, |target| (candidate.foreseen.lead - target).abs());
    allowed
        .into_iter()
        .min_by(|one, other| miss(one).total_cmp(&miss(other)).then(other.appeal.total_cmp(&one.appeal)))
}
