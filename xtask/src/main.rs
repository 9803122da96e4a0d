//! `cargo xtask test`, and the other tasks of development.

mod bench;
mod chromium;
mod fuzz;
mod licences;
mod lua;
mod package;
mod postgres;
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
        ["rust", ref arguments @ ..] => test::rust(arguments),
        ["fuzz", seconds, ref targets @ ..] => fuzz::each_target(seconds, targets),
        ["package"] => package::archive(),
        ["bench", ref parts @ ..] => bench::parts(parts),
        ["wire"] => WIRE_TESTS.iter().try_for_each(|test| run(cargo(test).env("TABLEMATE_UPDATE_WIRE", "1"))),
        _ => bail!(
            "usage: cargo xtask TASK\n  \
             test     install what the tests need, then run every linter and test\n  \
             rust     run `cargo test` alone, with these arguments and with PostgreSQL\n  \
             bench    measure speed and playing strength against their targets, or only the parts that are named\n  \
             fuzz     run each parser, or those named, on made-up input for this many seconds\n  \
             package  make an archive with the program, and try it outside the checkout\n  \
             wire     write the wire.ts files in web/src from the Rust types"
        ),
    }
}
