use itertools::Itertools;

/// Holm's step-down adjustment of one family of p-values, in the order given.
///
/// ```
/// assert_eq!(tablemate_analysis::stats::holm(&[0.5, 0.125, 0.0625]), [0.5, 0.25, 0.1875]);
/// ```
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let mut adjusted = p_values.to_vec();
    let mut highest = 0.0_f64;
    let smallest_first = p_values.iter().enumerate().sorted_by(|(_, a), (_, b)| a.total_cmp(b));
    for (rank, (index, p)) in smallest_first.enumerate() {
        highest = highest.max(p * (p_values.len() - rank) as f64);
        adjusted[index] = highest.min(1.0);
    }
    adjusted
}
