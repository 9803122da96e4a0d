//! Loading a study from disk, and `check`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};
use tablemate_games::GameKind;
use tablemate_runner::{DiskFolder, import};
use tablemate_speech::{check_text, check_voice};
use tablemate_study::{
    Checked, Fault, Folder, Severity, Sound, SpokenLine, Study, Voices, check_character, check_library,
    check_pdn, check_program, check_questionnaire, check_script,
};

use crate::{Outcome, annotating, counted, translating};

pub struct Installed;

impl Voices for Installed {
    fn check_voice(&self, name: &str, language: &str) -> Result<(), String> {
        check_voice(name, language).map_err(|error| error.to_string())
    }

    fn check_line(&self, line: &SpokenLine) -> Result<(), String> {
        let checked = match &line.sound {
            Sound::Voice(_) => check_text(&line.text, &line.language),
            Sound::Recording(own) => import(own, line).map(drop),
        };
        checked.map_err(|error| error.to_string())
    }
}

pub fn read(folder: &dyn Folder, overrides: &[String]) -> Checked<Study> {
    Study::load(folder, overrides, &Installed)
}

/// The name in a study's link is its folder's.
pub fn load(path: &Path, overrides: &[String]) -> Result<(String, Arc<Study>)> {
    let folder = study_folder(path)?;
    let study = accept(read(&DiskFolder(folder.into()), overrides), folder)?;
    let name = folder.canonicalize()?.file_name().map(|name| name.to_string_lossy().into_owned());
    Ok((name.ok_or_else(|| anyhow!("a study needs a folder of its own"))?, study))
}

/// Shows the faults, and refuses what has errors.
pub fn accept<T>(checked: Checked<T>, path: &Path) -> Result<Arc<T>> {
    locate(checked.faults, if path.is_file() { parent(path) } else { path })
        .iter()
        .for_each(|fault| eprintln!("{fault}"));
    checked
        .value
        .map(Arc::new)
        .ok_or_else(|| anyhow!("{} cannot run until the errors above are fixed", path.display()))
}

pub fn load_script(path: &Path) -> Result<GameKind> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    accept(check_script(&DiskFolder(parent(path).into()), &name), path).map(Arc::unwrap_or_clone)
}

pub fn study_folder(path: &Path) -> Result<&Path> {
    match path.file_name() {
        _ if path.is_dir() => Ok(path),
        Some(name) if name == "study.toml" && path.is_file() => Ok(parent(path)),
        _ if path.exists() => bail!("{} is not a study folder", path.display()),
        _ => bail!("{} does not exist", path.display()),
    }
}

pub fn parent(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Gives each file as the user would type it from here, so that an editor can open it.
fn locate(faults: Vec<Fault>, folder: &Path) -> Vec<Fault> {
    let located = |fault: Fault| match fault.file.starts_with("--") || folder == Path::new(".") {
        true => fault,
        false => Fault { file: folder.join(&fault.file).display().to_string(), ..fault },
    };
    faults.into_iter().map(located).collect()
}

pub fn check(path: &Path, rig: Option<&Path>, overrides: &[String]) -> Result<Outcome> {
    let extension = path
        .extension()
        .filter(|_| path.is_file())
        .map(|extension| extension.to_string_lossy().to_lowercase());
    let (beside, name) =
        (DiskFolder(parent(path).into()), path.file_name().unwrap_or_default().to_string_lossy());
    let rig = rig
        .map(|rig| {
            let is_beside = parent(rig).canonicalize().ok() == parent(path).canonicalize().ok();
            let name = rig.file_name().filter(|_| is_beside && extension.as_deref() == Some("glb"));
            name.map(|name| name.to_string_lossy()).ok_or_else(|| {
                anyhow!("--rig names a profile in the same folder as the .glb file that is checked")
            })
        })
        .transpose()?;
    Ok(match extension.as_deref() {
        Some("glb") => verdict(check_character(&beside, &name, rig.as_deref()), parent(path), |found| {
            let counts = &found.counts;
            let text = format!(
                "By the {} profile: {}, {}, {} and {}",
                found.profile,
                counted(counts.bones, "bone"),
                counted(counts.units, "action unit"),
                counted(counts.visemes, "viseme"),
                counted(counts.triangles, "triangle")
            );
            (
                text,
                json!({ "bones": counts.bones, "units": counts.units, "visemes": counts.visemes, "triangles": counts.triangles }),
            )
        }),
        Some("xml") => verdict(check_library(&beside, &name), parent(path), |counts| {
            let text = format!(
                "{} with {}",
                counted(counts.comments, "comment"),
                counted(counts.responses, "response")
            );
            (text, json!({ "comments": counts.comments, "responses": counts.responses }))
        }),
        Some("csv" | "tsv" | "txt" | "xlsx" | "xls" | "ods") => {
            verdict(check_questionnaire(&beside, &name), parent(path), |&items| {
                (counted(items, "item"), json!({ "items": items }))
            })
        }
        Some("lua") => verdict(check_script(&beside, &name), parent(path), |game| {
            (format!("{} plays by its rules", game.name()), json!({ "tags": game.tags().len() }))
        }),
        Some("abl") => verdict(check_program(&beside, &name), parent(path), |&behaviors| {
            (counted(behaviors, "behavior"), json!({ "behaviors": behaviors }))
        }),
        Some("pdn") => verdict(check_pdn(&beside, &name), parent(path), |&(games, legal)| {
            (
                format!("{}, of which {legal} legal", counted(games, "game")),
                json!({ "games": games, "legal": legal }),
            )
        }),
        Some("eaf") => verdict(annotating::check(path, &name), parent(path), |document| {
            let (tiers, annotations) = (document.tiers.len(), document.count_annotations());
            (
                format!("{} with {}", counted(tiers, "tier"), counted(annotations, "annotation")),
                json!({ "tiers": tiers, "annotations": annotations }),
            )
        }),
        None | Some("toml") => {
            let folder = study_folder(path)?;
            verdict(read(&DiskFolder(folder.into()), overrides), folder, summarize)
        }
        Some(_) => bail!(
            "{} is not a study folder, a comment library (.xml), a questionnaire (.csv, .xlsx), a game (.lua), a character (.glb), an ABL program (.abl), an ELAN file (.eaf) or a record of games (.pdn)",
            path.display()
        ),
    })
}

fn summarize(study: &Study) -> (String, Value) {
    let outline = study.outline();
    let offered = study.languages();
    let translated = study.translations().iter().filter_map(|translated| translated.edition.as_ref());
    let (mut categories, mut lines) = (BTreeMap::new(), BTreeMap::new());
    for edition in offered.iter().filter_map(|language| study.edition(Some(language))).chain(translated) {
        let counts = edition.count_agent_lines();
        categories.insert(edition.language(), counts.0);
        lines.insert(edition.language(), counts.1);
    }
    let conditions: Vec<&str> = outline.conditions.iter().map(|condition| condition.name.as_str()).collect();
    let (items, cells) = (
        outline.questionnaires.iter().map(|sheet| sheet.items.len()).sum(),
        study.cells().iter().filter(|cell| cell.turns.values().all(|turn| *turn == 0)).count(),
    );
    let mut text = format!(
        "\"{}\": {}, {} for the agent",
        study.title(),
        counted(items, "item"),
        counted(lines[offered[0].as_str()], "line")
    );
    if !conditions.is_empty() {
        text += &format!(
            "\nConditions: {}\nBalanced after every {}",
            conditions.join(", "),
            counted(cells, "participant")
        );
        for rotation in &outline.rotations {
            text += &format!(", `{}` after every {}", rotation.name, rotation.levels.len());
        }
    }
    let mut translations = BTreeMap::new();
    for translated in study.translations() {
        let (language, progress) = (&translated.language, &translated.progress);
        let standing =
            if offered.contains(language) { "" } else { "; not offered until it is added to `languages`" };
        text += &format!("\nTranslation {language}: {}{standing}", translating::describe(progress));
        translations.insert(language, progress);
    }
    let counts = json!({
        "conditions": conditions.len(),
        "cells": cells,
        "items": items,
        "categories": categories,
        "lines": lines,
        "translations": translations,
    });
    (text, counts)
}

fn verdict<T>(checked: Checked<T>, folder: &Path, summary: impl Fn(&T) -> (String, Value)) -> Outcome {
    let faults = locate(checked.faults, folder);
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    let (errors, warnings): (Vec<_>, Vec<_>) =
        faults.into_iter().partition(|fault| fault.severity == Severity::Error);
    let (summary, counts) = checked.value.as_ref().map_or((String::new(), json!({})), summary);
    Outcome {
        text: format!(
            "{summary}\n{}, {}",
            counted(errors.len(), "error"),
            counted(warnings.len(), "warning")
        )
        .trim_start()
        .into(),
        succeeded: errors.is_empty(),
        json: json!({ "errors": errors, "warnings": warnings, "counts": counts }),
    }
}
