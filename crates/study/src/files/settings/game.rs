//! The settings under `game`. Those of a real-time game are passed on.

use tablemate_bml::Millis;
use tablemate_games::Level;

use super::{Settings, set};
use crate::files::SurvivalSettings;
use crate::files::loader::Loader;
use crate::files::node::Node;

#[derive(Debug, Clone)]
pub(crate) struct GameSettings {
    pub level: (&'static str, Level),
    pub first: FirstPlayer,
    /// From the participant's move, or the closing of a menu, to the start of thinking.
    pub pause: Millis,
    /// The shortest and the longest.
    pub thinking: (Millis, Millis),
    /// Between the moves of one turn.
    pub follow_up: Millis,
    /// Wins over the round's own.
    pub offer_stop_after: Option<Millis>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FirstPlayer {
    Participant,
    Agent,
    Random,
}

impl Default for GameSettings {
    fn default() -> Self {
        Self {
            level: ("easy", Level::Easy),
            first: FirstPlayer::Participant,
            pause: Millis(1200),
            thinking: (Millis(2000), Millis(3500)),
            follow_up: Millis(1200),
            offer_stop_after: None,
        }
    }
}

impl Settings {
    pub(super) fn apply_game(&mut self, group: &Node, loader: &mut Loader) {
        const FIRST: &[(&str, FirstPlayer)] = &[
            ("participant", FirstPlayer::Participant),
            ("agent", FirstPlayer::Agent),
            ("random", FirstPlayer::Random),
        ];
        let game = &mut self.game;
        let keys = ["level", "first", "pause", "thinking", "follow_up", "offer_stop_after"];
        for field in group.fields(&[&keys[..], &SurvivalSettings::KEYS].concat(), loader) {
            match field.key.as_str() {
                key if !keys.contains(&key) => self.survival.apply(field, loader),
                "level" => {
                    set(&mut game.level, field.word(&Level::NAMED.map(|named| (named.0, named)), loader))
                }
                "first" => set(&mut game.first, field.word(FIRST, loader)),
                "follow_up" => set(&mut game.follow_up, field.duration(loader)),
                "pause" => set(&mut game.pause, field.duration(loader)),
                "thinking" => set(&mut game.thinking, duration_range(field, loader)),
                _ => game.offer_stop_after = field.duration(loader),
            }
        }
    }
}

fn duration_range(field: &Node, loader: &mut Loader) -> Option<(Millis, Millis)> {
    match field.list().iter().map(|end| end.duration(loader)).collect::<Option<Vec<_>>>()?[..] {
        [exactly] => Some((exactly, exactly)),
        [shortest, longest] if shortest <= longest => Some((shortest, longest)),
        _ => {
            loader.error(
                &field.place,
                format!(
                    "`{}` must be the shortest and the longest time, such as [\"2s\", \"3.5s\"]",
                    field.key
                ),
            );
            None
        }
    }
}
