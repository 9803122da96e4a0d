//! Works out what the last move did to a grid by comparing two views, so that a script need not say.

use super::{Block, Cell, Piece};

pub(super) fn mark_changes(before: &[Block], after: &mut [Block]) {
    let earlier = before.iter().filter_map(|block| match block {
        Block::Grid { columns, cells, .. } => Some((*columns, cells)),
        _ => None,
    });
    let later = after.iter_mut().filter_map(|block| match block {
        Block::Grid { columns, cells, .. } => Some((*columns, cells)),
        _ => None,
    });
    for ((old_columns, old), (columns, new)) in earlier.zip(later) {
        if (old_columns, old.len()) == (columns, new.len()) {
            mark_grid(old, new, columns);
        }
    }
}

fn mark_grid(old: &[Cell], new: &mut [Cell], columns: usize) {
    for (old, new) in old.iter().zip(new.iter_mut()) {
        if old.piece.as_ref().map(look) != new.piece.as_ref().map(look) {
            new.arrived = new.piece.is_some();
            new.removed.clone_from(&old.piece);
        }
    }
    // A piece that arrived came from the nearest cell that lost one of its side, even if it was promoted.
    for to in 0..new.len() {
        let Some(side) = new[to].piece.as_ref().filter(|_| new[to].arrived).map(side) else { continue };
        let distance =
            |from: &usize| (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns);
        let vacated = |&from: &usize| {
            new[from].removed.as_ref().map(self::side) == Some(side)
                && new[from].piece.as_ref().map(self::side) != Some(side)
        };
        if let Some(from) = (0..new.len()).filter(vacated).min_by_key(distance) {
            new[from].removed = None;
            new[to].from = Some(from);
        }
    }
}

fn side(piece: &Piece) -> (super::Color, Option<bool>) {
    (piece.color, piece.mine)
}

fn look(piece: &Piece) -> impl PartialEq {
    (side(piece), piece.shape, &piece.text)
}
