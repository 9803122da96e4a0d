//! The time of each slot. One without a time gets it as on ELAN's screen, by even spacing between its neighbours.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::schema::{Aligned, Slot};

pub struct Slots<'d> {
    order: &'d [Slot],
    places: BTreeMap<&'d str, usize>,
    times: Vec<Option<u64>>,
    /// By place in the order alone, for a slot that no tier leads to.
    by_order: Vec<u64>,
}

/// The `index`th of `count` equal steps from `start` to `end`.
pub fn share((start, end): (u64, u64), index: usize, count: usize) -> u64 {
    start + (u128::from(end.saturating_sub(start)) * index as u128 / count as u128) as u64
}

impl<'d> Slots<'d> {
    pub fn new(order: &'d [Slot]) -> Self {
        let times = order.iter().map(|slot| slot.time).collect_vec();
        let (mut by_order, mut last) = (Vec::new(), 0);
        for run in times.split_inclusive(Option::is_some) {
            let next = run[run.len() - 1].unwrap_or(last);
            by_order.extend((1..=run.len()).map(|index| share((last.min(next), next), index, run.len())));
            last = next;
        }
        Self { order, places: order.iter().map(|slot| slot.id.as_str()).zip(0..).collect(), times, by_order }
    }

    /// Spaces out the slots between one tier's adjoining annotations. Its parent's must have been.
    pub fn space(&mut self, annotations: &[&Aligned]) {
        let link = |it: &&Aligned| Some((*self.places.get(&*it.start)?, *self.places.get(&*it.end)?));
        let mut next: BTreeMap<usize, usize> = annotations.iter().filter_map(link).collect();
        for first in next.keys().copied().filter(|&slot| self.times[slot].is_some()).collect_vec() {
            let (mut chain, mut slot) = (Vec::new(), first);
            while let Some(following) = next.remove(&slot) {
                slot = following;
                chain.push(slot);
                if let Some(ends) = self.times[first].zip(self.times[slot]) {
                    for (index, &between) in chain.iter().enumerate().rev().skip(1) {
                        self.times[between] = Some(share(ends, index + 1, chain.len()));
                    }
                    break;
                }
            }
        }
    }

    /// With whether it is estimated. Nothing if there is no such slot.
    pub fn time(&mut self, id: &str) -> Option<(u64, bool)> {
        let place = *self.places.get(id)?;
        Some((*self.times[place].get_or_insert(self.by_order[place]), self.order[place].time.is_none()))
    }
}
