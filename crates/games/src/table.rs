//! Any game, played by move notation.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::annotation::annotate;
use crate::{Annotation, Candidate, Effort, Game, GameView, Level, Outcome, Player, Scored, tags};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AnnotatedMove {
    pub notation: String,
    pub annotation: Annotation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("that move is not legal")]
pub struct IllegalMove;

/// A game in progress. It is immutable and cheap to clone, so a search can take it to another thread.
///
/// ```
/// use tablemate_games::{GameKind, Player};
/// let table = GameKind::Checkers.start(0).after("11-15").unwrap();
/// assert_eq!(table.to_move(), Player::Second);
/// assert!(table.after("11-15").is_err());
/// ```
#[derive(Clone)]
pub struct Table(Arc<dyn ByNotation>);

impl Table {
    pub fn new(game: impl Game) -> Self {
        Self(Arc::new(Played { game, kinds_made: Default::default() }))
    }

    pub fn to_move(&self) -> Player {
        self.0.to_move()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    pub fn view(&self, player: Option<Player>) -> GameView {
        self.0.view(player)
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves()
    }

    pub fn after(&self, notation: &str) -> Result<Self, IllegalMove> {
        self.0.after(notation).ok_or(IllegalMove)
    }

    /// Every move is judged by the same search, so strengths compare across players and levels.
    pub fn annotate(&self, notation: &str) -> Result<Annotation, IllegalMove> {
        self.0.annotate(notation).ok_or(IllegalMove)
    }

    /// Every legal move, annotated.
    pub fn candidates(&self, level: Level, seed: u64) -> Vec<Candidate> {
        self.0.candidates(level, &mut ChaCha8Rng::seed_from_u64(seed))
    }

    /// The most appealing of [`Table::candidates`], without the work of annotating them.
    pub fn pick(&self, level: Level, seed: u64) -> Option<String> {
        let appeals = self.0.appeals(level, &mut ChaCha8Rng::seed_from_u64(seed));
        let moves = self.legal_moves().into_iter().zip(appeals);
        moves.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(notation, _)| notation)
    }
}

/// The object-safe face of [`Game`].
trait ByNotation: Send + Sync {
    fn to_move(&self) -> Player;
    fn outcome(&self) -> Option<Outcome>;
    fn view(&self, player: Option<Player>) -> GameView;
    fn legal_moves(&self) -> Vec<String>;
    fn after(&self, notation: &str) -> Option<Table>;
    fn annotate(&self, notation: &str) -> Option<Annotation>;
    fn candidates(&self, level: Level, rng: &mut ChaCha8Rng) -> Vec<Candidate>;
    fn appeals(&self, level: Level, rng: &mut ChaCha8Rng) -> Vec<f64>;
}

#[derive(Clone)]
struct Played<G> {
    game: G,
    /// For each player, how often they have made each kind of move.
    kinds_made: [BTreeMap<String, u32>; 2],
}

impl<G: Game> Played<G> {
    fn judge(&self, chosen: &Scored<G::Move>, options: &[Scored<G::Move>]) -> Annotation {
        let repeats = self.kinds_made[self.game.to_move() as usize].get(&self.game.kind_of(&chosen.played));
        annotate(&self.game, chosen, options, repeats.copied().unwrap_or(0))
    }
}

impl<G: Game> ByNotation for Played<G> {
    fn to_move(&self) -> Player {
        self.game.to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn view(&self, player: Option<Player>) -> GameView {
        self.game.view(player)
    }

    fn legal_moves(&self) -> Vec<String> {
        self.game.legal_moves().iter().map(|legal| self.game.notation(legal)).collect()
    }

    fn after(&self, notation: &str) -> Option<Table> {
        let played =
            self.game.legal_moves().into_iter().find(|legal| self.game.notation(legal) == notation)?;
        let mut next = self.clone();
        *next.kinds_made[self.game.to_move() as usize].entry(self.game.kind_of(&played)).or_insert(0) += 1;
        next.game.play(&played);
        Some(Table(Arc::new(next)))
    }

    fn annotate(&self, notation: &str) -> Option<Annotation> {
        let options = self.game.assess(Effort::Careful);
        let chosen = options.iter().find(|option| self.game.notation(&option.played) == notation)?;
        Some(self.judge(chosen, &options))
    }

    fn candidates(&self, level: Level, rng: &mut ChaCha8Rng) -> Vec<Candidate> {
        let options = self.game.assess(Effort::Careful);
        let imagined = self.game.imagined().map(|game| Self { game, kinds_made: self.kinds_made.clone() });
        let candidate = |(option, appeal): (&Scored<G::Move>, f64)| {
            let annotation = self.judge(option, &options);
            let foreseen =
                imagined.as_ref().map_or_else(|| annotation.clone(), |game| game.judge(option, &options));
            let wins = foreseen.is_decided() && foreseen.tags.contains(&tags::WON.of(self.game.to_move()));
            let wins_in_plain_sight = wins && self.game.apparent_strength(&option.played).is_none();
            Candidate {
                notation: self.game.notation(&option.played),
                annotation,
                foreseen,
                wins_in_plain_sight,
                appeal,
            }
        };
        options.iter().zip(level.appeals(&self.game, Some(&options), rng)).map(candidate).collect()
    }

    fn appeals(&self, level: Level, rng: &mut ChaCha8Rng) -> Vec<f64> {
        level.appeals(&self.game, None, rng)
    }
}
