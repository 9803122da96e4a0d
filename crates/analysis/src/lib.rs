//! Tidy tables, statistics and the report.
//!
//! Everything here is made from logged events and stored outlines, one session at a time. No game is
//! re-run and no study file is parsed, so old data outlives changes to either.

pub mod apa;
mod error;
mod export;
mod observed;
mod report;
mod session;
pub mod stats;

pub use error::Error;
pub use export::recordings::write_playable;
pub use export::{
    BonusRates, Bonuses, ExportScope, ExportSummary, Imported, Placement, bonuses, export, export_elan,
    export_scope, export_what_if, import_elan,
};
pub use observed::{Corpus, Moment, Observed, Remark, Track};
pub use report::report;
