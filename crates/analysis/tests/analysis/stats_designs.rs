//! The expected values are scipy's, pingouin's and statsmodels'.

use itertools::Itertools;
use tablemate_analysis::stats::{
    Alternative, Observation, Subject, Sums, Untestable, adjusted_f, anova, conditional_logit,
    cronbach_alpha, kappa, rank_sum, signed_rank,
};

pub const RATINGS: [[i32; 4]; 11] = [
    [5, 4, 6, 3],
    [6, 4, 7, 5],
    [4, 4, 5, 1],
    [7, 5, 7, 6],
    [3, 2, 6, 3],
    [5, 6, 4, 2],
    [6, 3, 5, 5],
    [2, 3, 4, 1],
    [4, 1, 6, 2],
    [5, 5, 7, 4],
    [3, 4, 2, 2],
];
pub const CHOSEN: [usize; 14] = [0, 0, 0, 0, 1, 1, 1, 2, 2, 0, 3, 1, 0, 2];

#[track_caller]
fn assert_close(actual: &[f64], expected: &[f64]) {
    let is_close = actual.iter().zip_eq(expected).all(|(a, b)| (a - b).abs() <= 1e-6 * b.abs());
    assert!(is_close, "{actual:?} is not {expected:?}");
}

fn column(index: usize) -> Vec<f64> {
    RATINGS.iter().map(|row| row[index].into()).collect()
}

fn subjects(columns: usize, group: impl Fn(usize) -> Vec<usize>) -> Vec<Subject> {
    let subject = |(person, row): (usize, &[i32; 4])| Subject {
        group: group(person),
        scores: row[..columns].iter().map(|&score| score.into()).collect(),
    };
    RATINGS.iter().enumerate().map(subject).collect()
}

fn f_values(subjects: &[Subject], within: &[usize], sums: Sums) -> Vec<f64> {
    anova(subjects, subjects[0].group.len(), within, sums).iter().map(|it| it.test.unwrap().f).collect()
}

#[test]
fn repeated_measures_are_corrected_for_sphericity() {
    let test = anova(&subjects(4, |_| vec![]), 0, &[4], Sums::TypeTwo)[0].test.unwrap();
    assert_close(
        &[test.f, test.p, test.epsilon.unwrap(), test.p_corrected, test.partial_eta_squared],
        &[8.1849711, 0.000396127207, 0.670011238, 0.00248146889, 0.450095359],
    );
    assert_close(
        &f_values(&subjects(4, |_| vec![]), &[2, 2], Sums::TypeTwo),
        &[0.0522193211, 25.6888889, 4.98054475],
    );
}

#[test]
fn unequal_groups_in_mixed_and_factorial_designs() {
    let mixed = subjects(4, |person| vec![usize::from(person >= 4)]);
    assert_close(&f_values(&mixed, &[4], Sums::TypeTwo), &[7.51082953, 3.02715293, 0.176366583]);
    let crossed =
        subjects(1, |person| vec![usize::from(person >= 4), usize::from(person < 8 && person % 2 == 1)]);
    assert_close(&f_values(&crossed, &[], Sums::TypeTwo), &[2.75466284, 0.234337637, 2.44045911]);
    assert_close(&f_values(&crossed, &[], Sums::TypeThree), &[3.6456241, 0.565758011, 2.44045911]);
}

#[test]
fn an_order_effect_allows_for_person_and_condition() {
    let observation = |(subject, condition): (usize, usize)| Observation {
        subject,
        levels: vec![condition, (subject + condition) % 4],
        value: RATINGS[subject][condition].into(),
    };
    let all = (0..11).cartesian_product(0..4).map(observation).collect_vec();
    assert_close(&[adjusted_f(&all, 1).unwrap().f], &[1.32173951]);
}

#[test]
fn rank_tests_with_ties_and_zeros() {
    let pairs = |first, second| column(first).into_iter().zip(column(second)).collect_vec();
    for (test, expected) in [
        (signed_rank(&pairs(0, 1)), [9.0, 0.1171875]),
        (signed_rank(&[pairs(0, 1), pairs(2, 3)].concat()), [10.5, 0.000973423113]),
        (rank_sum(&column(0), &column(1)), [78.5, 0.24097867]),
        (rank_sum(&[1.5, 3.0, 4.2, 8.0], &[2.0, 5.0, 6.0, 7.0, 9.0]), [6.0, 0.412698413]),
    ] {
        assert_close(&[test.unwrap().statistic, test.unwrap().p], &expected);
    }
}

#[test]
fn reliability_and_agreement() {
    let alpha = cronbach_alpha(&RATINGS.map(|row| row.map(f64::from).to_vec())).unwrap().alpha;
    let found = kappa(&RATINGS.map(Vec::from)).unwrap();
    assert_close(&[alpha, found.cohen_mean, found.fleiss], &[0.770252324, -0.0620327222, -0.0810810811]);
}

fn choices(chosen: &[usize]) -> Vec<Vec<Alternative>> {
    let option = |person: usize, option: usize| Alternative {
        traits: [option < 2, option.is_multiple_of(2), (option + person).is_multiple_of(4)]
            .map(f64::from)
            .into(),
        is_chosen: option == chosen[person],
    };
    (0..chosen.len()).map(|person| (0..4).map(|index| option(person, index)).collect()).collect()
}

#[test]
fn a_conditional_logit() {
    let found = conditional_logit(&choices(&CHOSEN)).unwrap();
    assert_close(
        &found.iter().flat_map(|it| [it.estimate, it.standard_error, it.p]).collect_vec(),
        &[
            [0.924680621, 0.593360526, 0.119143417],
            [0.597863106, 0.559893821, 0.285603902],
            [-0.249531982, 0.686849474, 0.716381263],
        ]
        .concat(),
    );
}

#[test]
fn what_cannot_be_computed_says_why() {
    let reason = |subjects: &[Subject], within: &[usize]| {
        anova(subjects, subjects[0].group.len(), within, Sums::TypeTwo)[0].test.unwrap_err()
    };
    assert_eq!(reason(&subjects(4, |_| vec![])[..1], &[4]), Untestable::TooFewComplete);
    assert_eq!(reason(&subjects(1, |_| vec![0]), &[]), Untestable::OneLevel);
    assert_eq!(reason(&subjects(1, |person| vec![person % 2; 2]), &[]), Untestable::Confounded);
    assert_eq!(
        reason(&vec![Subject { group: vec![], scores: vec![0.1, 0.7] }; 5], &[2]),
        Untestable::NoError
    );
    assert_eq!(signed_rank(&[(1.0, 1.0); 4]), Err(Untestable::NoDifference));
    assert_eq!(cronbach_alpha(&[vec![1.0, 2.0], vec![2.0, 1.0]]).unwrap_err(), Untestable::ConstantTotal);
    assert_eq!(kappa(&[vec![1, 1], vec![1, 1]]).unwrap_err(), Untestable::Constant);
    assert_eq!(conditional_logit(&choices(&[0, 1, 0, 1, 1, 0, 0])).unwrap_err(), Untestable::Separated);
}
