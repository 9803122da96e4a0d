//! The models that `predict` writes.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use tablemate_agent::{Combined, Foresight};

use super::loader::Loader;
use super::node::Place;

pub(super) fn foresight(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Arc<Foresight>> {
    read((written, named_at), "predict train", Foresight::is_sound, loader)
}

pub(super) fn expressions(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Arc<Combined>> {
    read((written, named_at), "predict expressions", Combined::is_sound, loader)
}

fn read<Model: DeserializeOwned>(
    (written, named_at): (&str, &Place),
    command: &str,
    is_sound: fn(&Model) -> bool,
    loader: &mut Loader,
) -> Option<Arc<Model>> {
    let (file, text) = loader.text(written, named_at)?;
    let model = serde_json::from_str(&text).ok().filter(is_sound);
    if model.is_none() {
        loader
            .in_file(&file)
            .error(None, format!("this is no model that `tablemate {command}` wrote, or it is damaged"));
    }
    model.map(Arc::new)
}
