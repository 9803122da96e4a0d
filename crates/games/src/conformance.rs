//! What every game must do, whether it is built in or scripted.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Annotation, GameKind, Level, Outcome, Player, Table, tags};

/// A game that random players have not finished by now is taken never to end.
const MAX_MOVES: usize = 5_000;
/// How many positions of each game are annotated, besides the last. Searching is the slow part.
const ANNOTATED: usize = 2;

/// Plays this many seeded random games, and returns each rule that the game broke.
pub fn check(game: &GameKind, games: u64) -> Vec<String> {
    let breaches: BTreeSet<String> = (0..games).filter_map(|seed| check_game(game, seed).err()).collect();
    breaches.into_iter().collect()
}

fn require(holds: bool, breach: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(breach.to_owned()) }
}

fn check_game(game: &GameKind, seed: u64) -> Result<(), String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut table, mut twin) = (game.start(seed), game.start(seed));
    let mut history: Vec<(Table, Table, String)> = Vec::new();
    loop {
        check_position(&table)?;
        require(appearance(&table) == appearance(&twin), "the same seed and moves gave two different games")?;
        let Some(notation) = table.legal_moves().choose(&mut rng).cloned() else { break };
        require(history.len() < MAX_MOVES, "a game between random players did not end")?;
        let play = |table: &Table| table.after(&notation).map_err(|_| "a legal move was refused");
        let next = (play(&table)?, play(&twin)?);
        history.push((table, twin, notation));
        (table, twin) = next;
    }
    let (before_last, _, last_move) = history.last().ok_or("the game was over before its first move")?;
    require(table.after(last_move).is_err(), "a move was accepted after the end")?;
    require(table.pick(Level::Medium, seed).is_none(), "a level picked a move after the end")?;
    check_ending(&table, &before_last.annotate(last_move).map_err(|error| error.to_string())?)?;

    for (index, (table, twin, notation)) in history.sample(&mut rng, ANNOTATED).enumerate() {
        let candidates = table.candidates(Level::Medium, seed);
        let annotated = candidates.iter().map(|candidate| &candidate.notation);
        require(annotated.eq(&table.legal_moves()), "the annotated moves are not the legal ones")?;
        candidates.iter().try_for_each(|candidate| check_annotation(game, &candidate.annotation))?;
        if index == 0 {
            require(table.annotate(notation) == twin.annotate(notation), "one move got two annotations")?;
            check_levels(table, rng.random())?;
        }
    }
    Ok(())
}

fn appearance(table: &Table) -> impl PartialEq {
    (
        table.to_move(),
        table.outcome(),
        table.legal_moves(),
        Player::BOTH.map(|player| table.view(Some(player))),
    )
}

fn check_position(table: &Table) -> Result<(), String> {
    if let Some(Outcome::Aborted(cause)) = table.outcome() {
        return Err(cause);
    }
    let legal = table.legal_moves();
    let distinct: BTreeSet<&str> = legal.iter().map(String::as_str).collect();
    require(distinct.len() == legal.len(), "two legal moves have the same notation")?;
    require(
        legal.is_empty() == table.outcome().is_some(),
        "the legal moves must run out exactly at the end",
    )?;

    let own = table.view(Some(table.to_move()));
    let mut offered = own.moves();
    offered.sort_unstable();
    require(offered.iter().eq(&distinct), "the mover's view does not offer exactly the legal moves")?;
    for viewer in [Some(table.to_move().other()), None] {
        require(table.view(viewer).moves().is_empty(), "a view offers moves out of turn")?;
    }

    let near_miss = format!("{}\n", legal.first().map_or("", String::as_str));
    for illegal in ["", &near_miss] {
        require(table.after(illegal).is_err(), "an illegal move was accepted")?;
    }
    Ok(())
}

fn check_annotation(game: &GameKind, annotation: &Annotation) -> Result<(), String> {
    let Annotation { strength, apparent_strength, novelty, interruptibility, lead, loss, gift, .. } =
        *annotation;
    let shares = [strength, apparent_strength, novelty, interruptibility];
    require(shares.iter().all(|share| (0.0..=1.0).contains(share)), "an annotation is not between 0 and 1")?;
    require(lead.is_finite() && (0.0..=loss).contains(&gift), "a move's lead, loss or gift is out of range")?;
    for (index, tag) in annotation.tags.iter().enumerate() {
        let name = &tag.name;
        let kind = tags::ALL.iter().chain(game.tags()).find(|kind| kind.name == *name);
        let kind = kind.ok_or_else(|| format!("the tag `{name}` is not declared"))?;
        let as_declared = kind.personal == tag.player.is_some() && (tag.private || !kind.private);
        require(as_declared, &format!("the tag `{name}` is not used as it is declared"))?;
        require(!annotation.tags[..index].contains(tag), &format!("the tag `{name}` is stated twice"))?;
    }
    Ok(())
}

fn check_ending(end: &Table, last: &Annotation) -> Result<(), String> {
    let expected = match end.outcome() {
        Some(Outcome::Won(winner)) => tags::WON.of(winner),
        _ => tags::TIE.tag(),
    };
    require(last.tags.contains(&expected), "the last move's tags do not name the outcome")
}

fn check_levels(table: &Table, seed: u64) -> Result<(), String> {
    Level::NAMED.into_iter().try_for_each(|(name, level)| {
        let is_legal = table.pick(level, seed).is_some_and(|picked| table.after(&picked).is_ok());
        require(is_legal, &format!("the {name} level did not pick a legal move"))
    })
}
