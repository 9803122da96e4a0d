//! From a folder of files to a [`Study`](crate::Study) that can be trusted, or to a list of faults.

mod comment_settings;
mod factors;
mod item;
mod item_row;
mod loader;
mod manifest;
mod node;
mod page;
mod questionnaire;
mod references;
mod rule;
mod settings;
mod steps;
mod template;

pub(crate) use factors::Design;
pub(crate) use item::Item;
pub use loader::{Checked, Folder, LibraryCounts, MAX_FILE_BYTES, check_library, check_questionnaire};
pub(crate) use manifest::load;
pub(crate) use page::Page;
pub(crate) use questionnaire::Questionnaire;
pub(crate) use rule::Scene;
pub(crate) use settings::{FirstPlayer, GameSettings, Settings};
pub use settings::{Voices, default_voice};
pub(crate) use steps::{Planned, QuestionnaireStep, StepContent};
