use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_games::checkers::pdn::{check, write_game};
use tablemate_games::{GameKind, Level, Outcome, Player};

const ANNOTATED: &str = r#"% Two games and a problem
[Event "Club night"]
[Event "The "big" one"]
[Site "C:\"]
[GameType "21,B,8,8,N1,0"]
1.11-15! {a comment (with [brackets]
over two lines} 22-18 $1 (1... 23-19 (1... 24-20 {)}) 2. 8-11 *) 2. 15x22?! ; to the line's end
2... 25-18 3. 08 - 11* 29-25 1/2-1/2

[FEN "B:W14,15,23:B1-2,10."] 1. 10x26 14-9 0-1
[Setup "1"]
[FEN "W:WK10:B1"]
1-0
"#;

fn counts(text: impl AsRef<[u8]>) -> (usize, usize, usize) {
    let found = check(text.as_ref());
    (found.games, found.legal, found.faults.len())
}

fn only_fault(text: &str) -> (usize, bool, String) {
    let [fault] = check(text.as_bytes()).faults.try_into().unwrap();
    (fault.line, fault.fatal, fault.message)
}

#[test]
fn annotated_games_are_read_however_they_were_saved() {
    assert_eq!(counts(ANNOTATED), (3, 3, 0));
    assert_eq!(counts(ANNOTATED.replace('\n', "\r\n")), (3, 3, 0));
    assert_eq!(counts(ANNOTATED.replace('\n', "\r")), (3, 3, 0));
    let marked = format!("\u{feff}{ANNOTATED}");
    assert_eq!(counts(marked.repeat(2)), (6, 6, 0));
    assert_eq!(counts(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), (3, 3, 0));
    assert_eq!(counts(b"[Black \"Ren\xe9\"] 1. 11-15 {tr\xe8s bien\xe9} *"), (1, 1, 0));
}

#[test]
fn games_need_no_result() {
    assert_eq!(counts("[Event \"a\"] 1. 11-15 [Event \"b\"] 1. 9-13"), (2, 2, 0));
    assert_eq!(counts("[FEN \"W:WK10:B1\"] [FEN \"W:WK11:B1\"]"), (2, 2, 0));
}

#[test]
fn an_illegal_move_is_named_with_its_alternatives() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text =
            "1. 9-13 *\n[Event \"Final\"]\n1. 11-15 {a\nb} 22-18\n2. 8-11 1-2 *".replace('\n', line_end);
        let message = "game 2 (Final), move 2: Black's 8-11 is illegal; a capture is due: 15x22";
        assert_eq!(only_fault(&text), (5, false, message.into()));
        assert_eq!(counts(text), (2, 1, 1));
    }
    let message = "game 1, move 7: White's 32-33 is illegal; the legal moves are 32-27, 32-28";
    assert_eq!(only_fault("[FEN \"W:W32:B1\"] 7... 32-33").2, message);
    assert!(only_fault("11-15 24-20 8x11").2.contains("move 2: Black's 8x11 is illegal"));
    assert!(only_fault("[FEN \"B:W14,15,23:B10\"] 10x19").2.ends_with("10x17, 10x19x26"));
    assert!(only_fault("[FEN \"B:W32:B28\"] 28-32").2.ends_with("the game is over"));
}

#[test]
fn a_capture_with_two_paths_needs_a_square_between() {
    let game = |capture| format!("[FEN \"B:W14,15,22,23:B10\"] 1. {capture} *");
    let message = "game 1, move 1: Black's 10x26 is ambiguous; write 10x17x26 or 10x19x26";
    assert_eq!(only_fault(&game("10x26")), (1, false, message.into()));
    assert_eq!(counts(game("10x19x26")), (1, 1, 0));
}

#[test]
fn play_may_go_on_past_a_draw() {
    assert_eq!(counts(format!("[FEN \"B:WK32:BK1\"] {}", "1-5 32-28 5-1 28-32 ".repeat(30))), (1, 1, 0));
}

#[test]
fn a_fault_in_one_game_leaves_the_next_readable() {
    for (game, named) in [
        ("[GameType \"25\"] 1. c3-d4 f6-g5 2-0", "GameType 25"),
        ("[FEN \"B:W33:B1\"] *", "`33` is not a square"),
        ("1. 11-15 resigns 1-0", "`resigns` is not a move"),
        ("1. 11-15 (1. 9-13 *", "no closing )"),
        ("1. 11-15 ) *", "`)` is not a move"),
    ] {
        let text = format!("{game}\n[Event \"next\"] 1. 11-15 *");
        let (line, fatal, message) = only_fault(&text);
        assert!(line == 1 && !fatal && message.contains(named), "{message}");
        assert_eq!(counts(text), (2, 1, 1));
    }
    assert_eq!(counts("My games, part 2.\n[Event \"a\"] 1. 11-15 *"), (1, 1, 1));
}

#[test]
fn what_is_not_pdn_is_fatal() {
    for (text, line, named) in [
        ("", 1, "no game"),
        ("Dear all,\nsee you (at 8.", 1, "no game"),
        ("1. 11-15 *\n1. 9-13 {cut", 2, "no closing }"),
        ("1. 11-15 *\n\n[Event \"cut", 3, "tag is not complete"),
    ] {
        let found = only_fault(text);
        assert!(found.0 == line && found.1 && found.2.contains(named), "{found:?}");
    }
}

#[test]
fn variations_nest_to_any_depth() {
    let text = format!("1. 11-15 {}{} 22-18 *", "(9-13 ".repeat(200_000), ")".repeat(200_000));
    assert_eq!(counts(text), (1, 1, 0));
}

#[test]
fn damaged_files_are_always_accounted_for() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let splinters =
        ["[", "]", "\"", "\\", "{", "}", "(", ")", "$", "%", "*", "x", "-", "é", "…", "\r", "99999999999"];
    for _ in 0..5_000 {
        let mut bytes = ANNOTATED.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..8) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..6));
            let noise = [rng.random::<u8>()];
            let put = if rng.random() { splinters.choose(&mut rng).unwrap().as_bytes() } else { &noise };
            bytes.splice(start..end, put.iter().copied());
        }
        let found = check(&bytes);
        assert!(found.games - found.legal <= found.faults.len(), "{found:?}");
        assert!(found.games > 0 || found.faults[0].fatal, "{found:?}");
    }
}

#[test]
fn written_games_are_read_back_whole() {
    let (mut rng, mut file) = (ChaCha8Rng::seed_from_u64(2), String::new());
    for _ in 0..50 {
        let (mut table, mut moves) = (GameKind::Checkers.start(0), Vec::new());
        while let Some(notation) = table.pick(Level::Random, rng.random()) {
            table = table.after(&notation).unwrap();
            moves.push(notation);
        }
        let moves: Vec<&str> = moves.iter().map(String::as_str).collect();
        file += &write_game(&[("Event", "a\"] 1-2 {\n[FEN \"\\")], &moves, table.outcome().as_ref());
    }
    assert!(file.starts_with(r#"[Event "a\"] 1-2 { [FEN \"\\"]"#));
    assert!(file.lines().all(|line| line.len() < 80));
    assert_eq!(counts(file), (50, 50, 0));
}

#[test]
fn the_result_gives_the_score_of_black_first() {
    assert!(write_game(&[], &[], Some(&Outcome::Won(Player::First))).ends_with("\n1-0\n\n"));
    assert!(write_game(&[], &[], Some(&Outcome::Won(Player::Second))).ends_with("\n0-1\n\n"));
}
