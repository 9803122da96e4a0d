//! One simulated participant's session. Like a browser, it reconnects and sends again what was not answered.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use tablemate_runner::Visitor;
use tablemate_study::{Action, ClientMessage, JoinRequest, Joined, Millis, Screen, ServerMessage, View};
use tokio::net::TcpStream;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::tally::Tally;

const RETRY_AFTER: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(20);
/// Keeps one participant below the server's limit on messages.
const SHORTEST_GAP: Duration = Duration::from_millis(3);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Door {
    origin: String,
    study: String,
    key: Option<String>,
    client: ureq::Agent,
}

impl Door {
    pub fn at(link: &str, key: Option<String>) -> Result<Self> {
        let origin = tablemate_server::origin_of(link).map_err(|cause| anyhow!(cause))?;
        let study = link
            .split_once("/s/")
            .and_then(|(_, rest)| rest.split(['/', '?', '#']).next())
            .filter(|it| !it.is_empty());
        let study =
            study.ok_or_else(|| anyhow!("`{link}` is no study's link, which ends in /s/NAME"))?.into();
        let config =
            tablemate_assets::http_config(PATIENCE).proxy(None).http_status_as_error(false).max_redirects(0);
        let config = config.timeout_resolve(None).max_idle_connections(64).max_idle_connections_per_host(64);
        Ok(Self {
            origin,
            study,
            key,
            client: config.input_buffer_size(8192).output_buffer_size(8192).build().into(),
        })
    }

    /// Fails at once if the link leads nowhere, or lets no script in.
    pub async fn knock(self: &Arc<Self>) -> Result<()> {
        let door = Arc::clone(self);
        let url = format!("{}/api/study/{}", self.origin, self.study);
        spawn_blocking(move || door.read(door.client.get(url).call()).map(drop)).await?
    }

    async fn join(self: &Arc<Self>) -> Result<Joined> {
        let door = Arc::clone(self);
        spawn_blocking(move || {
            let mut post = door.client.post(format!("{}/api/join/{}", door.origin, door.study));
            if let Some(key) = &door.key {
                post = post.header("authorization", format!("Bearer {key}"));
            }
            let request = serde_json::to_string(&JoinRequest { simulated: true, ..JoinRequest::default() })?;
            Ok(serde_json::from_str(&door.read(post.content_type("application/json").send(request))?)?)
        })
        .await?
    }

    fn read(&self, response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Result<String> {
        let mut response = response.map_err(|error| anyhow!("{} cannot be reached: {error}", self.origin))?;
        let text = response.body_mut().read_to_string()?;
        if response.status().is_success() {
            Ok(text)
        } else {
            bail!("{} answers {}: {text}", self.origin, response.status())
        }
    }

    async fn connect(&self) -> Result<Socket> {
        let (url, config) = (format!("ws{}/ws", &self.origin["http".len()..]), WebSocketConfig::default());
        Ok(connect_async_with_config(url, Some(config.read_buffer_size(8192)), true).await?.0)
    }
}

struct Unanswered {
    id: String,
    message: Message,
    /// When it was due, so that a client that falls behind hides no delay.
    since: Instant,
    /// They wait for its answer before they do more, as they do not for the camera's.
    is_own: bool,
}

struct Visit<'a> {
    joined: Joined,
    visitor: Visitor,
    tally: &'a Tally,
    sent: u32,
    acted: Instant,
    unanswered: Vec<Unanswered>,
}

/// The latest view, with the session's time and ours when it came.
type Sight = (View, Millis, Instant);

/// Returns once the session has ended, or could not be begun.
pub async fn visit(door: &Arc<Door>, seed: u64, is_patient: bool, tally: &Tally) {
    let joined = match door.join().await {
        Ok(joined) => joined,
        Err(error) => {
            tally.failed(&error);
            return sleep(RETRY_AFTER).await;
        }
    };
    let (visitor, acted) = (Visitor::new(seed, is_patient), Instant::now() - SHORTEST_GAP);
    let mut visit = Visit { joined, visitor, tally, sent: 0, acted, unanswered: Vec::new() };
    loop {
        match visit.attend(door).await {
            Ok(true) => return,
            Ok(false) => {}
            Err(error) => {
                tally.failed(&error);
                sleep(RETRY_AFTER).await;
            }
        }
    }
}

fn text(message: &ClientMessage) -> Message {
    Message::text(serde_json::to_string(message).expect("wire types are plain data"))
}

impl Visit<'_> {
    /// Gives whether the session is over, and false if it has moved to another socket.
    async fn attend(&mut self, door: &Door) -> Result<bool> {
        let mut socket = door.connect().await?;
        socket.feed(text(&ClientMessage::Hello { token: self.joined.token.clone() })).await?;
        for input in &self.unanswered {
            socket.feed(input.message.clone()).await?;
        }
        socket.flush().await?;
        self.visitor.reconnect();
        let (mut sight, mut heard): (Option<Sight>, _) = (None, Instant::now());
        loop {
            let mut due = None;
            if let Some((view, then, at)) = &sight {
                if matches!(view.screen, Screen::End { .. }) && self.unanswered.is_empty() {
                    self.tally.finished();
                    return Ok(true);
                }
                due = self.act(&mut socket, view, (*then, *at)).await?;
            }
            let frame = tokio::select! {
                biased;
                frame = socket.next() => frame.ok_or_else(|| anyhow!("the server hung up"))??,
                () = sleep_until(due.unwrap_or(heard + PATIENCE)) => match heard.elapsed() < PATIENCE {
                    true => continue,
                    false => bail!("the server fell silent"),
                },
            };
            heard = Instant::now();
            let Message::Text(frame) = frame else { continue };
            match serde_json::from_str(&frame)? {
                ServerMessage::View { now, view } => sight = Some((view, now, heard)),
                ServerMessage::Ack { id } => {
                    if let Some(input) = self.answered(&id) {
                        self.tally.acknowledged(&self.joined.session, &id, input.since.elapsed());
                    }
                }
                ServerMessage::Refused { id: Some(id), .. } => {
                    _ = self.answered(&id).map(|_| self.tally.refused())
                }
                ServerMessage::Refused { reason, .. } => bail!("the server says: {reason}"),
                ServerMessage::Moved => return Ok(false),
                ServerMessage::UnknownToken => {
                    self.tally.failed(&anyhow!("the server has forgotten session {}", self.joined.session));
                    return Ok(true);
                }
                _ => {}
            }
        }
    }

    fn answered(&mut self, id: &str) -> Option<Unanswered> {
        let place = self.unanswered.iter().position(|input| input.id == id)?;
        Some(self.unanswered.remove(place))
    }

    /// Sends what is due, and gives when more will be.
    async fn act(
        &mut self,
        socket: &mut Socket,
        view: &View,
        (then, at): (Millis, Instant),
    ) -> Result<Option<Instant>> {
        let now = then + Millis(at.elapsed().as_millis() as u64);
        let instant = |time: Millis| at + Duration::from_millis(time.since(then).0);
        if !self.unanswered.iter().any(|input| input.is_own) {
            self.visitor.look(view, now);
        }
        let since = self.visitor.due().filter(|&due| due < now).map_or(Instant::now(), instant);
        let own = if self.acted.elapsed() < SHORTEST_GAP { None } else { self.visitor.act(now) };
        self.acted = if own.is_some() { Instant::now() } else { self.acted };
        let seen = self.visitor.show_face(view, now).into_iter().map(|action| (action, false));
        for (action, is_own) in seen.chain(own.map(|action: Action| (action, true))) {
            self.sent += 1;
            let id = self.sent.to_string();
            let message = text(&ClientMessage::Input { id: id.clone(), step: view.step, action });
            self.unanswered.push(Unanswered { id, message: message.clone(), since, is_own });
            socket.send(message).await?;
        }
        Ok(self.visitor.due().map(|due| instant(due).max(self.acted + SHORTEST_GAP)))
    }
}
