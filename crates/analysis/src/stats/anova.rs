//! Analysis of variance, for any crossing of factors between and within subjects.

use itertools::Itertools;
use statrs::distribution::{ContinuousCDF, FisherSnedecor};

use super::Untestable;
use super::linear::{Basis, dot};
use super::t_test::is_rounding_noise;

#[derive(Debug, Clone)]
pub struct Subject {
    /// Their level of each factor between subjects.
    pub group: Vec<usize>,
    /// One for each crossing of the factors within subjects, of which the last varies fastest.
    pub scores: Vec<f64>,
}

/// What an effect is adjusted for where groups differ in size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sums {
    /// Every effect that does not contain it, as in pingouin.
    TypeTwo,
    /// Every other effect, as in SPSS.
    TypeThree,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FTest {
    pub f: f64,
    pub df: (f64, f64),
    pub p: f64,
    pub partial_eta_squared: f64,
    /// Greenhouse and Geisser's, where more than two repeated measures are compared.
    pub epsilon: Option<f64>,
    /// With the degrees of freedom times `epsilon`. Without one, it is `p`.
    pub p_corrected: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Effect {
    /// The indices of its factors.
    pub between: Vec<usize>,
    pub within: Vec<usize>,
    pub test: Result<FTest, Untestable>,
}

impl FTest {
    /// Each of the two is a sum of squares with its degrees of freedom.
    pub(super) fn of(
        effect: (f64, f64),
        error: (f64, f64),
        epsilon: Option<f64>,
    ) -> Result<Self, Untestable> {
        let f = Some((effect.0 / effect.1) / (error.0 / error.1))
            .filter(|f| f.is_finite() && error.0.is_finite());
        let f = f.ok_or(Untestable::Overflow)?;
        let p_with = |share: f64| {
            FisherSnedecor::new(effect.1 * share, error.1 * share)
                .map(|it| it.sf(f))
                .map_err(|_| Untestable::Overflow)
        };
        let (p, p_corrected) = (p_with(1.0)?, p_with(epsilon.unwrap_or(1.0))?);
        Ok(Self {
            f,
            df: (effect.1, error.1),
            p,
            partial_eta_squared: effect.0 / (effect.0 + error.0),
            epsilon,
            p_corrected,
        })
    }

    pub fn corrected_df(&self) -> (f64, f64) {
        let epsilon = self.epsilon.unwrap_or(1.0);
        (self.df.0 * epsilon, self.df.1 * epsilon)
    }
}

impl Effect {
    pub fn name(&self, between: &[impl AsRef<str>], within: &[impl AsRef<str>]) -> String {
        let within = self.within.iter().map(|&factor| within[factor].as_ref());
        within.chain(self.between.iter().map(|&factor| between[factor].as_ref())).join(" × ")
    }
}

/// Every main effect and then every interaction, of `between` factors and of those with `within` levels.
///
/// ```
/// use tablemate_analysis::stats::{Subject, Sums, anova};
/// let subjects = [[5.0, 4.0], [6.0, 4.0], [7.0, 4.0]].map(|scores| Subject { group: vec![], scores: scores.into() });
/// let test = anova(&subjects, 0, &[2], Sums::TypeTwo)[0].test.unwrap();
/// assert_eq!((test.f.round(), test.df), (12.0, (1.0, 2.0)));
/// ```
pub fn anova(subjects: &[Subject], between: usize, within: &[usize], sums: Sums) -> Vec<Effect> {
    let terms =
        (0..between).powerset().map(|factors| (columns_of(&factors, subjects), factors)).collect_vec();
    let fit = |is_in: &dyn Fn(&[usize]) -> bool| {
        let mut basis = Basis::default();
        let columns = terms.iter().filter(|(_, factors)| is_in(factors)).flat_map(|(columns, _)| columns);
        columns.for_each(|column| _ = basis.add(column.clone()));
        basis
    };
    let full = fit(&|_| true);
    let strata = (0..within.len())
        .powerset()
        .map(|factors| Stratum::new(subjects, within, factors, &full))
        .collect_vec();
    let mut effects = Vec::new();
    for (columns, factors) in &terms {
        let contains_it = |other: &[usize]| factors.iter().all(|factor| other.contains(factor));
        let mut basis = fit(&|other| other != factors && (sums == Sums::TypeThree || !contains_it(other)));
        let before = basis.rank();
        columns.iter().for_each(|column| _ = basis.add(column.clone()));
        for stratum in strata.iter().filter(|stratum| stratum.factors.len() + factors.len() > 0) {
            let test = match basis.rank() - before {
                _ if subjects.len() <= full.rank() => Err(Untestable::TooFewComplete),
                _ if columns.is_empty() || stratum.scores.is_empty() => Err(Untestable::OneLevel),
                0 => Err(Untestable::Confounded),
                rank => stratum.error.and_then(|(error, epsilon)| {
                    let explained = stratum.scores.iter().map(|scores| basis.explained(before, scores)).sum();
                    FTest::of((explained, (rank * stratum.scores.len()) as f64), error, epsilon)
                }),
            };
            effects.push(Effect { between: factors.clone(), within: stratum.factors.clone(), test });
        }
    }
    effects.sort_by_key(|effect| effect.between.len() + effect.within.len());
    effects
}

/// Coded so that each factor's effects sum to 0. Without factors it is the constant.
fn columns_of(factors: &[usize], subjects: &[Subject]) -> Vec<Vec<f64>> {
    let codings = factors.iter().map(|&factor| {
        let levels = subjects.iter().map(|subject| subject.group[factor]).sorted().dedup().collect_vec();
        levels.iter().skip(1).map(|&level| (factor, level, levels[0])).collect_vec()
    });
    let column = |coding: Vec<(usize, usize, usize)>| {
        let code = |subject: &Subject, &(factor, level, first): &(usize, usize, usize)| {
            f64::from(subject.group[factor] == level) - f64::from(subject.group[factor] == first)
        };
        subjects.iter().map(|subject| coding.iter().map(|one| code(subject, one)).product()).collect()
    };
    codings.multi_cartesian_product().map(column).collect()
}

/// The part of the scores that some factors within subjects account for, which has an error of its own.
struct Stratum {
    factors: Vec<usize>,
    /// Every subject's score on each of its orthonormal contrasts.
    scores: Vec<Vec<f64>>,
    error: Result<((f64, f64), Option<f64>), Untestable>,
}

impl Stratum {
    fn new(subjects: &[Subject], within: &[usize], factors: Vec<usize>, full: &Basis) -> Self {
        let each = within.iter().enumerate().map(|(factor, &levels)| match factors.contains(&factor) {
            true => (1..levels).map(|number| helmert(number, levels)).collect(),
            false => vec![vec![(levels as f64).sqrt().recip(); levels]],
        });
        let crossed = |parts: Vec<Vec<f64>>| -> Vec<f64> {
            let weights: Vec<f64> =
                parts.into_iter().multi_cartesian_product().map(|cell| cell.iter().product()).collect();
            subjects.iter().map(|subject| dot(&weights, &subject.scores)).collect()
        };
        let scores = each.multi_cartesian_product().map(crossed).collect_vec();
        let errors = scores.iter().map(|scores| full.residuals(scores.clone())).collect_vec();
        let squares: f64 = errors.iter().map(|errors| dot(errors, errors)).sum();
        let products: f64 = errors.iter().cartesian_product(&errors).map(|(a, b)| dot(a, b).powi(2)).sum();
        let (contrasts, df) =
            (scores.len() as f64, (scores.len() * subjects.len().saturating_sub(full.rank())) as f64);
        let epsilon = (contrasts > 1.0).then(|| (squares.powi(2) / (contrasts * products)).min(1.0));
        let values = subjects.iter().flat_map(|subject| subject.scores.iter().copied());
        let is_noise = is_rounding_noise((squares / df).sqrt(), values);
        Self {
            factors,
            scores,
            error: if is_noise { Err(Untestable::NoError) } else { Ok(((squares, df), epsilon)) },
        }
    }
}

/// The level with this index against the mean of those before it, at length 1.
fn helmert(number: usize, levels: usize) -> Vec<f64> {
    let weight = |level: usize| f64::from(level < number) - f64::from(level == number) * number as f64;
    (0..levels).map(|level| weight(level) / ((number * (number + 1)) as f64).sqrt()).collect()
}
