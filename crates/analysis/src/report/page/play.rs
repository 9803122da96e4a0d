//! The rounds of one real-time game, by condition: the play, the talk, and the call.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};
use tablemate_study::{Driver, RoundOutcome};

use super::badge;
use super::format::{condition_header, decimals, mean_sd, share};
use crate::report::findings::{Findings, Play, Rounds};
use crate::session::{Condition, Fate, Origin};

const REASONS: [(&str, &str); 8] = [
    ("threshold", "Priority above the threshold"),
    ("repeated", "Announced lately"),
    ("inhibited", "Its category was inhibited"),
    ("stale", "Its moment had passed"),
    ("crowded", "Too many were waiting"),
    ("displaced", "Another line took its place"),
    ("yielded", "A participant was speaking"),
    ("round_left", "The round was left"),
];
const ORIGINS: [(&str, Origin); 2] =
    [("Asked of it, and taken on", Origin::Asked), ("Announced by itself", Origin::Announced)];
const FATES: [(&str, Fate); 4] = [
    ("Done", Fate::Done),
    ("Failed", Fate::Failed),
    ("Replaced by another", Fate::Replaced),
    ("Open at the end", Fate::Open),
];

struct Columns<'a>(Vec<(&'a Condition, &'a Rounds)>);

impl Columns<'_> {
    fn any(&self, test: impl Fn(&Play) -> bool) -> bool {
        self.0.iter().any(|(_, rounds)| test(&rounds.play))
    }

    fn cells(&self, name: &str, cell: impl Fn(&Rounds) -> Markup) -> Markup {
        html! { th scope="row" { (name) } @for (_, rounds) in &self.0 { td { (cell(rounds)) } } }
    }

    fn row(&self, name: &str, cell: impl Fn(&Play) -> Markup) -> Markup {
        html! { tr { (self.cells(name, |rounds| cell(&rounds.play))) } }
    }

    /// A part of the row above.
    fn part(&self, name: &str, cell: impl Fn(&Play) -> Markup) -> Markup {
        html! { tr.option { (self.cells(name, |rounds| cell(&rounds.play))) } }
    }

    /// Each count as a rate, the largest first.
    fn rates(&self, counts: fn(&Play) -> &BTreeMap<String, usize>, label: fn(&str) -> &str) -> Markup {
        let total = |name: &String| {
            self.0.iter().filter_map(|(_, rounds)| counts(&rounds.play).get(name)).sum::<usize>()
        };
        let names = self.0.iter().flat_map(|(_, rounds)| counts(&rounds.play).keys()).sorted().dedup();
        html! {
            @for name in names.sorted_by_key(|name| std::cmp::Reverse(total(name))) {
                (self.part(label(name), |play| agent_rate(play, counts(play).get(name).copied().unwrap_or(0))))
            }
        }
    }
}

fn figure(number: f64) -> Markup {
    html! { (decimals(number, 2)) }
}

fn agent_rate(play: &Play, count: usize) -> Markup {
    figure(play.by_agent.per_minute(count as f64))
}

pub fn render(findings: &Findings, game: &str, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let columns = Columns(findings.in_order(by_condition));
    let card = |title: &str, aside: &str, bodies: Markup| {
        html! {
            div.card.long {
                h3 { (title) (badge(findings)) span.aside { (aside) } }
                table.items { (condition_header("Measure", &columns.0)) (bodies) }
            }
        }
    };
    let has_agent = columns.any(Play::has_agent);
    html! {
        h2 { "Rounds " span.soft { (game) } (badge(findings)) }
        (card("Play", "counts, or mean (SD) for a round", html! { (course(&columns)) (deeds(&columns, has_agent)) }))
        (card("Talk", "for each minute of a player's play", html! {
            (people_talk(&columns)) @if has_agent { (agent_talk(&columns)) }
        }))
        @if columns.any(|play| !play.requests.is_empty()) {
            (card("Requests", "what the agent said that it would do", requests(&columns)))
        }
        @if columns.any(|play| play.calls.offered > 0) { (card("Calls", "as the browsers reported", calls(&columns))) }
    }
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

fn deeds(columns: &Columns, has_agent: bool) -> Markup {
    html! {
        tbody {
            (columns.row("Gifts by participants", |play| mean_sd(&play.by_people.gifts, 1)))
            @if has_agent { (columns.row("Gifts by the agent", |play| mean_sd(&play.by_agent.gifts, 1))) }
            (columns.row("Falls of participants", |play| mean_sd(&play.by_people.falls, 1)))
            @if has_agent { (columns.row("Falls of the agent", |play| mean_sd(&play.by_agent.falls, 1))) }
        }
    }
}

fn people_talk(columns: &Columns) -> Markup {
    let row = |amount: fn(&Play) -> f64| move |play: &Play| figure(play.by_people.per_minute(amount(play)));
    html! {
        tbody {
            (columns.row("A participant's lines", row(|play| play.by_people.lines as f64)))
            (columns.part("Typed", row(|play| play.by_people.typed as f64)))
            (columns.row("A participant's seconds of speech", row(|play| play.by_people.speaking.seconds())))
        }
    }
}

fn reason(name: &str) -> &str {
    REASONS.iter().find(|(known, _)| *known == name).map_or(name, |(_, words)| words)
}

fn agent_talk(columns: &Columns) -> Markup {
    html! {
        tbody {
            (columns.row("The agent's lines, by source", |play| agent_rate(play, play.by_agent.lines)))
            (columns.rates(|play| &play.sources, |source| source))
            (columns.row("The agent's seconds of speech", |play| {
                figure(play.by_agent.per_minute(play.by_agent.speaking.seconds()))
            }))
            @if columns.any(|play| play.stale > 0) {
                (columns.row("Remarks made after their moment", |play| agent_rate(play, play.stale)))
            }
        }
        tbody {
            (columns.row("The agent's lines, by category", |play| agent_rate(play, play.by_agent.lines)))
            (columns.rates(|play| &play.topics, |topic| if topic.is_empty() { "(none)" } else { topic }))
        }
        tbody {
            (columns.row("Lines that it withheld", |play| agent_rate(play, play.withheld.values().sum())))
            (columns.rates(|play| &play.withheld, reason))
        }
    }
}

fn requests(columns: &Columns) -> Markup {
    let count = |play: &Play, origin, fate| play.requests.get(&(origin, fate)).copied().unwrap_or(0);
    let total = |play: &Play, origin| FATES.iter().map(|(_, fate)| count(play, origin, *fate)).sum::<usize>();
    html! {
        @for (title, origin) in ORIGINS {
            tbody {
                (columns.row(title, |play| html! { (total(play, origin)) }))
                @if columns.any(|play| total(play, origin) > 0) {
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
