//! A browser for the end-to-end tests.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{apt_install, is_root_on_debian, npm, run};

pub const SETTING: &str = "TABLEMATE_CHROMIUM";

/// Installs Chromium if it is missing. Gives nothing where the tests should use Playwright's own.
pub fn provide() -> Result<Option<PathBuf>> {
    if let Some(found) = env::var_os(SETTING).map(PathBuf::from).or_else(on_path) {
        return Ok(Some(found));
    }
    // Ubuntu's package of the same name is only a stub for a snap.
    if !is_root_on_debian() {
        run(&mut npm("exec -- playwright install chromium"))?;
        return Ok(None);
    }
    apt_install("chromium")?;
    on_path().map(Some).context("the chromium package put no `chromium` on the PATH")
}

fn on_path() -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    let places = |name| folders.iter().map(move |folder| Path::new(folder).join(name));
    ["chromium", "chromium-browser", "google-chrome"].into_iter().flat_map(places).find(|path| path.is_file())
}
