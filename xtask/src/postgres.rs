//! A PostgreSQL server for the tests, on loopback and in a folder of its own.

use std::env;
use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::shell::{apt_install, command, is_root, is_root_on_debian, output, run, target};

pub const SETTING: &str = "TABLEMATE_TEST_POSTGRES";
/// PostgreSQL does not run as root.
#[cfg(unix)]
const NOBODY: u32 = 65534;

/// Stopped when dropped.
pub struct Postgres {
    programs: PathBuf,
    folder: TempDir,
    pub url: String,
}

impl Postgres {
    pub fn start() -> Result<Self> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let url = format!("postgres://postgres@127.0.0.1:{port}");
        let server = Self { programs: provide()?, folder: tempfile::tempdir()?, url };
        #[cfg(unix)]
        if is_root() {
            std::os::unix::fs::chown(server.folder.path(), Some(NOBODY), Some(NOBODY))?;
        }
        output(
            &mut server
                .program("initdb", "--username postgres --auth trust --encoding UTF8 --no-locale --no-sync"),
        )?;
        let settings = format!(
            "port = {port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nmax_connections = 300\n"
        );
        fs::write(server.folder.path().join("data/postgresql.auto.conf"), settings)?;
        output(&mut server.program("pg_ctl", "start --log log"))?;
        Ok(server)
    }

    fn program(&self, name: &str, arguments: &str) -> Command {
        let mut program = command(self.programs.join(name), arguments);
        program.args(["--pgdata", "data"]).current_dir(&self.folder);
        #[cfg(unix)]
        if is_root() {
            std::os::unix::process::CommandExt::uid(&mut program, NOBODY);
        }
        program
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.program("pg_ctl", "stop --mode immediate").output();
    }
}

fn find() -> Option<PathBuf> {
    let debian =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|it| it.path().join("bin"));
    let on_path: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    let has_server = |folder: &PathBuf| {
        folder.join(Path::new("initdb").with_extension(env::consts::EXE_EXTENSION)).is_file()
    };
    debian.chain(on_path).chain([target().join("postgresql/bin")]).find(has_server)
}

fn provide() -> Result<PathBuf> {
    let missing = "the tests need PostgreSQL's server; install it, or micromamba, and run them again";
    if find().is_none() && is_root_on_debian() {
        apt_install("postgresql")?;
    } else if find().is_none() {
        let mut install = command("micromamba", "create --yes --quiet --channel conda-forge --prefix");
        run(install.arg(target().join("postgresql")).arg("postgresql")).context(missing)?;
    }
    find().context(missing)
}
