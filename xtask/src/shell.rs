//! Running other programs from the repository's root.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The `tablemate` that a profile builds.
pub fn binary(profile: &str) -> PathBuf {
    target().join(profile).join(format!("tablemate{EXE_SUFFIX}"))
}

/// `arguments` are split at spaces.
pub fn command(program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    command
}

pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command(env!("CARGO"), arguments);
    // `cargo run` describes this package in these. Build scripts that watch them would run again,
    // here and at the next plain `cargo build`.
    for (name, _) in env::vars_os() {
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            cargo.env_remove(name);
        }
    }
    cargo
}

pub fn npm(arguments: &str) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
    npm.current_dir(root().join("web"));
    npm
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        std::iter::once(program).chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}

pub fn run(command: &mut Command) -> Result<()> {
    let described = describe(command);
    eprintln!("\n$ {described}");
    let status = command.status().with_context(|| format!("cannot run `{described}`"))?;
    ensure!(status.success(), "`{described}` failed");
    Ok(())
}

pub fn output(command: &mut Command) -> Result<String> {
    let described = describe(command);
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run `{described}`"))?;
    ensure!(output.status.success(), "`{described}` failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn apt_install(package: &str) -> Result<()> {
    run(&mut command("apt-get", "update"))?;
    run(command("apt-get", "install --yes --no-install-recommends")
        .arg(package)
        .env("DEBIAN_FRONTEND", "noninteractive"))
}

pub fn is_root() -> bool {
    command("id", "-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

pub fn is_root_on_debian() -> bool {
    is_root()
        && std::fs::read_to_string("/etc/os-release")
            .is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
}

/// The compiler's name for this kind of machine.
pub fn host() -> Result<String> {
    Ok(output(&mut command("rustc", "--print host-tuple"))?.trim().into())
}
