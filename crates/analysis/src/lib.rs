//! Tidy tables, statistics and the report.
