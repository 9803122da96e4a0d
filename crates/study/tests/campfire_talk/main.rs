//! What the bundled survival agent makes of the things that players say.

#[allow(dead_code)]
#[path = "../study/harness.rs"]
mod harness;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::Arc;

use harness::*;
use itertools::Itertools;
use tablemate_study::*;

const STEPS: &str = "[[steps]]\nconsent = 'consent.md'\n[[steps]]\nround = 'campfire'";
const FILES: [&str; 6] =
    ["ko.csv", "foresight.json", "replies.csv", "survivor.abl", "consent.md", "debriefing.md"];

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn bundled(file: &str) -> String {
    read(&format!("../../studies/campfire/{file}"))
}

/// The bundled study with nothing but its game, and an agent that answers everything and remarks on nothing.
fn study(setting: &str) -> Arc<Study> {
    let manifest = bundled("study.toml");
    let settings = manifest.lines().take_while(|line| *line != "[[steps]]");
    let manifest = settings.filter(|line| !line.starts_with("situations")).chain([STEPS]).join("\n");
    let texts = FILES.map(bundled);
    let mut files = FILES.into_iter().zip(texts.iter().map(String::as_str)).collect_vec();
    files.push(("study.toml", &manifest));
    load("", &files, &["agent.speech.threshold=3", "game.seed=1", setting])
}

/// The category of the reply, in the first moments of a game.
fn reply_to(words: &str, language: &str, study: &Arc<Study>) -> String {
    let seats = [Role::Participant, Role::Agent];
    let mut run = Run::from(study, Start { language: Some(language.into()), ..start_of(1, &seats, None) }, 0);
    run.agree();
    run.act(Action::Ready);
    run.act(Action::Chat { text: words.into() });
    for _ in 0..20 {
        if let Some((_, reply)) = run.said(LineSource::Reply).first() {
            return reply.category.clone();
        }
        run.tick();
    }
    "silence".into()
}

/// `wanted` is given the starts of the categories that a sheet of wordings accepts, and can skip the row.
fn assert_replies(study: &Arc<Study>, wanted: impl Fn(&str) -> Option<&str>) {
    let (mut wrong, mut asked) = (Vec::new(), 0);
    for language in ["en", "ko"] {
        for row in read(&format!("tests/campfire_talk/wordings.{language}.tsv")).lines() {
            let (accepted, words) = row.split_once('\t').unwrap();
            let Some(accepted) = wanted(accepted) else { continue };
            let found = reply_to(words, language, study);
            asked += 1;
            if !accepted.split(' ').any(|start| found.starts_with(start)) {
                wrong.push(format!("{language}: {words} => {found}, not {accepted}"));
            }
        }
    }
    assert!(asked > 0 && wrong.is_empty(), "{} of {asked} are wrong:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn everyday_wordings_get_a_fitting_reply() {
    assert_replies(&study("agent.play.obeys=true"), |accepted| Some(accepted));
}

#[test]
fn an_agent_that_does_not_obey_declines_every_request() {
    assert_replies(&study("agent.play.obeys=false"), |accepted| {
        accepted.split(' ').all(|start| start.starts_with("request")).then_some("decline")
    });
}

#[test]
fn every_category_has_three_to_five_wordings() {
    for (file, column, words) in
        [("situations.csv", "situation", "line"), ("replies.csv", "category", "reply")]
    {
        let table = tablemate_sheets::Table::read(file, bundled(file).as_bytes(), &[column, words]).unwrap();
        let [column, words] = [column, words].map(|name| table.column(name).unwrap());
        let (mut wordings, mut category) = (BTreeMap::<&str, BTreeSet<&str>>::new(), "");
        for row in &table.rows {
            category = Some(row.cells[column].as_str()).filter(|own| !own.is_empty()).unwrap_or(category);
            if !row.cells[words].is_empty() {
                wordings.entry(category).or_default().insert(&row.cells[words]);
            }
        }
        wordings.retain(|_, lines| !(3..=5).contains(&lines.len()));
        assert!(wordings.is_empty(), "{wordings:?}");
    }
}
