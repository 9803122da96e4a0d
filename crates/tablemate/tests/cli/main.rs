//! The built program, used as a researcher and as a browser would use it.

mod client;
mod commands;
mod console;
mod dont_starve;
mod feed;
mod field;
mod groups;
mod harness;
mod hearing;
mod learning;
mod live_games;
mod microphone;
mod outside;
mod serving;
mod simulation;
mod statistics;
mod stimuli;
mod translating;
mod what_if;
mod wizard;
mod wizard_page;
