//! A study with a wizard, and a stand-in for the wizard's page.

use std::fs;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::client::Server;
use crate::harness::Lab;

/// Both the keywords' answer to `weather`, and the wizard's first response.
pub const SUNNY: &str = "It is sunny.";

/// `rest` is the rest of `study.toml`.
pub fn wizard_study(rest: &str) -> Lab {
    let lab = Lab::new();
    let study = format!(
        "format = 1\ntitle = \"Talk\"\nsenses.chat = true\nagent.replies.libraries = \"replies.csv\"\n\
         wizard.patience = \"2m\"\n{rest}"
    );
    fs::create_dir(lab.path("study")).unwrap();
    fs::write(lab.path("study/study.toml"), study).unwrap();
    fs::write(lab.path("study/replies.csv"), format!("keywords,reply\nweather,{SUNNY}\n")).unwrap();
    fs::write(lab.path("study/debriefing.md"), "# About\n\nA person may have answered.").unwrap();
    lab
}

pub struct Login {
    address: String,
    cookie: String,
}

impl Login {
    /// Ends every other login.
    pub fn new(lab: &Lab, server: &Server) -> Self {
        let (password, address) =
            (lab.ask("password --data data")["password"].take(), server.address.clone());
        let http = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let post = http.post(format!("http://{address}/console/login")).content_type("application/json");
        let answer = post.send(json!({ "password": password }).to_string()).unwrap();
        let cookie = answer.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().into();
        Self { address, cookie }
    }

    pub fn get(&self, path: &str) -> Value {
        let request =
            Server::http().get(format!("http://{}{path}", self.address)).header("cookie", &self.cookie);
        serde_json::from_str(&request.call().unwrap().body_mut().read_to_string().unwrap()).unwrap()
    }

    pub fn post(&self, path: &str) {
        let request =
            Server::http().post(format!("http://{}{path}", self.address)).header("cookie", &self.cookie);
        assert_eq!(request.send_empty().unwrap().status(), 204);
    }

    async fn socket(&self, path: &str) -> Wizard {
        let address = format!("ws://{}/api/console/wizard/sessions{path}", self.address);
        let request = ClientRequestBuilder::new(address.parse().unwrap()).with_header("cookie", &self.cookie);
        Wizard { socket: connect_async(request).await.unwrap().0, view: Value::Null, packets: Vec::new() }
    }

    /// The list, once it passes the test.
    pub async fn sessions(&self, wanted: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        let mut list = self.socket("").await;
        loop {
            let message = list.next(&["sessions"]).await;
            let sessions = message["sessions"].as_array().unwrap();
            if wanted(sessions) {
                return sessions.clone();
            }
        }
    }

    pub async fn only_session(&self) -> String {
        self.sessions(|sessions| sessions.len() == 1).await[0]["session"].as_str().unwrap().into()
    }

    pub async fn approach(&self, session: &str, query: &str) -> Wizard {
        self.socket(&format!("/{session}?{query}")).await
    }

    /// At the only session.
    pub async fn sit(&self, query: &str) -> Wizard {
        let mut wizard = self.approach(&self.only_session().await, query).await;
        assert_eq!(wizard.next(&["view", "taken", "barred"]).await["type"], "view");
        wizard
    }
}

pub struct Wizard {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub view: Value,
    pub packets: Vec<Vec<u8>>,
}

impl Wizard {
    /// The next message of one of these types, or null if the socket closes first. `packet` is a binary one.
    pub async fn next(&mut self, types: &[&str]) -> Value {
        let wait = async {
            while let Some(Ok(frame)) = self.socket.next().await {
                let message: Value = match frame {
                    Message::Text(text) => serde_json::from_str(&text).unwrap(),
                    Message::Binary(packet) => {
                        self.packets.push(packet.into());
                        json!({ "type": "packet" })
                    }
                    _ => continue,
                };
                if message["type"] == "view" {
                    self.view = message["view"].clone();
                }
                if types.iter().any(|wanted| message["type"] == *wanted) {
                    return message;
                }
            }
            Value::Null
        };
        tokio::time::timeout(Duration::from_secs(120), wait).await.expect("the server answers")
    }

    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) {
        while !wanted(&self.view) {
            assert!(!self.next(&["view"]).await.is_null(), "the socket closed");
        }
    }

    pub async fn send(&mut self, id: &str, order: Value) {
        let message = json!({ "id": id, "step": self.view["participant"]["step"], "order": order });
        self.socket.send(Message::text(message.to_string())).await.unwrap();
    }

    /// Fails with the reason of a refusal.
    pub async fn order(&mut self, id: &str, order: Value) -> Result<(), String> {
        self.send(id, order).await;
        let reply = self.next(&["ack", "refused"]).await;
        assert_eq!(reply["id"], id);
        reply["reason"].as_str().map_or(Ok(()), |reason| Err(reason.into()))
    }
}

pub fn first_response() -> Value {
    json!({ "type": "respond", "response": 0, "mood": 0 })
}
