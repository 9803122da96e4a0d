use std::sync::Arc;

use tablemate_games::scripted::{Script, ScriptFault, ScriptedView};
use tablemate_games::{GameKind, GameView, Player, Table};

pub const FOUR_IN_A_ROW: &str = include_str!("../../../../studies/own-game/four-in-a-row.lua");
pub const PIG: &str = include_str!("pig.lua");
pub const TRICKS: &str = include_str!("tricks.lua");
pub const PAWNS: &str = include_str!("pawns.lua");

/// Five lines. Players take one or two of seven stones, and whoever takes the last wins.
pub const NIM: &str = r#"function setup() return { left = 7, player = 1 } end
function turn(state) return state.player end
function moves(state) return state.left > 1 and { 1, 2 } or { 1 } end
function play(state, move) state.left, state.player = state.left - move, 3 - state.player end
function outcome(state) return state.left == 0 and 3 - state.player end
"#;

/// Nim, with more from line 6 on, which may replace its functions.
pub fn nim_with(more: &str) -> String {
    format!("{NIM}{more}")
}

pub fn load(source: &str) -> Arc<Script> {
    Script::load("games/test.lua", source).unwrap()
}

pub fn game(source: &str) -> GameKind {
    GameKind::Scripted(load(source))
}

pub fn faults(source: &str) -> Vec<ScriptFault> {
    Script::load("games/test.lua", source).map_or_else(|faults| faults, |script| script.try_out())
}

/// Each character is a move.
pub fn played(source: &str, moves: &str) -> Table {
    moves.chars().fold(game(source).start(0), |table, step| table.after(&step.to_string()).unwrap())
}

pub fn view(table: &Table, player: Player) -> ScriptedView {
    let GameView::Scripted(view) = table.view(Some(player)) else { panic!("not a scripted view") };
    view
}

#[track_caller]
pub fn assert_fault(more: &str, line: usize, cause: &str) {
    let found = faults(&nim_with(more));
    let expected = matches!(&found[..], [only] if only.line == Some(line) && only.cause.contains(cause));
    assert!(expected, "{more}\nshould fail on line {line} with {cause:?}, but gave {found:?}");
}
