//! One browser's WebSocket: finds its seat, and carries messages to and from the session's host.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use tablemate_store::Seating;
use tablemate_study::{ClientMessage, PauseCause, Seat, ServerMessage};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, interval_at, timeout};

use crate::app::App;
use crate::ear::{Ear, Packet};
use crate::host::{Command, SocketId};
use crate::peers;

/// Well above the longest text answer.
const LARGEST_MESSAGE_BYTES: usize = 64 * 1024;
const LONGEST_INPUT_ID: usize = 40;
const OUTBOX_SIZE: usize = 128;
/// Between two heartbeats. A page with a microphone and a real-time game sends about a fifth of it.
const MOST_MESSAGES: u32 = 2000;
const PAUSE_CHECKED_EVERY: Duration = Duration::from_secs(1);
const HEARTBEAT: Duration = Duration::from_secs(5);
/// Browsers answer pings even from a hidden tab, so this much silence means that the line is dead.
pub(crate) const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) async fn upgrade(State(app): State<Arc<App>>, request: WebSocketUpgrade) -> Response {
    let request = request
        .max_message_size(LARGEST_MESSAGE_BYTES)
        .max_frame_size(LARGEST_MESSAGE_BYTES)
        .read_buffer_size(4096);
    request.on_upgrade(async |mut socket| {
        attend(app, &mut socket).await;
    })
}

/// Gives nothing as soon as the socket is of no more use.
async fn attend(app: Arc<App>, socket: &mut WebSocket) -> Option<()> {
    let ClientMessage::Hello { token } = timeout(PATIENCE, first_message(socket)).await.ok()?? else {
        return send(socket, &refused(None, "the first message must be a hello")).await;
    };
    let Seating { session: record, seat, external_id, .. } = match find_seat(&app, &token).await {
        Ok(Some((seating, _))) if seating.is_paused => return sit_out_pause(&app, &token, socket).await,
        Ok(Some((_, Some(holder)))) => {
            return peers::carry(
                socket,
                &holder,
                serde_json::to_string(&ClientMessage::Hello { token }).ok()?,
            )
            .await;
        }
        Ok(Some((seating, None))) => seating,
        Ok(None) => return send(socket, &ServerMessage::UnknownToken).await,
        Err(error) => {
            app.storage.note(&error);
            return send(socket, &ServerMessage::Paused { cause: PauseCause::Storage }).await;
        }
    };
    let (host, id) = (app.hosts.inbox(&app, record), SocketId::new_v4());
    let (outbox, messages) = mpsc::channel(OUTBOX_SIZE);
    let (ear, wanted) = watch::channel(None);
    let (tap, tapped) = watch::channel(None);
    host.send(Command::Attach { seat, socket: id, outbox, ear, tap, external_id }).await.ok()?;
    let ear = LazyLock::new(|| Ear::start(seat, host.clone(), app.server.transcriber.clone(), wanted));
    // Audio that finds the ear or the wizard behind is lost, which costs the game nothing.
    let listen = |packet: Packet, bytes: &Bytes| {
        if let Some((_, tap)) = tapped.borrow().as_ref().filter(|(step, _)| *step == packet.step) {
            tap.offer(bytes);
        }
        let _ = ear.try_send(packet);
    };
    relay(socket, (seat, id), &host, messages, listen).await;
    host.send(Command::Detach { seat, socket: id }).await.ok()
}

/// Also gives the other server that runs the session, if one does.
async fn find_seat(
    app: &App,
    token: &str,
) -> Result<Option<(Seating, Option<String>)>, tablemate_store::Error> {
    let Some(seating) = app.server.store.seating(token).await? else { return Ok(None) };
    let holder = app.server.store.holder(seating.session.number).await?;
    Ok(Some((seating, holder)))
}

/// A paused session has no host, so its time stands still. What the browser sends meanwhile, it sends again afterwards.
async fn sit_out_pause(app: &App, token: &str, socket: &mut WebSocket) -> Option<()> {
    let mut check = interval_at(Instant::now(), PAUSE_CHECKED_EVERY);
    loop {
        tokio::select! {
            incoming = socket.recv() => drop(incoming?.ok()?),
            _ = check.tick() => match app.server.store.seating(token).await.ok()? {
                Some(seating) if seating.is_paused => send(socket, &ServerMessage::Paused { cause: PauseCause::Researcher }).await?,
                _ => return send(socket, &ServerMessage::Moved).await,
            },
        }
    }
}

async fn first_message(socket: &mut WebSocket) -> Option<ClientMessage> {
    loop {
        match read(socket.recv().await?.ok()?) {
            Some(Ok(message)) => return Some(message),
            Some(Err(refusal)) => send(socket, &refusal).await?,
            None => {}
        }
    }
}

async fn relay(
    socket: &mut WebSocket,
    (seat, socket_id): (Seat, SocketId),
    host: &mpsc::Sender<Command>,
    mut messages: mpsc::Receiver<ServerMessage>,
    listen: impl Fn(Packet, &Bytes),
) -> Option<()> {
    let (mut heartbeat, mut last_heard) =
        (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), Instant::now());
    let (mut outgoing, mut heard) = (Vec::new(), 0);
    loop {
        tokio::select! {
            biased;
            count = messages.recv_many(&mut outgoing, OUTBOX_SIZE) => {
                (count > 0).then_some(())?;
                timeout(PATIENCE, send_all(socket, &mut outgoing)).await.ok()??;
            }

            incoming = socket.recv() => {
                last_heard = Instant::now();
                heard += 1;
                let Ok(frame) = incoming? else {
                    let limit = format!("a message is UTF-8 text or audio of at most {LARGEST_MESSAGE_BYTES} bytes");
                    return send(socket, &refused(None, &limit)).await;
                };
                if heard > MOST_MESSAGES {
                    let limit = format!("a socket takes at most {MOST_MESSAGES} messages in {} s", HEARTBEAT.as_secs());
                    return send(socket, &refused(None, &limit)).await;
                }
                if let Message::Binary(bytes) = &frame && let Some(packet) = Packet::read(bytes) {
                    listen(packet, bytes);
                    continue;
                }
                match read(frame) {
                    Some(Ok(ClientMessage::Input { id, step, action })) => {
                        host.send(Command::Act { seat, socket: socket_id, id, step, action }).await.ok()?;
                    }
                    Some(Ok(ClientMessage::Call { to, signal })) => {
                        host.send(Command::Call { seat, socket: socket_id, to, signal }).await.ok()?;
                    }
                    Some(Ok(ClientMessage::Hello { .. })) => send(socket, &refused(None, "this socket has its seat")).await?,
                    Some(Err(refusal)) => send(socket, &refusal).await?,
                    None => {}
                }
            }
            _ = heartbeat.tick() => {
                heard = 0;
                (last_heard.elapsed() < PATIENCE).then_some(())?;
                send(socket, &ServerMessage::Heartbeat).await?;
                transmit(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

/// Gives nothing for the frames that only keep the socket going.
fn read(frame: Message) -> Option<Result<ClientMessage, Box<ServerMessage>>> {
    let text = match frame {
        Message::Text(text) => text,
        Message::Binary(_) => return Some(Err(refused(None, Packet::FORMAT).into())),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return None,
    };
    Some(match serde_json::from_str(&text) {
        Ok(ClientMessage::Input { id, .. }) if !is_input_id(&id) => Err(refused(None, &id_rule()).into()),
        Ok(message) => Ok(message),
        Err(error) => Err(refused(id_in(&text), &format!("that message cannot be read: {error}")).into()),
    })
}

/// Naming the id of a message that cannot be read stops the browser from sending it again and again.
pub(crate) fn id_in(text: &str) -> Option<String> {
    let loose: serde_json::Value = serde_json::from_str(text).ok()?;
    loose["id"].as_str().filter(|id| is_input_id(id)).map(String::from)
}

pub(crate) fn id_rule() -> String {
    format!("an id is 1 to {LONGEST_INPUT_ID} letters, digits, - or _")
}

pub(crate) fn is_input_id(id: &str) -> bool {
    (1..=LONGEST_INPUT_ID).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

fn refused(id: Option<String>, reason: &str) -> ServerMessage {
    ServerMessage::Refused { id, reason: reason.into() }
}

/// In one write, as a view and its acknowledgement mostly are.
async fn send_all(socket: &mut WebSocket, messages: &mut Vec<ServerMessage>) -> Option<()> {
    for message in messages.drain(..) {
        socket.feed(Message::text(serde_json::to_string(&message).ok()?)).await.ok()?;
    }
    socket.flush().await.ok()
}

async fn send(socket: &mut WebSocket, message: &ServerMessage) -> Option<()> {
    transmit(socket, Message::text(serde_json::to_string(message).ok()?)).await
}

pub(crate) async fn transmit(socket: &mut WebSocket, frame: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(frame)).await.ok()?.ok()
}
