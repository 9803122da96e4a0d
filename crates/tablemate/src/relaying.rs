//! `relay`.

use anyhow::{Result, anyhow};
use serde_json::json;
use tablemate_server::Relay;

use crate::Outcome;
use crate::serving::listen;

pub async fn relay(url: &str, port: u16) -> Result<Outcome> {
    let relay = Relay::to(url).map_err(|cause| anyhow!(cause))?;
    // Before the port is open, so that a relay to its own address finds nothing there.
    let (relay, probed) = tokio::task::spawn_blocking(move || {
        let probed = relay.probe();
        (relay, probed)
    })
    .await?;
    let listener = listen("127.0.0.1", port).await?;
    let own = listener.local_addr()?;
    let is_itself = ["127.0.0.1", "localhost"]
        .iter()
        .any(|host| relay.origin() == format!("http://{host}:{}", own.port()));
    anyhow::ensure!(!is_itself, "{url} is the relay's own address; a server on this machine needs no relay");
    eprintln!(
        "Games on this machine post to http://{own}/feed/v1/CODE, which is passed on to {}.",
        relay.origin()
    );
    if let Err(cause) = probed {
        eprintln!("warning: {cause}. Each post will try again.");
    }
    eprintln!("Press Ctrl-C to stop.");
    tokio::select! {
        () = relay.run(listener) => {}
        signal = tokio::signal::ctrl_c() => signal?,
    }
    Ok(Outcome::done("Stopped.", json!({})))
}
