//! What an agent knows of any real-time game, and how it plays one. Nothing here knows a particular game.

mod errand;
mod pilot;
mod state;

pub use errand::{Errand, ErrandEnd};
pub use pilot::{Pilot, Resolve};
pub use state::{Feature, Kind, NONE, OTHER, Reading, Sample};
