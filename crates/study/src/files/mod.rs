//! From a folder of files to a [`Study`](crate::Study) that can be trusted, or to a list of faults.

mod assignment_point;
mod comment_settings;
mod factors;
mod item;
mod item_row;
mod link;
mod loader;
mod manifest;
mod manipulation;
mod node;
mod page;
mod questionnaire;
mod references;
mod scenarios;
mod scene;
mod settings;
mod single;
mod steps;
mod template;

pub(crate) use factors::Design;
pub(crate) use item::Item;
pub(crate) use link::read as read_link;
pub use loader::{Checked, Folder, MAX_FILE_BYTES};
pub(crate) use manifest::load;
pub(crate) use page::Page;
pub(crate) use questionnaire::Questionnaire;
pub(crate) use scene::Scene;
pub(crate) use settings::{FirstPlayer, GameSettings, Settings};
pub use settings::{Voices, default_voice};
pub use single::{LibraryCounts, check_library, check_pdn, check_questionnaire, check_script};
pub(crate) use steps::{Planned, QuestionnaireStep, StepContent};
