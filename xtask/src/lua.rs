//! Lua's linter and its type checker.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::shell::{apt_install, command, is_root_on_debian, run, target};

const CHECKER: &str = "lua-language-server";

fn is_installed(program: &str) -> bool {
    command(program, "--version").output().is_ok()
}

pub fn check() -> Result<()> {
    if !is_installed("luacheck") {
        ensure!(is_root_on_debian(), "the tests need the program luacheck; install it and run them again");
        apt_install("lua-check")?;
    }
    run(&mut command("luacheck", "--quiet mods crates/tablemate/tests"))?;
    let Some(checker) = provide_checker()? else {
        eprintln!("\nwarning: the mod's types were not checked, which needs {CHECKER} or micromamba");
        return Ok(());
    };
    run(command(checker, "--check mods --checklevel Warning --logpath").arg(target().join("lua-log")))
}

/// Debian does not have it.
fn provide_checker() -> Result<Option<PathBuf>> {
    if is_installed(CHECKER) {
        return Ok(Some(CHECKER.into()));
    }
    let folder = target().join(CHECKER);
    let program = folder.join("bin").join(CHECKER);
    if !program.is_file() && is_installed("micromamba") {
        run(command("micromamba", "create --yes --quiet --channel conda-forge --prefix")
            .arg(&folder)
            .arg(CHECKER))?;
    }
    Ok(program.is_file().then_some(program))
}
