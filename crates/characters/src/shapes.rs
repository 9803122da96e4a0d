//! Finds the face shapes that a profile names in a file's meshes.

use std::collections::BTreeSet;

use crate::model::Model;
use crate::names::{Names, SIDE, plain, spellings};
use crate::profile::Profile;
use crate::rig_map::Morph;
use crate::values::Recipe;
use crate::vocabulary::Side;

/// The named morph targets of a file's meshes, as a profile spells them.
pub(crate) struct Shapes<'p> {
    profile: &'p Profile,
    meshes: Vec<(usize, Names)>,
}

impl<'p> Shapes<'p> {
    pub(crate) fn new(model: &Model, profile: &'p Profile) -> Self {
        let shown: BTreeSet<usize> = model.meshes().map(|(mesh, _)| mesh).collect();
        let names = |mesh: usize| Names::new(model.shapes[mesh].iter().map(String::as_str).enumerate());
        let shaped = shown.into_iter().filter(|&mesh| !model.shapes[mesh].is_empty());
        Shapes { profile, meshes: shaped.map(|mesh| (mesh, names(mesh))).collect() }
    }

    /// The shape in every mesh that has it, so that teeth, lashes and brows move with the skin.
    pub(crate) fn find(&self, shape: &str, side: Side, weight: f64) -> Vec<Morph> {
        let others = self.profile.spellings.get(&plain(shape)).into_iter().flatten().map(String::as_str);
        let all: Vec<_> =
            [shape].into_iter().chain(others).flat_map(|name| spellings(name, Some(side))).collect();
        let morph =
            |(mesh, names): &(usize, Names)| Some(Morph { mesh: *mesh, target: names.find(&all)?, weight });
        self.meshes.iter().filter_map(morph).collect()
    }

    /// One shape of the resting face.
    pub(crate) fn resting(&self, entry: &(String, f64)) -> Option<Vec<Morph>> {
        self.mix(&vec![entry.clone()], &Side::BOTH)
    }

    fn mix(&self, recipe: &Recipe, sides: &[Side]) -> Option<Vec<Morph>> {
        let mut morphs = Vec::new();
        for (shape, weight) in recipe {
            for &side in if shape.contains(SIDE) { sides } else { &sides[..1] } {
                morphs.extend(Some(self.find(shape, side, *weight)).filter(|found| !found.is_empty())?);
            }
        }
        Some(morphs).filter(|morphs| !morphs.is_empty())
    }

    /// The first of the recipes that has all its shapes.
    pub(crate) fn first(&self, recipes: Option<&Vec<Recipe>>, sides: &[Side]) -> Option<Vec<Morph>> {
        recipes?.iter().find_map(|recipe| self.mix(recipe, sides))
    }
}
