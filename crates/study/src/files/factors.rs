//! Factors, and the conditions and cells that they cross into.

use itertools::Itertools;
use tablemate_agent::is_name;

use super::Planned;
use super::loader::Loader;
use super::node::{Node, Place, Value};

use super::settings::GROUPS;
use crate::{Cell, FactorOutline, Levels, counterbalanced_orders};

/// The factor that `[conditions]` stands for.
pub(super) const CONDITION: &str = "condition";
const MOST_CONDITIONS: usize = 256;

#[derive(Debug, Clone, Default)]
pub(crate) struct Design {
    pub factors: Vec<FactorOutline>,
    /// Otherwise everyone meets the within-subjects conditions as they are written.
    pub counterbalanced: bool,
}

/// The settings groups that one level overrides.
pub(super) struct Overrides<'n> {
    pub factor: String,
    pub level: String,
    pub groups: Vec<&'n Node>,
}

impl Design {
    /// `repeats` is where the study first goes through `each_condition`, if it does.
    pub(super) fn read<'n>(
        root: &'n Node,
        repeats: Option<&Place>,
        loader: &mut Loader,
    ) -> (Self, Vec<Overrides<'n>>) {
        let (mut design, mut overrides) = (Self::default(), Vec::new());
        for entry in root.entries(loader) {
            if entry.key == "conditions" {
                design.add(CONDITION, repeats.is_some(), entry, &mut overrides, loader);
            } else if entry.key == "factors" {
                for factor in entry.entries(loader) {
                    design.read_factor(factor, repeats.is_some(), &mut overrides, loader);
                }
            }
        }
        if let Some(place) = repeats.filter(|_| !design.factors.iter().any(|factor| factor.within)) {
            loader.error(place, "`each_condition` needs [conditions], or a factor with design = \"within\"");
        }
        design.check_names(&root.place, loader);
        warn_of_clashes(&overrides, loader);
        (design, overrides)
    }

    fn read_factor<'n>(
        &mut self,
        factor: &'n Node,
        repeats: bool,
        overrides: &mut Vec<Overrides<'n>>,
        loader: &mut Loader,
    ) {
        factor.fields(&["design", "levels"], loader);
        let (Some(kind), Some(levels)) = (factor.get("design"), factor.get("levels")) else {
            return loader
                .error(&factor.place, "a factor needs `levels`, and design = \"between\" or \"within\"");
        };
        let within = kind.word(&[("between", false), ("within", true)], loader).unwrap_or(repeats);
        if within && !repeats {
            loader.error(&kind.place, "a within-subjects factor needs a step with `each_condition`");
        }
        let name = factor.key.to_lowercase();
        if !is_name(&name) || name == CONDITION || self.factors.iter().any(|other| other.name == name) {
            loader.error(
                &factor.place,
                format!("a factor cannot be named `{}`: use one word that names nothing else", factor.key),
            );
        }
        self.add(&name, within, levels, overrides, loader);
    }

    fn add<'n>(
        &mut self,
        name: &str,
        within: bool,
        levels: &'n Node,
        overrides: &mut Vec<Overrides<'n>>,
        loader: &mut Loader,
    ) {
        let written: Vec<(Option<String>, &Place, Vec<&Node>)> = match &levels.value {
            Value::List(names) => {
                names.iter().map(|level| (level.shown(loader), &level.place, Vec::new())).collect()
            }
            _ => (levels.entries(loader).iter())
                .map(|level| (Some(level.key.clone()), &level.place, level.fields(GROUPS, loader)))
                .collect(),
        };
        if written.is_empty() {
            return loader.error(&levels.place, format!("`{}` is empty", levels.key));
        }
        let conditions =
            self.factors.iter().map(|factor| factor.levels.len()).product::<usize>() * written.len();
        if conditions > MOST_CONDITIONS {
            return loader.error(
                &levels.place,
                format!("this makes {conditions} conditions; the limit is {MOST_CONDITIONS}"),
            );
        }
        let mut factor = FactorOutline { name: name.into(), within, levels: Vec::new() };
        for (level, place, groups) in written {
            let Some(level) = level else { continue };
            if !is_name(&level) {
                loader.error(place, format!("`{level}` cannot be a name: use letters, digits, _ and - only"));
            } else if factor.levels.iter().any(|other| other.to_lowercase() == level.to_lowercase()) {
                loader.error(place, format!("`{level}` is there twice"));
                continue;
            }
            overrides.push(Overrides { factor: name.into(), level: level.clone(), groups });
            factor.levels.push(level);
        }
        self.factors.push(factor);
    }

    fn check_names(&self, at: &Place, loader: &mut Loader) {
        for name in self.conditions().iter().filter_map(|levels| self.name(levels)).duplicates() {
            loader.error(at, format!("two combinations of levels are both called `{name}`; rename a level"));
        }
    }

    fn cross(&self, include: impl Fn(&FactorOutline) -> bool) -> Vec<Levels> {
        let levels = |factor: &FactorOutline| {
            factor.levels.iter().map(|level| (factor.name.clone(), level.clone())).collect_vec()
        };
        self.factors
            .iter()
            .filter(|factor| include(factor))
            .map(levels)
            .multi_cartesian_product()
            .map(Levels::from_iter)
            .collect()
    }

    /// Every crossing of all factors. A study without factors has one, with no levels.
    pub fn conditions(&self) -> Vec<Levels> {
        self.cross(|_| true)
    }

    pub fn between(&self) -> Vec<Levels> {
        self.cross(|factor| !factor.within)
    }

    pub fn within(&self) -> Vec<Levels> {
        self.cross(|factor| factor.within)
    }

    /// The levels that can be in force at a step, once the session is assigned.
    pub fn in_force(&self, planned: &Planned) -> Vec<Levels> {
        if planned.position.is_some() { self.conditions() } else { self.between() }
    }

    pub fn cells(&self) -> Vec<Cell> {
        let within = self.within();
        let orders = if self.counterbalanced {
            counterbalanced_orders(within.len())
        } else {
            vec![(0..within.len()).collect()]
        };
        let cell = |(between, order): (Levels, &Vec<usize>)| Cell {
            between,
            order: order.iter().map(|&index| within[index].clone()).collect(),
        };
        self.between().into_iter().cartesian_product(&orders).map(cell).collect()
    }

    /// The levels joined by `_`, in the order of their factors.
    pub fn name(&self, levels: &Levels) -> Option<String> {
        (!levels.is_empty())
            .then(|| self.factors.iter().filter_map(|factor| levels.get(&factor.name)).join("_"))
    }
}

fn warn_of_clashes(overrides: &[Overrides], loader: &mut Loader) {
    let mut earlier: Vec<(String, &str)> = Vec::new();
    for level in overrides {
        for (group, (key, place)) in
            level.groups.iter().flat_map(|group| group.leaves().into_iter().map(move |leaf| (group, leaf)))
        {
            let key = format!("{}.{key}", group.key);
            if let Some((_, other)) =
                earlier.iter().find(|(known, factor)| *known == key && *factor != level.factor)
            {
                loader.warning(
                    place,
                    format!("the factor `{other}` sets `{key}` too; where they meet, this one wins"),
                );
            }
            earlier.push((key, &level.factor));
        }
    }
}
