//! `password`.

use anyhow::Result;
use serde_json::json;
use tablemate_server::Console;

use crate::Outcome;
use crate::location::Location;

pub async fn renew(location: &Location) -> Result<Outcome> {
    let store = location.open().await?;
    let password = Console::renew_password(&store).await?;
    store.close().await;
    let text = format!(
        "The console's new password: {password}\n\
         Everyone has been logged out, and other programs need the new key that the console shows."
    );
    Ok(Outcome::done(text, json!({ "password": password })))
}
