//! Stand-ins for an outside game's post, and for the window beside the game.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::client::{Browser, Server};

/// It reads its socket on a thread of its own, and closes when it is dropped.
pub struct Window {
    token: String,
    screens: Arc<Mutex<Vec<Value>>>,
    actions: mpsc::UnboundedSender<&'static str>,
}

impl Window {
    /// With its participant ready.
    pub fn open(server: &Server, language: &str) -> Self {
        let window = Self::on(server, server.join("study", &json!({ "language": language }).to_string()));
        window.act("ready");
        window.until(|screen| screen["hold"]["type"] != "you");
        window
    }

    pub fn reopen(self, server: &Server) -> Self {
        Self::on(server, self.token)
    }

    fn on(server: &Server, token: String) -> Self {
        let ((actions, mut asked), screens) =
            (mpsc::unbounded_channel(), Arc::<Mutex<Vec<Value>>>::default());
        let (address, own_token, seen) = (server.address.clone(), token.clone(), Arc::clone(&screens));
        let follow = async move {
            let mut browser = Browser::connect(&address, &own_token).await;
            loop {
                tokio::select! {
                    message = browser.next(&["view"]) => match message {
                        Value::Null => return,
                        _ => seen.lock().unwrap().push(browser.view["screen"].clone()),
                    },
                    action = asked.recv() => {
                        let Some(action) = action else { return };
                        let input = json!({ "type": "input", "id": action, "step": browser.view["step"], "action": { "type": action } });
                        browser.send(input.to_string()).await;
                    }
                }
            }
        };
        std::thread::spawn(|| {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(follow)
        });
        let window = Self { token, screens, actions };
        window.until(|screen| screen["type"] == "outside");
        window
    }

    pub fn act(&self, action: &'static str) {
        self.actions.send(action).unwrap();
    }

    /// The first screen so far, or to come, that passes the test.
    #[track_caller]
    pub fn until(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            if let Some(screen) = self.screens.lock().unwrap().iter().find(|screen| is_wanted(screen)) {
                return screen.clone();
            }
            assert!(began.elapsed() < Duration::from_secs(60), "no such screen came");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn code(&self) -> String {
        self.until(|_| true)["code"].as_str().unwrap().into()
    }

    pub fn has_shown(&self, line: &str) -> bool {
        self.screens
            .lock()
            .unwrap()
            .iter()
            .any(|screen| screen["agent"]["timelines"].to_string().contains(line))
    }
}

/// With no header of its own, as a game posts.
pub fn post(address: &str, path: &str, body: impl AsRef<[u8]>) -> (u16, Value) {
    let mut reply = Server::http().post(format!("http://{address}{path}")).send(body.as_ref()).unwrap();
    (reply.status().as_u16(), serde_json::from_str(&reply.body_mut().read_to_string().unwrap()).unwrap())
}
