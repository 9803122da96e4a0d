//! HTTP and WebSocket, one task a session, and the embedded web app.

mod app;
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
mod pages;
mod relay;
mod socket;
mod uploads;

pub use app::Server;
pub use console::{Console, Folders};
pub use demo::Demo;
pub use relay::Relay;
