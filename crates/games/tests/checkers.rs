use tablemate_games::checkers::{Checkers, Position};
use tablemate_games::{GameKind, GameView, Outcome, Player, Table, tags};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn table(fen: &str) -> Table {
    Table::new(Checkers::from(position(fen)))
}

fn moves(fen: &str) -> Vec<String> {
    let mut moves: Vec<String> = position(fen).moves().iter().map(ToString::to_string).collect();
    moves.sort();
    moves
}

fn tag_names(table: &Table, notation: &str) -> Vec<String> {
    table.annotate(notation).unwrap().tags.into_iter().map(|tag| tag.name).collect()
}

#[test]
fn perft_matches_the_published_table() {
    let published = [7, 49, 302, 1469, 7361, 36768, 179_740, 845_931, 3_963_680, 18_391_564];
    for (depth, leaves) in (1..).zip(published) {
        assert_eq!(Position::START.perft(depth), leaves, "depth {depth}");
    }
}

#[test]
fn captures_are_forced_but_need_not_be_the_longest() {
    assert_eq!(moves("B:W14,15,23:B1,10"), ["10x17", "10x19x26"]);
}

#[test]
fn crowning_ends_a_jump_that_a_king_would_continue() {
    assert_eq!(moves("B:W26,27:B22"), ["22x31"]);
    assert_eq!(moves("B:W26,27:BK22"), ["22x31x24"]);
}

#[test]
fn a_king_can_circle_back_to_its_square_either_way() {
    let fen = "B:W14,15,22,23:BK10";
    assert_eq!(moves(fen), ["10x17x26x19x10", "10x19x26x17x10"]);
    let GameView::Checkers(view) = table(fen).after("10x19x26x17x10").unwrap().view(Some(Player::First))
    else {
        panic!()
    };
    assert_eq!(view.pieces.iter().map(|piece| (piece.square, piece.king)).collect::<Vec<_>>(), [(10, true)]);
    let taken: Vec<u8> = view.last.unwrap().played.captured.iter().map(|piece| piece.square).collect();
    assert_eq!(taken, [15, 23, 22, 14]);
}

#[test]
fn a_player_who_cannot_move_loses() {
    assert_eq!(table("B:W32:B28").outcome(), Some(Outcome::Won(Player::Second)));
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw() {
    let mut table = table("B:WK32:BK1");
    for notation in ["1-5", "32-28", "5-1", "28-32"].repeat(2) {
        assert_eq!(table.outcome(), None);
        table = table.after(notation).unwrap();
    }
    assert_eq!(table.outcome(), Some(Outcome::Draw));
    assert!(table.after("1-5").is_err());
}

#[test]
fn forty_moves_each_without_progress_are_a_draw() {
    // Tours of six and eight squares come round together only every 24 moves.
    let (black, white) = ([1, 6, 10, 14, 9, 5], [32, 27, 31, 26, 23, 19, 24, 28]);
    let mut table = table("B:WK32:BK1");
    for turn in 0..40 {
        for tour in [&black[..], &white[..]] {
            assert_eq!(table.outcome(), None, "turn {turn}");
            table = table
                .after(&format!("{}-{}", tour[turn % tour.len()], tour[(turn + 1) % tour.len()]))
                .unwrap();
        }
    }
    assert_eq!(table.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_written_position_has_every_fault_named() {
    let faults = "X:W33,1:B5,5".parse::<Position>().unwrap_err().0;
    assert_eq!(faults.len(), 3, "{faults:?}");
    assert_eq!(position("W:W1:B30"), position("W:WK1:BK30"));
    assert_eq!(position("b: w21-32 : b1-12."), Position::START);
    assert!("B".parse::<Position>().is_err());
    assert!("B:é".parse::<Position>().is_err());
}

#[test]
fn tags_describe_the_move() {
    let double = table("B:W14,15,23:B1,10");
    assert!(tag_names(&double, "10x19x26").contains(&"multipleCapture".into()));
    assert!(double.annotate("10x19x26").unwrap().significant());
    assert!(tag_names(&double, "10x17").contains(&"singleCapture".into()));
    assert!(!double.annotate("10x17").unwrap().significant());

    let last = table("B:WK26:B22").annotate("22x31").unwrap().tags;
    assert!(last.contains(&tags::WON.of(Player::First)) && last.contains(&tags::LOST.of(Player::Second)));
    for name in ["crown", "kingCapture", "forced", "nearEnd"] {
        assert!(last.iter().any(|tag| tag.name == name), "{name}");
    }
}

#[test]
fn half_of_an_exchange_is_no_lead() {
    let table =
        ["11-15", "22-18"].iter().fold(GameKind::Checkers.start(0), |at, next| at.after(next).unwrap());
    let names = tag_names(&table, "15x22");
    assert!(names.contains(&"mustCapture".into()));
    assert!(!names.contains(&"leads".into()) && !names.contains(&"even".into()));
}

#[test]
fn giving_a_piece_away_is_weak_and_a_two_for_one_is_strong() {
    let loose = table("B:W22,29,30,31:B1,2,3,14");
    assert!(loose.annotate("14-18").unwrap().strength < 0.3);
    assert!(loose.annotate("1-5").unwrap().strength > 0.4);
    // 15-19 gives one piece (24x15) and takes two (10x19x26).
    let shot = table("B:W23,24,28,29,32:B1,6,10,15,16").annotate("15-19").unwrap();
    assert!(shot.strength > 0.7, "{shot:?}");
}
