//! `games.pdn`: the checkers rounds, for programs that replay and analyse draughts.

use std::io::{self, Write};

use itertools::Itertools;
use tablemate_games::checkers::pdn::write_game;
use tablemate_games::{GameKind, Outcome, Player};
use tablemate_store::SessionKind;
use tablemate_study::{Role, RoundOutcome};

use crate::session::{Round, Session, Step, logged_name};

pub const FILE_NAME: &str = "games.pdn";
pub const DESCRIPTION: &str = "Every checkers round, in Portable Draughts Notation. The tags Session and Step \
    join a game to rounds.csv, and Date is the day on which its session began, in UTC. Black moves first. The \
    result is 1-0 if Black won, and * if the game was not played out.";

/// Returns how many games it wrote.
pub fn write(out: &mut impl Write, session: &Session) -> io::Result<usize> {
    let rounds = session.steps.iter().filter_map(|step| Some((step, step.round.as_ref()?)));
    let checkers =
        rounds.filter(|(_, round)| round.is_game() && round.game == GameKind::Checkers.name()).collect_vec();
    for (step, round) in &checkers {
        out.write_all(game(session, step, round).as_bytes())?;
    }
    Ok(checkers.len())
}

fn game(session: &Session, step: &Step, round: &Round) -> String {
    let record = &session.record;
    let white = if round.first == Role::Agent { Role::Participant } else { Role::Agent };
    let date = session
        .furthest()
        .started()
        .map_or("????.??.??".into(), |time| time.strftime("%Y.%m.%d").to_string());
    let tags: [(&str, &str); 9] = [
        ("Event", &record.study_name),
        ("Date", &date),
        ("Black", &logged_name(round.first)),
        ("White", &logged_name(white)),
        ("Session", &record.id),
        ("Step", &step.number.to_string()),
        ("Condition", step.condition.name.as_deref().unwrap_or_default()),
        ("Simulated", &(record.kind == SessionKind::Simulated).to_string()),
        ("Pilot", &(record.kind == SessionKind::Pilot).to_string()),
    ];
    let won = |role| Outcome::Won(if role == round.first { Player::First } else { Player::Second });
    let outcome = round.outcome.and_then(|outcome| match outcome {
        RoundOutcome::Agent => Some(won(Role::Agent)),
        RoundOutcome::Participant => Some(won(Role::Participant)),
        RoundOutcome::Draw => Some(Outcome::Draw),
        RoundOutcome::Finished | RoundOutcome::Stopped | RoundOutcome::Aborted => None,
    });
    let moves = step.moves.iter().map(|played| played.notation.as_str()).collect_vec();
    write_game(&tags, &moves, outcome.as_ref())
}
