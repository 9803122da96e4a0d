//! Who gets which conditions, in which order.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::seeds::{Stream, stream};

/// What a session is assigned: its between-subjects levels, and its order of the within-subjects ones.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub between: Levels,
    pub order: Vec<Levels>,
    /// For each rotation, by how many places its options are turned against the conditions.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub turns: BTreeMap<String, usize>,
}

/// A level for each of some factors.
pub type Levels = BTreeMap<String, String>;

/// Every order of up to three conditions, and a balanced Latin square beyond (Williams, 1949): each
/// condition is equally often in each position, and equally often right after each other one.
///
/// ```
/// use tablemate_study::counterbalanced_orders;
/// assert_eq!(counterbalanced_orders(3).len(), 6);
/// assert_eq!(counterbalanced_orders(4)[0], [0, 1, 3, 2]);
/// ```
pub fn counterbalanced_orders(count: usize) -> Vec<Vec<usize>> {
    if count <= 3 {
        return (0..count).permutations(count).collect();
    }
    let zigzag =
        |position: usize| if position % 2 == 1 { position.div_ceil(2) } else { count - position / 2 };
    let row = |first: usize| (0..count).map(|position| (first + zigzag(position)) % count).collect_vec();
    let mut orders = (0..count).map(row).collect_vec();
    // With an odd count, one square cannot balance what follows what; its mirror image completes it.
    if count % 2 == 1 {
        orders.extend((0..count).map(|first| row(first).into_iter().rev().collect_vec()));
    }
    orders
}

/// One of the emptiest combinations of group and order. Among those, the group that is furthest behind comes first, then
/// the order and the turns, and then their pairings, so that the study is balanced wherever recruitment stops.
pub fn next_cell(cells: &[Cell], taken: &BTreeMap<Cell, u64>, seed: u64) -> Cell {
    let count = |cell: &Cell| taken.get(cell).copied().unwrap_or(0);
    let mut totals: BTreeMap<Margin, u64> = BTreeMap::new();
    for cell in cells.iter().filter(|cell| count(cell) > 0) {
        margins(cell)
            .into_iter()
            .flatten()
            .for_each(|margin| *totals.entry(margin).or_default() += count(cell));
    }
    let total = |margins: Vec<Margin>| margins.iter().filter_map(|margin| totals.get(margin)).sum::<u64>();
    let emptiest = cells.iter().min_set_by_key(|cell| (margins(cell).map(total), count(cell)));
    emptiest.choose(&mut stream(seed, Stream::Assignment, 0)).map_or_else(Cell::default, |&cell| cell.clone())
}

/// Something that cells can have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Margin<'c> {
    GroupAndOrder(&'c Levels, &'c [Levels]),
    Group(&'c Levels),
    Order(&'c [Levels]),
    Turn(&'c str, usize),
    TurnInGroup(&'c Levels, &'c str, usize),
    /// Decides which options of two rotations go together.
    Offset(&'c str, &'c str, usize),
}

/// The most important first.
fn margins(cell: &Cell) -> [Vec<Margin<'_>>; 4] {
    let (turns, count) = (|| cell.turns.iter().map(|(name, turn)| (name.as_str(), *turn)), cell.order.len());
    let single = turns().map(|(name, turn)| Margin::Turn(name, turn)).chain([Margin::Order(&cell.order)]);
    let offsets = turns()
        .tuple_combinations()
        .map(|((one, turn), (other, by))| Margin::Offset(one, other, (turn + count - by) % count));
    let paired = turns().map(|(name, turn)| Margin::TurnInGroup(&cell.between, name, turn)).chain(offsets);
    [
        vec![Margin::GroupAndOrder(&cell.between, &cell.order)],
        vec![Margin::Group(&cell.between)],
        single.collect(),
        paired.collect(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_and_successions_are_balanced() {
        for count in 2..=9 {
            let orders = counterbalanced_orders(count);
            assert!(orders.iter().all(|order| order.iter().sorted().copied().eq(0..count)));
            let positions = orders.iter().flat_map(|order| order.iter().enumerate()).counts();
            assert!(positions.len() == count * count && positions.values().all_equal(), "{count}");
            let successions = orders.iter().flat_map(|order| order.windows(2)).counts();
            assert!(successions.len() == count * (count - 1) && successions.values().all_equal(), "{count}");
        }
    }

    #[test]
    fn cells_and_groups_never_differ_by_more_than_one() {
        let level = |name: &str| Levels::from([("factor".to_owned(), name.to_owned())]);
        let cells = (["a", "b"].into_iter().cartesian_product(["x", "y", "z"]))
            .map(|(group, first)| Cell {
                between: level(group),
                order: vec![level(first)],
                ..Cell::default()
            })
            .collect_vec();
        let mut taken = BTreeMap::new();
        for seed in 0..50 {
            *taken.entry(next_cell(&cells, &taken, seed)).or_insert(0) += 1;
            let counts = cells.iter().map(|cell| taken.get(cell).copied().unwrap_or(0)).collect_vec();
            assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1);
            assert!(counts[..3].iter().sum::<u64>().abs_diff(counts[3..].iter().sum()) <= 1);
        }
    }
}
