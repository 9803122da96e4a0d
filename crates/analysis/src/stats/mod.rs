//! Statistics on plain numbers. Nothing here knows of sessions.

mod holm;
mod summary;
mod t_test;

pub use holm::holm;
pub use summary::Summary;
pub use t_test::{TTest, Untestable, paired_t, welch_t};
