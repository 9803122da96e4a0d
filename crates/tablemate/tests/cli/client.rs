//! A running server, and a stand-in for the browser at its socket.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::harness::Lab;

/// Killed, without warning, when dropped.
pub struct Server {
    process: Child,
    pub address: String,
}

impl Server {
    pub fn start(command: Command) -> Self {
        Self::start_on(command, "0")
    }

    pub fn start_on(mut command: Command, port: &str) -> Self {
        command.args(["--data", "data", "--port", port]);
        Self::run(command)
    }

    /// Its address is the first that it prints.
    pub fn run(mut command: Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        // A failed download names an address too.
        let address = lines
            .by_ref()
            .inspect(|line| eprintln!("{line}"))
            .filter(|line| !line.contains("download"))
            .find_map(|line| Some(line.split_once("://")?.1.split('/').next()?.to_owned()));
        std::thread::spawn(move || lines.for_each(|line| eprintln!("{line}")));
        Self { process, address: address.expect("the server names its link") }
    }

    pub fn serve(lab: &Lab) -> Self {
        Self::start(lab.command("serve study"))
    }

    pub fn http() -> ureq::Agent {
        ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
    }

    pub fn get(&self, path: &str) -> (u16, Vec<u8>) {
        let mut response = Self::http().get(format!("http://{}{path}", self.address)).call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_vec().unwrap())
    }

    pub fn try_join(&self, study: &str, request: &str) -> (u16, String) {
        let post = Self::http().post(format!("http://{}/api/join/{study}", self.address));
        let mut response = post.content_type("application/json").send(request).unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub fn join(&self, study: &str, request: &str) -> String {
        serde_json::from_str::<Value>(&self.try_join(study, request).1).unwrap()["token"]
            .as_str()
            .unwrap()
            .into()
    }

    pub async fn connect(&self, token: &str) -> Browser {
        Browser::connect(&self.address, token).await
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Browser {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub view: Value,
    pub notice: Value,
}

impl Browser {
    pub async fn connect(address: &str, token: &str) -> Self {
        let (socket, _) = connect_async(format!("ws://{address}/ws")).await.unwrap();
        let mut browser = Self { socket, view: Value::Null, notice: Value::Null };
        browser.send(json!({ "type": "hello", "token": token }).to_string()).await;
        browser
    }

    pub async fn send(&mut self, message: impl Into<Message>) {
        self.socket.send(message.into()).await.unwrap();
    }

    /// The next message of one of these types, or null if the socket closes first.
    pub async fn next(&mut self, types: &[&str]) -> Value {
        let wait = async {
            while let Some(Ok(frame)) = self.socket.next().await {
                let Message::Text(text) = frame else { continue };
                let message: Value = serde_json::from_str(&text).unwrap();
                match message["type"].as_str().unwrap() {
                    "view" => self.view = message["view"].clone(),
                    "notice" => self.notice = message["text"].clone(),
                    _ => {}
                }
                if types.iter().any(|wanted| message["type"] == *wanted) {
                    return message;
                }
            }
            Value::Null
        };
        tokio::time::timeout(Duration::from_secs(120), wait).await.expect("the server answers")
    }

    pub async fn screen(&mut self) -> Value {
        self.next(&["view"]).await["view"]["screen"].clone()
    }

    /// Gives `ack` or `refused`.
    pub async fn input(&mut self, id: &str, step: u32, action: Value) -> Value {
        self.send(json!({ "type": "input", "id": id, "step": step, "action": action }).to_string()).await;
        let reply = self.next(&["ack", "refused"]).await;
        assert_eq!(reply["id"], id);
        reply["type"].clone()
    }

    /// Plays until the agent has a line to say, and gives its speech.
    pub async fn play_until_spoken_to(&mut self) -> Value {
        for number in 0.. {
            let round = self.view["screen"].clone();
            let timelines = round["agent"]["timelines"].as_array().cloned().unwrap_or_default();
            if let Some(line) =
                timelines.iter().find(|timeline| timeline["behaviors"][0]["act"]["type"] == "speech")
            {
                return line["behaviors"][0]["act"].clone();
            }
            let action = match () {
                () if round["menu"]["your_turn"] == true => {
                    json!({ "type": "say", "menu": round["menu"]["id"], "option": null })
                }
                () if round["turn"] == "yours" => {
                    json!({ "type": "move", "ply": round["ply"], "notation": round["board"]["legal"][0]["notation"] })
                }
                () => {
                    self.screen().await;
                    continue;
                }
            };
            self.input(&format!("play{number}"), 1, action).await;
        }
        unreachable!()
    }
}
