//! The criteria for expressions, scored against a coder's annotations as in Table 3 of Bennett et al.

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tablemate_agent::{Combined, Criterion, Expression};
use tablemate_analysis::Observed;

use crate::models::forest;
use crate::{Error, Mark, Plan};

/// How the words for each expression begin, in the order of [`Expression::ALL`].
const STEMS: [&str; 7] = ["ang", "disgust", "fear", "happ", "sad", "surpris", "neutral"];
const MOST_TRAINING_SECONDS: usize = 6000;

struct Second {
    person: usize,
    frames: Vec<[u16; 7]>,
    truth: Expression,
}

/// The annotated seconds in which a face was found.
#[derive(Default)]
pub struct Seconds {
    all: Vec<Second>,
    pub people: usize,
}

/// Each accuracy is over all seconds, and each second's answer comes from the other folds' people alone.
pub struct Table3 {
    pub criteria: Vec<(Criterion, f64)>,
    pub combined: f64,
    pub always_neutral: f64,
}

impl Seconds {
    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// From a person's first annotation to their last, a second that has none is neutral.
    pub fn add(&mut self, observed: &Observed, marks: &[Mark]) -> Result<(), tablemate_sheets::Error> {
        if let Some(exported) = marks.iter().find(|mark| mark.is_from_log) {
            return Err(exported.fault("this is the camera's own label, which would be its own judge; have expressions coded on a new tier"));
        }
        let seated: Vec<_> =
            marks.iter().map(|mark| mark.person(observed).map(|seat| (seat, mark))).try_collect()?;
        for (seat, marks) in seated.into_iter().into_group_map().into_iter().sorted_by_key(|(seat, _)| *seat)
        {
            let named: Vec<_> = marks
                .iter()
                .map(|mark| expression(mark).map(|it| (mark.start.0..mark.end.0, it)))
                .try_collect()?;
            let (from, to) = (named.iter().map(|it| it.0.start).min(), named.iter().map(|it| it.0.end).max());
            let count = self.all.len();
            for ((_, second), frames) in observed.faces.iter().filter(|((own, _), _)| *own == seat) {
                let middle = 1000 * second + 500;
                let truth = named
                    .iter()
                    .find(|(time, _)| time.contains(&middle))
                    .map_or(Expression::Neutral, |it| it.1);
                if (from..to).contains(&Some(middle)) {
                    self.all.push(Second { person: self.people, frames: frames.clone(), truth });
                }
            }
            self.people += usize::from(self.all.len() > count);
        }
        Ok(())
    }

    pub fn score(&self, plan: Plan) -> Result<Table3, Error> {
        let criteria = Combined::criteria([1.0; 7]);
        let (mut hits, mut combined) = (vec![0; criteria.len()], 0);
        for held_out in
            plan.deal(self.all.iter().map(|it| it.person), "annotated participants with a face")?
        {
            let (tests, rest): (Vec<_>, Vec<_>) =
                self.all.iter().partition(|it| held_out.contains(&it.person));
            let model = fit(&rest, String::new(), plan.seed)?;
            for (criterion, hits) in Combined::criteria(model.base_rates).iter().zip(&mut hits) {
                *hits += tests.iter().filter(|it| criterion.label(&it.frames) == Some(it.truth)).count();
            }
            combined += tests.iter().filter(|it| model.label(&it.frames) == Some(it.truth)).count();
        }
        let share = |count: usize| count as f64 / self.all.len() as f64;
        Ok(Table3 {
            criteria: criteria.into_iter().zip(hits.into_iter().map(share)).collect(),
            combined: share(combined),
            always_neutral: share(self.all.iter().filter(|it| it.truth == Expression::Neutral).count()),
        })
    }

    pub fn model(&self, trained_on: String, seed: u64) -> Result<Combined, Error> {
        fit(&self.all.iter().collect_vec(), trained_on, seed)
    }
}

fn expression(mark: &Mark) -> Result<Expression, tablemate_sheets::Error> {
    let place = STEMS.iter().position(|stem| mark.value.to_lowercase().starts_with(stem));
    place.map(|place| Expression::ALL[place]).ok_or_else(|| {
        mark.fault(format!(
            "`{}` is none of {}",
            mark.value,
            Expression::ALL.map(Expression::name).join(", ")
        ))
    })
}

fn fit(seconds: &[&Second], trained_on: String, seed: u64) -> Result<Combined, Error> {
    // One more of each, or an expression that was never coded could never be answered.
    let count = |expression| seconds.iter().filter(|it| it.truth == expression).count() + 1;
    let base_rates = Expression::ALL.map(|expression| count(expression) as f64 / (seconds.len() + 7) as f64);
    let criteria = Combined::criteria(base_rates);
    let kept = seconds.sample(&mut ChaCha8Rng::seed_from_u64(seed), MOST_TRAINING_SECONDS);
    let row = |it: &&Second| {
        (Combined::inputs(criteria.iter().map(|criterion| criterion.label(&it.frames))), it.truth as u32)
    };
    let (rows, classes): (Vec<_>, Vec<_>) = kept.map(row).unzip();
    let forest = match classes.iter().all_equal_value() {
        Ok(only) => vec![tablemate_agent::Tree::Leaf((*only).into())],
        Err(_) => forest::fit(&rows, classes, seed)?,
    };
    Ok(Combined { format: Combined::FORMAT, trained_on, base_rates, forest })
}
