//! Finds the bones and face shapes of a glTF character, through rig profiles that are data.

mod catalog;
mod inspection;
mod lacks;
mod model;
mod names;
mod profile;
mod rig_map;
mod shapes;
mod values;
mod vocabulary;

pub use catalog::{valid, valid_names};
pub use inspection::{Counts, Inspection, inspect};
pub use model::{Error, MAX_BYTES};
pub use profile::{Profile, ProfileError};
pub use rig_map::{Expression, Morph, RigMap, Turn};
pub use vocabulary::{Direction, Part, Side};
