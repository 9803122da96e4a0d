//! Statistics on plain numbers. Nothing here knows of sessions.

mod additive;
mod agreement;
mod anova;
mod holm;
mod linear;
mod logit;
mod power;
mod proportion;
mod ranks;
mod ratio;
mod summary;
mod t_test;
mod untestable;

pub use additive::{Observation, adjusted_effect, adjusted_f};
pub use agreement::{Alpha, Kappa, cronbach_alpha, kappa};
pub use anova::{Effect, FTest, Subject, Sums, anova};
pub use holm::holm;
pub use logit::{Alternative, Coefficient, conditional_logit};
pub use power::{Planned, Power};
pub use proportion::Proportion;
pub use ranks::{RankTest, rank_sum, signed_rank};
pub use ratio::{Ratio, paired_ratio};
pub use summary::{Summary, median};
pub use t_test::{TTest, paired_t, welch_contrast, welch_t};
pub use untestable::Untestable;
