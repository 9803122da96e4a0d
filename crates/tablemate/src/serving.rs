//! `serve` and `demo`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;
use tablemate_runner::{Cast, Transcriber};
use tablemate_server::{Certificate, Console, Demo, Folders, Server};
use tablemate_store::Store;
use tablemate_study::{Links, Sound, SpokenLine, Study, default_voice};
use tokio::net::{TcpListener, TcpSocket, lookup_host};

use crate::arguments::{Settings, USUAL_PORT};
use crate::location::Location;
use crate::{Outcome, checking, preparing, templates};

const ESCAPED_IN_LINKS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
const ROBOT_INSTEAD: &str = "This study's human cast could not be downloaded, so robots stand in.";

/// Several hundred may come in the same second.
const WAITING_CONNECTIONS: u32 = 4096;

#[derive(Args)]
pub struct ServeArguments {
    #[arg(required = true, value_name = "STUDY")]
    studies: Vec<PathBuf>,
    #[command(flatten)]
    location: Location,
    /// 0.0.0.0 lets other machines connect.
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    #[arg(long, default_value_t = USUAL_PORT)]
    port: u16,
    /// Where the other servers with this database reach this one, if not at --host and --port.
    #[arg(long, value_name = "HOST:PORT", requires = "database")]
    peer_address: Option<String>,
    /// Serve HTTPS with this certificate chain, in PEM.
    #[arg(long, value_name = "FILE", requires = "key", conflicts_with = "database")]
    certificate: Option<PathBuf>,
    /// The certificate's private key, in PEM.
    #[arg(long, value_name = "FILE", requires = "certificate")]
    key: Option<PathBuf>,
    /// Flag new sessions as pilots, which are reported apart and take no place from real ones.
    #[arg(long)]
    pilot: bool,
    #[command(flatten)]
    settings: Settings,
}

pub fn link(origin: &str, study: &str) -> String {
    format!("{origin}/s/{}", utf8_percent_encode(study, ESCAPED_IN_LINKS))
}

pub async fn serve(arguments: ServeArguments) -> Result<Outcome> {
    let ServeArguments {
        studies: folders,
        location,
        host,
        port,
        peer_address,
        certificate,
        key,
        pilot,
        settings,
    } = arguments;
    let (host, overrides) = (&host, &settings.set);
    let certificate = certificate.zip(key).map(|(chain, key)| Certificate::read(&chain, &key));
    let certificate = certificate.transpose().map_err(|cause| anyhow!(cause))?;
    let (mut studies, mut paths) = (BTreeMap::new(), BTreeMap::new());
    for folder in &folders {
        let (name, study) = checking::load(folder, overrides)?;
        ensure!(
            studies.insert(name.clone(), study).is_none(),
            "two study folders are named {name}, and would share a link"
        );
        paths.insert(name, checking::study_folder(folder)?.into());
    }
    // Recording takes minutes, so a port that is taken is found out first. It opens once all is ready.
    let is_everywhere = listen(host, port).await?.local_addr()?.ip().is_unspecified();
    ensure!(
        location.database.is_none() || peer_address.is_some() || !is_everywhere,
        "other servers cannot reach this one at {host}; give --peer-address, such as 10.0.0.5:{port}"
    );
    let (store, studio, cast) = (location.create().await?, preparing::studio(), Cast::default());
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
    store.share_as(&peer_address.unwrap_or(address.to_string())).await?;
    let origin = format!("{}://{address}", if certificate.is_some() { "https" } else { "http" });
    studies.iter().for_each(|(name, study)| announce(&link(&origin, name), study));
    if address.ip().is_unspecified() {
        eprintln!("Send the link with this machine's name or address in place of {}.", address.ip());
    }
    if certificate.is_none()
        && !address.ip().is_loopback()
        && studies.values().any(|study| study.needs_https())
    {
        eprintln!(
            "Browsers give a camera or microphone only to HTTPS or localhost. For other machines, give --certificate, or put a proxy with HTTPS in front."
        );
    }
    if studies.values().any(|study| study.has_outside_games()) {
        let port = address.port();
        eprintln!(
            "A game on this machine posts to port {port}. On any other, run `tablemate relay LINK` beside it."
        );
    }
    let console = Console::open(&store).await?;
    eprintln!("{}", console.welcome(&origin));
    let folders = Some(Folders::new(paths, checking::Installed));
    run(
        Server {
            store,
            studies,
            folders,
            studio,
            transcriber,
            cast,
            console,
            pilot,
            demo: None,
            certificate,
        },
        listener,
    )
    .await
}

fn announce(link: &str, study: &Study) {
    let (query, own) = (study.recruitment().link_query(), study.recruitment());
    eprintln!("{}: {link}{query}", study.title());
    match own.links {
        Links::SingleUse => {
            eprintln!("  Each link ends in a key. Make them in the console, or with `tablemate links`.")
        }
        Links::Kiosk => eprintln!("  Its sessions are begun at the console's kiosk."),
        Links::Mturk => {
            eprintln!("  Add the worker's id to it, as ?{}=", own.id_parameter.as_deref().unwrap_or_default())
        }
        _ => {}
    }
    match &study.languages()[..] {
        [_] => {}
        languages if query.is_empty() => {
            languages.iter().for_each(|it| eprintln!("  in {it}: {link}?lang={it}"))
        }
        languages => eprintln!("  For one language, add &lang={}", languages.join(" or &lang=")),
    }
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
        certificate: None,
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
    let bind = async {
        let address = lookup_host((host, port)).await?.next().ok_or(std::io::ErrorKind::NotFound)?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two servers have one port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(WAITING_CONNECTIONS)
    };
    bind.await.map_err(|error| anyhow!("cannot listen on {host}:{port}: {error}; try another --port"))
}

async fn run(server: Server, listener: TcpListener) -> Result<Outcome> {
    eprintln!("Press Ctrl-C to stop. Participants carry on where they were when it is started again.");
    let store = server.store.clone();
    tokio::select! {
        served = server.run(listener) => served?,
        signal = tokio::signal::ctrl_c() => signal?,
        signal = terminated() => signal?,
    }
    let _ = store.stop_sharing().await;
    store.close().await;
    Ok(Outcome::done("Stopped.", json!({})))
}

/// As by a service manager.
async fn terminated() -> std::io::Result<()> {
    #[cfg(unix)]
    tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?.recv().await;
    #[cfg(not(unix))]
    std::future::pending::<()>().await;
    Ok(())
}
