//! Every check, the quickest first.

use std::process::Command;

use anyhow::Result;

use crate::postgres::{self, Postgres};
use crate::shell::{binary, cargo, npm, run};
use crate::{chromium, lua, voices};

pub fn everything() -> Result<()> {
    run(&mut npm("ci --no-audit --no-fund"))?;
    let chromium = chromium::provide()?;
    let assets = voices::provide()?;

    run(&mut cargo("fmt --all --check"))?;
    for script in ["lint", "typecheck", "test"] {
        run(npm("run").arg(script))?;
    }
    lua::check()?;
    run(&mut linted("build --locked --workspace --all-targets"))?;
    // This also builds the binary that the browser tests serve from.
    rust(&[])?;
    run(npm("run e2e")
        .env("TABLEMATE_BIN", binary("debug"))
        .env(voices::SETTING, &assets)
        .envs(chromium.map(|path| (chromium::SETTING, path))))
}

/// Clippy compiles our own crates and refuses any warning. `cargo clippy` would go through every dependency a second time.
fn linted(arguments: &str) -> Command {
    let mut cargo = cargo(arguments);
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "--deny=warnings");
    cargo
}

/// `arguments` go to `cargo test`.
pub fn rust(arguments: &[&str]) -> Result<()> {
    let (assets, database) = (voices::provide()?, Postgres::start()?);
    let mut test = linted("test --locked --workspace");
    // Many tests wait for a server.
    test.env("RUST_TEST_THREADS", (std::thread::available_parallelism()?.get() + 2).to_string());
    run(test
        .args(arguments)
        .env(voices::SETTING, assets)
        .env(postgres::SETTING, &database.url)
        .env_remove("TABLEMATE_DATABASE"))
}
