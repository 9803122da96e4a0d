//! Least squares, by taking each column's part out of the later ones.

/// A column is made of ones and zeros, so one that is left shorter than this was explained by the others.
const EXPLAINED: f64 = 1e-7;

/// Columns that are orthogonal to each other.
#[derive(Clone, Default)]
pub(super) struct Basis(Vec<Vec<f64>>);

impl Basis {
    pub fn rank(&self) -> usize {
        self.0.len()
    }

    /// Gives what was new in the column, if anything was.
    pub fn add(&mut self, column: Vec<f64>) -> Option<&[f64]> {
        let rest = self.residuals(column);
        if dot(&rest, &rest).sqrt() <= EXPLAINED {
            return None;
        }
        self.0.push(rest);
        self.0.last().map(Vec::as_slice)
    }

    pub fn residuals(&self, mut column: Vec<f64>) -> Vec<f64> {
        for other in &self.0 {
            let slope = dot(&column, other) / dot(other, other);
            column.iter_mut().zip(other).for_each(|(own, other)| *own -= slope * other);
        }
        column
    }

    /// The sum of squares that the columns from this one on explain.
    pub fn explained(&self, from: usize, values: &[f64]) -> f64 {
        self.0[from..].iter().map(|column| dot(column, values).powi(2) / dot(column, column)).sum()
    }
}

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
