use rand::{Rng, RngExt};

use crate::{Effort, Game, Scored};

/// How well a computer player plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Random,
    /// The original framework's opponent, which gives each kind of move a constant strength.
    Greedy,
    Easy,
    Medium,
    Strong,
}

impl Level {
    pub const NAMED: [(&str, Self); 5] = [
        ("random", Self::Random),
        ("greedy", Self::Greedy),
        ("easy", Self::Easy),
        ("medium", Self::Medium),
        ("strong", Self::Strong),
    ];

    /// How much this level likes each legal move, in their order. Ties are broken at random.
    /// `judged` spares a second search where the careful one has been made.
    pub(crate) fn appeals<G: Game>(
        self,
        game: &G,
        judged: Option<&[Scored<G::Move>]>,
        rng: &mut impl Rng,
    ) -> Vec<f64> {
        let unscored =
            |appeal: &dyn Fn(&G::Move) -> f64| (game.legal_moves().iter().map(appeal).collect(), 0);
        let searched = |effort| {
            let (effort, noise) = game.play_style(effort);
            let scores =
                |options: &[Scored<G::Move>]| options.iter().map(|option| f64::from(option.score)).collect();
            (
                judged
                    .filter(|_| effort == Effort::Careful)
                    .map_or_else(|| scores(&game.assess(effort)), scores),
                noise,
            )
        };
        let (appeals, noise): (Vec<f64>, _) = match self {
            Self::Random => unscored(&|_| 0.0),
            Self::Greedy => unscored(&|played| 1000.0 * game.greedy_strength(played)),
            Self::Easy => searched(Effort::Glance),
            Self::Medium => searched(Effort::Careful),
            Self::Strong => searched(Effort::Deep),
        };
        appeals.into_iter().map(|appeal| appeal + rng.random::<f64>() * f64::from(noise + 1)).collect()
    }
}
