//! Says what a character lacks, and what will not work for that.

use std::collections::BTreeMap;

use crate::model::Model;
use crate::names::spellings;
use crate::profile::Profile;
use crate::rig_map::{RigMap, side_of};
use crate::shapes::Shapes;
use crate::values::Recipe;
use crate::vocabulary::{self, DIRECTIONS, PARTS, SILENCE, Side, UNITS, VISEMES};

const ESSENTIAL: [&str; 6] = ["Hips", "Spine", "Head", "Arm", "ForeArm", "Hand"];
const HOLDING_SKIN: [&str; 2] = ["LeftForeArm", "RightForeArm"];
const OPTIONAL: [(&[&str], &str); 4] = [
    (&["Spine1", "Spine2", "Neck"], "the back and neck will bend in fewer places"),
    (&["Shoulder"], "shrugs will move only the arms"),
    (&["UpLeg", "Leg", "Foot"], "the legs will not bend to sit or to shift weight"),
    (
        &["HandThumb", "HandIndex", "HandMiddle", "HandRing", "HandPinky"],
        "those finger joints will not bend, so pointing, counting and other hand shapes will be unclear",
    ),
];

pub(crate) struct Lacks<'a> {
    pub model: &'a Model,
    pub profile: &'a Profile,
    pub rig: &'a RigMap,
}

fn listed(noun: &str, names: &[String]) -> String {
    format!("{noun}{} {}", if names.len() == 1 { "" } else { "s" }, names.join(", "))
}

impl Lacks<'_> {
    pub(crate) fn errors(&self) -> Vec<String> {
        let mut errors = Vec::new();
        let moving = self.model.weighted_joints();
        let is_loose = |bone: &&str| self.rig.bones.get(*bone).is_some_and(|node| !moving.contains(node));
        let loose: Vec<String> = HOLDING_SKIN.into_iter().filter(is_loose).map(String::from).collect();
        if moving.is_empty() {
            errors.push("it has no skin: no mesh is bound to a skeleton, so it cannot move".to_owned());
        } else if !loose.is_empty() {
            errors
                .push(format!("its skin is not bound to the {}, so it cannot move", listed("bone", &loose)));
        }
        let missing = self.missing_bones(|part| ESSENTIAL.contains(&part));
        if !missing.is_empty() {
            errors.push(format!(
                "it lacks the {}, without which it cannot move; if they have other names, give those under \
                 [bones] in a rig profile",
                listed("bone", &missing)
            ));
        }
        let mut owners = BTreeMap::new();
        for (bone, &node) in &self.rig.bones {
            if let Some(other) = owners.insert(node, bone) {
                let name = self.model.root.nodes[node].name.as_deref().unwrap_or_default();
                errors.push(format!(
                    "the bones {other} and {bone} are both the node \"{name}\"; each needs its own"
                ));
            }
        }
        errors
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let shapes = Shapes::new(self.model, self.profile);
        let bones = OPTIONAL.iter().filter_map(|(parts, loss)| {
            let missing = self.missing_bones(|part| {
                !ESSENTIAL.contains(&part) && parts.iter().any(|start| part.starts_with(start))
            });
            (!missing.is_empty()).then(|| format!("it lacks the {}: {loss}", listed("bone", &missing)))
        });
        let gaze = Side::BOTH.into_iter().filter_map(|side| self.gaze(side));
        let lacks = bones.chain(gaze).chain(self.units(&shapes)).chain(self.visemes(&shapes));
        lacks.chain(self.unmatched(&shapes)).collect()
    }

    /// What the researcher's own profile names in vain.
    fn unmatched(&self, shapes: &Shapes) -> Vec<String> {
        let rest = self
            .profile
            .rest
            .iter()
            .filter(|entry| self.profile.own.contains("rest") && shapes.resting(entry).is_none());
        let parts = PARTS.iter().filter(|(name, part)| {
            self.profile.own.contains(name) && !self.rig.parts.values().any(|found| found == part)
        });
        let rest = rest
            .map(|(shape, _)| format!("it lacks the shape {shape}, which the profile names under [rest]"));
        rest.chain(
            parts.map(|(name, _)| format!("it has no mesh that the profile names as `{name}` under [parts]")),
        )
        .collect()
    }

    fn missing_bones(&self, wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let is_wanted = |bone: &str| wanted(&bone[side_of(bone).map_or(0, |side| side.name().len())..]);
        vocabulary::bones().filter(|bone| is_wanted(bone) && !self.rig.bones.contains_key(bone)).collect()
    }

    fn gaze(&self, side: Side) -> Option<String> {
        let bone = format!("{}Eye", side.name());
        let turns =
            |direction| self.rig.turns.iter().any(|turn| turn.side == side && turn.direction == direction);
        let stuck: Vec<_> =
            DIRECTIONS.iter().filter(|(_, way)| !turns(*way)).map(|(name, _)| *name).collect();
        (!self.rig.bones.contains_key(&bone) && !stuck.is_empty()).then(|| {
            format!(
                "it lacks the bone {bone}, and shapes that turn that eye {}: its gaze will not hold eye contact",
                stuck.join(", ")
            )
        })
    }

    fn units(&self, shapes: &Shapes) -> Vec<String> {
        if self.rig.expressions.is_empty() {
            let all = UNITS.map(|(number, name, _)| format!("{number} ({name})"));
            return vec![format!(
                "it lacks the {}: it will not blink or show any expression",
                listed("unit", &all)
            )];
        }
        let lack = |&(number, name, loss): &(u8, &str, &str)| {
            let sides: Vec<_> =
                Side::BOTH.into_iter().filter(|&side| !self.rig.has_unit(number, side)).collect();
            let place = match sides[..] {
                [] => return None,
                [side] => format!(" on the {}", side.name().to_lowercase()),
                _ => String::new(),
            };
            let recipes = sides.iter().map(|&side| (self.profile.units.get(&(vec![number], side)), side));
            Some(format!("it lacks unit {number} ({name}){place}{}: {loss}", absent(shapes, recipes)))
        };
        UNITS.iter().filter_map(lack).collect()
    }

    fn visemes(&self, shapes: &Shapes) -> Option<String> {
        let lacked = |viseme: &&str| *viseme != SILENCE && !self.rig.visemes.contains_key(*viseme);
        let missing: Vec<String> = VISEMES.into_iter().filter(lacked).map(String::from).collect();
        let loss = match missing.len() {
            0 => return None,
            all if all == VISEMES.len() - 1 => "its lips will not move when it speaks",
            _ => "its lips will rest during those sounds",
        };
        let recipes = missing
            .iter()
            .flat_map(|viseme| Side::BOTH.map(|side| (self.profile.visemes.get(&**viseme), side)));
        let has_spare =
            |viseme: &String| shapes.first(self.profile.spare_visemes.get(&**viseme), &Side::BOTH).is_some();
        let advice = if missing.iter().any(has_spare) {
            "; to mix them from its other mouth shapes, set `use_spare_visemes = true` in a rig profile that \
             extends \"mixamo\""
        } else {
            ""
        };
        Some(format!(
            "it lacks the {}{}: {loss}{advice}",
            listed("viseme", &missing),
            absent(shapes, recipes)
        ))
    }
}

/// Names the shapes that the preferred recipes ask for in vain.
fn absent<'r>(shapes: &Shapes, recipes: impl Iterator<Item = (Option<&'r Vec<Recipe>>, Side)>) -> String {
    let mut names = Vec::new();
    for (recipes, side) in recipes {
        for (shape, _) in recipes.and_then(|recipes| recipes.first()).into_iter().flatten() {
            let name = spellings(shape, Some(side)).swap_remove(0);
            if shapes.find(shape, side, 1.0).is_empty() && !names.contains(&name) {
                names.push(name);
            }
        }
    }
    if names.is_empty() { String::new() } else { format!(", for want of the {}", listed("shape", &names)) }
}
