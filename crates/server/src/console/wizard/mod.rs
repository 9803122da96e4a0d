//! The wizard's seat. A socket claims it, and the session's host, while there is one, follows the claim.
//! Nothing here holds a host's inbox, so no wizard keeps a session running.

mod claim;
mod mirror;
mod post;
mod sockets;
mod voicing;
mod wire;

use std::collections::BTreeMap;

pub(super) use mirror::mirror;
pub(crate) use post::{Post, Tap};
pub(super) use sockets::{OWN_SESSIONS, list, own_sessions, sit};
use tokio::sync::watch;

#[derive(Default)]
pub(super) struct Wizards {
    /// By the session's creation and then its id.
    live: watch::Sender<BTreeMap<(i64, String), wire::LiveSession>>,
    chairs: claim::Chairs,
}
