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
