//! Behavior Markup Language in, a timeline out.

mod time;
mod timeline;
mod timing;

pub use time::Millis;
pub use timeline::{Act, Behavior, HeadLexeme, Side, Timeline, UnitAmount};
pub use timing::{SpeechTiming, TimedViseme, TimedWord, Viseme};
