/// Why a statistic cannot be computed, to follow "Not computed: ".
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Untestable {
    #[error("fewer than two participants have both scores")]
    TooFewPairs,
    #[error("a group has fewer than two participants")]
    GroupTooSmall,
    #[error("no variance, as every participant's difference is the same")]
    ConstantDifference,
    #[error("no variance in either group")]
    ConstantGroups,
    #[error("it cannot be told apart from the other factors")]
    Confounded,
    #[error("the factors leave no variance to test it against")]
    NoError,
    #[error("too few participants have every score")]
    TooFewComplete,
    #[error("it has only one level in the data")]
    OneLevel,
    #[error("every pair of scores is the same")]
    NoDifference,
    #[error("every score is the same")]
    Constant,
    #[error("it needs two columns or more, and two complete rows")]
    TooSmall,
    #[error("the rows' totals are all the same")]
    ConstantTotal,
    #[error("some kind of option was always chosen, or never")]
    Separated,
    #[error("the scores are too large to compute with")]
    Overflow,
}
