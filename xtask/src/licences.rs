//! The licences of all that is linked or bundled into the program.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{cargo, npm, output, root, run};

struct Package {
    title: String,
    licence: String,
    folder: PathBuf,
}

/// A table of the packages, then each different text once. Fails on a licence that Tablemate's own could not go with.
pub fn list(host: &str) -> Result<String> {
    let mut packages = crates(host)?;
    packages.extend(bundled()?);
    let mut list = String::from(
        "Tablemate includes the following. Models, voices and characters are downloaded separately, under their own licences.\n\n",
    );
    let mut texts = BTreeMap::<String, BTreeSet<&str>>::new();
    for Package { title, licence, folder } in &packages {
        ensure!(!licence.is_empty(), "{title} names no licence");
        ensure!(
            licence.split(" OR ").any(|choice| !choice.contains("GPL")),
            "{title} is under the {licence}"
        );
        writeln!(list, "{title:<44} {licence}")?;
        for text in notices(folder, 3) {
            texts.entry(text).or_default().insert(title);
        }
    }
    for (text, titles) in texts {
        write!(list, "\n\n{}\n{}\n\n{text}\n", "=".repeat(100), Vec::from_iter(titles).join(", "))?;
    }
    Ok(list)
}

/// Also those of the C libraries that a crate carries in its folders.
fn notices(folder: &Path, depth: u32) -> Vec<String> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_dir() && depth > 0 && name != "node_modules" {
            found.extend(notices(&path, depth - 1));
        } else if ["license", "licence", "copying", "copyright", "notice"]
            .iter()
            .any(|start| name.starts_with(start))
        {
            found.extend(fs::read_to_string(&path).map(|text| text.trim().replace("\r\n", "\n")));
        }
    }
    found
}

fn crates(host: &str) -> Result<Vec<Package>> {
    let linked =
        output(&mut cargo("tree --locked --package tablemate --edges normal,no-proc-macro --prefix none"))?;
    let linked: BTreeSet<_> = linked.lines().map(|line| line.split(" (").next().unwrap_or(line)).collect();
    let all: Value = serde_json::from_str(&output(
        cargo("metadata --locked --format-version 1 --filter-platform").arg(host),
    )?)?;
    let package = |it: &Value| {
        let title = format!("{} v{}", it["name"].as_str()?, it["version"].as_str()?);
        let licence = it["license"].as_str().or(it["license_file"].as_str().and(Some("see its text below")));
        let folder = Path::new(it["manifest_path"].as_str()?).parent()?.into();
        (it["source"].is_string() && linked.contains(&*title)).then(|| Package {
            title,
            licence: licence.unwrap_or_default().into(),
            folder,
        })
    };
    Ok(all["packages"].as_array().context("cargo lists no packages")?.iter().filter_map(package).collect())
}

/// All that the web app's build installs, which is more than ends up in its bundle.
fn bundled() -> Result<Vec<Package>> {
    let web = root().join("web");
    if !web.join("node_modules").exists() {
        run(&mut npm("ci --no-audit --no-fund"))?;
    }
    let lock: Value = serde_json::from_str(&fs::read_to_string(web.join("package-lock.json"))?)?;
    let package = |(path, it): (&String, &Value)| {
        let title = format!("{} {} (npm)", path.rsplit_once("node_modules/")?.1, it["version"].as_str()?);
        let (licence, folder) = (it["license"].as_str().unwrap_or_default().into(), web.join(path));
        (it["dev"] != true && folder.exists()).then_some(Package { title, licence, folder })
    };
    Ok(lock["packages"]
        .as_object()
        .context("the lock file lists no packages")?
        .iter()
        .filter_map(package)
        .collect())
}
