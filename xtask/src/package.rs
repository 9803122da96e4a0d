//! The archive that a researcher downloads.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::licences;
use crate::shell::{binary, cargo, command, host, output, root, run, target};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "tablemate.bash"),
    ("zsh", "_tablemate"),
    ("fish", "tablemate.fish"),
    ("powershell", "tablemate.ps1"),
];
/// Those in folders are what the manual links to.
const FILES: [&str; 9] = [
    "README.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "studies/dont-starve/README.md",
    "crates/characters/profiles/mixamo.toml",
    "crates/characters/profiles/valid.toml",
    "crates/games/tests/scripted/pig.lua",
    "crates/games/tests/scripted/tricks.lua",
    "crates/games/tests/scripted/pawns.lua",
];
const MAIN_JOB: [&str; 5] = [
    "new sociable-checkers study",
    "simulate study --participants 6 --data data",
    "export --data data --out tables",
    "report --data data --out report.html",
    "replay --data data --verify",
];

pub fn archive() -> Result<()> {
    run(&mut cargo("build --locked --release --package tablemate"))?;
    let host = &host()?;
    let name = format!("tablemate-{}-{host}", env!("CARGO_PKG_VERSION"));
    let generated = tempfile::tempdir()?;
    fs::write(generated.path().join("THIRD-PARTY-LICENCES.txt"), licences::list(host)?)?;
    fs::create_dir(generated.path().join("completions"))?;
    for (shell, file) in COMPLETIONS {
        fs::write(
            generated.path().join("completions").join(file),
            output(command(binary("release"), "completions").arg(shell))?,
        )?;
    }

    let (path, inside) = (target().join(format!("{name}.tar.gz")), Path::new(&name));
    let program = inside.join(format!("tablemate{EXE_SUFFIX}"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(inside, &generated)?;
    archive.append_path_with_name(binary("release"), &program)?;
    for file in FILES {
        archive.append_path_with_name(root().join(file), inside.join(file))?;
    }
    for folder in ["docs", "deploy"] {
        archive.append_dir_all(inside.join(folder), root().join(folder))?;
    }
    archive.into_inner()?.finish()?;

    let elsewhere = tempfile::tempdir()?;
    tar::Archive::new(GzDecoder::new(File::open(&path)?)).unpack(&elsewhere)?;
    for arguments in MAIN_JOB {
        run(command(elsewhere.path().join(&program), arguments).current_dir(&elsewhere))?;
    }
    println!("\n{}", path.canonicalize()?.display());
    Ok(())
}
