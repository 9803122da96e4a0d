//! Each test, as words and as JSON.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use serde_json::{Value, json};
use tablemate_analysis::apa;
use tablemate_analysis::stats::{self, Alternative, Subject, Summary, Sums, TTest, Untestable};

use super::selection::{Selection, code, codes, columns};

const MOST_FACTORS: usize = 4;
const MOST_GROUPS: usize = 200;

type Found = Result<(String, Value)>;

fn computed<T>(result: Result<T, Untestable>) -> Result<T> {
    result.map_err(|reason| anyhow!("the test cannot be computed: {reason}"))
}

fn without_groups(selection: &Selection) -> Result<()> {
    ensure!(selection.arguments.by.is_empty(), "this test takes no --by; choose one group with --where");
    Ok(())
}

pub fn describe(selection: &mut Selection) -> Found {
    let mut rows = Vec::new();
    for (name, values) in selection.samples()? {
        let Some(summary @ Summary { n, mean, sd }) = Summary::of(&values) else { continue };
        let (median, ci95) = (stats::median(values), summary.ci95());
        let interval = ci95.map(|ends| format!(", 95% CI {}", apa::interval(ends))).unwrap_or_default();
        let words = format!(
            "{name}: n = {n}, {}{interval}, Mdn = {}",
            apa::summary(&summary),
            apa::decimals(median, 2)
        );
        rows.push((
            words,
            json!({ "name": name, "n": n, "mean": mean, "sd": sd, "median": median, "ci95": ci95 }),
        ));
    }
    let (words, rows): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    Ok((words.join("\n"), json!({ "samples": rows })))
}

fn pairs(selection: &mut Selection) -> Result<Vec<(f64, f64)>> {
    without_groups(selection)?;
    let names = &selection.names;
    ensure!(
        names.len() == 2,
        "this test compares two columns, and these are {}; choose two with --columns or --where",
        names.join(", ")
    );
    Ok(selection.numbers()?.into_iter().map(|(_, pair)| (pair[0], pair[1])).collect())
}

fn two_samples(selection: &mut Selection) -> Result<(String, Vec<f64>, Vec<f64>)> {
    let is_one_kind = selection.arguments.by.is_empty() || selection.names.len() == 1;
    ensure!(
        is_one_kind,
        "groups are compared on one column, and these are {}; choose one with --columns",
        selection.names.join(", ")
    );
    match <[_; 2]>::try_from(selection.samples()?) {
        Ok([(first, a), (second, b)]) => Ok((format!("{first} − {second}"), a, b)),
        Err(all) => bail!(
            "this test compares two groups, and these are {}; choose two with --by and --where",
            all.iter().take(20).map(|(name, _)| name).join(", ")
        ),
    }
}

fn t_test(title: String, test: TTest, is_paired: bool) -> Found {
    let TTest { t, df, p, difference, ci95, effect_size } = test;
    let mut json =
        json!({ "comparison": title, "t": t, "df": df, "p": p, "difference": difference, "ci95": ci95 });
    json[if is_paired { "dz" } else { "d" }] = effect_size.into();
    Ok((format!("{title}: {}", apa::t_test(&test, is_paired, None)), json))
}

pub fn paired(selection: &mut Selection) -> Found {
    let test = computed(stats::paired_t(&pairs(selection)?))?;
    t_test(selection.names.join(" − "), test, true)
}

pub fn welch(selection: &mut Selection) -> Found {
    let (title, first, second) = two_samples(selection)?;
    t_test(title, computed(stats::welch_t(&first, &second))?, false)
}

pub fn wilcoxon(selection: &mut Selection) -> Found {
    let is_paired = selection.arguments.by.is_empty();
    let (title, test) = if is_paired {
        (selection.names.join(" − "), stats::signed_rank(&pairs(selection)?))
    } else {
        let (title, first, second) = two_samples(selection)?;
        (title, stats::rank_sum(&first, &second))
    };
    let test = computed(test)?;
    let mut json = json!({ "comparison": title, "p": test.p, "rank_biserial": test.rank_biserial, "exact": test.is_exact });
    json[if is_paired { "w" } else { "u" }] = test.statistic.into();
    Ok((format!("{title}: {}", apa::rank_test(&test, is_paired)), json))
}

/// The JSON has the first effect at its top too.
pub fn anova(selection: &mut Selection, sums: u8) -> Found {
    let (people, by) = (selection.numbers()?, &selection.arguments.by);
    let (within, levels): (Vec<&str>, Vec<usize>) =
        selection.within.iter().map(|(name, levels)| (name.as_str(), *levels)).unzip();
    ensure!(
        (1..=MOST_FACTORS).contains(&(by.len() + within.len())),
        "an ANOVA takes 1 to {MOST_FACTORS} factors: several columns, --within or --by"
    );
    let known = (0..by.len())
        .map(|factor| people.iter().map(|(group, _)| &group[factor]).sorted().dedup().collect_vec())
        .collect_vec();
    ensure!(
        known.iter().map(Vec::len).product::<usize>() <= MOST_GROUPS,
        "--by makes more than {MOST_GROUPS} groups"
    );
    let subject = |(group, scores): &(Vec<String>, Vec<f64>)| Subject {
        group: group
            .iter()
            .zip(&known)
            .map(|(level, known)| known.partition_point(|other| *other < level))
            .collect(),
        scores: scores.clone(),
    };
    let sums = if sums == 3 { Sums::TypeThree } else { Sums::TypeTwo };
    let effects = stats::anova(&people.iter().map(subject).collect_vec(), by.len(), &levels, sums);
    effects
        .iter()
        .find(|effect| effect.test.is_ok())
        .map_or_else(|| computed(effects[0].test).map(drop), |_| Ok(()))?;
    let found = effects.iter().map(|effect| match (effect.name(by, &within), effect.test) {
        (name, Err(reason)) => (format!("{name}: not computed: {reason}"), json!({ "effect": name, "reason": reason.to_string() })),
        (name, Ok(test)) => {
            let (epsilon, eta) = (test.epsilon.unwrap_or(1.0), test.partial_eta_squared);
            let json = json!({ "effect": name, "f": test.f, "df": test.df, "p": test.p, "epsilon_gg": epsilon, "p_gg": test.p_corrected, "partial_eta2": eta });
            (format!("{name}: {}", apa::f_test(&test, None)), json)
        }
    });
    let (words, all): (Vec<_>, Vec<_>) = found.unzip();
    let mut json = all[0].clone();
    json["effects"] = all.into();
    Ok((words.join("\n"), json))
}

pub fn alpha(selection: &mut Selection) -> Found {
    without_groups(selection)?;
    let found =
        computed(stats::cronbach_alpha(&selection.numbers()?.into_iter().map(|(_, row)| row).collect_vec()))?;
    Ok((apa::alpha(&found), json!({ "alpha": found.alpha, "ci95": found.ci95 })))
}

pub fn kappa(selection: &mut Selection) -> Found {
    without_groups(selection)?;
    let rows = selection.complete(|data, row, column| Ok(code(data, row, column)))?;
    let found = computed(stats::kappa(&rows.into_iter().map(|(_, row)| row).collect_vec()))?;
    Ok((
        apa::kappa(&found),
        json!({ "cohen_mean": found.cohen_mean, "fleiss": found.fleiss, "agreement": found.agreement }),
    ))
}

pub fn logit(selection: &mut Selection) -> Found {
    without_groups(selection)?;
    let Selection { data, arguments, .. } = *selection;
    ensure!(arguments.value.is_none(), "this test takes the options' traits as --columns");
    let (ids, chosen) = (columns(data, &arguments.id)?, columns(data, arguments.chosen.as_slice())?[0]);
    let traits = columns(data, &selection.names)?;
    let mut sets = BTreeMap::<_, Vec<Option<Alternative>>>::new();
    for &row in &selection.rows {
        let figure = |column: usize| match code(data, row, column).as_deref() {
            Some("true" | "yes") => Ok(Some(1.0)),
            Some("false" | "no") => Ok(Some(0.0)),
            _ => data.number(row, column),
        };
        let own: Vec<Option<f64>> = traits.iter().map(|&column| figure(column)).try_collect()?;
        let option = own
            .into_iter()
            .collect::<Option<_>>()
            .zip(figure(chosen)?)
            .map(|(traits, chosen)| Alternative { traits, is_chosen: chosen != 0.0 });
        sets.entry(codes(data, row, &ids)).or_default().push(option);
    }
    let (count, mut whole) = (sets.len(), Vec::new());
    for (id, set) in sets {
        let Some((id, set)) = id.zip(set.into_iter().collect::<Option<Vec<_>>>()) else { continue };
        let picks = set.iter().filter(|option| option.is_chosen).count();
        ensure!(
            picks == 1,
            "`{}` has {picks} chosen options, and needs one; choose one choice with --where",
            id.join(" ")
        );
        whole.push(set);
    }
    (selection.used, selection.dropped) = (whole.len(), count - whole.len());
    let found = selection.names.iter().zip(computed(stats::conditional_logit(&whole))?).map(|(name, it)| {
        let json = json!({ "column": name, "estimate": it.estimate, "se": it.standard_error, "z": it.z, "p": it.p, "odds_ratio": it.estimate.exp(), "ci95": it.ci95 });
        (format!("{name}: {}", apa::coefficient(&it, None)), json)
    });
    let (words, all): (Vec<_>, Vec<_>) = found.unzip();
    Ok((words.join("\n"), json!({ "coefficients": all })))
}
