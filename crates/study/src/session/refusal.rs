/// Why an input changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that was meant for an earlier moment")]
    Stale,
    #[error("that cannot be done now")]
    Unexpected,
    #[error("that is not this seat's to do")]
    NotYourSeat,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("that move is not legal")]
    IllegalMove,
    #[error("that is not one of the possible answers")]
    InvalidAnswer,
    #[error("a required question has no answer")]
    Unanswered,
    #[error("the agent is running itself")]
    NoControl,
    #[error("that cannot be said: a line needs words, and no markup or {{{{…}}}}")]
    Unsayable,
    #[error("that is more orders than a second can hold")]
    TooFast,
    #[error("only the participant can answer for consent and devices")]
    TheirsToAnswer,
    #[error("an exclusion needs a reason of up to {} characters", crate::Oversight::LONGEST_REASON)]
    NoReason,
    #[error("the study is over")]
    Ended,
    #[error("a session needs a participant, and an agent if it has games")]
    Seating,
    #[error("the study has no such condition")]
    NoSuchCondition,
    #[error("this study is not offered in that language")]
    NoSuchLanguage,
}
