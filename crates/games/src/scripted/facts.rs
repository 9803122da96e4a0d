//! The tags that a script declares, and those that it states of a move.

use super::data::Data;
use super::rules::read_player;
use crate::{Player, Tag, TagKind, tags};

/// The common tags that a script may state in its own way. The annotator states the others.
const OPEN_TO_SCRIPTS: [TagKind; 5] = [tags::OPENING, tags::NEAR_END, tags::LEADS, tags::EVEN, tags::BLUFF];

/// Whether a tag is personal, whether it is private, and its salience.
const SORTS: [(&str, (bool, bool, u8)); 5] = [
    ("personal", (true, false, 4)),
    ("personal significant", (true, false, TagKind::SIGNIFICANT)),
    ("shared", (false, false, 2)),
    ("shared significant", (false, false, TagKind::SIGNIFICANT)),
    ("private", (true, true, 2)),
];

#[derive(Default)]
pub(super) struct Declared {
    pub own: Vec<TagKind>,
    common: Vec<TagKind>,
}

impl Declared {
    pub fn read(declarations: &Data) -> Result<Self, String> {
        let mut declared = Self::default();
        if *declarations == Data::Nil {
            return Ok(declared);
        }
        for (name, sort) in declarations.named()? {
            declared.add(name, sort).map_err(|cause| format!("has `{name}`, which {cause}"))?;
        }
        Ok(declared)
    }

    fn add(&mut self, name: &str, sort: &Data) -> Result<(), String> {
        let (personal, private, salience) = sort.choice(&SORTS)?;
        if !name.starts_with(|first: char| first.is_ascii_lowercase())
            || !name.chars().all(|letter| letter.is_ascii_alphanumeric())
        {
            return Err("must be letters and digits that start with a small letter, as in `openThree`".into());
        }
        if let Some(common) = OPEN_TO_SCRIPTS.iter().find(|common| common.name == name) {
            let shape = (common.personal, common.private);
            let usual = SORTS.iter().find(|(_, (personal, private, _))| (*personal, *private) == shape);
            if let Some((usual, _)) = usual.filter(|(usual, _)| *sort != Data::Text((*usual).into())) {
                return Err(format!("is {usual:?} in every game"));
            }
            self.common.push(common.clone());
        } else if let Some(taken) =
            tags::ALL.iter().chain(&self.own).find(|kind| kind.name.eq_ignore_ascii_case(name))
        {
            // Comment libraries ignore letter case.
            return Err(format!("clashes with the tag `{}` that the game already has", taken.name));
        } else {
            self.own.push(TagKind { name: name.to_owned().into(), personal, private, salience });
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.own.is_empty() && self.common.is_empty()
    }

    /// Whether the script states this common tag itself.
    pub fn takes_over(&self, kind: &TagKind) -> bool {
        self.common.contains(kind)
    }

    /// Reads what `facts` returned.
    pub fn stated(&self, facts: &Data, mover: Player) -> Result<Vec<Tag>, String> {
        let mut found = Vec::new();
        for (name, value) in if *facts == Data::Nil { Vec::new() } else { facts.named()? } {
            let kind = self.own.iter().chain(&self.common).find(|kind| kind.name == name);
            let kind = kind.ok_or_else(|| format!("has `{name}`, which is not declared in `tags`"))?;
            let wrong = |allowed: &str| format!("has `{name}` = {value}, where it can be {allowed}");
            match value {
                Data::Flag(false) => {}
                Data::Flag(true) => found.push(if kind.personal { kind.of(mover) } else { kind.tag() }),
                _ if !kind.personal => return Err(wrong("true or false")),
                Data::Text(both) if both == "both" => {
                    found.extend(Player::BOTH.map(|player| kind.of(player)))
                }
                player => {
                    found.push(
                        kind.of(read_player(player).map_err(|_| wrong("true, false, 1, 2 or \"both\""))?),
                    );
                }
            }
        }
        Ok(found)
    }
}
