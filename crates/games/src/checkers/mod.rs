//! English draughts. Black is [`Player::First`] and starts on squares 1 to 12.

mod evaluate;
mod facts;
pub mod pdn;
mod position;
mod search;
mod setup;
mod square;
mod transpositions;
mod view;

pub(crate) use facts::TAGS;
pub use position::{Move, Position};
pub use setup::SetupError;
pub use square::Square;
pub use view::{CheckersMove, CheckersPiece, CheckersView, LastCheckersMove};

use crate::{Effort, Game, GameView, Outcome, Player, Score, Scored, Tag};

/// Forty moves each without a capture or a move by an uncrowned piece.
const PLIES_WITHOUT_PROGRESS_TO_DRAW: usize = 80;
const OCCURRENCES_TO_DRAW: usize = 3;
/// A little more than a piece, so that `easy` now and then overlooks one, as a casual player does.
const CARELESSNESS: Score = 140;
/// A lead of about two pieces.
const WON_GAME: Score = 200;
const PIECE_UP: Score = 100;
/// Three against two, or fewer.
const LAST_PIECES: u32 = 5;
const STALLED_PLIES: usize = 20;

/// A position, and as much of its past as draws and comments depend on.
#[derive(Debug, Clone)]
pub struct Checkers {
    position: Position,
    /// The positions since the last move that cannot be undone, without the current one.
    since_progress: Vec<Position>,
    plies: u32,
    plies_since_capture: u32,
    /// The last move and the position that it was played in.
    last: Option<(Position, Move)>,
}

impl Checkers {
    pub fn new() -> Self {
        Self::from(Position::START)
    }

    fn occurrences(&self, position: Position) -> usize {
        self.since_progress.iter().filter(|&&earlier| earlier == position).count()
    }

    fn is_drawn(&self) -> bool {
        self.since_progress.len() >= PLIES_WITHOUT_PROGRESS_TO_DRAW
            || self.occurrences(self.position) + 1 >= OCCURRENCES_TO_DRAW
    }
}

impl Default for Checkers {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Position> for Checkers {
    fn from(position: Position) -> Self {
        Self { position, since_progress: Vec::new(), plies: 0, plies_since_capture: 0, last: None }
    }
}

impl Game for Checkers {
    type Move = Move;

    fn to_move(&self) -> Player {
        self.position.to_move()
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.is_drawn() { Vec::new() } else { self.position.moves() }
    }

    fn play(&mut self, &played: &Move) {
        let before = self.position;
        if played.is_capture() || !before.is_king(played.from()) {
            self.since_progress.clear();
        } else {
            self.since_progress.push(before);
        }
        self.position = before.after(played);
        self.plies += 1;
        self.plies_since_capture = if played.is_capture() { 0 } else { self.plies_since_capture + 1 };
        self.last = Some((before, played));
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.position.moves().is_empty() {
            Some(Outcome::Won(self.to_move().other()))
        } else {
            self.is_drawn().then_some(Outcome::Draw)
        }
    }

    fn notation(&self, played: &Move) -> String {
        played.to_string()
    }

    fn view(&self, player: Option<Player>) -> GameView {
        GameView::Checkers(CheckersView::of(self, player))
    }

    fn assess(&self, effort: Effort) -> Vec<Scored<Move>> {
        let nodes = match effort {
            Effort::Glance => 100,
            Effort::Careful => 4_000,
            Effort::Deep => 150_000,
        };
        search::assess(self, nodes)
    }

    fn standing(&self) -> Score {
        evaluate::evaluate(self.position)
    }

    fn tags(&self, played: &Scored<Move>) -> Vec<Tag> {
        facts::of_move(self, *played)
    }

    fn tension(&self, played: &Scored<Move>) -> f64 {
        facts::tension(self, *played)
    }

    fn kind_of(&self, played: &Move) -> String {
        let piece = if self.position.is_king(played.from()) { "king" } else { "man" };
        let crowning = if self.position.crowns(*played) { " crowned" } else { "" };
        format!("{piece} takes {}{crowning}", played.captured.count_ones())
    }

    fn greedy_strength(&self, played: &Move) -> f64 {
        if played.is_capture() { 0.9 } else { 0.5 }
    }

    /// A shallow search cannot corner a last king, and would keep a beaten player waiting for a draw.
    fn play_style(&self, effort: Effort) -> (Effort, Score) {
        let pieces = (self.position.black | self.position.white).count_ones();
        let is_stalled = pieces <= LAST_PIECES && self.since_progress.len() >= STALLED_PLIES;
        let effort = match self.standing() {
            PIECE_UP.. if is_stalled => Effort::Deep,
            WON_GAME.. => effort.max(Effort::Careful),
            _ => effort,
        };
        (effort, if effort == Effort::Glance { CARELESSNESS } else { effort.usual_noise() })
    }
}
