//! What a request shows in order to be let in.

use axum::http::{HeaderMap, header};
use cookie::Cookie;
use tablemate_runner::wall_clock_ms;
use tablemate_store::{Error, Store, Ticket};
use tablemate_study::content_hash;

use crate::origin::texts;

/// Followed by the key, it is a WebSocket subprotocol.
pub(super) const KEY_PROTOCOL: &str = "key.";

#[derive(Clone)]
pub(crate) enum Pass {
    Login(String),
    Key(String),
}

impl Pass {
    pub fn shown_in(headers: &HeaderMap) -> Option<Self> {
        let bearer = texts(headers, header::AUTHORIZATION.as_str()).find_map(|value| {
            let (scheme, key) = value.split_once(' ')?;
            scheme.eq_ignore_ascii_case("bearer").then(|| key.trim())
        });
        let protocol = texts(headers, header::SEC_WEBSOCKET_PROTOCOL.as_str())
            .flat_map(|list| list.split(','))
            .find_map(|protocol| protocol.trim().strip_prefix(KEY_PROTOCOL));
        if let Some(key) = bearer.or(protocol) {
            return Some(Self::Key(key.into()));
        }
        let name = cookie_name(headers);
        let mut cookies = texts(headers, header::COOKIE.as_str()).flat_map(Cookie::split_parse).flatten();
        cookies.find(|cookie| cookie.name() == name).map(|cookie| Self::Login(cookie.value().into()))
    }

    /// Asks the store each time, so that `tablemate password` reaches a server that is running.
    pub async fn holds(&self, store: &Store) -> Result<bool, Error> {
        match self {
            Self::Login(secret) => store.has_ticket(Ticket::Login(secret), wall_clock_ms()).await,
            // How long two hashes take to compare says nothing about the key.
            Self::Key(key) => Ok(store
                .access()
                .await?
                .is_some_and(|access| content_hash(access.key.as_bytes()) == content_hash(key.as_bytes()))),
        }
    }
}

/// Browsers share cookies between ports, so two servers on one machine need two names.
pub(super) fn cookie_name(headers: &HeaderMap) -> String {
    let port = texts(headers, "host").find_map(|host| host.rsplit_once(':')?.1.parse::<u16>().ok());
    port.map_or_else(|| "tablemate".into(), |port| format!("tablemate_{port}"))
}

pub(super) fn is_behind_https(headers: &HeaderMap) -> bool {
    texts(headers, "origin").chain(texts(headers, "x-forwarded-proto")).any(|text| text.starts_with("https"))
}
