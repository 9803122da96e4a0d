//! What passes between a session, its seats and its log.

mod action;
mod event;
mod feed;
mod group;
mod input;
mod message;
mod recruiting;
mod seat;
mod senses;
mod survival;
mod utterance;
mod view;
mod wizard;

pub use action::{Action, Answer, Report};
pub use event::{BehaviorKind, ChoiceOption, Event, RoundOutcome, Status, StepKind};
pub use feed::{
    Deed, Delivery, FeedEvent, FeedFault, FeedFrame, FeedLine, FeedPost, FeedReply, FeedSetup, FeedState,
    OutsideView, Snapshot,
};
pub use group::{Homecoming, LobbyNews, Member, Parting};
pub use input::{Input, JobId, JobKind, JobResult, Start};
pub use message::{ClientMessage, JoinRequest, Joined, ServerMessage, StudyEntrance, StudyListing};
pub use recruiting::{Display, Exit, Oversight, PauseCause, Rebuff, Restart, TurnedAway};
pub use seat::{Role, Seat};
pub use senses::{Capture, Device, DeviceState, DeviceView, Hearing, Unheard, WordSound, WordView};
pub use survival::{
    CallState, CallView, Companion, Ending, GameState, GameStatus, Hold, HoldCause, IceServer, Message, Peer,
    Reins, SurvivalView,
};
pub use utterance::{LineChoice, LineSource, MenuClosing, Suppression, Utterance};
pub use view::{
    AgentView, CharacterView, Control, GameResult, ItemView, Layout, LineupView, MenuKind, MenuView,
    PortraitView, RoundView, SceneView, Screen, StopOption, Turn, View,
};
pub use wizard::{Desk, ResponseView, TranscriptEntry, WizardOrder, WizardView};
