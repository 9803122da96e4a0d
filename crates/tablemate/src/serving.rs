//! `serve` and `demo`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;
use tablemate_runner::{Cast, Transcriber};
use tablemate_server::{Console, Demo, Folders, Server};
use tablemate_store::Store;
use tablemate_study::{Sound, SpokenLine, Study, default_voice};
use tokio::net::TcpListener;

use crate::{Outcome, checking, preparing, templates};

const ESCAPED_IN_LINKS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
const ROBOT_INSTEAD: &str =
    "This study's human cast could not be downloaded, so robots stand in. The terminal says why.";

pub async fn serve(
    folders: &[PathBuf],
    data: &Path,
    (host, port): (&str, u16),
    pilot: bool,
    overrides: &[String],
) -> Result<Outcome> {
    let (mut studies, mut paths) = (BTreeMap::new(), BTreeMap::new());
    for folder in folders {
        let (name, study) = checking::load(folder, overrides)?;
        ensure!(
            studies.insert(name.clone(), study).is_none(),
            "two study folders are named {name}, and would share a link"
        );
        paths.insert(name, checking::study_folder(folder)?.into());
    }
    // Recording takes minutes, so a port that is taken is found out first. It opens once all is ready.
    drop(listen(host, port).await?);
    let (store, studio, cast) = (Store::create(data).await?, preparing::studio(), Cast::default());
    let transcriber = Transcriber::default();
    for study in studies.values() {
        preparing::characters(&cast, study).await?;
        preparing::recognizers(&transcriber, study).await?;
    }
    let lines = studies.values().flat_map(|study| study.spoken_lines()).collect();
    let timings = preparing::lines(&studio, Some(&store), &lines).await?;
    studies.values().for_each(|study| preparing::rehearse(study, &timings));
    let listener = listen(host, port).await?;
    let address = listener.local_addr()?;
    for (name, study) in &studies {
        let link = format!("http://{address}/s/{}", utf8_percent_encode(name, ESCAPED_IN_LINKS));
        eprintln!("{}: {link}", study.title());
        if let languages @ [_, _, ..] = &study.languages()[..] {
            languages.iter().for_each(|language| eprintln!("  in {language}: {link}?lang={language}"));
        }
    }
    if address.ip().is_unspecified() {
        eprintln!("Send the link with this machine's name or address in place of {}.", address.ip());
    }
    if !address.ip().is_loopback() && studies.values().any(|study| study.needs_https()) {
        eprintln!(
            "Browsers give a camera or microphone only to HTTPS or localhost. For other machines, put a proxy with HTTPS in front."
        );
    }
    if studies.values().any(|study| study.has_outside_games()) {
        let port = address.port();
        eprintln!(
            "A game on this machine posts to port {port}. On any other, run `tablemate relay LINK` beside it."
        );
    }
    let console = Console::open(&store).await?;
    eprintln!("{}", console.welcome(&format!("http://{address}")));
    let folders = Some(Folders::new(paths, checking::Installed));
    run(Server { store, studies, folders, studio, transcriber, cast, console, pilot, demo: None }, listener)
        .await
}

pub async fn demo(port: u16, open_browser: bool, data: Option<PathBuf>) -> Result<Outcome> {
    let listener = listen("127.0.0.1", port).await?;
    let (mut studies, mut shortfalls, cast) = (BTreeMap::new(), BTreeMap::new(), Cast::default());
    for name in templates::all() {
        let mut study = in_every_language(&name, &[])?;
        if let Err(error) = preparing::characters(&cast, &study).await {
            eprintln!("warning: {name} casts robots, because {error}");
            study = in_every_language(&name, &["agent.character=stand_in".into()])?;
            shortfalls.insert(name.clone(), ROBOT_INSTEAD.into());
        }
        studies.insert(name, study);
    }
    let store =
        Store::create(&data.unwrap_or_else(|| tablemate_assets::cache_dir().join("demo-data"))).await?;
    let url = format!("http://{}/", listener.local_addr()?);
    eprintln!("The gallery is at {url}");
    if open_browser && let Err(error) = open::that_detached(&url) {
        eprintln!("No browser could be opened ({error}); open that address yourself.");
    }

    let console = Console::open(&store).await?;
    eprintln!("{}", console.welcome(url.trim_end_matches('/')));

    // Any other line is synthesized when it is needed, so that nobody waits for a large voice that they never try.
    let first_languages = studies.values().filter_map(|study| study.edition(None));
    let is_usual = |line: &SpokenLine| matches!(&line.sound, Sound::Voice(voice) if Some(&*voice.name) == default_voice(&line.language));
    let lines = first_languages.flat_map(|edition| edition.spoken_lines()).filter(is_usual).collect();
    let (studio, demo) = (preparing::studio(), Some(Demo::new(shortfalls)));
    let server = Server {
        store: store.clone(),
        studies,
        folders: None,
        studio: studio.clone(),
        transcriber: Transcriber::default(),
        cast,
        console,
        pilot: true,
        demo,
    };
    tokio::spawn(async move {
        if let Err(error) = preparing::lines(&studio, Some(&store), &lines).await {
            eprintln!("warning: {error}");
        }
    });
    run(server, listener).await
}

/// A bundled study with each of its translations on offer.
fn in_every_language(template: &str, overrides: &[String]) -> Result<Arc<Study>> {
    let files = templates::files(template);
    let study = checking::accept(checking::read(&files, overrides), Path::new(template))?;
    let mut languages = study.languages();
    let others: Vec<String> = study
        .translations()
        .iter()
        .map(|translated| translated.language.clone())
        .filter(|language| !languages.contains(language))
        .collect();
    if others.is_empty() {
        return Ok(study);
    }
    languages.extend(others);
    let overrides = [overrides, &[format!("languages={}", json!(languages))]].concat();
    checking::accept(checking::read(&files, &overrides), Path::new(template))
}

pub async fn listen(host: &str, port: u16) -> Result<TcpListener> {
    TcpListener::bind((host, port))
        .await
        .map_err(|error| anyhow!("cannot listen on {host}:{port}: {error}; try another --port"))
}

async fn run(server: Server, listener: TcpListener) -> Result<Outcome> {
    eprintln!("Press Ctrl-C to stop. Participants carry on where they were when it is started again.");
    let store = server.store.clone();
    tokio::select! {
        served = server.run(listener) => served?,
        signal = tokio::signal::ctrl_c() => signal?,
    }
    store.close().await;
    Ok(Outcome::done("Stopped.", json!({})))
}
