//! A profile resolved against one file: what the browser loads beside the model.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use ts_rs::TS;

use crate::model::Model;
use crate::names::{Names, spellings};
use crate::profile::Profile;
use crate::shapes::Shapes;
use crate::vocabulary::{DIRECTIONS, Direction, PARTS, Part, Side, VISEMES};

/// Where a glTF file keeps what the body drives. Whatever the character lacks is left out.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RigMap {
    /// Each bone's node.
    pub bones: BTreeMap<String, usize>,
    /// How far the clavicles are lowered at rest, in degrees.
    pub shoulder_drop: f64,
    pub expressions: Vec<Expression>,
    pub visemes: BTreeMap<String, Vec<Morph>>,
    pub turns: Vec<Turn>,
    /// The resting face.
    pub rest: Vec<Morph>,
    /// By the mesh's index.
    pub parts: BTreeMap<usize, Part>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Morph {
    pub mesh: usize,
    pub target: usize,
    pub weight: f64,
}

/// Morphs that show as strongly as the product of some FACS units on one side.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Expression {
    pub units: Vec<u8>,
    pub side: Side,
    pub morphs: Vec<Morph>,
}

/// Morphs that show in full when an eye has turned 30 degrees.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Turn {
    pub side: Side,
    pub direction: Direction,
    pub morphs: Vec<Morph>,
}

pub(crate) fn side_of(bone: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| bone.starts_with(side.name()))
}

impl RigMap {
    pub(crate) fn resolve(model: &Model, profile: &Profile) -> RigMap {
        let shapes = Shapes::new(model, profile);
        let bones = find_bones(model, profile);
        let expression = |((units, side), recipes): (&(Vec<u8>, Side), _)| {
            Some(Expression {
                units: units.clone(),
                side: *side,
                morphs: shapes.first(Some(recipes), &[*side])?,
            })
        };
        let viseme = |name: &str| {
            let spare = profile.spare_visemes.get(name).filter(|_| profile.use_spare_visemes);
            let morphs = shapes.first(profile.visemes.get(name), &Side::BOTH);
            Some((name.to_owned(), morphs.or_else(|| shapes.first(spare, &Side::BOTH))?))
        };
        let mut turns = Vec::new();
        for side in Side::BOTH {
            let has_bone = bones.contains_key(&format!("{}Eye", side.name()));
            let recipes = if has_bone { &profile.lids } else { &profile.gaze };
            turns.extend(DIRECTIONS.into_iter().filter_map(|(name, direction)| {
                Some(Turn { side, direction, morphs: shapes.first(recipes.get(name), &[side])? })
            }));
        }
        RigMap {
            shoulder_drop: profile.shoulder_drop,
            expressions: profile.units.iter().filter_map(expression).collect(),
            visemes: VISEMES.into_iter().filter_map(viseme).collect(),
            rest: profile.rest.iter().filter_map(|entry| shapes.resting(entry)).flatten().collect(),
            parts: find_parts(model, profile),
            turns,
            bones,
        }
    }

    pub(crate) fn has_unit(&self, unit: u8, side: Side) -> bool {
        self.expressions.iter().any(|expression| expression.units == [unit] && expression.side == side)
    }
}

/// A skin's joints come first. Other nodes count too, since exporters leave out joints that hold no skin.
fn find_bones(model: &Model, profile: &Profile) -> BTreeMap<String, usize> {
    let joints: BTreeSet<_> =
        model.root.skins.iter().flat_map(|skin| &skin.joints).map(|joint| joint.value()).collect();
    let named = |is_joint: bool| {
        let nodes = model.shown.iter().map(|&index| (index, &model.root.nodes[index]));
        let bones = nodes.filter(|(index, node)| joints.contains(index) == is_joint && node.mesh.is_none());
        Names::new(bones.filter_map(|(index, node)| Some((index, node.name.as_deref()?))))
    };
    let pools = [named(true), named(false)];
    let find = |(bone, patterns): (&String, &Vec<String>)| {
        let all: Vec<_> = patterns.iter().flat_map(|pattern| spellings(pattern, side_of(bone))).collect();
        Some((bone.clone(), pools.iter().find_map(|pool| pool.find(&all))?))
    };
    profile.bones.iter().filter_map(find).collect()
}

fn find_parts(model: &Model, profile: &Profile) -> BTreeMap<usize, Part> {
    let parts = PARTS.map(|(name, part)| {
        let patterns = profile.parts.get(name).into_iter().flatten();
        let sided = |pattern| Side::BOTH.into_iter().flat_map(move |side| spellings(pattern, Some(side)));
        (part, patterns.map(String::as_str).flat_map(sided).collect::<Vec<_>>())
    });
    let part = |(mesh, node): (usize, &gltf::json::Node)| {
        let names = Names::new(
            [&node.name, &model.root.meshes[mesh].name].into_iter().flatten().map(|name| (0, &**name)),
        );
        parts.iter().rfind(|(_, spellings)| names.find(spellings).is_some()).map(|(part, _)| (mesh, *part))
    };
    model.meshes().filter_map(part).collect()
}
