//! `cargo xtask test`, `bench` and `wire`.

mod bench;
mod chromium;
mod lua;
mod shell;
mod test;
mod voices;

use anyhow::{Result, bail};
use shell::{cargo, run};

/// In this order, because the server's build bundles what the first one writes.
const WIRE_TESTS: [&str; 2] =
    ["test --package tablemate-study --test wire", "test --package tablemate-server --lib wire"];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => test::everything(),
        ["bench", ref parts @ ..] => bench::parts(parts),
        ["wire"] => WIRE_TESTS.iter().try_for_each(|test| run(cargo(test).env("TABLEMATE_UPDATE_WIRE", "1"))),
        _ => bail!(
            "usage: cargo xtask TASK\n  \
             test   install what the tests need, then run every linter and test\n  \
             bench  measure speed and playing strength against their targets, or only the parts that are named\n  \
             wire   write the wire.ts files in web/src from the Rust types"
        ),
    }
}
