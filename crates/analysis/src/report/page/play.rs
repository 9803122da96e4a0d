//! The rounds of one real-time game, by condition: the play, the talk, and the call.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Add;

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use tablemate_study::{Driver, Millis, RoundOutcome};

use super::format::{condition_cells, condition_header, decimals, label, mean_sd, median, share};
use super::talk::{REASONS, SOURCES, named};
use super::{badge, plot};
use crate::Error;
use crate::report::findings::{Findings, Play, Rounds, Side};
use crate::session::{Condition, Fate, Origin};

const ORIGINS: [(&str, Origin); 2] =
    [("Asked of it, and taken on", Origin::Asked), ("Announced by itself", Origin::Announced)];
const FATES: [(&str, Fate); 4] = [
    ("Done", Fate::Done),
    ("Failed", Fate::Failed),
    ("Replaced by another", Fate::Replaced),
    ("Open at the end", Fate::Open),
];

type SideOf = fn(&Play) -> &Side;

struct Columns<'a>(Vec<(&'a Condition, &'a Rounds)>);

impl Columns<'_> {
    fn any(&self, test: impl Fn(&Play) -> bool) -> bool {
        self.0.iter().any(|(_, rounds)| test(&rounds.play))
    }

    fn cells(&self, name: &str, cell: impl Fn(&Rounds) -> Markup) -> Markup {
        condition_cells(name, &self.0, cell)
    }

    fn row(&self, name: &str, cell: impl Fn(&Play) -> Markup) -> Markup {
        html! { tr { (self.cells(name, |rounds| cell(&rounds.play))) } }
    }

    /// A part of the row above.
    fn part(&self, name: &str, cell: impl Fn(&Play) -> Markup) -> Markup {
        html! { tr.option { (self.cells(name, |rounds| cell(&rounds.play))) } }
    }

    /// A part for each name that any condition has, the largest first.
    fn parts<T: Copy + Default + Ord + Add<Output = T>>(
        &self,
        amounts: impl Fn(&Play) -> &BTreeMap<String, T>,
        label: fn(&str) -> &str,
        cell: impl Fn(&Play, T) -> Markup,
    ) -> Markup {
        let all = self.0.iter().flat_map(|(_, rounds)| amounts(&rounds.play)).map(|(name, own)| (name, *own));
        let totals = all.into_grouping_map().sum();
        html! {
            @for (name, _) in totals.into_iter().sorted_by_key(|&(name, total)| (Reverse(total), name)) {
                (self.part(label(name), |play| cell(play, amounts(play).get(name).copied().unwrap_or_default())))
            }
        }
    }
}

fn rate(side: &Side, amount: f64) -> Markup {
    html! { (decimals(side.per_minute(amount), 2)) }
}

fn agent_rate(play: &Play, count: usize) -> Markup {
    rate(&play.by_agent, count as f64)
}

/// The people, and the agent if it ever had a character, each under its name.
fn sides<'a>(columns: &Columns, [people, agent]: [&'a str; 2]) -> impl Iterator<Item = (&'a str, SideOf)> {
    let both: [(_, SideOf); 2] = [(people, |play| &play.by_people), (agent, |play| &play.by_agent)];
    both.into_iter().take(if columns.any(Play::has_agent) { 2 } else { 1 })
}

pub fn render(
    findings: &Findings,
    game: &str,
    by_condition: &BTreeMap<Condition, Rounds>,
) -> Result<Markup, Error> {
    let columns = Columns(findings.in_order(by_condition));
    let table =
        |bodies: Markup| html! { table.items.play { (condition_header("Measure", &columns.0)) (bodies) } };
    let card = |title: &str, aside: &str, content: Markup| {
        html! {
            div.card.long {
                h3 { (title) (badge(findings)) span.aside { (aside) } }
                (content)
            }
        }
    };
    let has_agent = columns.any(Play::has_agent);
    Ok(html! {
        h2 { "Rounds " span.soft { (game) } (badge(findings)) }
        (card("Play and survival", "counts, or mean (SD) for a round", table(html! { (course(&columns)) (survival(&columns)) })))
        @if has_agent {
            (card("The agent's speech", "for each minute of play", html! {
                (talkativeness(findings, &columns, |play| &play.by_agent)?) (table(agent_talk(&columns)))
            }))
            (card("What it held back", "lines for each minute of play, by reason", table(withheld(&columns))))
        }
        (card("Participants' speech", "for each minute of one person's play", html! {
            (talkativeness(findings, &columns, |play| &play.by_people)?) (table(people_talk(&columns)))
        }))
        @if columns.any(|play| !play.requests.is_empty()) {
            (card("Requests", "what the agent said that it would do", table(requests(&columns))))
        }
        @if columns.any(|play| !play.plans.is_empty()) {
            (card("Plans", "what the agent's program was about", table(plans(&columns))))
        }
        @if columns.any(|play| !play.by_people.deeds.is_empty() || !play.by_agent.deeds.is_empty()) {
            (card("Happenings", "in the game's own words, for each minute of play", table(deeds(&columns))))
        }
        @if columns.any(|play| play.calls.offered > 0) {
            (card("Calls", "as the browsers reported", table(calls(&columns))))
        }
    })
}

fn course(columns: &Columns) -> Markup {
    let of_rounds = |name, count: fn(&Play) -> usize| {
        html! { @if columns.any(|play| count(play) > 0) { (columns.part(name, |play| share(count(play), play.drivers.len()))) } }
    };
    html! {
        tbody {
            (columns.row("Rounds played", |play| html! { (play.drivers.len()) }))
            @for (name, outcome) in [("Played to the end", RoundOutcome::Finished), ("Stopped before the end", RoundOutcome::Stopped)] {
                tr.option { (columns.cells(name, |rounds| share(rounds.ended(outcome), rounds.played()))) }
            }
            (of_rounds("A wizard drove the agent", |play| play.driven_by(Driver::Wizard)))
            (of_rounds("A confederate played the agent", |play| play.driven_by(Driver::Confederate)))
            (of_rounds("Someone left, and others played on", |play| play.lost_someone))
            (of_rounds("The agent stood in", |play| play.stood_in))
        }
        tbody {
            @if columns.any(|play| play.people.iter().any(|people| *people > 1.0)) {
                (columns.row("People", |play| mean_sd(&play.people, 1)))
            }
            (columns.row("Minutes played", |play| mean_sd(&play.played_minutes, 1)))
            (columns.row("Minutes held", |play| mean_sd(&play.held_minutes, 1)))
        }
    }
}

fn survival(columns: &Columns) -> Markup {
    html! {
        @for (whose, side) in sides(columns, ["participants", "the agent"]) {
            @let has_health = columns.any(|play| !side(play).mean_health.is_empty());
            tbody {
                @if has_health || columns.any(|play| side(play).falls.iter().any(|falls| *falls > 0.0)) {
                    (columns.row(&format!("Falls of {whose}"), |play| mean_sd(&side(play).falls, 1)))
                }
                @if has_health {
                    (columns.row(&format!("Mean health of {whose}"), |play| mean_sd(&side(play).mean_health, 1)))
                    (columns.row(&format!("Lowest health of {whose}"), |play| mean_sd(&side(play).lowest_health, 1)))
                }
            }
        }
    }
}

fn talkativeness(findings: &Findings, columns: &Columns, side: SideOf) -> Result<Markup, Error> {
    if !columns.any(|play| side(play).lines > 0) {
        return Ok(html! {});
    }
    let strips = columns
        .0
        .iter()
        .map(|(condition, rounds)| (label(condition), side(&rounds.play).lines_a_minute.clone()));
    let description = "Lines a minute in each round, with means and 95% confidence intervals";
    Ok(html! {
        @if let Some(svg) = plot::scores(&strips.collect_vec(), "one round", (Some(0.0), None), findings.kind)? {
            figure role="img" aria-label=(description) { (PreEscaped(svg)) }
            p.axis { "Lines a minute" }
        }
    })
}

fn people_talk(columns: &Columns) -> Markup {
    let row = |amount: fn(&Side) -> f64| move |play: &Play| rate(&play.by_people, amount(&play.by_people));
    html! {
        tbody {
            (columns.row("Lines", row(|side| side.lines as f64)))
            (columns.part("Spoken", row(|side| (side.lines - side.typed) as f64)))
            (columns.part("Typed", row(|side| side.typed as f64)))
            (columns.row("Seconds of speech", row(|side| side.speaking.seconds())))
        }
    }
}

fn agent_talk(columns: &Columns) -> Markup {
    let gaps = |name, gaps: fn(&Play) -> &Vec<f64>| {
        columns.part(name, |play| html! { (median(gaps(play).clone(), 0)) })
    };
    html! {
        tbody {
            (columns.row("Lines, by source", |play| agent_rate(play, play.by_agent.lines)))
            (columns.parts(|play| &play.speech.sources, |source| named(&SOURCES, source), agent_rate))
        }
        tbody {
            (columns.row("Seconds of speech", |play| rate(&play.by_agent, play.by_agent.speaking.seconds())))
            (columns.row("Lines in words that it had said before", |play| agent_rate(play, play.speech.repeats)))
            (columns.row("Remarks made after their moment", |play| agent_rate(play, play.speech.stale)))
        }
        tbody {
            (columns.row("Median seconds before a remark returns", |_| html! {}))
            (gaps("To a topic", |play| &play.speech.topic_gaps))
            (gaps("To the same situation", |play| &play.speech.category_gaps))
        }
        tbody {
            (columns.row("Lines, by topic", |play| agent_rate(play, play.by_agent.lines)))
            (columns.parts(|play| &play.speech.topics, |topic| named(&[("", "(none)")], topic), agent_rate))
        }
    }
}

fn withheld(columns: &Columns) -> Markup {
    html! {
        tbody {
            (columns.row("Lines held back", |play| agent_rate(play, play.speech.withheld.values().sum())))
            (columns.parts(|play| &play.speech.withheld, |reason| named(&REASONS, reason), agent_rate))
        }
    }
}

fn plans(columns: &Columns) -> Markup {
    let percent = |play: &Play, time: Millis| html! { (decimals(100.0 * time.seconds() / play.by_agent.time.seconds(), 1)) };
    html! {
        tbody {
            (columns.row("Percent of its play", |_| html! {}))
            (columns.parts(|play| &play.plans, |plan| plan, percent))
        }
    }
}

fn deeds(columns: &Columns) -> Markup {
    html! {
        @for (who, side) in sides(columns, ["A participant", "The agent"]) {
            tbody {
                (columns.row(who, |play| rate(side(play), side(play).deeds.values().sum::<usize>() as f64)))
                (columns.parts(|play| &side(play).deeds, |kind| kind, |play, count| rate(side(play), count as f64)))
            }
        }
    }
}

fn requests(columns: &Columns) -> Markup {
    let count = |play: &Play, origin, fate| play.requests.get(&(origin, fate)).copied().unwrap_or(0);
    let total = |play: &Play, origin| FATES.iter().map(|(_, fate)| count(play, origin, *fate)).sum::<usize>();
    html! {
        @for (title, origin) in ORIGINS {
            @if columns.any(|play| total(play, origin) > 0) {
                tbody {
                    (columns.row(title, |play| html! { (total(play, origin)) }))
                    @for (name, fate) in FATES {
                        (columns.part(name, |play| share(count(play, origin, fate), total(play, origin))))
                    }
                }
            }
        }
    }
}

fn calls(columns: &Columns) -> Markup {
    let part =
        |name, count: fn(&Play) -> usize| columns.part(name, |play| share(count(play), play.calls.offered));
    html! {
        tbody {
            (columns.row("Rounds with a call", |play| html! { (play.calls.offered) }))
            (part("Everyone was connected", |play| play.calls.connected))
            (part("It failed at some time", |play| play.calls.failed))
            (part("No browser reported on it", |play| play.calls.unreported))
            (part("Someone muted themselves", |play| play.calls.muted))
        }
    }
}
