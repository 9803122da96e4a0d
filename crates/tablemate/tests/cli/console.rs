//! The console, as a researcher's browser and as other programs use it.

mod editor;
mod login;
mod replay;
mod stage;
pub mod support;
mod timelines;
