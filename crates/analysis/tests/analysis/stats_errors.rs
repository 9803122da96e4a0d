//! How often the tests are wrong, on seeded studies of seven-point ratings.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::{Gumbel, StandardNormal};
use tablemate_analysis::stats::{
    Alternative, Planned, Subject, Sums, anova, conditional_logit, paired_t, rank_sum, signed_rank, welch_t,
};

const STUDIES: usize = 2000;

/// Groups of 20 and 28 in three conditions, of which the last varies more, against sphericity.
/// The effect adds to the first group's first condition.
fn p_values(effect: f64, random: &mut ChaCha8Rng) -> Vec<f64> {
    let mut normal = || random.sample::<f64, _>(StandardNormal);
    let subject = |person: usize| {
        let (own, shift) = (4.0 + 0.7 * normal(), if person < 20 { effect } else { 0.0 });
        let scores = [own + shift + 0.7 * normal(), own + 0.7 * normal(), own + 1.5 * normal()];
        Subject {
            group: vec![usize::from(person >= 20)],
            scores: scores.map(|it| it.round().clamp(1.0, 7.0)).into(),
        }
    };
    let subjects = (0..48).map(subject).collect_vec();
    let pairs = subjects.iter().map(|it| (it.scores[0], it.scores[1])).collect_vec();
    let firsts = subjects.iter().map(|it| it.scores[0]).collect_vec();
    let (first, second) = firsts.split_at(20);
    let simple = [
        paired_t(&pairs).unwrap().p,
        signed_rank(&pairs).unwrap().p,
        welch_t(first, second).unwrap().p,
        rank_sum(first, second).unwrap().p,
    ];
    anova(&subjects, 1, &[3], Sums::TypeTwo)
        .iter()
        .map(|it| it.test.unwrap().p_corrected)
        .chain(simple)
        .collect()
}

fn shares_significant(effect: f64, studies: usize) -> Vec<f64> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let all = (0..studies).map(|_| p_values(effect, &mut random)).collect_vec();
    (0..all[0].len())
        .map(|test| all.iter().filter(|p| p[test] < 0.05).count() as f64 / studies as f64)
        .collect()
}

#[test]
fn one_test_in_twenty_is_significant_without_an_effect_and_most_are_with_one() {
    let (without, with) = (shares_significant(0.0, STUDIES), shares_significant(2.5, 100));
    println!("{without:?}");
    assert!(without.iter().all(|share| (0.035..0.065).contains(share)), "{without:?}");
    assert!(with.iter().all(|share| *share > 0.8), "{with:?}");
}

#[test]
fn a_logits_intervals_cover_what_was_planted() {
    let (planted, mut random) = ([0.8, 0.0], ChaCha8Rng::seed_from_u64(1));
    let mut choice = || {
        let options = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]];
        let appeal = options.map(|it| it[0] * planted[0] + random.sample(Gumbel::new(0.0, 1.0).unwrap()));
        let best = appeal.iter().copied().position_max_by(f64::total_cmp);
        (0..4).map(|it| Alternative { traits: options[it].into(), is_chosen: Some(it) == best }).collect_vec()
    };
    let fits =
        (0..500).map(|_| conditional_logit(&(0..80).map(|_| choice()).collect_vec()).unwrap()).collect_vec();
    for (term, planted) in planted.into_iter().enumerate() {
        let covered =
            fits.iter().filter(|fit| (fit[term].estimate - planted).abs() < 1.96 * fit[term].standard_error);
        assert!((460..490).contains(&covered.count()));
    }
}

/// The exact powers are from the noncentral t distribution.
#[test]
fn simulated_power_agrees_with_the_exact_one() {
    let planned = |between: &[usize], within: &[usize], effect| Planned {
        between: between.into(),
        within: within.into(),
        factor: 0,
        effect,
        correlation: 0.5,
        alpha: 0.05,
        runs: 2000,
        seed: 1,
    };
    for (planned, participants, exact) in [
        (planned(&[], &[2], 0.5), 34, 0.808),
        (planned(&[2], &[], 0.5), 128, 0.801),
        (planned(&[2], &[2], 0.0), 20, 0.05),
    ] {
        let found = planned.power(participants).power;
        assert!((found - exact).abs() < 0.025, "{found} is not {exact}");
    }
    assert!((32..=36).contains(&planned(&[], &[2], 0.5).sample_size(0.8, 1).unwrap().participants));
}
