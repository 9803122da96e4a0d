//! What a player is shown.

use super::World;
use super::creatures::{Beast, Stance};
use super::player::Player;
use super::things::Fixture;
use crate::facts::{DUSK, FULL, NIGHT, RADIUS, REACH, SIGHT, SPEED};
use crate::point::Point;
use crate::{Cost, CreatureView, Frame, PlayerView, Recipe, RecipeView, TICK_MS, Terrain, Thing, ThingView};

/// The window of things moves in steps of this many paces, so that it seldom has to be sent.
const GRID: f32 = 8.0;

pub(super) fn rounded(at: Point) -> (f32, f32) {
    let round = |paces: f32| (paces * 100.0).round() / 100.0 + 0.0;
    (round(at.x), round(at.y))
}

/// Only nothing at all shows as 0.
pub(super) fn level(of_full: f32) -> u8 {
    (of_full - 0.001).ceil().max(if of_full > 0.0 { 1.0 } else { 0.0 }) as u8
}

impl World {
    pub fn terrain(&self) -> Terrain {
        let view = |&recipe: &Recipe| RecipeView {
            recipe,
            costs: recipe.costs().iter().map(|&(item, count)| Cost { item, count }).collect(),
        };
        Terrain {
            seed: self.ground_seed,
            radius: RADIUS,
            speed: SPEED,
            reach: REACH,
            sight: SIGHT,
            tick_ms: TICK_MS as u32,
            dusk: DUSK,
            night: NIGHT,
            recipes: Recipe::ALL.iter().map(view).collect(),
        }
    }

    /// A number that is no player's is taken for the last player's.
    pub(super) fn index_of(&self, player: u8) -> usize {
        usize::from(player).min(self.players.len() - 1)
    }

    pub fn frame(&self, player: u8) -> Frame {
        let me = &self.players[self.index_of(player)];
        let middle = Point::new((me.at.x / GRID).round(), (me.at.y / GRID).round()) * GRID;
        let things =
            self.things.all().iter().filter(|thing| thing.at.is_in_square(SIGHT + GRID / 2.0, middle));
        let shown = self.shown.iter().filter(|shown| {
            shown.only_to.is_none_or(|who| who == me.who)
                && Point::new(shown.effect.x, shown.effect.y).is_in_square(SIGHT, me.at)
        });
        Frame {
            tick: self.now,
            heeded: me.heeded,
            day: self.sky.day,
            time_of_day: (self.sky.time_of_day() * 10_000.0).floor() / 10_000.0,
            phase: self.sky.phase,
            weather: self.sky.weather,
            warning: self.sky.warning(),
            fullness: level(me.fullness),
            sanity: level(me.sanity),
            in_dark: me.is_in_dark(),
            pack: me.pack.stacks(),
            players: self.players.iter().filter(|player| !player.has_left).map(player_view).collect(),
            creatures: self
                .beasts
                .iter()
                .filter(|beast| beast.at.is_in_square(SIGHT, me.at))
                .map(creature_view)
                .collect(),
            things: Some(things.filter_map(thing_view).collect()),
            effects: shown.map(|shown| shown.effect.clone()).collect(),
        }
    }
}

fn player_view(player: &Player) -> PlayerView {
    let (x, y) = rounded(player.at);
    PlayerView {
        player: player.who as u8,
        x,
        y,
        faces_left: player.faces_left,
        activity: player.activity,
        health: level(player.health),
        holds: player.holds(),
        light: player.light(),
    }
}

fn creature_view(beast: &Beast) -> CreatureView {
    let (x, y) = rounded(beast.at);
    CreatureView {
        id: beast.id,
        kind: beast.kind,
        x,
        y,
        faces_left: beast.faces_left,
        health: level(FULL * beast.health / beast.kind.nature().health),
        rears: matches!(beast.stance, Stance::Rearing(_)),
    }
}

/// What is picked up whole leaves nothing to see until it has grown back.
fn thing_view(thing: &Fixture) -> Option<ThingView> {
    let ((x, y), ready) = (rounded(thing.at), thing.is_ready());
    let is_taken_whole =
        matches!(thing.kind, Thing::Branches | Thing::Pebbles | Thing::Carrot | Thing::Flower);
    (ready || !is_taken_whole).then(|| ThingView {
        id: thing.id,
        kind: thing.kind,
        x,
        y,
        ready,
        light: thing.light(),
    })
}
