//! How the numbers were made, for a reader who has only this page.

use maud::{Markup, html};

use crate::report::findings::{Findings, pooled};

pub fn render(sections: &[Findings]) -> Markup {
    let scales = sections.iter().flat_map(|findings| &findings.occasions).flat_map(|asked| &asked.scales);
    let most_conditions = scales.map(|scale| scale.groups.len()).max().unwrap_or(0);
    let is_mixed = sections.iter().any(|findings| {
        let mut scales = findings.occasions.iter().flat_map(|asked| &asked.scales);
        scales.any(|scale| !pooled(scale, &findings.outline).is_empty())
    });
    html! {
        @if most_conditions > 0 {
            section.methods {
                h2 { "How to read this report" }
                dl { (descriptives()) @if most_conditions > 1 { (tests()) } @if is_mixed { (pooling()) } }
            }
        }
    }
}

fn descriptives() -> Markup {
    html! {
        dt { "Scores" }
        dd {
            "A participant's score is the mean of the scale's items that they answered. A reversed item \
             counts as lowest + highest − answer. Where a questionnaire has several scales, "
            i { "overall" } " is the mean of the items of all, so longer scales weigh more."
        }
        dt { "Plots" }
        dd {
            "A dot is one participant. The diamond is the mean, and its bar is the 95% confidence interval \
             from the " i { "t" } " distribution, drawn no further than the ends of the scale."
        }
    }
}

fn pooling() -> Markup {
    html! {
        dt { "All groups together" }
        dd {
            "Each within-subjects level is described and tested over the participants of all between-subjects \
             groups, so a larger group weighs more. For Holm's adjustment these tests are one family, and \
             those by group another. Whether an effect differs between groups is not tested."
        }
    }
}

fn tests() -> Markup {
    html! {
        dt { "Tests" }
        dd {
            "All are two-tailed and use one score for each participant and condition. Conditions that the \
             same participants met get a paired test, on those who have both scores; it can find a \
             difference even where the plotted intervals overlap. Conditions that differ only between \
             subjects get Welch's test, where " i { "n" } " counts both groups. Pairs that differ in both \
             ways are not tested. A difference is the first condition minus the second."
        }
        dt { "Many tests" }
        dd {
            i { "p" } sub { "Holm" } " is adjusted for all tests of one scale at one point of the study, \
             and is marked where it is below .05. Nothing is adjusted across scales, and the confidence \
             intervals are not adjusted."
        }
        dt { "Effect sizes" }
        dd {
            i { "d" } sub { "z" } " is the mean difference divided by the SD of the differences. "
            i { "d" } " is the difference divided by the root of the mean of the two groups' variances."
        }
    }
}
