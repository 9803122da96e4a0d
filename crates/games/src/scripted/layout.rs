//! Reads what a script's `view` returns.

use super::data::Data;
use super::fields::{Fields, counting_to, each};
use super::rules::read_player;
use super::{Block, Button, Card, Cell, Color, Face, GridStyle, Piece, Shape, Target};
use crate::Player;
use crate::rummy::{CardView, Suit};

const MAX_BLOCKS: usize = 12;
const MAX_GRID_SIDE: usize = 20;
const MAX_IN_A_ROW: usize = 60;

const COLORS: [(&str, Color); 9] = {
    use Color::*;
    [
        ("red", Red),
        ("orange", Orange),
        ("yellow", Yellow),
        ("green", Green),
        ("blue", Blue),
        ("purple", Purple),
        ("black", Black),
        ("gray", Gray),
        ("white", White),
    ]
};
const SHAPES: [(&str, Shape); 7] = {
    use Shape::*;
    [
        ("disc", Disc),
        ("ring", Ring),
        ("cross", Cross),
        ("square", Square),
        ("triangle", Triangle),
        ("star", Star),
        ("die", Die),
    ]
};
const STYLES: [(&str, GridStyle); 3] =
    [("plain", GridStyle::Plain), ("checkered", GridStyle::Checkered), ("holes", GridStyle::Holes)];
const SUITS: [(&str, Suit); 4] = [
    ("clubs", Suit::Clubs),
    ("diamonds", Suit::Diamonds),
    ("hearts", Suit::Hearts),
    ("spades", Suit::Spades),
];

/// A move that is not among the `legal` ones is left out, so a script need not ask whose turn it is.
pub(super) fn read(view: &Data, viewer: Player, legal: &[String]) -> Result<Vec<Block>, String> {
    let reader = Reader { viewer, legal };
    let blocks = each(view, ("part", MAX_BLOCKS), |block| match block {
        Data::Flag(false) => Ok(None),
        block => reader.block(block).map(Some),
    })?;
    Ok(blocks.into_iter().flatten().collect())
}

struct Reader<'a> {
    viewer: Player,
    legal: &'a [String],
}

impl Reader<'_> {
    fn block(&self, block: &Data) -> Result<Block, String> {
        const KINDS: [&str; 5] = ["grid", "pieces", "cards", "buttons", "text"];
        let named = block.named()?;
        let kind = KINDS.into_iter().find(|kind| named.iter().any(|(name, _)| name == kind));
        let kind = kind.ok_or_else(|| format!("needs one of {}", KINDS.join(", ")))?;
        let known: &[&str] = match kind {
            "grid" => &["grid", "style", "label"],
            "text" => &["text", "large", "move"],
            _ => &[kind, "label"],
        };
        let fields = Fields::of(block, known)?;
        let label = fields.text("label")?;
        Ok(match kind {
            "grid" => {
                let style =
                    fields.optional("style", |style| style.choice(&STYLES))?.unwrap_or(GridStyle::Plain);
                let (columns, cells) = fields.required(kind, |rows| self.grid(rows))?;
                Block::Grid { label, style, columns, cells }
            }
            "pieces" => {
                let read = |row| each(row, ("piece", MAX_IN_A_ROW), |piece| self.piece(piece));
                Block::Pieces { label, pieces: fields.required(kind, read)? }
            }
            "cards" => {
                let read = |row| each(row, ("card", MAX_IN_A_ROW), |card| self.card(card));
                Block::Cards { label, cards: fields.required(kind, read)? }
            }
            "buttons" => {
                let read = |row| each(row, ("button", MAX_IN_A_ROW), |button| self.button(button));
                Block::Buttons { label, buttons: fields.required(kind, read)? }
            }
            _ => Block::Text {
                text: fields.text(kind)?.unwrap_or_default(),
                large: fields.flag("large"),
                action: self.action(&fields)?,
            },
        })
    }

    fn grid(&self, rows: &Data) -> Result<(usize, Vec<Cell>), String> {
        let listed = rows.list()?;
        let columns = listed.first().and_then(|row| row.list().ok()).map_or(0, <[Data]>::len);
        let rows = each(rows, ("row", MAX_GRID_SIDE), |row| {
            let cells = each(row, ("cell", MAX_GRID_SIDE), |cell| self.cell(cell, listed.len(), columns))?;
            if cells.len() != columns {
                return Err(format!("has {} cells, where the first row has {columns}", cells.len()));
            }
            Ok(cells)
        })?;
        if columns == 0 {
            return Err("has no cells".into());
        }
        Ok((columns, rows.concat()))
    }

    fn cell(&self, cell: &Data, rows: usize, columns: usize) -> Result<Cell, String> {
        let known = ["piece", "preview", "text", "color", "highlight", "label", "move", "targets"];
        let fields = Fields::of(cell, &known)?;
        let target = |target: &Data| {
            let fields = Fields::of(target, &["row", "column", "move"])?;
            let row = fields.required("row", counting_to(rows))?;
            let cell = (row - 1) * columns + fields.required("column", counting_to(columns))? - 1;
            Ok(self.action(&fields)?.map(|action| Target { cell, action }))
        };
        let targets = fields.optional("targets", |list| each(list, ("target", rows * columns), target))?;
        let mut targets: Vec<Target> = targets.into_iter().flatten().flatten().collect();
        // A second move to the same cell could not be chosen there, so it is left to get a button.
        targets.sort_by_key(|target| target.cell);
        targets.dedup_by_key(|target| target.cell);
        let mut piece = fields.optional("piece", |piece| self.piece(piece))?;
        let of_piece = piece.as_mut().and_then(|piece| piece.action.take());
        let action = self.action(&fields)?.or(of_piece).filter(|_| targets.is_empty());
        Ok(Cell {
            piece,
            preview: fields.optional("preview", |piece| self.piece(piece))?.filter(|_| action.is_some()),
            text: fields.text("text")?,
            color: color(&fields)?,
            highlight: fields.flag("highlight"),
            label: fields.text("label")?,
            action,
            targets,
            ..Cell::default()
        })
    }

    /// A player's number is short for `{ player = number }`.
    fn piece(&self, piece: &Data) -> Result<Piece, String> {
        if let Data::Number(_) = piece {
            read_player(piece)?;
            return self.piece(&Data::Table(Vec::new(), vec![(Data::Text("player".into()), piece.clone())]));
        }
        let fields = Fields::of(piece, &["player", "shape", "color", "text", "highlight", "label", "move"])?;
        let mine = fields.optional("player", read_player)?.map(|owner| owner == self.viewer);
        // As at checkers, a participant is red whether they move first or second.
        let usual = mine.map_or(Color::White, |mine| if mine { Color::Red } else { Color::Yellow });
        Ok(Piece {
            shape: fields.optional("shape", |shape| shape.choice(&SHAPES))?.unwrap_or(Shape::Disc),
            color: color(&fields)?.unwrap_or(usual),
            mine,
            text: fields.text("text")?,
            highlight: fields.flag("highlight"),
            label: fields.text("label")?,
            action: self.action(&fields)?,
        })
    }

    fn card(&self, card: &Data) -> Result<Card, String> {
        let fields =
            Fields::of(card, &["rank", "suit", "text", "color", "hidden", "highlight", "label", "move"])?;
        let face = if fields.flag("hidden") {
            Face::Down
        } else if let Some(text) = fields.text("text")? {
            Face::Custom { text, color: color(&fields)?.unwrap_or(Color::White) }
        } else {
            let rank = fields.required("rank", counting_to(13))? as u8;
            Face::Standard {
                card: CardView { rank, suit: fields.required("suit", |suit| suit.choice(&SUITS))? },
            }
        };
        // A label could name a hidden card.
        let label = fields.text("label")?.filter(|_| face != Face::Down);
        Ok(Card { face, highlight: fields.flag("highlight"), label, action: self.action(&fields)? })
    }

    fn button(&self, button: &Data) -> Result<Button, String> {
        let fields = Fields::of(button, &["text", "move"])?;
        Ok(Button { text: fields.required("text", Data::text)?, action: self.action(&fields)? })
    }

    fn action(&self, fields: &Fields) -> Result<Option<String>, String> {
        Ok(fields.text("move")?.filter(|notation| self.legal.contains(notation)))
    }
}

fn color(fields: &Fields) -> Result<Option<Color>, String> {
    fields.optional("color", |color| color.choice(&COLORS))
}
