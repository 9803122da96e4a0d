//! What the tests' voices need beyond their models.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::{apt_install, command, is_root_on_debian, npm, output, run, target};

pub const SETTING: &str = "TABLEMATE_ASSETS";
/// Kokoro's makers publish its voices here too, for machines that cannot reach the model's repository.
const PACKAGE: &str = "kokoro-js@1.2.1";
const VOICES: [&str; 3] = ["af_heart", "bf_emma", "jf_alpha"];

/// Gives a folder with the voices' files, which Tablemate checks against their checksums as it loads them.
pub fn provide() -> Result<PathBuf> {
    provide_espeak()?;
    let folder = target().join("test-assets");
    let files = VOICES.map(|voice| format!("voices/{voice}.bin"));
    if files.iter().all(|file| folder.join(file).is_file()) {
        return Ok(folder);
    }
    fs::create_dir_all(folder.join("voices"))?;
    let scratch = tempfile::tempdir_in(&folder)?;
    let tarball = output(npm("pack --silent --ignore-scripts").arg(PACKAGE).current_dir(&scratch))?;
    let members = files.iter().map(|file| format!("package/{file}"));
    run(command("tar", "-xzf").arg(tarball.trim()).args(members).current_dir(&scratch))?;
    for file in files {
        fs::rename(scratch.path().join("package").join(&file), folder.join(&file))
            .with_context(|| format!("{PACKAGE} has no {file}"))?;
    }
    Ok(folder)
}

fn provide_espeak() -> Result<()> {
    if command("espeak-ng", "--version").output().is_ok() {
        return Ok(());
    }
    ensure!(is_root_on_debian(), "the tests need the program espeak-ng; install it and run them again");
    apt_install("espeak-ng")
}
