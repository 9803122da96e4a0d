use itertools::Itertools;
use tablemate_games::Level;
use tablemate_study::*;

use crate::harness::*;

fn played(game: &str, seed: u64, overrides: &[&str]) -> Run {
    let manifest = format!(
        r#"agent.comments.libraries = ["lines.xml"]
agent.small_talk = {{ libraries = ["chat.xml"], every = "30s", above = 0.7 }}
game.level = "medium"
[[steps]]
round = "{game}""#
    );
    let chat = (
        "chat.xml",
        r#"<comment madeBy="agent"><content>Any pets?</content><response>A cat.</response></comment>"#,
    );
    let mut run = Run::from(
        &load(&manifest, &[chat], overrides),
        start_of(seed, &[Role::Participant, Role::Agent], None),
        0,
    );
    run.play_out(Level::Easy, seed);
    run
}

fn interruptibility(run: &Run) -> Vec<(Millis, f64)> {
    run.events()
        .filter_map(
            |(at, event)| {
                if let Event::Interruptibility { value } = event { Some((at, *value)) } else { None }
            },
        )
        .collect()
}

fn small_talk(run: &Run) -> Vec<Millis> {
    let is_small_talk =
        |event: &Event| matches!(event, Event::Said(line) if line.source == LineSource::SmallTalk);
    run.events().filter(|(_, event)| is_small_talk(event)).map(|(at, _)| at).collect()
}

#[test]
fn interruptibility_starts_high_and_is_low_just_before_a_win() {
    for game in ["checkers", "rummy"] {
        let runs = (0..6)
            .map(|seed| played(game, seed, &[]))
            .filter(|run| run.round().result != Some(GameResult::Draw));
        let values = runs
            .map(|run| interruptibility(&run).into_iter().map(|(_, value)| value).collect_vec())
            .collect_vec();
        assert!(values.iter().all(|values| values[0] == 1.0 && values[values.len() - 1] == 1.0));
        let before_the_end =
            values.iter().map(|values| values[values.len() - 2]).sum::<f64>() / values.len() as f64;
        assert!(before_the_end < 0.25, "{game}: {before_the_end}");
    }
}

#[test]
fn small_talk_waits_for_a_calm_moment_and_its_interval() {
    let mut remarks = 0;
    for seed in 0..6 {
        let run = played("checkers", seed, &[]);
        let (values, times) = (interruptibility(&run), small_talk(&run));
        assert!(times.iter().all(|&time| values.iter().rfind(|(at, _)| *at <= time).unwrap().1 >= 0.7));
        assert!(
            [&[Millis::ZERO], &times[..]]
                .concat()
                .iter()
                .tuple_windows()
                .all(|(one, next)| next.since(*one).0 >= 30_000)
        );
        remarks += times.len();
    }
    assert!(remarks >= 6, "{remarks}");
    for silenced in ["agent.small_talk.enabled=false", "agent.comments.enabled=false"] {
        assert!(small_talk(&played("checkers", 0, &[silenced])).is_empty());
    }
}
