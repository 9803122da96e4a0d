//! The count of smiles and its rate, plotted and tested as a scale is.

use itertools::Itertools;
use maud::{Markup, html};
use tablemate_study::AnalysisPlan;

use super::scales::{Measure, results, summary};
use super::{kind_badge, outcome_badge, sweep};
use crate::Error;
use crate::report::findings::{Findings, Smiles};

pub fn render(findings: &Findings, smiles: &Smiles) -> Result<Markup, Error> {
    let mut name = smiles.games.iter().join(" or ");
    if smiles.point.in_each_condition {
        name += ", in each condition";
    }
    if smiles.point.rounds > 1 {
        name += &format!(", round {} of {}", smiles.point.round, smiles.point.rounds);
    }
    let measures = [("h", &smiles.h), ("h per minute", &smiles.h_per_min)]
        .map(|(name, groups)| Measure::new(findings, name, (Some(0.0), None), groups));
    let asides =
        ["half-second samples with a smile, in one round", "for each minute in which a face was found"];
    Ok(html! {
        h2 { "Smiles " span.soft { (name) } (kind_badge(findings)) }
        p {
            "Only rounds in which a face was found count, so these may be fewer people than answered the \
             questionnaires. A longer round collects a larger " i { "h" } ", which its rate allows for."
        }
        (summary(findings, ("Smiles", "Measure"), &measures))
        @for ((measure, aside), key) in measures.iter().zip(asides).zip(AnalysisPlan::SMILES) {
            article.card.long[measure.is_pooled()] {
                h3 { (measure.name) (outcome_badge(findings, key)) span.aside { (aside) } }
                (results(findings, measure)?)
            }
        }
        (sweep::render(findings, smiles)?)
    })
}
