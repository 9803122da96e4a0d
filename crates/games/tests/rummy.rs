use tablemate_games::{GameKind, Level, Outcome, Player, play_match};

/// One line for each turn.
fn transcript(deal: u64, level: Level) -> (Vec<String>, Option<Outcome>) {
    let (mut table, mut turns, mut turn) = (GameKind::Rummy.start(deal), Vec::new(), Vec::new());
    while let Some(notation) = table.pick(level, 0) {
        let next = table.after(&notation).unwrap();
        turn.push(notation);
        if next.to_move() != table.to_move() || next.outcome().is_some() {
            turns.push(format!("{:?}: {}", table.to_move(), std::mem::take(&mut turn).join(", ")));
        }
        table = next;
    }
    (turns, table.outcome())
}

/// A logged session replays only while its seed deals the same cards.
#[test]
fn a_whole_game_between_strong_players() {
    let (turns, outcome) = transcript(7, Level::Strong);
    let expected = [
        "First: draw stock, discard KD",
        "Second: draw stock, meld 7C 8C 9C, discard 6H",
        "First: draw discard, meld 6D 6S 6H, discard 5C",
        "Second: draw stock, meld 2D 3D 4D, discard AH",
        "First: draw stock, discard 3C",
        "Second: draw stock, discard 7D",
        "First: draw stock, discard 4C",
        "Second: draw stock, discard KS",
        "First: draw stock, meld 2C 2S 2H, discard AS",
        "Second: draw stock, discard 7S",
        "First: draw stock, meld 10D 10S 10H, discard 4H",
        "Second: draw stock, discard JD",
        "First: draw stock, discard KH",
        "Second: draw stock, discard 5S",
        "First: draw stock, discard 8D",
        "Second: draw discard, meld 8D 8S 8H, discard QD",
        "First: draw stock, lay AD 3, discard QH",
    ];
    assert_eq!(turns, expected);
    assert_eq!(outcome, Some(Outcome::Won(Player::First)));
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::NAMED.windows(2) {
        let [(_, lower), (name, higher)] = *pair else { unreachable!() };
        // Luck hides the small gaps between the upper levels in a short match.
        let games = if matches!(higher, Level::Medium | Level::Strong) { 1_000 } else { 100 };
        let tally = play_match(&GameKind::Rummy, [higher, lower], games, 1).unwrap();
        assert!(tally.score() > 0.52, "{name}: {tally:?}");
    }
}

#[test]
fn strong_is_far_ahead_of_greedy() {
    let tally = play_match(&GameKind::Rummy, [Level::Strong, Level::Greedy], 100, 1).unwrap();
    assert!(tally.score() > 0.8, "{tally:?}");
}
