//! `power`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use itertools::Itertools;
use serde_json::json;
use tablemate_analysis::stats::{Planned, Power};

use crate::arguments::Settings;
use crate::{Outcome, checking};

#[derive(Args)]
pub struct PowerArguments {
    study: PathBuf,
    /// Cohen's d: by how many SDs of the score one level differs from the factor's others.
    #[arg(long, value_name = "D", value_parser = within(0.0, 10.0))]
    effect: f64,
    /// The factor that has the effect, if the study has several.
    #[arg(long, value_name = "NAME")]
    factor: Option<String>,
    /// The chance of finding it that you want.
    #[arg(long, default_value_t = 0.8, value_parser = within(0.1, 0.99))]
    power: f64,
    #[arg(long, default_value_t = 0.05, value_parser = within(0.0001, 0.2))]
    alpha: f64,
    /// Between one person's scores in two conditions. Take it from a pilot.
    #[arg(long, value_name = "R", default_value_t = 0.5, value_parser = within(0.0, 0.99))]
    correlation: f64,
    /// The share of those who begin whom you expect to lose or exclude.
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = within(0.0, 0.9))]
    attrition: f64,
    /// Give the power of this many analysed participants, in place of a sample size.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=Planned::MOST_PARTICIPANTS as i64))]
    participants: Option<u32>,
    /// Simulated studies for each sample size.
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(100..=100_000))]
    runs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    settings: Settings,
}

fn within(least: f64, most: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = tablemate_sheets::parse_number(text)?;
        if (least..=most).contains(&number) {
            Ok(number)
        } else {
            Err(format!("it is from {least} to {most}"))
        }
    }
}

pub fn estimate(arguments: &PowerArguments) -> Result<Outcome> {
    let PowerArguments { effect, correlation, alpha, attrition, runs, seed, .. } = *arguments;
    let (_, study) = checking::load(&arguments.study, &arguments.settings.set)?;
    let factors = study.outline().factors.into_iter().sorted_by_key(|factor| factor.within).collect_vec();
    ensure!(!factors.is_empty(), "the study has no conditions, so there is no effect to look for");
    let is_it = |name: &str| {
        arguments.factor.as_ref().map_or(factors.len() == 1, |wanted| wanted.eq_ignore_ascii_case(name))
    };
    let names = factors.iter().map(|factor| &factor.name).join(", ");
    let factor = factors
        .iter()
        .position(|factor| is_it(&factor.name))
        .ok_or_else(|| anyhow!("give --factor one of: {names}"))?;
    let levels =
        |within| factors.iter().filter(|it| it.within == within).map(|it| it.levels.len()).collect_vec();
    let planned = Planned {
        between: levels(false),
        within: levels(true),
        factor,
        effect,
        correlation,
        alpha,
        runs,
        seed,
    };
    let size = study.group_size();
    let Power { participants: units, power } = match arguments.participants {
        Some(participants) => planned.power(participants as usize / size),
        None => planned.sample_size(arguments.power, planned.between.iter().product()).ok_or_else(|| {
            anyhow!("an effect of {effect} needs more than {} participants", Planned::MOST_PARTICIPANTS)
        })?,
    };
    let (participants, error) = (units * size, (power * (1.0 - power) / f64::from(runs)).sqrt());
    let recruit = (participants as f64 / (1.0 - attrition) - 1e-9).ceil() as usize;
    let (name, block) = (&factors[factor].name, study.cells().len() * size);
    let mut text = format!(
        "{participants} analysed participants have a power of {:.0}% (± {:.0}) for the main effect of {name}, if one of its levels differs from the \
         others by {effect} SD.\nThis is from {runs} simulated studies with normal scores, tested by ANOVA at α = {alpha}",
        100.0 * power,
        196.0 * error,
    );
    text += &if planned.within.is_empty() {
        ".".into()
    } else {
        format!(", with a correlation of {correlation} within a person.")
    };
    if size > 1 {
        text += &format!("\nThey make {units} groups, and the SD is that of the groups' means.");
    }
    if attrition > 0.0 {
        text += &format!("\nRecruit {recruit}, to lose {:.0}%.", 100.0 * attrition);
    }
    if participants % block != 0 {
        text += &format!("\nThe design is balanced at {}.", participants.next_multiple_of(block));
    }
    Ok(Outcome::done(
        text,
        json!({ "participants": participants, "recruit": recruit, "power": power, "standard_error": error, "factor": name }),
    ))
}
