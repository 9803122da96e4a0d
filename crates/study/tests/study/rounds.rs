use itertools::Itertools;
use tablemate_study::*;

use crate::harness::*;

/// Plays to the end, waiting for everything that the agent has to say and answering each menu.
fn play_out(condition: &str, seed: u64, overrides: &[&str]) -> Run {
    let overrides = [&["game.offer_stop_after=1d"], overrides].concat();
    let mut run = Run::preview(&load(THREE_CONDITIONS, &[], &overrides), condition, seed);
    let busy = |run: &Run| run.session.next_deadline().is_some_and(|due| due < Millis(80_000_000));
    loop {
        match run.round() {
            _ if busy(&run) => run.tick(),
            RoundView { menu: Some(menu), ply, .. } => {
                let option = Some(0).filter(|_| !menu.your_turn || ply % 4 != 1);
                run.act_as(ONE, 2345, Action::Say { menu: menu.id, option }).unwrap();
            }
            RoundView { can_continue: true, .. } => return run,
            _ => run.act_as(ONE, 777, run.first_legal_move()).unwrap(),
        }
    }
}

/// For each of the agent's moves: its notation, and its delay since the last move or closed menu.
fn agent_moves(run: &Run) -> Vec<(String, Millis)> {
    let (mut since, mut moves) = (Millis::ZERO, Vec::new());
    for (at, event) in run.events() {
        match event {
            Event::MovePlayed { player: Role::Agent, notation, .. } => {
                moves.push((notation.clone(), at.since(since)))
            }
            Event::MovePlayed { .. } | Event::MenuClosed { .. } => since = at,
            _ => {}
        }
    }
    moves
}

fn gazes(run: &Run) -> Vec<(Millis, &str)> {
    let gaze = |(at, event)| match event {
        &Event::Behaved { kind: BehaviorKind::Gaze, ref name, .. } => Some((at, name.as_str())),
        _ => None,
    };
    run.events().filter_map(gaze).collect()
}

#[test]
fn the_agents_moves_and_their_delays_are_the_same_in_every_condition() {
    for seed in 0..5 {
        let hidden = agent_moves(&play_out("hidden_one", seed, &[]));
        assert!(hidden.len() > 10 && hidden.iter().all(|(_, delay)| (3700..=5200).contains(&delay.0)));
        assert_eq!(agent_moves(&play_out("silent_one", seed, &[])), hidden);
        assert_eq!(agent_moves(&play_out("chatty_one", seed, &[])), hidden);
    }
}

#[test]
fn the_agent_thinks_then_looks_at_the_board_around_its_move() {
    for condition in ["silent_one", "chatty_one"] {
        let run = play_out(condition, 3, &["game.first=agent"]);
        let gazes = gazes(&run);
        let moves =
            run.events().filter(|(_, event)| matches!(event, Event::MovePlayed { player: Role::Agent, .. }));
        for (moved, _) in moves {
            let index = gazes.iter().rposition(|(at, _)| *at <= moved).unwrap();
            let [(_, "participant"), (thought, "thinking"), (looked, "playing")] = gazes[index - 2..=index]
            else {
                panic!("{:?}", &gazes[index - 2..=index]);
            };
            assert!((2000..=3500).contains(&looked.since(thought).0));
            assert_eq!(moved.since(looked), Millis(500));
            assert!(gazes.get(index + 1).is_none_or(|(next, _)| *next >= moved + Millis(1000)));
        }
    }
}

#[test]
fn the_agent_watches_the_board_on_the_participants_turn_and_faces_them_to_speak() {
    let run = play_out("chatty_one", 3, &[]);
    let gazes = gazes(&run);
    let gaze_at = |time: Millis| gazes.iter().rfind(|(at, _)| *at <= time).unwrap().1;
    for (at, event) in run.events() {
        match event {
            Event::MovePlayed { player: Role::Participant, .. } => {
                assert_eq!(gaze_at(at.since(Millis(1))), "playing")
            }
            Event::Said(Utterance { speaker: Role::Agent, .. }) => assert_eq!(gaze_at(at), "participant"),
            _ => {}
        }
    }
}

#[test]
fn a_move_gets_one_comment_and_one_response_at_most_and_lines_never_overlap() {
    let run = play_out("chatty_one", 2, &[]);
    let said = run
        .events()
        .filter_map(|(at, event)| if let Event::Said(line) = event { Some((at, line)) } else { None })
        .collect_vec();
    assert!(said.iter().map(|(_, line)| (line.ply, line.source == LineSource::Comment)).all_unique());
    assert!(said.iter().tuple_windows().all(|((_, first), (began, _))| first.end <= *began));
    let kinds =
        said.iter().map(|(_, line)| (line.speaker == Role::Agent, line.source == LineSource::Comment));
    assert_eq!(kinds.unique().count(), 4);
}

#[test]
fn an_absent_agent_does_nothing_but_move() {
    let run = play_out("hidden_one", 1, &[]);
    assert_eq!(run.round().agent, None);
    assert!(!run.events().any(|(_, event)| matches!(
        event,
        Event::Behaved { .. } | Event::Said(_) | Event::MenuOpened { .. }
    )));

    let voice = play_out("hidden_one", 1, &["agent.comments.enabled=true"]);
    assert_eq!(voice.round().agent.unwrap().character, None);
    assert!(voice.events().any(|(_, event)| matches!(event, Event::Said(_))));
    assert!(!voice.events().any(|(_, event)| matches!(event, Event::Behaved { .. })));
}

#[test]
fn moving_at_once_calls_off_a_line_that_has_not_begun() {
    let mut run = Run::preview(&load(THREE_CONDITIONS, &[], &[]), "chatty_one", 1);
    while !run
        .events()
        .any(|(_, event)| matches!(event, Event::Suppressed { reason: Suppression::Stale, .. }))
    {
        match run.round() {
            RoundView { turn: Turn::Yours, .. } => run.act(run.first_legal_move()),
            RoundView { menu: Some(menu), .. } => run.act(Action::Say { menu: menu.id, option: None }),
            _ => run.tick(),
        }
    }
    let ply = run.round().ply;
    while run.round().ply == ply && run.round().menu.is_none() {
        run.tick();
    }
    assert!(!run.events().any(|(_, event)| matches!(event, Event::Said(line) if line.ply == ply - 1)));
}

#[test]
fn the_offer_to_stop_waits_for_the_agents_move_and_its_answer_is_logged() {
    let mut run = Run::preview(&load(THREE_CONDITIONS, &[], &[]), "silent_one", 1);
    assert_eq!(run.act_as(ONE, 0, Action::Stop { move_on: true }), Err(Refusal::Unexpected));
    run.act_as(ONE, 119_000, run.first_legal_move()).unwrap();
    while run.round().stop == StopOption::None {
        run.tick();
    }
    assert_eq!(run.round().ply, 2);
    assert_eq!(run.act_as(ONE, 0, run.first_legal_move()), Err(Refusal::Unexpected));

    run.act(Action::Stop { move_on: false });
    run.act(run.first_legal_move());
    assert_eq!(run.round().stop, StopOption::Available);
    run.act(Action::Stop { move_on: true });
    for event in [
        Event::StopAnswered { move_on: false },
        Event::StopAnswered { move_on: true },
        Event::RoundEnded { outcome: RoundOutcome::Stopped },
    ] {
        assert!(run.logged(&event), "{event:?}");
    }
}

#[test]
fn illegal_stale_and_untimely_moves_are_refused() {
    let mut run = Run::preview(&load(THREE_CONDITIONS, &[], &[]), "silent_one", 1);
    let play = |ply, notation: &str| Action::Move { ply, notation: notation.into() };
    assert_eq!(run.act_as(ONE, 0, play(0, "11-18")), Err(Refusal::IllegalMove));
    assert_eq!(run.act_as(ONE, 0, Action::Continue), Err(Refusal::Unexpected));
    run.act(play(0, "11-15"));
    assert_eq!(run.act_as(ONE, 0, play(0, "11-15")), Err(Refusal::Stale));
    assert_eq!(run.act_as(ONE, 0, play(1, "22-18")), Err(Refusal::NotYourTurn));
}

#[test]
fn the_offer_to_stop_never_interrupts_a_line() {
    for seconds in 5..40 {
        let mut run = Run::preview(
            &load(THREE_CONDITIONS, &[], &[&format!("game.offer_stop_after={seconds}s")]),
            "chatty_one",
            1,
        );
        while run.round().stop == StopOption::None {
            run.tick();
            let action = match run.round() {
                RoundView { menu: Some(menu), .. } => Action::Say { menu: menu.id, option: Some(0) },
                RoundView { turn: Turn::Yours, .. } if run.round().agent.unwrap().timelines.len() <= 3 => {
                    run.first_legal_move()
                }
                _ => continue,
            };
            let _ = run.act_as(ONE, 0, action);
        }
        let now = run.session.now();
        assert!(
            !run.events().any(|(_, event)| matches!(event, Event::Said(line) if line.end > now)),
            "{seconds}"
        );
    }
}
