//! Numbers and test results as a psychology journal prints them, in plain text.

use crate::stats::{Alpha, Coefficient, FTest, Kappa, RankTest, Summary, TTest};

pub const NOTHING: &str = "–";

/// With a true minus sign, and none before a zero.
pub fn decimals(number: f64, places: usize) -> String {
    if !number.is_finite() {
        return NOTHING.into();
    }
    let digits = format!("{:.places$}", number.abs());
    let is_zero = digits.chars().all(|digit| matches!(digit, '0' | '.'));
    if number < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

/// To two places at most.
pub fn short(number: f64) -> String {
    decimals(number, 2).trim_end_matches('0').trim_end_matches('.').into()
}

pub fn p_value(p: f64) -> String {
    match p {
        ..0.001 => "< .001".into(),
        0.001..=0.999 => decimals(p, 3).trim_start_matches('0').into(),
        _ => "> .999".into(),
    }
}

pub fn interval((low, high): (f64, f64)) -> String {
    format!("[{}, {}]", decimals(low, 2), decimals(high, 2))
}

/// For what cannot exceed 1, and so has no zero before its point.
pub fn fraction(number: f64) -> String {
    let digits = decimals(number, 2);
    if digits.trim_start_matches('−').starts_with("0.") { digits.replacen("0.", ".", 1) } else { digits }
}

/// As in "p = .023" and "p < .001".
fn stated(name: &str, p: f64) -> String {
    let value = p_value(p);
    format!("{name} {}{value}", if value.starts_with('.') { "= " } else { "" })
}

fn with_holm(p: f64, adjusted: Option<f64>) -> String {
    stated("p", p)
        + &adjusted.map(|adjusted| format!(", {}", stated("Holm-adjusted p", adjusted))).unwrap_or_default()
}

pub fn summary(summary: &Summary) -> String {
    let sd = summary.sd.map(|sd| format!(", SD = {}", decimals(sd, 2)));
    format!("M = {}{}", decimals(summary.mean, 2), sd.unwrap_or_default())
}

pub fn t_test(test: &TTest, is_paired: bool, adjusted: Option<f64>) -> String {
    let [t, size, difference] = [test.t, test.effect_size, test.difference].map(|number| decimals(number, 2));
    let (df, p, name) = (short(test.df), with_holm(test.p, adjusted), if is_paired { "dz" } else { "d" });
    format!("t({df}) = {t}, {p}, {name} = {size}, difference = {difference}, 95% CI {}", interval(test.ci95))
}

/// With the Greenhouse-Geisser correction, where there is one.
pub fn f_test(test: &FTest, adjusted: Option<f64>) -> String {
    let ((above, below), p) = (test.corrected_df(), with_holm(test.p_corrected, adjusted));
    let epsilon = test
        .epsilon
        .map(|epsilon| format!(", Greenhouse–Geisser ε = {}", fraction(epsilon)))
        .unwrap_or_default();
    let (f, eta) = (decimals(test.f, 2), fraction(test.partial_eta_squared));
    format!("F({}, {}) = {f}, {p}, ηp² = {eta}{epsilon}", short(above), short(below))
}

pub fn rank_test(test: &RankTest, is_paired: bool) -> String {
    let (name, p) =
        (if is_paired { "W" } else { "U" }, stated(if test.is_exact { "exact p" } else { "p" }, test.p));
    format!("{name} = {}, {p}, rank-biserial r = {}", short(test.statistic), fraction(test.rank_biserial))
}

pub fn alpha(found: &Alpha) -> String {
    format!(
        "Cronbach's α = {}, 95% CI [{}, {}]",
        fraction(found.alpha),
        fraction(found.ci95.0),
        fraction(found.ci95.1)
    )
}

pub fn kappa(found: &Kappa) -> String {
    let (cohen, fleiss, agreement) =
        (fraction(found.cohen_mean), fraction(found.fleiss), decimals(100.0 * found.agreement, 0));
    format!("Mean pairwise Cohen's κ = {cohen}, Fleiss' κ = {fleiss}, agreement = {agreement}%")
}

pub fn coefficient(found: &Coefficient, adjusted: Option<f64>) -> String {
    let (ratio, z) = (decimals(found.estimate.exp(), 2), decimals(found.z, 2));
    format!("OR = {ratio}, 95% CI {}, z = {z}, {}", interval(found.ci95), with_holm(found.p, adjusted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_journal_style() {
        assert_eq!([-0.004, -1.236, 2.0].map(|number| decimals(number, 2)), ["0.00", "−1.24", "2.00"]);
        assert_eq!([0.456, -0.5, 1.0, -10.5].map(fraction), [".46", "−.50", "1.00", "−10.50"]);
        assert_eq!([100.0, 0.0, -2.5].map(short), ["100", "0", "−2.5"]);
        assert_eq!([0.00099, 0.001, 0.0234, 1.0].map(p_value), ["< .001", ".001", ".023", "> .999"]);
    }
}
