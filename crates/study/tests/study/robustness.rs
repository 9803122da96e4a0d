//! Sessions under random inputs, most of them wrong, with jobs that finish late and out of order.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_study::*;

use crate::harness::*;

fn random_action(run: &Run, rng: &mut ChaCha8Rng) -> Action {
    let round = if let Screen::Round(round) = run.screen() { Some(round) } else { None };
    let menu = round.as_ref().and_then(|round| round.menu.as_ref()).map_or(1, |menu| menu.id);
    match rng.random_range(0..12) {
        0 => Action::Consent { agree: true },
        1 => Action::Continue,
        2 => Action::Answer {
            item: rng.random_range(0..2),
            value: Some(Answer::Number(rng.random_range(0..9).into())),
        },
        3 | 4 => Action::Say { menu, option: rng.random_bool(0.7).then(|| rng.random_range(0..4)) },
        5 => Action::Stop { move_on: rng.random_bool(0.02) },
        6 if rng.random_bool(0.002) => Action::Withdraw,
        _ if round.is_some_and(|round| round.turn == Turn::Yours) => run.first_legal_move(),
        _ => Action::Move { ply: rng.random_range(0..3), notation: "22-18".into() },
    }
}

#[test]
fn refusals_change_nothing_views_hide_the_design_and_checkpoints_restore_everything() {
    for (seed, game) in (0..8).zip(["checkers", "rummy"].into_iter().cycle()) {
        let study = load(&THREE_CONDITIONS.replace("checkers", game), &[], &["game.first=random"]);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut run = Run::from(&study, start_of(seed, &[Role::Participant, Role::Agent], None), 0);
        let mut inputs = 0;
        while !run.session.has_ended() {
            inputs += 1;
            assert!(inputs < 50_000, "seed {seed} is stuck at {:?}", run.screen());
            let (view, jobs) = (run.session.view(ONE), run.session.pending_jobs().len());
            let at = run.session.now() + Millis(rng.random_range(0..1500));
            if let Some(due) = run.session.next_deadline().filter(|&due| due <= at) {
                assert!(due > run.session.now());
                run.give(due, Input::Deadline).unwrap();
            } else if run.session.awaits_assignment() {
                run.settle();
            } else if jobs > 0 && rng.random_bool(0.5) {
                run.finish_job(rng.random_range(0..jobs));
            } else if run
                .give(at, Input::Act { seat: ONE, step: view.step, action: random_action(&run, &mut rng) })
                .is_err()
            {
                assert_eq!(run.session.view(ONE), view);
            }
            if inputs % 97 == 0 && !run.session.awaits_assignment() {
                let (again, view) = (run.resumed(), run.session.view(ONE));
                assert_eq!(
                    (again.view(ONE), again.next_deadline()),
                    (view.clone(), run.session.next_deadline())
                );
                let sent = serde_json::to_string(&view).unwrap();
                assert!(
                    !["_one", "secret_scale", "fun_1", "lines.xml"]
                        .iter()
                        .any(|secret| sent.contains(secret)),
                    "{sent}"
                );
            }
        }
        assert_eq!(run.resumed().view(ONE), run.session.view(ONE));
    }
}
