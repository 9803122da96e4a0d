//! What a script asks the browser to draw.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MOVE_MS: u32 = 550;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ScriptedView {
    /// From top to bottom. They offer each legal move, and no other.
    pub blocks: Vec<Block>,
    /// Empty unless it is the viewer's turn.
    pub legal: Vec<String>,
    /// Whether the viewer made the last move, if one has been made.
    pub last_mine: Option<bool>,
    /// How long a move takes on screen. The session times the agent by it.
    pub move_ms: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ScriptedBlock")]
pub enum Block {
    Text {
        text: String,
        large: bool,
        action: Option<String>,
    },
    /// `cells` go row by row from the top left.
    Grid {
        label: Option<String>,
        style: GridStyle,
        columns: usize,
        cells: Vec<Cell>,
    },
    Pieces {
        label: Option<String>,
        pieces: Vec<Piece>,
    },
    Cards {
        label: Option<String>,
        cards: Vec<Card>,
    },
    Buttons {
        label: Option<String>,
        buttons: Vec<Button>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ScriptedGridStyle")]
pub enum GridStyle {
    Plain,
    Checkered,
    /// An upright frame, into which new pieces drop from above.
    Holes,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptedCell")]
pub struct Cell {
    pub piece: Option<Piece>,
    /// Shown faintly while the cell's move is pointed at.
    pub preview: Option<Piece>,
    pub text: Option<String>,
    pub color: Option<Color>,
    pub highlight: bool,
    pub label: Option<String>,
    pub action: Option<String>,
    /// The moves that are made by choosing this cell and then another.
    pub targets: Vec<Target>,
    /// Whether the last move put this piece here.
    pub arrived: bool,
    /// The cell that it came from.
    pub from: Option<usize>,
    /// The piece that the last move took away from here.
    pub removed: Option<Piece>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptedTarget")]
pub struct Target {
    pub cell: usize,
    pub action: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptedPiece")]
pub struct Piece {
    pub shape: Shape,
    pub color: Color,
    /// Whether it is the viewer's, if it is either player's.
    pub mine: Option<bool>,
    pub text: Option<String>,
    pub highlight: bool,
    pub label: Option<String>,
    pub action: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ScriptedShape")]
pub enum Shape {
    Disc,
    Ring,
    Cross,
    Square,
    Triangle,
    Star,
    /// Shows a text from 1 to 6 as pips.
    Die,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ScriptedColor")]
pub enum Color {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Black,
    Gray,
    White,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptedCard")]
pub struct Card {
    pub face: Face,
    pub highlight: bool,
    pub label: Option<String>,
    pub action: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ScriptedFace")]
pub enum Face {
    Down,
    Standard { card: crate::rummy::CardView },
    Custom { text: String, color: Color },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptedButton")]
pub struct Button {
    pub text: String,
    pub action: Option<String>,
}

impl ScriptedView {
    /// A legal move that the script did not draw gets a button.
    pub(super) fn new(mut blocks: Vec<Block>, legal: Vec<String>, last_mine: Option<bool>) -> Self {
        let drawn: Vec<&String> = blocks.iter().flat_map(Block::actions).collect();
        let missing = legal.iter().filter(|notation| !drawn.contains(notation));
        let buttons: Vec<Button> = missing
            .map(|notation| Button { text: notation.clone(), action: Some(notation.clone()) })
            .collect();
        if !buttons.is_empty() {
            blocks.push(Block::Buttons { label: None, buttons });
        }
        Self { blocks, legal, last_mine, move_ms: last_mine.map_or(0, |_| MOVE_MS) }
    }
}

impl Block {
    /// The moves that can be made from it.
    pub fn actions(&self) -> Vec<&String> {
        match self {
            Self::Text { action, .. } => action.iter().collect(),
            Self::Grid { cells, .. } => cells
                .iter()
                .flat_map(|cell| cell.action.iter().chain(cell.targets.iter().map(|target| &target.action)))
                .collect(),
            Self::Pieces { pieces, .. } => pieces.iter().flat_map(|piece| &piece.action).collect(),
            Self::Cards { cards, .. } => cards.iter().flat_map(|card| &card.action).collect(),
            Self::Buttons { buttons, .. } => buttons.iter().flat_map(|button| &button.action).collect(),
        }
    }
}
