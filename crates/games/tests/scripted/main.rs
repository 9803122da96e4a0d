//! Games written in Lua.

mod engine;
mod faults;
mod sandbox;
mod support;
mod tags;
mod views;
