//! The manual keeps up with the game.

use tablemate_campfire::{Item, Rules, VERBS, World, features};

const MANUAL: &str = include_str!("../../../../docs/campfire.md");

#[test]
fn it_names_every_feature_and_act() {
    let features = features();
    let names = features.iter().map(|feature| feature.name.as_str());
    for name in names.chain(VERBS.iter().map(|(verb, _)| *verb)) {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn it_gives_the_costs_of_every_recipe() {
    for view in World::new(1, Rules::default(), 1).terrain().recipes {
        let cells = [Item::Wood, Item::Stone, Item::Grass].map(|item| {
            let cost = view.costs.iter().find(|cost| cost.item == item);
            cost.map_or(" ".into(), |cost| format!(" {} ", cost.count))
        });
        let row = format!("| `{}` |{}|", view.recipe.name(), cells.join("|"));
        assert!(MANUAL.contains(&row), "{row}");
    }
}
