//! Every check, the quickest first.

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
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    // This also builds the binary that the browser tests serve from.
    rust(&[])?;
    run(npm("run e2e")
        .env("TABLEMATE_BIN", binary("debug"))
        .env(voices::SETTING, &assets)
        .envs(chromium.map(|path| (chromium::SETTING, path))))
}

/// `arguments` go to `cargo test`.
pub fn rust(arguments: &[&str]) -> Result<()> {
    let (assets, database) = (voices::provide()?, Postgres::start()?);
    let mut test = cargo("test --locked --workspace");
    run(test
        .args(arguments)
        .env(voices::SETTING, assets)
        .env(postgres::SETTING, &database.url)
        .env_remove("TABLEMATE_DATABASE"))
}
