//! `cargo xtask fuzz` builds and runs this.

#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("TABLEMATE_FUZZ").unwrap_or_default();
    tablemate_fuzz::TARGETS.iter().find(|(known, _)| *known == name).expect("TABLEMATE_FUZZ names a target").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
