use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::{Data, Median};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Summary {
    pub n: usize,
    pub mean: f64,
    /// The sample standard deviation, which one value does not have.
    pub sd: Option<f64>,
}

impl Summary {
    /// Nothing if there are no values.
    pub fn of(values: &[f64]) -> Option<Self> {
        let n = values.len();
        let mean = values.iter().sum::<f64>() / n as f64;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        (n > 0).then(|| Self { n, mean, sd: (n > 1).then(|| (squares / (n - 1) as f64).sqrt()) })
    }

    /// The 95% confidence interval of the mean.
    pub fn ci95(&self) -> Option<(f64, f64)> {
        let error = self.sd? / (self.n as f64).sqrt();
        Some(ci95(self.mean, error, &StudentsT::new(0.0, 1.0, (self.n - 1) as f64).ok()?))
    }
}

pub fn median(values: Vec<f64>) -> f64 {
    Data::new(values).median()
}

pub(super) fn ci95(estimate: f64, standard_error: f64, distribution: &StudentsT) -> (f64, f64) {
    let margin = distribution.inverse_cdf(0.975) * standard_error;
    (estimate - margin, estimate + margin)
}
