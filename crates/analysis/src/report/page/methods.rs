//! How the numbers were made, for a reader who has only this page.

use maud::{Markup, html};

use crate::report::findings::{Findings, Rounds, pooled};

pub fn render(sections: &[Findings]) -> Markup {
    let most_conditions =
        sections.iter().flat_map(Findings::measures).map(|groups| groups.len()).max().unwrap_or(0);
    let any = |test: fn(&Findings) -> bool| sections.iter().any(test);
    let is_mixed =
        any(|findings| findings.measures().any(|groups| !pooled(groups, &findings.outline).is_empty()));
    let has_scales = any(|findings| findings.occasions.iter().any(|asked| !asked.scales.is_empty()));
    let has_smiles = any(|findings| !findings.smiles.is_empty());
    let has_personalities = any(|findings| findings.ratings.points().next().is_some());
    let (has_choices, has_scenes) =
        (any(|findings| !findings.choices.is_empty()), any(|findings| !findings.scenes.is_empty()));
    let has_groups = any(|findings| !findings.flow.groups.is_empty());
    let has_play =
        any(|findings| findings.rounds.values().flat_map(|all| all.values()).any(Rounds::is_real_time));
    html! {
        @if most_conditions > 0 || has_choices || has_scenes || has_play {
            section.methods {
                h2 { "How to read this report" }
                dl {
                    @if has_scales { (scores()) }
                    @if has_smiles { (smiles()) }
                    @if most_conditions > 0 { (plots(has_groups)) }
                    @if most_conditions > 1 { (tests(has_groups)) }
                    @if has_groups { (groups()) }
                    @if is_mixed { (pooling()) }
                    @if has_personalities { (personalities()) }
                    @if has_choices { (choices()) }
                    @if has_scenes { (scenes()) }
                    @if has_play { (play()) }
                }
            }
        }
    }
}

fn groups() -> Markup {
    html! {
        dt { "Players in groups" }
        dd {
            "Tables of scores and items count every person who completed the study. Plots, their intervals and tests \
             take one mean from those who played together, so their " i { "n" } " counts groups, and a group of which \
             one person completed gives that person's score. Shares of choices are not tested, and their intervals \
             do not allow for groups. A group's round counts once, with all its players, if any of them completed."
        }
    }
}

fn play() -> Markup {
    html! {
        dt { "Real-time games" }
        dd {
            "These figures are described and not tested. A rate in a table is a condition's total over its total minutes \
             of play, so a longer round weighs more; in a plot, each round weighs the same. What was said while the game \
             was held or over is left out, and so is that time. A participant's spoken line is a stretch of speech between \
             pauses, transcribed by machine. A topic is the top level of a line's category. A situation that lasts or \
             recurs can be held back many times. A request is done or failed by the word of the agent's program, so one that a \
             wizard was to carry out is neither. One that the agent refused counts only as a line."
        }
    }
}

fn personalities() -> Markup {
    html! {
        dt { "Personalities" }
        dd {
            "A rating belongs to the personality that the participant had met in its condition. A trait's effect \
             compares its highest setting with its lowest, averaged over the other trait. Where people met both, each \
             gives one difference to a paired test, and whoever lacks a score is left out of it. Otherwise Welch's test \
             compares the groups, which weigh equally. The spill's share has Fieller's interval, and is given only for a \
             clear intended effect within subjects. The interaction is warmth's effect at the highest competence minus \
             that at the lowest. Own effects are from least squares, with a term for each participant, condition, \
             option and place in the order. None of these is adjusted for the number of tests."
        }
    }
}

fn choices() -> Markup {
    html! {
        dt { "Choices" }
        dd {
            "A share is of those who had that option. In its picture, from 0 to 100%, the dot is the share, the bar \
             its exact (Clopper–Pearson) interval, and the upright line chance. " i { "p" } " is from the exact \
             two-tailed binomial test, and " i { "p" } sub { "Holm" } " is adjusted within each block of three rows \
             or more. Each block ignores the others, so an uneven design can lend one the effect of another. The conditional \
             logit has all factors at once, and allows for the rotations and the order of visits. Its tests are Wald's, which need \
             some ten choices for each term."
        }
    }
}

fn scenes() -> Markup {
    html! {
        dt { "Scenes" }
        dd {
            "A standard performance finished with no interruption, hold or fault. Cues are the movements \
             that the server planned for the time in which the scene was shown; those of its closing words are only in \
             cues.csv. Participants set the length of interruptions and questions, and with it the seconds of a \
             resting posture."
        }
    }
}

fn smiles() -> Markup {
    html! {
        dt { "Smiles" }
        dd {
            "Every 0.5 s, a classifier in the participant's browser rates their face's happiness from 0 to 100. "
            i { "h" } " counts the samples above the study's threshold (50 unless it sets another) from a \
             round's start to its outcome, and its rate divides that by the minutes in which a face was found. \
             A round with no face has neither, and is not counted as 0. Each of the two is tested like a scale of \
             its own. " strong { "The score is not calibrated to SHORE's" } ", which Behrooz, Rich and Sidner (2014) \
             used: compare conditions with each other, and not with their counts. People chose whether to allow \
             the camera, and a rate from a few seconds of face weighs as much as any other."
        }
    }
}

fn scores() -> Markup {
    html! {
    dt { "Scores" }
    dd {
        "A participant's score is the mean of the scale's items that they answered. A reversed item \
         counts as lowest + highest − answer. Where a questionnaire has several scales, "
        i { "overall" } " is the mean of the items of all, so longer scales weigh more."
    }
    }
}

fn plots(has_groups: bool) -> Markup {
    html! {
        dt { "Plots" }
        dd {
            "A dot is one participant" @if has_groups { ", or the mean of those who played together" }
            ". The diamond is the mean, and its bar is the 95% confidence interval \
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
             those by group another. Whether an effect differs between groups is the ANOVA's interaction."
        }
    }
}

fn tests(has_groups: bool) -> Markup {
    html! {
        dt { "Tests" }
        dd {
            "All are two-tailed and use one score for each participant "
            @if has_groups { "(or group of players) " }
            "and condition. Conditions that the \
             same participants met get a paired test, on those who have both scores; it can find a \
             difference even where the plotted intervals overlap. Conditions that differ only between \
             subjects get Welch's test, where " i { "n" } " counts both groups. Pairs that differ in both \
             ways are not tested. A difference is the first condition minus the second."
        }
        dt { "ANOVA" }
        dd {
            "It has every factor of the design, on those who have all their scores, with Type II sums of squares. Where there is \
             an ε, the degrees of freedom and " i { "p" } " have the Greenhouse–Geisser correction. A subgroup is one more factor \
             between subjects. The order effect is from least squares with a term for each participant, condition and place. \
             First rounds treat every factor as between subjects."
        }
        dt { "Wilcoxon" }
        dd { "The signed-rank test for pairs and the rank-sum test for groups, which assume no normal scores. Point at one for its figures." }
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
