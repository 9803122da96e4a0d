//! Named stages: each has one realizer and one clock, and performs blocks in the order in which they came.

use std::collections::{BTreeMap, VecDeque};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::http::StatusCode;
use tablemate_bml::{Feedback, Millis, ParseError, Realizer};
use tokio::sync::{broadcast, mpsc};
use tokio::time::{Instant, sleep_until};

use super::voicing::Voiced;
use crate::console::ledger::Ledger;
use crate::console::refusal::Refusal;
use crate::console::socket::BACKLOG;
use crate::console::wire::{News, Remark, Setting};
use crate::locks::locked;

/// The realizer runs this far ahead of the clock, so that a body has each timeline and its audio in time.
const LEAD: Millis = Millis(300);
const MOST_STAGES: usize = 32;
const LONGEST_NAME: usize = 40;
/// How many blocks may wait for their speech to be synthesized.
pub(super) const QUEUE: usize = 100;

/// A message on its way through the voice.
pub(super) type Cue = Pin<Box<dyn Future<Output = Result<Voiced, ParseError>> + Send>>;

#[derive(Default)]
pub struct Stages(Mutex<BTreeMap<String, Arc<Stage>>>);

impl Stages {
    /// A stage outlives its sockets, so that a program may connect anew for each block.
    pub(super) fn named(&self, name: &str) -> Result<Arc<Stage>, Refusal> {
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !is_plain || name.len() > LONGEST_NAME {
            return Err(Refusal::bad(format!(
                "A stage's name is up to {LONGEST_NAME} letters, digits, - or _."
            )));
        }
        let mut stages = locked(&self.0);
        if stages.len() == MOST_STAGES && !stages.contains_key(name) {
            stages.retain(|_, stage| Arc::strong_count(stage) > 1);
            if stages.len() == MOST_STAGES {
                let text = format!("At most {MOST_STAGES} stages can be in use at once.");
                return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, text));
            }
        }
        Ok(Arc::clone(stages.entry(name.into()).or_insert_with(Stage::start)))
    }
}

pub(super) struct Stage {
    pub cues: mpsc::Sender<Cue>,
    show: Arc<Shared>,
}

struct Shared(Mutex<Show>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Show> {
        locked(&self.0)
    }
}

impl Stage {
    fn start() -> Arc<Self> {
        let (cues, queue) = mpsc::channel(QUEUE);
        let show = Arc::new(Shared(Mutex::new(Show::new())));
        tokio::spawn(run(Arc::clone(&show), queue));
        Arc::new(Self { cues, show })
    }

    pub fn now(&self) -> Millis {
        self.show.lock().now()
    }

    /// Gives the feedback from now on. Another setting clears the stage, unless someone else directs it.
    pub fn direct(&self, setting: Option<Setting>) -> Result<broadcast::Receiver<Feedback>, Refusal> {
        let mut show = self.show.lock();
        if let Some(setting) = setting.filter(|&setting| setting != show.setting) {
            if show.feedback.receiver_count() > 0 {
                let text = "Another program is using this stage in the other setting.";
                return Err(Refusal::new(StatusCode::CONFLICT, text));
            }
            show.reset(setting);
        }
        Ok(show.feedback.subscribe())
    }

    /// Gives what a newcomer must know, and the news from then on.
    pub fn follow(&self) -> (Vec<News>, broadcast::Receiver<News>) {
        let show = self.show.lock();
        let timelines =
            show.ledger.timelines().iter().map(|timeline| News::Timeline { timeline: timeline.clone() });
        let so_far = [News::Stage { setting: show.setting }].into_iter().chain(timelines).collect();
        (so_far, show.news.subscribe())
    }
}

/// Voices one block at a time, and keeps time meanwhile. Ends with its stage.
async fn run(show: Arc<Shared>, mut queue: mpsc::Receiver<Cue>) {
    let mut voicing: Option<Cue> = None;
    loop {
        let deadline = show.lock().deadline();
        tokio::select! {
            cue = queue.recv(), if voicing.is_none() => match cue {
                Some(cue) => voicing = Some(cue),
                None => return,
            },
            Some(voiced) = async { Some(voicing.as_mut()?.await) } => {
                voicing = None;
                show.lock().perform(voiced);
            }
            () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => show.lock().advance(),
        }
    }
}

struct Show {
    began: Instant,
    setting: Setting,
    realizer: Realizer,
    /// Progress that the realizer has reached and the clock has not.
    early: VecDeque<(Millis, Feedback)>,
    ledger: Ledger,
    feedback: broadcast::Sender<Feedback>,
    news: broadcast::Sender<News>,
}

impl Show {
    fn new() -> Self {
        Self {
            began: Instant::now(),
            setting: Setting::default(),
            realizer: Realizer::new(Setting::default().scene()),
            early: VecDeque::new(),
            ledger: Ledger::default(),
            feedback: broadcast::Sender::new(BACKLOG),
            news: broadcast::Sender::new(BACKLOG),
        }
    }

    fn now(&self) -> Millis {
        Millis(self.began.elapsed().as_millis() as u64)
    }

    fn deadline(&self) -> Option<Instant> {
        let ahead = self.realizer.next_deadline().map(|due| due.since(LEAD));
        let soonest = ahead.into_iter().chain(self.early.front().map(|&(at, _)| at)).min()?;
        Some(self.began + Duration::from_millis(soonest.0))
    }

    fn reset(&mut self, setting: Setting) {
        (self.setting, self.realizer) = (setting, Realizer::new(setting.scene()));
        (self.early, self.ledger) = Default::default();
        let _ = self.news.send(News::Stage { setting });
    }

    fn perform(&mut self, voiced: Result<Voiced, ParseError>) {
        let ahead = self.now() + LEAD;
        let feedback = match voiced {
            Ok(voiced) => voiced.perform(&mut self.realizer, ahead),
            Err(error) => vec![Feedback::parsing_failure(&error)],
        };
        self.tell(feedback, ahead);
    }

    fn advance(&mut self) {
        let ahead = self.now() + LEAD;
        let feedback = self.realizer.advance(ahead);
        self.tell(feedback, ahead);
    }

    /// Sending fails only when nobody listens.
    fn tell(&mut self, feedback: Vec<Feedback>, ahead: Millis) {
        let mut news = self.ledger.update(self.realizer.timelines(), ahead);
        for item in feedback {
            match item {
                Feedback::BlockProgress { at, .. } | Feedback::SyncPointProgress { at, .. } => {
                    self.early.push_back((at, item));
                }
                Feedback::Prediction { .. } | Feedback::Warning { .. } => {
                    news.extend(item.warning().map(|warning| News::Remark { remark: Remark::of(warning) }));
                    let _ = self.feedback.send(item);
                }
            }
        }
        news.into_iter().for_each(|news| drop(self.news.send(news)));
        let now = self.now();
        while let Some((_, progress)) = self.early.pop_front_if(|(at, _)| *at <= now) {
            let _ = self.feedback.send(progress);
        }
    }
}
