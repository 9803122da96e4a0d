//! A paragraph for a paper's method section. Every sentence is made from the study's settings or its log.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};
use tablemate_store::SessionKind;
use tablemate_study::{Driver, FactorOutline};

use super::format::{counted, decimals, listed, median, short};
use super::kind_badge;
use crate::report::findings::{Findings, Play, Rounds, Side};
use crate::session::{Condition, OVERALL};

pub fn render(findings: &Findings) -> Markup {
    let parts = [
        sample, declared, groups, design, rotations, stimuli, rounds, real_time, wizard, choices, scales,
        tests,
    ];
    html! {
        @if findings.flow.analysed() > 0 {
            h2 { "Method " span.soft { "as set and logged" } (kind_badge(findings)) }
            div.card {
                p { (parts.into_iter().flat_map(|part| part(findings)).join(" ")) }
                p.small {
                    "Add what the log cannot know: how people were recruited, paid and debriefed, and who approved it."
                    @if !plays(findings).is_empty() && findings.outline.stimuli.is_empty() {
                        " Add the game's settings too, such as a floor under health, on which survival depends."
                    }
                }
            }
        }
    }
}

fn sample(Findings { flow, kind, .. }: &Findings) -> Vec<String> {
    let noun = if *kind == SessionKind::Real {
        flow.noun().into()
    } else {
        format!("{} {}", kind.name(), flow.noun())
    };
    let who = if flow.lobby_minutes.is_empty() {
        ["begun", "completed"]
    } else {
        ["who began", "who completed it"]
    };
    let kept = if flow.exclusions.is_empty() { "" } else { " and not excluded" };
    let mut sentences = vec![format!(
        "The study ran in Tablemate. Of {} {}, we analysed the {} {}{kept}, which took a median of {} minutes.",
        counted(flow.people - flow.previews, &noun),
        who[0],
        flow.analysed(),
        who[1],
        median(flow.minutes.clone(), 1),
    )];
    if flow.languages.len() > 1 {
        let counts = flow.languages.iter().map(|(language, count)| format!("{count} in “{language}”"));
        sentences.push(format!("We pooled its languages: {}.", listed(counts)));
    }
    if flow.versions.len() > 1 {
        sentences.push(format!(
            "The study had {} versions, and the design given here is the last.",
            flow.versions.len()
        ));
    }
    sentences
}

fn declared(Findings { declared, flow, .. }: &Findings) -> Vec<String> {
    let plan = &declared.plan;
    let when = if declared.sessions_before == 0 {
        "Before the first session".into()
    } else {
        format!("After {}", counted(declared.sessions_before, "session"))
    };
    let outcomes = (!plan.outcomes.is_empty()).then(|| {
        format!(
            "{} as the {}",
            listed(plan.outcomes.iter().cloned()),
            if plan.outcomes.len() > 1 { "outcomes" } else { "outcome" }
        )
    });
    let rules = (!plan.exclusions.is_empty()).then(|| "the rules for exclusion".into());
    let parts = listed(
        outcomes.into_iter().chain(plan.sample_size.map(|size| format!("a sample of {size}"))).chain(rules),
    );
    let excluded = plan.exclusions.iter().map(|named| {
        format!("{} as {} ({})", flow.exclusions.get(&named.name).unwrap_or(&0), named.name, named.rule)
    });
    let sentences = [
        (format!("{when}, we declared {parts}."), parts.is_empty()),
        (format!("We excluded {}.", listed(excluded)), plan.exclusions.is_empty()),
    ];
    sentences.into_iter().filter(|(_, is_empty)| !is_empty).map(|(sentence, _)| sentence).collect()
}

/// What holds in every condition is said once.
fn stimuli(Findings { outline, .. }: &Findings) -> Vec<String> {
    let written = |name: &str| outline.conditions.iter().position(|known| known.name == name);
    let conditions = outline.stimuli.iter().sorted_by_key(|(name, _)| written(name)).collect_vec();
    let mut said = Vec::<(Vec<String>, Vec<String>)>::new();
    for clause in conditions.iter().flat_map(|(_, clauses)| *clauses).unique() {
        let having = conditions
            .iter()
            .filter(|(_, own)| own.contains(clause))
            .map(|(name, _)| name.to_string())
            .collect_vec();
        match said.iter_mut().find(|(names, _)| *names == having) {
            Some((_, clauses)) => clauses.push(clause.clone()),
            None => said.push((having, vec![clause.clone()])),
        }
    }
    said.sort_by_key(|(names, _)| std::cmp::Reverse(names.len()));
    let sentence = |(names, clauses): (Vec<String>, Vec<String>)| {
        let scope = if names.len() == conditions.len() {
            "Throughout".into()
        } else {
            format!("In {}", listed(names))
        };
        format!("{scope}, {}.", listed(clauses))
    };
    said.into_iter().map(sentence).collect()
}

fn tests(findings: &Findings) -> Vec<String> {
    let words = "We compared conditions by analysis of variance, with Type II sums of squares and the Greenhouse–Geisser correction \
                 where it applies, and in pairs by two-tailed t-tests with Holm's adjustment within each measure, at α = .05.";
    findings.measures().any(|conditions| conditions.len() > 1).then(|| words.into()).into_iter().collect()
}

fn groups(findings: &Findings) -> Vec<String> {
    let flow = &findings.flow;
    if flow.groups.is_empty() {
        return Vec::new();
    }
    let sizes = flow.groups.iter().sorted().dedup().join(" or ");
    let formed = format!(
        "A lobby put people, as they arrived, into {} of {sizes}. We analysed data from {} of these.",
        counted(flow.groups.len(), "group"),
        flow.groups_analysed,
    );
    let is_tested = findings.measures().any(|conditions| conditions.len() > 1);
    let tested =
        is_tested.then(|| "Tests between conditions use each group's mean as one observation.".to_owned());
    let broken = (flow.groups_broken > 0)
        .then(|| format!("In {} of them, someone left before the end.", flow.groups_broken));
    [formed].into_iter().chain(broken).chain(tested).collect()
}

fn plays(findings: &Findings) -> Vec<&Play> {
    let all = findings.rounds.values().flat_map(BTreeMap::values);
    all.filter(|rounds| rounds.is_real_time()).map(|rounds| &rounds.play).collect()
}

fn real_time(findings: &Findings) -> Vec<String> {
    let plays = plays(findings);
    if plays.is_empty() {
        return Vec::new();
    }
    let total = |count: &dyn Fn(&Play) -> usize| plays.iter().map(|play| count(play)).sum::<usize>();
    let minutes = plays.iter().flat_map(|play| play.played_minutes.clone()).collect();
    let mut sentences = vec![format!("Play in real time lasted a median of {} minutes.", median(minutes, 1))];
    let counts = [
        (
            "The agent's character was played by its program in",
            total(&|play| play.driven_by(Driver::Program)),
        ),
        ("The agent's character was played by a wizard in", total(&|play| play.driven_by(Driver::Wizard))),
        (
            "The agent's character was played by a confederate in",
            total(&|play| play.driven_by(Driver::Confederate)),
        ),
        ("The agent watched, with no character, in", total(&|play| play.driven_by(Driver::Spectator))),
        ("People began to play with no agent in", total(&|play| play.driven_by(Driver::Nobody))),
        ("The agent took over from someone who left in", total(&|play| play.stood_in)),
    ];
    let counts = counts.into_iter().filter(|(_, count)| *count > 0);
    sentences.extend(counts.map(|(words, count)| format!("{words} {}.", counted(count, "round"))));
    let rate = |side: fn(&Play) -> &Side| {
        let seconds: f64 = plays.iter().map(|play| side(play).time.seconds()).sum();
        (seconds > 0.0).then(|| decimals(60.0 * total(&|play| side(play).lines) as f64 / seconds, 1))
    };
    sentences
        .extend(rate(|play| &play.by_agent).map(|rate| format!("The agent spoke {rate} lines a minute.")));
    sentences.extend(
        rate(|play| &play.by_people)
            .map(|rate| format!("A participant spoke or typed {rate} lines a minute.")),
    );
    if total(&|play| play.by_people.lines - play.by_people.typed) > 0 {
        sentences.push("Their speech was transcribed by machine.".into());
    }
    let calls = total(&|play| play.calls.offered);
    if calls > 0 {
        let connected = total(&|play| play.calls.connected);
        sentences.push(format!("Browsers reported {connected} of {} as connected.", counted(calls, "call")));
    }
    sentences
}

fn with_levels(factor: &FactorOutline) -> String {
    format!("{} ({})", factor.name, factor.levels.join(", "))
}

fn design(Findings { flow, outline, .. }: &Findings) -> Vec<String> {
    let varied = [(true, "within"), (false, "between")].into_iter().filter_map(|(within, word)| {
        let factors =
            listed(outline.factors.iter().filter(|factor| factor.within == within).map(with_levels));
        (!factors.is_empty()).then(|| format!("We varied {factors} {word} subjects."))
    });
    let orders =
        flow.orders.iter().filter(|(order, attrition)| order.len() > 1 && attrition.completed > 0).count();
    let first = if flow.chose_first { ", having chosen which to meet first" } else { "" };
    let met = (orders > 0)
        .then(|| format!("Participants met the conditions in {}{first}.", counted(orders, "order")));
    varied.chain(met).collect()
}

fn rotations(Findings { flow, outline, .. }: &Findings) -> Vec<String> {
    let dealt =
        outline.rotations.iter().filter_map(|rotation| Some((rotation, flow.dealt.get(&rotation.name)?)));
    let counts = dealt.clone().flat_map(|(rotation, pairings)| {
        let has_gaps = pairings.len() < outline.conditions.len() * rotation.levels.len();
        pairings.values().copied().chain(has_gaps.then_some(0))
    });
    let Some((fewest, most)) = counts.minmax().into_option() else { return Vec::new() };
    let times = if fewest == most { counted(most, "time") } else { format!("{fewest} to {most} times") };
    let names = listed(dealt.map(|(rotation, _)| with_levels(rotation)));
    vec![format!(
        "We rotated {names} across the conditions, and each option came with each condition {times}."
    )]
}

fn total(by_condition: &BTreeMap<Condition, Rounds>, count: fn(&Rounds) -> usize) -> usize {
    by_condition.values().map(count).sum()
}

fn rounds(findings: &Findings) -> Vec<String> {
    let games = findings.rounds.iter().map(|(game, by_condition)| {
        format!("The game “{game}” was played {}.", counted(total(by_condition, Rounds::played), "time"))
    });
    let scenes = findings.scenes.iter().map(|(scene, by_condition)| {
        format!(
            "The scene “{scene}” was shown {}, and ran to its end with no interruption, lost connection, hidden tab or fault \
             on {}.",
            counted(total(by_condition, Rounds::played), "time"),
            counted(total(by_condition, |rounds| rounds.standard), "occasion"),
        )
    });
    games.chain(scenes).collect()
}

fn wizard(findings: &Findings) -> Vec<String> {
    let Some(sessions) = findings.flow.with_wizard else { return Vec::new() };
    if sessions == 0 {
        return vec!["No wizard took part.".into()];
    }
    let all = findings.rounds.values().chain(findings.scenes.iter().map(|(_, by_condition)| by_condition));
    let steerings = all.flat_map(BTreeMap::values).map(|rounds| &rounds.steering).collect_vec();
    let seconds = steerings.iter().flat_map(|own| &own.by_wizard).map(|line| line.seconds).collect_vec();
    let answers: usize = steerings.iter().map(|own| own.answers()).sum();
    let mut sentence = format!(
        "A hidden operator (a wizard) was seated in {} and chose {} of the agent's {}",
        counted(sessions, "session"),
        seconds.len(),
        counted(answers, "answer"),
    );
    let rest = if seconds.len() < answers { "; keyword rules chose the rest." } else { "." };
    if !seconds.is_empty() {
        sentence += &format!(", in a median of {} s", median(seconds, 1));
    }
    vec![sentence + rest]
}

fn choices(findings: &Findings) -> Vec<String> {
    let made = findings.choices.iter().map(|choice| {
        let when = if choice.follows_visits() { "after" } else { "before" };
        format!("For “{}”, participants chose one of the agents {when} they had met them all.", choice.name)
    });
    let tested = if findings.flow.groups.is_empty() {
        "Shares of choices have Clopper–Pearson intervals and exact binomial tests against chance. We modelled choices by conditional logit, \
         allowing for the rotations and the order of visits."
    } else {
        "Shares of choices have Clopper–Pearson intervals, which do not allow for groups."
    };
    made.dedup().chain((!findings.choices.is_empty()).then(|| tested.into())).collect()
}

fn scales(findings: &Findings) -> Vec<String> {
    let scales = findings.occasions.iter().flat_map(|asked| &asked.scales);
    let described = scales.filter(|scale| scale.name != OVERALL && !scale.groups.is_empty()).map(|scale| {
        let (low, high) = scale.range();
        let range = low.zip(high).map(|(low, high)| format!(", {} to {}", short(low), short(high)));
        format!("{} ({}{})", scale.name, counted(scale.items, "item"), range.unwrap_or_default())
    });
    let described = listed(described.unique());
    let scored =
        (!described.is_empty()).then(|| format!("We scored {described} as the mean of the answered items."));
    let is_contrasted = findings.ratings.points().any(|point| point.is_contrasted());
    let contrasted = is_contrasted.then(|| {
        "A trait's effect on a rating is the difference between its highest and lowest setting, averaged over the \
         other trait, with a two-tailed t-test on one figure for each participant."
            .to_owned()
    });
    scored.into_iter().chain(contrasted).collect()
}
