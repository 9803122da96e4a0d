//! A script as a [`Game`]. Whatever Lua has worked out for a position is kept with it.

use std::sync::{Arc, OnceLock};

use rand::RngExt;

use super::chance::Chance;
use super::data::Data;
use super::fault::ScriptFault;
use super::position::{Position, blocks};
use super::rules::Entry;
use super::search::{self, Budget, Search};
use super::{Block, Script, ScriptedView, motion};
use crate::stream::seeded_stream;
use crate::tag::holding;
use crate::{DECIDED, Effort, Game, GameView, Outcome, Player, Score, Scored, Tag, tags};

const OPENING_PLIES: u32 = 4;
const CLEAR_LEAD: Score = 100;
const SLIGHT_LEAD: Score = 50;
/// The lead at which half of all that can be at stake is.
const TENSE_LEAD: f64 = 300.0;

#[derive(Clone)]
pub(super) struct Scripted {
    script: Arc<Script>,
    seed: u64,
    now: Arc<Moment>,
}

struct Moment {
    position: Position,
    earlier_state: Option<Arc<Data>>,
    last_mover: Option<Player>,
    /// For each legal move.
    next: Vec<OnceLock<Arc<Moment>>>,
    /// For each player, and for a spectator.
    views: [OnceLock<ScriptedView>; 3],
    judged: OnceLock<Vec<Score>>,
    at_a_glimpse: OnceLock<Vec<Score>>,
    standing: OnceLock<Score>,
    closeness: OnceLock<f64>,
}

impl Moment {
    fn new(script: &Script, reached: Result<Position, ScriptFault>, last: Option<&Position>) -> Arc<Self> {
        let position = reached.unwrap_or_else(|fault| Position::aborted(last, fault.located(&script.file)));
        Arc::new(Self {
            next: position.moves.iter().map(|_| OnceLock::new()).collect(),
            position,
            earlier_state: last.map(|last| last.state.clone()),
            last_mover: last.map(|last| last.to_move),
            views: Default::default(),
            judged: OnceLock::new(),
            at_a_glimpse: OnceLock::new(),
            standing: OnceLock::new(),
            closeness: OnceLock::new(),
        })
    }
}

impl Scripted {
    pub fn start(script: &Arc<Script>, seed: u64) -> Self {
        let first = script.sandbox().and_then(|sandbox| Position::first(&sandbox, seed));
        Self { script: script.clone(), seed, now: Moment::new(script, first, None) }
    }

    fn hides_something(&self) -> bool {
        self.script.has(Entry::Redeal)
    }

    fn after(&self, played: usize) -> Self {
        let (script, from) = (&self.script, &self.now.position);
        let now = self.now.next[played].get_or_init(|| {
            let reached = script
                .sandbox()
                .and_then(|sandbox| from.after(script, &sandbox, &from.moves[played], self.seed));
            Moment::new(script, reached, Some(from))
        });
        Self { now: now.clone(), ..self.clone() }
    }

    fn may_use_chance(&self) -> bool {
        let Position { state, moves, .. } = &self.now.position;
        let Ok(sandbox) = self.script.sandbox() else { return true };
        moves.iter().any(|played| {
            let tried = sandbox.ask(state, |run, state| run.play(state, played, Chance::imagined(0, None)));
            tried.is_err() || sandbox.draws() > 0
        })
    }

    /// Nothing if `redeal` fails, or changes what the mover may do.
    fn redealt(&self, chance: Chance) -> Option<Data> {
        let (sandbox, real) = (self.script.sandbox().ok()?, &self.now.position);
        let dealt = sandbox.ask(&real.state, |run, state| run.redeal(state, real.to_move, chance)).ok()?;
        let moves = sandbox.ask(&dealt, |run, state| run.moves(&state)).ok()?;
        (moves == real.moves).then_some(dealt)
    }

    fn search<T>(&self, question: impl FnOnce(Search) -> T) -> Option<T> {
        let sandbox = self.script.sandbox().ok()?;
        Some(question(Search::new(&self.script, &sandbox, &self.now.position)))
    }

    fn scores(&self, budget: Budget) -> Vec<Score> {
        self.search(|search| search.scores(budget)).unwrap_or_else(|| vec![0; self.now.position.moves.len()])
    }

    fn drawn_for(&self, player: Player, legal: &[String]) -> Result<Vec<Block>, ScriptFault> {
        let sandbox = self.script.sandbox()?;
        let mut drawn = blocks(&sandbox, &self.now.position.state, player, legal)?;
        if let Some(Ok(earlier)) =
            self.now.earlier_state.as_ref().map(|state| blocks(&sandbox, state, player, &[]))
        {
            motion::mark_changes(&earlier, &mut drawn);
        }
        Ok(drawn)
    }

    /// A spectator sees what the first player does, unless that could be a secret.
    fn view_of(&self, viewer: Option<Player>) -> ScriptedView {
        let (side, legal) = (viewer.unwrap_or(Player::First), self.now.position.legal_for(viewer));
        let is_shown = self.script.has(Entry::View) && (viewer.is_some() || !self.hides_something());
        // A view that fails leaves a button for each move, so that the game can go on.
        let drawn = if is_shown { self.drawn_for(side, &legal).unwrap_or_default() } else { Vec::new() };
        ScriptedView::new(drawn, legal, self.now.last_mover.map(|mover| mover == side))
    }

    /// The common tags that follow from the search. It can speak for both players only if nothing is hidden.
    fn derived_tags(&self, after: &Self, score: Score) -> Vec<Tag> {
        let (mover, goes_on) = (self.to_move(), after.outcome().is_none());
        let is_open = goes_on && !self.hides_something();
        let is_evaluated = is_open && self.script.has(Entry::Evaluate);
        let standing = if after.to_move() == mover { after.standing() } else { -after.standing() };
        let is_decided = is_open && score.abs() > DECIDED;
        let shared = [
            (tags::OPENING, goes_on && !is_decided && self.now.position.plies < OPENING_PLIES),
            (tags::NEAR_END, is_decided),
            (tags::EVEN, is_evaluated && standing.abs().max(score.abs()) < SLIGHT_LEAD),
        ];
        let left_to_us = |kind: &_| !self.script.declared.takes_over(kind);
        let mut found: Vec<Tag> = holding(shared).filter(left_to_us).map(|kind| kind.tag()).collect();
        for (player, sign) in [(mover, 1), (mover.other(), -1)] {
            let leads = is_evaluated && sign * standing >= CLEAR_LEAD && sign * score >= SLIGHT_LEAD;
            found.extend(holding([(tags::LEADS, leads)]).filter(left_to_us).map(|kind| kind.of(player)));
        }
        found
    }
}

impl Game for Scripted {
    /// An index into the position's moves.
    type Move = usize;

    fn to_move(&self) -> Player {
        self.now.position.to_move
    }

    fn legal_moves(&self) -> Vec<usize> {
        (0..self.now.position.moves.len()).collect()
    }

    fn play(&mut self, &played: &usize) {
        *self = self.after(played);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.now.position.outcome.clone()
    }

    fn notation(&self, &played: &usize) -> String {
        self.now.position.moves[played].notation.clone()
    }

    fn view(&self, player: Option<Player>) -> GameView {
        let kept = &self.now.views[player.map_or(2, |player| player as usize)];
        GameView::Scripted(kept.get_or_init(|| self.view_of(player)).clone())
    }

    fn assess(&self, effort: Effort) -> Vec<Scored<usize>> {
        let scores = match effort {
            Effort::Glance => self.scores(search::GLANCE),
            Effort::Careful => self.now.judged.get_or_init(|| self.scores(search::CAREFUL)).clone(),
            Effort::Deep => self.scores(search::DEEP),
        };
        scores.into_iter().enumerate().map(|(played, score)| Scored { played, score }).collect()
    }

    fn standing(&self) -> Score {
        if !self.script.has(Entry::Evaluate) || self.now.position.outcome.is_some() {
            return 0;
        }
        *self.now.standing.get_or_init(|| self.search(|search| search.standing()).unwrap_or(0))
    }

    fn tags(&self, &Scored { played, score }: &Scored<usize>) -> Vec<Tag> {
        let after = self.after(played);
        [after.now.position.facts.clone(), self.derived_tags(&after, score)].concat()
    }

    fn tension(&self, played: &Scored<usize>) -> f64 {
        let lead = if self.hides_something() { 0 } else { played.score.abs() };
        if lead > DECIDED {
            return 1.0;
        }
        let closeness =
            self.now.closeness.get_or_init(|| self.search(|search| search.closeness()).unwrap_or(0.0));
        1.0 - (1.0 - closeness) * libm::exp2(-f64::from(lead) / TENSE_LEAD)
    }

    /// Takes a win or a clear gain, and otherwise plays anything.
    fn greedy_strength(&self, &played: &usize) -> f64 {
        match self.now.at_a_glimpse.get_or_init(|| self.scores(search::GLIMPSE))[played] {
            score if score >= search::LIKELY_WIN => 1.0,
            score if score >= self.standing() + SLIGHT_LEAD => 0.9,
            _ => 0.5,
        }
    }

    fn imagined(&self) -> Option<Self> {
        if !self.hides_something() && !self.may_use_chance() {
            return None;
        }
        let mut position = self.now.position.clone();
        let mut rng = seeded_stream(!self.seed, position.plies.into());
        if self.hides_something()
            && let Some(dealt) = self.redealt(Chance::imagined(rng.random(), None))
        {
            position.state = Arc::new(dealt);
        }
        let now = Moment::new(&self.script, Ok(position), None);
        Some(Self { script: self.script.clone(), seed: rng.random(), now })
    }

    fn apparent_strength(&self, _played: &usize) -> Option<f64> {
        self.hides_something().then_some(0.5)
    }
}

/// Each moment holds the ones played from it, and dropping a long chain by recursion would overflow the stack.
impl Drop for Moment {
    fn drop(&mut self) {
        let mut pending = std::mem::take(&mut self.next);
        while let Some(next) = pending.pop() {
            if let Some(mut moment) = next.into_inner().and_then(Arc::into_inner) {
                pending.append(&mut moment.next);
            }
        }
    }
}
