//! HTTP and WebSocket, one task a session, and the embedded web app.

mod app;
mod certificate;
mod characters;
mod clock;
mod console;
mod demo;
mod ear;
mod feed;
mod frames;
mod host;
mod hosts;
mod join;
mod locks;
mod origin;
mod pages;
mod peers;
mod relay;
mod socket;
mod storage;
mod uploads;

pub use app::Server;
pub use certificate::Certificate;
pub use console::{Console, Folders};
pub use demo::Demo;
pub use join::new_key;
pub use origin::origin_of;
pub use relay::Relay;
