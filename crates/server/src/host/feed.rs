//! What a host does with an outside game's posts.

use tablemate_study::{FeedFault, FeedPost, FeedReply};
use tokio::sync::oneshot;

use super::Host;
use crate::feed::Answer;

/// Its answer is held back until it is on disk.
pub(super) struct Taken {
    post: FeedPost,
    warnings: Result<Vec<String>, FeedFault>,
    answer: oneshot::Sender<Answer>,
}

impl Host {
    pub(super) fn take_post(&mut self, post: FeedPost, answer: oneshot::Sender<Answer>) {
        let now = self.now();
        self.journal.fire_deadlines(now);
        let warnings = self.journal.session().read_post(&post, now).map(|(input, warnings)| {
            if let Some(input) = input {
                self.journal.apply(now, None, input).expect("a session takes the input that it has read");
            }
            warnings
        });
        self.posts.push(Taken { post, warnings, answer });
    }

    pub(super) fn tell_game(&mut self) {
        let (now, session) = (self.now(), self.journal.session());
        for Taken { post, warnings, answer } in self.posts.drain(..) {
            let _ =
                answer.send(warnings.map(|warnings| FeedReply { warnings, ..session.reply_to(&post, now) }));
        }
    }
}
