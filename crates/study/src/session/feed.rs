//! The session as an outside game meets it.

use std::sync::Arc;

use rand::RngExt;

use super::Session;
use crate::seeds::{Stream, stream};
use crate::{FeedFault, FeedPost, FeedReply, FeedState, Input, Millis, OutsideGame, Seat};

/// Ten digits, which can be typed on any keyboard. It holds for all of a session's rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PairingCode(u64);

impl PairingCode {
    const DIGITS: u32 = 10;

    /// With any dashes and spaces, and with or without the digit that tells a group's people apart.
    pub fn parse(typed: &str) -> Option<Self> {
        let digits: Vec<u32> = typed
            .chars()
            .filter(|sign| !" -–".contains(*sign))
            .map(|sign| sign.to_digit(10))
            .collect::<Option<_>>()?;
        let own = digits.get(..Self::DIGITS as usize).filter(|own| digits.len() <= own.len() + 1)?;
        Some(Self(own.iter().fold(0, |number, &digit| number * 10 + u64::from(digit))))
    }
}

impl std::fmt::Display for PairingCode {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:05}-{:05}", self.0 / 100_000, self.0 % 100_000)
    }
}

impl Session {
    pub fn pairing_code(&self) -> PairingCode {
        PairingCode(stream(self.seed(), Stream::Pairing, 0).random_range(0..10u64.pow(PairingCode::DIGITS)))
    }

    pub(super) fn pairing_code_of(&self, seat: Seat) -> String {
        let number = self.progress.group.as_ref().map(|_| format!("-{}", seat.0 + 1));
        format!("{}{}", self.pairing_code(), number.unwrap_or_default())
    }

    /// The one that is being played.
    pub fn outside_game(&self) -> Option<&Arc<OutsideGame>> {
        Some(self.round()?.outing()?.game())
    }

    /// The input that a post comes to, if anything in it is new, and what was passed over.
    pub fn read_post(&self, post: &FeedPost, now: Millis) -> Result<(Option<Input>, Vec<String>), FeedFault> {
        let Some(round) = self.round() else { return Ok(Default::default()) };
        let (delivery, warnings) = round.read_post(post, now)?;
        Ok((delivery.map(|delivery| Input::Feed { step: self.progress.step, delivery }), warnings))
    }

    pub fn reply_to(&self, post: &FeedPost, now: Millis) -> FeedReply {
        let reply = self.round().and_then(|round| round.reply_to(post, now, &self.edition.language));
        reply.unwrap_or(FeedReply::only(if self.has_ended() { FeedState::Ended } else { FeedState::Over }))
    }
}
