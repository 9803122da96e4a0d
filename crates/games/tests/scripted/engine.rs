//! The engine that every script gets.

use tablemate_games::{Level, Outcome, Player, Table, play_match};

use crate::support::*;

fn leads(table: &Table) -> Vec<f64> {
    table.candidates(Level::Medium, 0).iter().map(|candidate| candidate.annotation.lead).collect()
}

#[test]
fn each_level_beats_the_one_below_at_four_in_a_row() {
    for (pair, games) in Level::NAMED.windows(2).zip([60, 12, 12, 6]) {
        let tally = play_match(&game(FOUR_IN_A_ROW), [pair[1].1, pair[0].1], games, 1).unwrap();
        assert!(tally.score() > 0.6, "{} against {}: {tally:?}", pair[1].0, pair[0].0);
    }
}

#[test]
fn it_wins_blocks_and_calls_anything_else_a_blunder() {
    assert_eq!(played(FOUR_IN_A_ROW, "121212").pick(Level::Greedy, 0).unwrap(), "1");
    let threatened = played(FOUR_IN_A_ROW, "12121");
    assert_eq!(threatened.pick(Level::Easy, 0).unwrap(), "1");
    assert!(threatened.annotate("1").unwrap().strength > 0.9);
    assert!(threatened.annotate("4").unwrap().is_blunder());
}

#[test]
fn it_needs_no_evaluation() {
    let nim = played(NIM, "");
    assert_eq!(leads(&nim).iter().map(|lead| lead.signum()).collect::<Vec<_>>(), [1.0, -1.0]);
    let unevaluated = game(&format!("{FOUR_IN_A_ROW}\nevaluate = nil"));
    assert!(play_match(&unevaluated, [Level::Medium, Level::Greedy], 6, 1).unwrap().score() > 0.8);
}

#[test]
fn it_knows_that_a_player_can_move_twice() {
    // Taking two stones now keeps the turn, so from three it wins, where in plain nim nothing does.
    let again = "function setup() return { left = 3, player = 1 } end
        function play(state, move)
          state.left = state.left - move
          if move == 1 or state.left == 0 then state.player = 3 - state.player end
        end";
    let [one, two] = leads(&played(&nim_with(again), ""))[..] else { panic!("two moves") };
    assert!(one < -95.0 && two > 95.0, "{one} {two}");
}

#[test]
fn it_weighs_the_odds_and_foresees_no_roll() {
    let bet = nim_with(
        "function moves() return { 'one', 'not one' } end
         function play(state, bet) state.winner = (math.random(6) == 1) == (bet == 'one') and 1 or 2 end
         function outcome(state) return state.winner end",
    );
    let bet = game(&bet);
    for seed in 0..20 {
        assert_eq!(leads(&bet.start(seed)), [-13.33, 13.33]);
    }
    assert!(play_match(&game(PIG), [Level::Easy, Level::Random], 40, 1).unwrap().score() > 0.6);
}

#[test]
fn what_is_hidden_changes_no_annotation() {
    // The first player's hand is fixed, and the seed deals the rest.
    let stacked = TRICKS.replace(
        "  return { stock",
        "  for i = 1, 5 do table.insert(stock, hands[1][i]) hands[1][i] = 36 + i end\n  return { stock",
    );
    let [one, other] = [1, 2].map(|seed| game(&stacked).start(seed));
    assert_ne!(view(&one, Player::Second), view(&other, Player::Second));
    assert_eq!(view(&one, Player::First), view(&other, Player::First));
    let candidates = one.candidates(Level::Medium, 0);
    for (ours, theirs) in candidates.iter().zip(other.candidates(Level::Medium, 0)) {
        assert_eq!((&ours.annotation, ours.appeal), (&theirs.annotation, theirs.appeal));
    }
    assert!(candidates.iter().all(|candidate| candidate.annotation.apparent_strength == 0.5));
    assert!(one.view(None).moves().is_empty() && !format!("{:?}", one.view(None)).contains("rank"));
}

/// In how many of 60 games the guess that is foreseen to win is the one that does.
fn guesses_foreseen(rules: &str) -> usize {
    let guessing = game(&nim_with(&format!(
        "function moves() return {{ 1, 2, 3, 4, 5, 6 }} end
         function outcome(state) return state.winner end
         tags = {{ right = 'personal significant' }}
         function facts(before, guess, after) return {{ right = after.winner == 1 }} end
         {rules}"
    )));
    let is_revealed = |seed: &u64| {
        let table = guessing.start(*seed);
        let candidates = table.candidates(Level::Medium, 0);
        let wins = |guess: &str| table.after(guess).unwrap().outcome() == Some(Outcome::Won(Player::First));
        let real = candidates.iter().find(|candidate| wins(&candidate.notation)).unwrap();
        real.foreseen.tags == real.annotation.tags
    };
    (0..60).filter(is_revealed).count()
}

#[test]
fn what_is_foreseen_reveals_no_roll_and_no_card() {
    let die = "function play(state, guess) state.winner = guess == math.random(6) and 1 or 2 end";
    let card = "function setup() return { player = 1, card = math.random(6) } end
        function play(state, guess) state.winner = guess == state.card and 1 or 2 end";
    let hidden_card = format!("{card}\nfunction redeal(state) state.card = math.random(6) end");
    let failing_redeal = format!("{die}\nfunction redeal() error('oops') end");
    for rules in [die, &hidden_card, &failing_redeal] {
        let right = guesses_foreseen(rules);
        assert!((3..=20).contains(&right), "{right} of 60, where luck gives 10: {rules}");
    }
    assert_eq!(guesses_foreseen(card), 60);
}
