//! What the researcher can do to a session.

use tablemate_study::*;

use crate::harness::*;

fn order(run: &mut Run, order: Oversight) -> Result<(), Refusal> {
    run.give(run.session.now(), Input::Oversee { order })?;
    run.settle();
    Ok(())
}

#[test]
fn a_game_or_a_form_can_be_passed_over_but_not_consent_and_not_twice_by_one_click() {
    let mut run = Run::new(&load(THREE_CONDITIONS, &[], &[]));
    assert_eq!(order(&mut run, Oversight::Advance { step: 1 }), Err(Refusal::TheirsToAnswer));
    run.agree();
    order(&mut run, Oversight::Pause).unwrap();
    order(&mut run, Oversight::Advance { step: 2 }).unwrap();
    assert_eq!(order(&mut run, Oversight::Advance { step: 2 }), Err(Refusal::Stale));
    assert!(run.logged(&Event::RoundEnded { outcome: RoundOutcome::Stopped }) && run.resumed().is_paused());
    assert_eq!(run.items().len(), 1);
}

#[test]
fn an_exclusion_ends_a_running_session_and_can_be_taken_back_from_a_finished_one() {
    let (study, exclude) =
        (load(THREE_CONDITIONS, &[], &[]), |reason: &str| Oversight::Exclude { reason: reason.into() });
    let mut running = Run::new(&study);
    assert_eq!(order(&mut running, exclude(" ")), Err(Refusal::NoReason));
    order(&mut running, Oversight::Pause).unwrap();
    order(&mut running, exclude("bot")).unwrap();
    assert!(
        running.logged(&Event::SessionEnded { status: Status::Excluded }) && !running.session.is_paused()
    );
    assert_eq!(order(&mut running, Oversight::Include), Err(Refusal::Ended));

    let mut finished = Run::new(&study);
    finished.act(Action::Withdraw);
    let before = finished.screen();
    order(&mut finished, exclude("bot")).unwrap();
    order(&mut finished, Oversight::Include).unwrap();
    assert!(finished.logged(&Event::Included) && finished.screen() == before);
}

#[test]
fn a_session_that_ends_while_paused_shows_its_end() {
    let mut run = Run::new(&load("steps = [{ page = 'page.md' }]", &[], &[]));
    order(&mut run, Oversight::Pause).unwrap();
    run.act(Action::Continue);
    assert!(run.logged(&Event::Resumed) && !run.resumed().is_paused());
}

#[test]
fn a_groups_step_that_is_begun_again_does_not_wait_for_someone_who_had_left() {
    let study = load("agent.play.by = 'nobody'\nsteps = [{ lobby = 2 }, { round = 'campfire' }]", &[], &[]);
    let member = |name: &str| Member {
        session: name.into(),
        at: Millis::ZERO,
        step: 1,
        answers: [].into(),
        devices: [].into(),
    };
    let start = start_of(1, &[Role::Participant, Role::Participant, Role::Agent], None);
    let mut run = Run::from(&study, Start { members: vec![member("a"), member("b")], ..start }, 0);
    let (checkpoint, parted) = (run.log[0].2.checkpoint.clone().unwrap(), vec![(Seat(1), Parting::Withdrew)]);
    let restart = Restart {
        checkpoint,
        cause: "test".into(),
        declined: vec![],
        parted,
        muted: vec![],
        is_paused: false,
    };
    run.give(Millis(5), Input::Restart(restart)).unwrap();
    run.give(Millis(6), Input::Connect { seat: ONE }).unwrap();
    run.act(Action::Ready);
    assert!(
        run.logged(&Event::GameRan) && run.resumed().homecomings()[&Seat(1)].parting == Parting::Withdrew
    );
}
