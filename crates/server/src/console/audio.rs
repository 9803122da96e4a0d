//! The audio of what is said on stage. It is no research data, so it stays in memory.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::api::Named;
use super::refusal::Refusal;
use crate::app::App;
use crate::locks::locked;

/// 23 minutes of speech at 24 kHz.
const MOST_BYTES: usize = 64 * 1024 * 1024;

/// WAV files by their hash, the latest used first.
#[derive(Default)]
pub(super) struct Clips(Mutex<VecDeque<(String, Bytes)>>);

impl Clips {
    pub fn keep(&self, hash: &str, wav: Bytes) {
        let mut clips = locked(&self.0);
        clips.retain(|(known, _)| known != hash);
        clips.push_front((hash.into(), wav));
        let mut bytes = 0;
        clips.retain(|(_, wav)| {
            bytes += wav.len();
            bytes <= MOST_BYTES
        });
    }

    fn get(&self, hash: &str) -> Option<Bytes> {
        let clips = locked(&self.0);
        clips.iter().find(|(known, _)| known == hash).map(|(_, wav)| wav.clone())
    }
}

/// Also serves a study's lines, so that a robot needs one address for all audio.
pub(super) async fn fetch(
    State(app): State<Arc<App>>,
    Path(Named { name: hash }): Path<Named>,
) -> Result<Response, Refusal> {
    let wav = match app.server.console.clips.get(&hash) {
        Some(wav) => Some(wav),
        None => app.server.store.audio(&hash).await?.map(Bytes::from),
    };
    let wav = wav.ok_or_else(|| Refusal::missing("There is no such audio, or it is no longer kept."))?;
    Ok(([(header::CONTENT_TYPE, "audio/wav")], wav).into_response())
}

#[test]
fn the_clip_that_was_used_longest_ago_makes_room() {
    let (clips, half) = (Clips::default(), Bytes::from(vec![0; MOST_BYTES / 2]));
    for hash in ["a", "b", "a", "c"] {
        clips.keep(hash, half.clone());
    }
    assert_eq!(["a", "b", "c"].map(|hash| clips.get(hash).is_some()), [true, false, true]);
}
