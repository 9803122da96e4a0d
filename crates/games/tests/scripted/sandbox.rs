//! A script is repeatable, and stays within its limits.

use tablemate_games::scripted::Block;
use tablemate_games::{Outcome, Player};

use crate::support::*;

/// The value of a Lua expression.
fn value(statements: &str, expression: &str) -> String {
    let source = format!("function view() {statements} return {{ {{ text = {expression} }} }} end");
    match &view(&played(&nim_with(&source), ""), Player::First).blocks[0] {
        Block::Text { text, .. } => text.clone(),
        _ => panic!("{:?}", faults(&nim_with(&source))),
    }
}

#[track_caller]
fn assert_refused(statements: &str, cause: &str) {
    assert_fault(&format!("function turn(state)\n{statements}\nreturn 1 end"), 7, cause);
}

#[test]
fn nothing_outside_the_game_is_in_reach() {
    let names = "_G collectgarbage coroutine debug dofile getfenv getmetatable io load loadfile loadstring newproxy \
        os package pcall print rawset require setfenv setmetatable xpcall string.dump ('').dump math.randomseed";
    for name in names.split_whitespace() {
        assert_refused(&format!("local _ = {name}"), "is not available in a game");
    }
    assert!(faults("\u{1b}LuaQ")[0].cause.contains("binary"));
}

#[test]
fn globals_and_libraries_are_frozen() {
    assert_refused("count = 1", "write `local count`");
    assert_refused("moves = nil", "`moves` cannot be set here");
    assert_refused("math.pi = 3", "`math` cannot be changed");
    assert_refused("table.insert(string, 1)", "needs a table");
}

#[test]
fn nothing_outlasts_a_call() {
    let forgetful = nim_with(
        "local calls, seen, listed = 0, {}, moves
         shared = {}
         function moves(state)
           calls = calls + 1
           table.insert(seen, 1)
           table.insert(shared, 1)
           local list = listed(state)
           state.left = 0
           return calls + #seen + #shared == 3 and list or { 'remembered' }
         end",
    );
    assert_eq!(faults(&forgetful), []);
    assert_eq!(played(&forgetful, "111").legal_moves(), ["1", "2"]);
}

#[test]
fn tables_are_visited_in_order() {
    let table = "local t, s = { z = 1, [10] = 1, a = 1, [2] = 1, [-1] = 1, m = 1 }, ''";
    for iterator in ["pairs(t)", "next, t"] {
        assert_eq!(
            value(&format!("{table} for key in {iterator} do s = s .. key .. ' ' end"), "s"),
            "-1 2 10 a m z "
        );
    }
    assert_refused("for _ in pairs({ [{}] = 1 }) do end", "only numbers and text can be the keys");
}

#[test]
fn no_address_shows() {
    assert_eq!(
        value("", "tostring({}) .. tostring(turn) .. tostring(math) .. tostring(1.5)"),
        "tablefunctionuserdata1.5"
    );
    assert_eq!(faults(&nim_with("error({})"))[0].cause, "table");
}

#[test]
fn the_library_works_as_in_lua() {
    let list = "local t = { 'b', 'd' } table.insert(t, 'e') table.insert(t, 2, 'c') table.insert(t, 1, 'a')";
    assert_eq!(value(list, "table.remove(t, 2) .. table.remove(t) .. table.concat(t, '-')"), "bea-c-d");
    assert_eq!(
        value("", "table.concat({ ('move 12 to 3'):match('(%a+) (%d+) to (%d+)') }, '/')"),
        "move/12/3"
    );
    assert_eq!(
        value("", "('%02d'):format(7) .. ('ab'):rep(2):upper():gsub('B', 'x') .. math.pow(2, 3)"),
        "07AxAx8"
    );
}

#[test]
fn chance_follows_the_seed_and_only_where_it_belongs() {
    let first_rolls =
        || (0..40).map(|seed| view(&game(PIG).start(seed).after("roll").unwrap(), Player::First));
    assert!(first_rolls().eq(first_rolls()));
    let mut faces: Vec<String> = first_rolls().map(|shown| format!("{:?}", shown.blocks[2])).collect();
    faces.sort();
    faces.dedup();
    assert_eq!(faces.len(), 6);
    assert_refused("local _ = math.random(2)", "only inside `setup`, `play` and `redeal`");
    assert_fault("local deck = shuffle({ 1, 2 })", 6, "only inside");
}

#[test]
fn work_is_limited() {
    assert_fault("while true do end", 6, "takes too long");
    assert_refused("while true do end", "takes too long");
    assert_refused("local t = {} while true do table.insert(t, 1, 0) end", "takes too long");
    assert_refused("table.insert({}, -2e9, 0)", "takes too long");
    assert_refused("local function deeper() return 1 + deeper() end deeper()", "stack overflow");
    assert_refused("local _ = ('a'):rep(300):find('.-.-.-.-b')", "too many of");
    assert_refused("local _ = (''):rep(1e9)", "at most 10000");
    assert_refused("local _ = ('a'):gsub('a', turn)", "takes text or a table");
}

#[test]
fn memory_is_limited() {
    assert_fault("function turn() local s = 'x' while true do s = s .. s end end", 6, "more than 8 MB");
    assert!(faults(&"-- padding\n".repeat(20_000))[0].cause.contains("at most 200 kB"));
}

#[test]
fn the_state_is_plain_data_of_limited_size() {
    for (statements, cause) in [
        ("state.f = turn", "holds a function"),
        ("state.me = state", "contains itself"),
        ("state[{}] = 1", "has a table as a key"),
        ("for i = 1, 20000 do state[i] = i end", "more than 10000 values"),
        ("local t = {} for i = 1, 9 do t = { t, t, t, t, t, t } end state.t = t", "more than 10000 values"),
        ("state.s = ('x'):rep(2000)", "more than 1000 bytes"),
        ("state.s = ('é'):sub(1, 1)", "middle of a character"),
    ] {
        assert_fault(&format!("function play(state)\n{statements} end"), 6, cause);
    }
}

#[test]
fn a_game_that_never_ends_is_a_draw_after_a_thousand_moves() {
    let start = game(&nim_with("function play() end")).start(0);
    let almost = (1..1000).fold(start.clone(), |table, _| table.after("1").unwrap());
    assert_eq!(almost.outcome(), None);
    assert_eq!(almost.after("1").unwrap().outcome(), Some(Outcome::Draw));
}
