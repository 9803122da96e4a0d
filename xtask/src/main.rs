//! `cargo xtask test`, `bench` and `wire`.

mod bench;
mod chromium;
mod shell;
mod test;

use anyhow::{Result, bail};
use shell::{cargo, run};

fn main() -> Result<()> {
    match std::env::args().skip(1).collect::<Vec<_>>().join(" ").as_str() {
        "test" => test::everything(),
        "bench" => bench::everything(),
        "wire" => run(cargo("test --package tablemate-study --test wire").env("TABLEMATE_UPDATE_WIRE", "1")),
        _ => bail!(
            "usage: cargo xtask TASK\n  \
             test   install what the tests need, then run every linter and test\n  \
             bench  measure speed and playing strength against their targets\n  \
             wire   write web/src/wire.ts from the Rust types"
        ),
    }
}
