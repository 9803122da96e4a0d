//! A real-time game without monsters, for tests that write their own situations.

use tablemate_campfire::{Frame, Order, features};
use tablemate_study::*;
use tablemate_world::Reading;

use crate::harness::*;

/// A day has 300 s, so `dawn_in_s` serves a rule as a clock that counts down from there.
pub const GAME: &str = r#"senses.chat = true
game.advanced_start = true
game.danger = 0
game.day = "5m"
agent.situations = "situations.csv"
agent.replies.libraries = "replies.csv"
agent.play.program = "pilot.abl"
"#;
pub const ROUND: &str = "[[steps]]\nround = \"campfire\"\nlength = \"4m\"\n";
pub const CONSENT: &str = "[[steps]]\nconsent = \"consent.md\"\n";
pub const EAST: Order = Order::Walk { dx: 1.0, dy: 0.0 };

/// Does nothing but fetch wood when it is asked to.
pub const PILOT: &str = r#"
initial_tree { with (persistent) subgoal live(); }
sequential behavior live() {
  with (success_test { (RequestWME name == "wood") }) wait;
  act intend("fetching");
  act gather("wood");
  act settle(true);
  act intend("resting");
}"#;
pub const REPLIES: &str = "keywords,reply,category,when,does
hello,Hello to you.,greeting,,
wood + have,I have plenty.,wood,wood > 0,
wood + have,I have none.,wood,wood = 0,
time,It is early.,time,dawn_in_s > 290,
time,It is later.,time,dawn_in_s <= 290,
get + wood,On my way.,request,,wood
get + wood,I would rather not.,refusal,,";

pub fn files(situations: &str) -> [(&str, &str); 3] {
    [("situations.csv", situations), ("replies.csv", REPLIES), ("pilot.abl", PILOT)]
}

/// Before the participant is ready.
pub fn seated(situations: &str, overrides: &[&str]) -> Run {
    let sheet = format!("situation,when,priority,urgent,rest,does,line\n{situations}");
    let study = load(&format!("{GAME}{ROUND}"), &files(&sheet), overrides);
    let wizard = study.has_wizard().then_some(Role::Wizard);
    let seats: Vec<Role> = [Role::Participant, Role::Agent].into_iter().chain(wizard).collect();
    Run::from(&study, start_of(1, &seats, None), 0)
}

pub fn playing(situations: &str, overrides: &[&str]) -> Run {
    let mut run = seated(situations, overrides);
    run.act(Action::Ready);
    run
}

impl Run {
    /// Up to this second of the session.
    pub fn play_until(&mut self, second: u64) {
        while self.session.next_deadline().is_some_and(|due| due <= Millis(second * 1000)) {
            self.tick();
        }
    }

    #[track_caller]
    pub fn type_in(&mut self, text: &str) {
        self.act(Action::Chat { text: text.into() });
    }

    #[track_caller]
    pub fn game(&self, seat: Seat) -> SurvivalView {
        match self.session.view(seat).screen {
            Screen::Survival(game) => *game,
            other => panic!("{other:?}"),
        }
    }

    pub fn frame(&self) -> Frame {
        self.session.frame(ONE).unwrap()
    }

    pub fn texts(&self, source: LineSource) -> Vec<&str> {
        self.said(source).into_iter().map(|(_, line)| line.text.as_str()).collect()
    }

    pub fn withheld(&self, cause: Suppression) -> Vec<&str> {
        let categories = self.events().filter_map(|(_, event)| match event {
            Event::Suppressed { reason, category, .. } if *reason == cause => Some(category.as_str()),
            _ => None,
        });
        categories.collect()
    }

    /// A seat's samples of one feature, each with the game's time.
    pub fn sampled(&self, of: Seat, name: &str) -> Vec<(u64, f64)> {
        let index = features().iter().position(|feature| feature.name == name).unwrap();
        let numbers = self.events().filter_map(|(_, event)| match event {
            Event::WorldSampled { seat, played, sample, .. } if *seat == of => match sample.readings[index] {
                Reading::Number(number) => Some((played.0, number)),
                _ => panic!("{name} is no number"),
            },
            _ => None,
        });
        numbers.collect()
    }
}
