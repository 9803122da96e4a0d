//! An author's mistakes are named with their line, and never bring a session down.

use tablemate_games::{Level, Outcome, Player};

use crate::support::*;

#[test]
fn a_script_is_named_by_its_file_unless_it_names_itself() {
    assert_eq!((game(NIM).name(), game(NIM).family()), ("test", "board"));
    assert_eq!((game(PIG).name(), game(TRICKS).family()), ("Pig", "card"));
}

#[test]
fn every_missing_function_is_reported_at_once() {
    let causes: Vec<String> =
        faults("local function setup() end").into_iter().map(|fault| fault.cause).collect();
    assert_eq!(causes.len(), 5);
    assert_eq!(causes[0], "the script needs `function setup()`, without `local`");
}

#[test]
fn errors_name_the_line_that_failed() {
    assert_fault("\nif true end", 7, "'then' expected");
    assert_fault("function turn(state)\n return state.playr + 0 end", 7, "field 'playr'");
    assert_fault("function turn(state)\n return stat.player end", 7, "`stat` is not defined");
    assert_fault(
        "function turn(state)\n table.insert(state.list, 1)\n end",
        7,
        "needs a table, but was given nil",
    );
    assert_fault("function turn(state)\n error('my own words') end", 7, "my own words");
    assert_fault(
        "function evaluate(state)\n if state.left == 1 then return {} > 1 end return 0 end",
        7,
        "compare",
    );
}

#[test]
fn a_wrong_result_names_the_line_of_its_function() {
    for (function, cause) in [
        ("setup() return 3", "must return the state"),
        ("turn() return 0", "must be 1 or 2, not 0"),
        ("moves() return 'a'", "must be a list"),
        ("moves() return {}", "is empty"),
        ("moves() return { 1, '1' }", "twice"),
        ("moves() return { [2] = 'a' }", "without names or gaps"),
        ("moves() return { {} }", "must be text or a number"),
        ("moves() return { 'a\\nb' }", "not one line"),
        ("play() return true", "must return nothing"),
        ("outcome(state) return state.left < 3 and 'tie'", "\"draw\" or nil, not \"tie\""),
        ("outcome() return 1", "before its first move"),
        ("evaluate() return '3'", "must be a number"),
        ("evaluate() return 0/0", "0/0"),
        ("facts() return { lucky = true }", "`lucky`, which is not declared"),
        ("view() return { text = 'hello' }", "must be a list"),
        ("view() return { { grid = { { {} }, { {}, {} } } } }", "row 2, which has 2 cells"),
        ("view() return { { pieces = { { colour = 'red' } } } }", "`colour`, which is none of"),
        ("view() return { { cards = { { rank = 14, suit = 'clubs' } } } }", "from 1 to 13"),
    ] {
        assert_fault(&format!("\nfunction {function}\nend"), 7, cause);
    }
}

#[test]
fn a_wrong_setting_names_its_line() {
    assert_fault("family = 'dice'", 6, "must be one of \"board\", \"card\"");
    assert_fault("name = 3", 6, "one line of text");
    assert_fault("view = {}", 6, "function view(state, player)");
    assert_fault("tags = { lucky = 'personal' }", 6, "needs `function facts");
    for (tags, cause) in [
        ("'lucky'", "must have a name"),
        ("lucky = 'mine'", "must be one of"),
        ("Lucky = 'shared'", "small letter"),
        ("won = 'personal'", "clashes"),
        ("nearend = 'shared'", "clashes"),
        ("leads = 'shared'", "is \"personal\" in every game"),
    ] {
        assert_fault(&format!("function facts() end\ntags = {{ {tags} }}"), 7, cause);
    }
}

#[test]
fn a_view_that_shows_what_is_hidden_is_found() {
    let leaky = TRICKS.replace("cards = backs", "cards = faces(state.hands[3 - player])");
    let found = faults(&leaky);
    assert!(matches!(&found[..], [only] if only.cause.contains("gives away a secret")), "{found:?}");
}

const FAILS_ON_TWO: &str =
    "local take = play\nfunction play(state, move) assert(move == 1, 'oops') take(state, move) end";

#[test]
fn a_fault_in_real_play_aborts_the_game() {
    let table = played(&nim_with(FAILS_ON_TWO), "12");
    assert_eq!(table.outcome(), Some(Outcome::Aborted("games/test.lua:7: oops".into())));
    assert!(table.legal_moves().is_empty() && view(&table, Player::First).legal.is_empty());

    let stillborn =
        played(&nim_with("function setup() error('no deal') end\nfunction view(s) return s.x end"), "");
    assert_eq!(stillborn.outcome(), Some(Outcome::Aborted("games/test.lua:6: no deal".into())));
    assert_eq!(view(&stillborn, Player::First).blocks, []);
    assert!(stillborn.candidates(Level::Strong, 0).is_empty());
}

#[test]
fn a_fault_in_the_search_is_a_neutral_line() {
    let table = played(&nim_with(FAILS_ON_TWO), "1111");
    let leads = ["1", "2"].map(|taken| table.annotate(taken).unwrap().lead);
    assert_eq!(leads, [0.0, 0.0]);
    assert_eq!(table.outcome(), None);
}

#[test]
fn a_view_that_fails_leaves_a_button_for_each_move() {
    let shown = view(&played(&nim_with("function view() error('oops') end"), ""), Player::First);
    assert_eq!(shown.blocks.iter().flat_map(|block| block.actions()).collect::<Vec<_>>(), ["1", "2"]);
}

#[test]
fn a_misspelt_function_is_found_but_a_helper_is_not() {
    for (written, meant) in [("Redeal", "redeal"), ("veiw", "view"), ("evalute", "evaluate")] {
        assert_fault(&format!("-- {written}\nfunction {written}() end"), 7, &format!("mean `{meant}`?"));
    }
    assert_eq!(
        faults(&nim_with("function reveal() return 0 end\nfunction evaluate() return reveal() end")),
        []
    );
}

#[test]
fn what_never_happens_in_any_game_is_found() {
    assert_fault("function outcome() end", 6, "ended no random game");
    assert_fault("function turn() return 1 end", 6, "never gave player 2 a move");
    let showing = |played| {
        format!(
            "function view() return {{ {{ text = 'a', move = 3 }}, {{ text = 'b', move = {played} }} }} end"
        )
    };
    assert_fault(&showing("'one'"), 6, "no `move` in `view` was legal");
    assert_eq!(faults(&nim_with(&showing("1"))), []);
}

#[test]
fn a_character_that_lua_cannot_read_is_named() {
    assert_fault("name = “Nim”", 6, "the curly quote “ (U+201C) here; use plain quotes and spaces");
    assert_fault("-- ü\nname = 'Né'\u{a0}-- ö", 7, "a non-breaking space");
    assert_fault("local café = 'ü'", 6, "the character é");
}
