//! `author`: from transcripts to a draft, and from a study to sheets for coders.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::Subcommand;
use itertools::Itertools;
use serde_json::json;
use tablemate_analysis::{Observed, Remark};
use tablemate_learning::{Draft, Mark, Phrase, Transcripts};
use tablemate_sheets::Form;

use super::agreeing::{self, AgreeArguments};
use super::{Sessions, read_annotations, write};
use crate::{Outcome, checking, counted};

const EXAMPLES: usize = 3;
const GUIDE: &str = "1 for direct questions and courtesy, 2 for fighting and survival, 3 for the rest";

#[derive(Subcommand)]
pub enum AuthorCommand {
    /// List what players said more than once, with its situations and keywords, as a draft hierarchy.
    Draft {
        #[command(flatten)]
        sessions: Sessions,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Take the words from this table of `elan import`, and not from the log.
        #[arg(long, value_name = "FILE", requires = "tier")]
        annotations: Option<PathBuf>,
        /// The tier with the transcript.
        #[arg(long, value_name = "NAME", requires = "annotations")]
        tier: Option<String>,
    },
    /// Write a sheet on which a coder gives each category of a study's speech a priority.
    Sheet {
        study: PathBuf,
        /// A .csv or .xlsx file.
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[arg(long, value_name = "L")]
        lang: Option<String>,
    },
    /// Compare coders' sheets of priorities or categories, and apply the priorities to a study.
    Agree(AgreeArguments),
}

pub async fn author(command: AuthorCommand) -> Result<Outcome> {
    match command {
        AuthorCommand::Draft { sessions, out, annotations, tier } => {
            draft(&sessions, &out, annotations.as_deref(), tier.as_deref()).await
        }
        AuthorCommand::Sheet { study, out, lang } => priority_sheet(&study, &out, lang.as_deref()),
        AuthorCommand::Agree(arguments) => agreeing::run(&arguments),
    }
}

pub fn form<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Form {
    Form { header: header.map(String::from).into(), rows: rows.map(Vec::from).collect() }
}

pub fn save(form: &Form, path: &Path) -> Result<()> {
    let is_workbook = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"));
    write(path, if is_workbook { form.to_xlsx()? } else { form.to_csv()? })
}

pub fn refuse_overwriting(path: &Path) -> Result<()> {
    ensure!(!path.exists(), "{} exists, and may have been edited; choose another --out", path.display());
    Ok(())
}

async fn draft(
    sessions: &Sessions,
    out: &Path,
    annotations: Option<&Path>,
    tier: Option<&str>,
) -> Result<Outcome> {
    let annotations = annotations.map(|path| read_annotations(path, tier)).transpose()?;
    let (mut transcripts, mut count, mut fault) = (Transcripts::default(), 0, None);
    let add = |mut observed: Observed| {
        if let Some(marks) = annotations.as_ref().map(|all| all.of(&observed.session)) {
            let remark = |it: &Mark| {
                it.person(&observed).map(|seat| Remark { at: it.start, seat, text: it.value.clone() })
            };
            let remarks = marks.iter().map(remark).try_collect();
            observed.remarks = remarks.map_err(|error| fault = Some(error)).unwrap_or_default();
        }
        count += usize::from(!observed.remarks.is_empty());
        transcripts.add(&observed)
    };
    let source = sessions.observe(add).await?.describe(count);
    fault.map_or(Ok(()), |fault| Err(anyhow!("the annotations, {fault}")))?;
    ensure!(count > 0, "no participant spoke or typed in their own words");
    let draft = transcripts.draft();
    let files = sheets(&draft).map(|(name, form)| (out.join(name), form)).collect_vec();
    files.iter().try_for_each(|(path, _)| refuse_overwriting(path))?;
    files.iter().try_for_each(|(path, form)| save(form, path))?;
    let (said, repeated, keywords) = (transcripts.count(), draft.utterances.len(), draft.keywords.len());
    Ok(Outcome::done(
        format!(
            "In {source}, {} give {repeated} that recur and {}. Wrote them to {}.",
            counted(said, "utterance"),
            counted(keywords, "keyword"),
            out.display()
        ),
        json!({ "source": source, "utterances": said, "repeated": repeated, "keywords": keywords }),
    ))
}

fn sheets(Draft { utterances, keywords }: &Draft) -> impl Iterator<Item = (String, Form)> {
    let situations = |it: &Phrase| {
        it.situations.iter().map(|((name, value), count)| format!("{name} = {value} ({count})")).join("; ")
    };
    let counts = |it: &Phrase, last: String| {
        [it.text.clone(), it.language.clone(), it.count.to_string(), it.sessions.to_string(), last]
    };
    let branch = |it: &Phrase| {
        let (path, when) = match it.situations.first() {
            Some(((name, value), _)) => (format!("{name}/{value}"), format!("{name} = {value}")),
            None => ("unsorted".into(), String::new()),
        };
        [path, when, it.text.clone(), it.count.to_string()]
    };
    // A voice speaks one language.
    let hierarchy = move |language: &String| {
        let branches = utterances.iter().filter(|it| it.language == *language).map(branch);
        let branches = branches.sorted_by_key(|[path, when, ..]| (when.is_empty(), path.clone()));
        (format!("hierarchy.{language}.csv"), form(["situation", "when", "line", "count"], branches))
    };
    let to_code = utterances
        .iter()
        .unique_by(|it| it.text.to_lowercase())
        .map(|it| [it.text.clone(), situations(it), String::new()]);
    [
        (
            "utterances.csv",
            form(
                ["utterance", "language", "count", "sessions", "situations"],
                utterances.iter().map(|it| counts(it, situations(it))),
            ),
        ),
        (
            "keywords.csv",
            form(
                ["keywords", "language", "count", "sessions", "example"],
                keywords.iter().map(|it| counts(it, it.example.clone())),
            ),
        ),
        ("categories.xlsx", form(["utterance", "situations", "category"], to_code)),
    ]
    .map(|(name, form)| (name.to_owned(), form))
    .into_iter()
    .chain(utterances.iter().map(|it| &it.language).unique().map(hierarchy))
}

/// It leaves out the present priorities, which would sway the coder.
fn priority_sheet(study: &Path, out: &Path, language: Option<&str>) -> Result<Outcome> {
    let (_, study) = checking::load(study, &[])?;
    let Some(edition) = study.edition(language) else {
        anyhow::bail!("the study's languages are {}", study.languages().join(", "))
    };
    let categories = edition.categories();
    ensure!(!categories.is_empty(), "the study has no situations or replies with a category");
    refuse_overwriting(out)?;
    let rows = categories.iter().map(|it| {
        let kind = if it.is_reply { "answers the player" } else { "said unasked" };
        [
            it.name.clone(),
            kind.into(),
            it.lines.iter().take(EXAMPLES).join(" | "),
            String::new(),
            String::new(),
        ]
    });
    save(&form(["category", "kind", "examples", "priority", GUIDE], rows), out)?;
    Ok(Outcome::done(
        format!("Wrote {} to {}. Give each coder a copy.", counted(categories.len(), "row"), out.display()),
        json!({ "categories": categories.len() }),
    ))
}
