use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use ureq::http::Request;

pub type Headers<'a> = &'a [(&'a str, &'a str)];

/// A server, with what its terminal said. Killed when dropped.
pub struct Console {
    pub process: Child,
    pub address: String,
    pub password: Option<String>,
    pub link: String,
}

pub struct Answer {
    pub status: u16,
    pub body: Vec<u8>,
    pub set_cookie: String,
    pub content_policy: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("{}", self.text()))
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    /// As a browser sends it back.
    pub fn cookie(&self) -> String {
        self.set_cookie.split(';').next().unwrap().into()
    }
}

impl Console {
    pub fn start(mut command: Command) -> Self {
        command.args(["serve", "study", "--data", "data", "--port", "0"]);
        Self::launch(command)
    }

    /// Any command that serves a console.
    pub fn launch(mut command: Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let mut password = None;
        let link = lines.find_map(|line| {
            eprintln!("{line}");
            password = password.take().or(line.split_once("only this once: ").map(|(_, text)| text.into()));
            let (address, secret) = line.split_once("http://")?.1.split_once("/console#enter=")?;
            Some((address.into(), secret.into()))
        });
        std::thread::spawn(move || lines.for_each(|line| eprintln!("{line}")));
        let (address, link) = link.expect("the server names its link");
        Self { process, address, password, link }
    }

    /// A post if it has a body.
    pub fn request(&self, path: &str, headers: Headers, body: Option<Value>) -> Answer {
        let mut request = Request::builder().uri(format!("http://{}{path}", self.address));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let http = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
        let response = match body {
            Some(body) => {
                let post = request.method("POST").header("content-type", "application/json");
                http.run(post.body(body.to_string()).unwrap())
            }
            None => http.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        let [set_cookie, content_policy] = ["set-cookie", "content-security-policy"]
            .map(|name| head.headers.get(name).map_or("", |value| value.to_str().unwrap()).into());
        Answer { status: head.status.as_u16(), body: body.read_to_vec().unwrap(), set_cookie, content_policy }
    }

    pub fn log_in(&self, login: Value) -> Answer {
        self.request("/console/login", &[], Some(login))
    }

    /// Gives the status and the text of a refusal.
    pub async fn socket(&self, path: &str, headers: Headers<'_>) -> Result<Socket, (u16, String)> {
        let mut request = ClientRequestBuilder::new(format!("ws://{}{path}", self.address).parse().unwrap());
        for (name, value) in headers {
            request = request.with_header(*name, *value);
        }
        match connect_async(request).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(Error::Http(response)) => {
                let text = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default()).into();
                Err((response.status().as_u16(), text))
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// Uses up the link to get the key.
    pub fn into_program(self) -> Program {
        let cookie = self.log_in(json!({ "link": self.link })).cookie();
        let answer = self.request("/api/console/key", &[("cookie", &cookie)], None).json();
        Program { key: answer["key"].as_str().unwrap().into(), console: self }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Holds the key. Its paths lie under `/api/console/`.
pub struct Program {
    pub console: Console,
    pub key: String,
}

impl Program {
    pub fn request(&self, path: &str, body: Option<Value>) -> Answer {
        let bearer = format!("Bearer {}", self.key);
        self.console.request(&format!("/api/console/{path}"), &[("authorization", &bearer)], body)
    }

    pub async fn socket(&self, path: &str) -> Result<Socket, (u16, String)> {
        let protocol = format!("key.{}", self.key);
        self.console.socket(&format!("/api/console/{path}"), &[("sec-websocket-protocol", &protocol)]).await
    }
}

#[derive(Debug)]
pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn send(&mut self, text: &str) {
        self.0.send(Message::text(text)).await.unwrap();
    }

    /// The next text, or why the server hung up.
    pub async fn text(&mut self) -> Result<String, String> {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(120), self.0.next());
            match next.await.expect("the server answers").unwrap().map_err(|error| error.to_string())? {
                Message::Text(text) => return Ok(text.to_string()),
                Message::Close(frame) => return Err(frame.unwrap().reason.to_string()),
                _ => {}
            }
        }
    }

    /// The JSON messages up to and with the first of this type.
    pub async fn until(&mut self, kind: &str) -> Vec<Value> {
        let mut messages: Vec<Value> = Vec::new();
        while messages.last().is_none_or(|message| message["type"] != kind) {
            assert!(messages.iter().filter(|message| message["type"] == "clock").count() < 24, "no {kind}");
            messages.push(serde_json::from_str(&self.text().await.unwrap()).unwrap());
        }
        messages
    }

    pub async fn next(&mut self, kind: &str) -> Value {
        self.until(kind).await.pop().unwrap()
    }
}
