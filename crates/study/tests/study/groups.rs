//! People in a lobby, in a game together, and on their way out of it.

use std::sync::Arc;

use tablemate_study::*;

use crate::harness::*;
use crate::island::*;

const TWO: Seat = Seat(1);
const STEPS: &str = r#"game.partner_wait = "30s"
[[steps]]
devices = { microphone = "optional", microphone_call = "optional" }
[[steps]]
lobby = 2
wait = "1m"
otherwise = "page.md"
[[steps]]
round = "campfire"
length = "1m"
senses = ["microphone", "microphone_call"]
[[steps]]
questionnaire = "rating.csv"
"#;

fn study(steps: &str, overrides: &[&str]) -> Arc<Study> {
    let manifest = format!("{GAME}agent.play.by = \"nobody\"\n{steps}");
    load(&manifest, &files("situation,when,line,priority\nhi,day = 1,Hello.,1"), overrides)
}

fn in_lobby(study: &Arc<Study>, seed: u64) -> Run {
    let mut run = Run::from(study, start_of(seed, &[Role::Participant, Role::Agent], None), 0);
    run.allow(&[Device::Microphone, Device::MicrophoneCall]);
    run
}

/// The first person's own session, and their group's, with everyone connected.
fn grouped(study: &Arc<Study>) -> (Run, Run) {
    let mut people: Vec<_> =
        (1..=study.edition(None).unwrap().group_size()).map(|seed| in_lobby(study, seed as u64)).collect();
    let members = people.iter().map(|run| run.session.queueing(Millis::ZERO).unwrap().member).collect();
    let seats = [vec![Role::Participant; people.len()], vec![Role::Agent]].concat();
    let mut group = Run::from(study, Start { members, ..start_of(3, &seats, None) }, 0);
    for seat in 0..people.len() as u8 {
        group.after(0, Input::Connect { seat: Seat(seat) }).unwrap();
    }
    let mut first = people.remove(0);
    first.after(0, Input::Lobby { news: LobbyNews::Grouped { group: "s3".into(), seat: ONE } }).unwrap();
    (first, group)
}

fn start_game(group: &mut Run) {
    for seat in group.session.connected_members() {
        group.act_as(seat, 0, Action::Ready).unwrap();
    }
}

fn paired(overrides: &[&str]) -> (Run, Run) {
    let (first, mut group) = grouped(&study(STEPS, overrides));
    start_game(&mut group);
    (first, group)
}

fn come_home(own: &mut Run, group: &Run) {
    let homecoming = group.session.homecomings()[&ONE].clone();
    own.give(homecoming.member.at, Input::Lobby { news: LobbyNews::Returned(homecoming) }).unwrap();
}

fn partings(group: &Run) -> Vec<(Seat, Parting)> {
    group.session.homecomings().into_iter().map(|(seat, home)| (seat, home.parting)).collect()
}

#[test]
fn someone_for_whom_nobody_came_ends_on_the_page_for_that() {
    let mut run = in_lobby(&study(STEPS, &[]), 1);
    assert_eq!(run.screen(), Screen::Lobby { since: Millis::ZERO, until: Millis(60_000), size: 2 });
    run.after(60_000, Input::Lobby { news: LobbyNews::TimedOut }).unwrap();
    assert!(run.logged(&Event::SessionEnded { status: Status::NoPartner }));
    assert!(matches!(run.screen(), Screen::End { html: Some(page), .. } if page.contains("A page.")));
}

#[test]
fn a_pair_plays_without_the_agent_and_each_goes_on_alone() {
    let (mut first, mut group) = paired(&[]);
    assert_eq!((group.game(TWO).you, group.game(TWO).company.len(), group.game(TWO).agent), (1, 2, None));
    group.play_until(60);
    group.act(Action::Continue);
    assert!(!group.session.has_ended());
    group.wait();
    assert_eq!(partings(&group), [(ONE, Parting::Finished), (TWO, Parting::Finished)]);
    assert!(group.texts(LineSource::Situation).is_empty());
    come_home(&mut first, &group);
    assert_eq!(first.items()[0].text, "It was fun.");
}

#[test]
fn a_partner_who_returns_in_time_finds_the_game_as_it_was() {
    let (_, mut group) = paired(&[]);
    let attempt = |group: &Run| group.game(ONE).call.unwrap().peers.first().map(|peer| peer.attempt);
    let before = attempt(&group);
    group.after(5000, Input::Disconnect { seat: TWO }).unwrap();
    assert_eq!(
        (group.game(ONE).hold, attempt(&group)),
        (Some(Hold::Partner { until: Millis(35_000) }), None)
    );
    group.after(29_000, Input::Connect { seat: TWO }).unwrap();
    group.act_as(TWO, 0, Action::Ready).unwrap();
    group.play_until(44);
    assert_eq!((partings(&group), group.session.game_status().unwrap().played), (vec![], Millis(15_000)));
    assert!(attempt(&group) > before);
}

#[test]
fn each_plan_for_a_partner_who_drops_out() {
    let deserted = |plan: &str| {
        let (_, mut group) = paired(&[&format!("game.if_partner_leaves={plan}")]);
        group.after(5000, Input::Disconnect { seat: TWO }).unwrap();
        group.play_until(40);
        assert_eq!(partings(&group), [(TWO, Parting::DroppedOut)]);
        assert_eq!(group.resumed().view(ONE), group.session.view(ONE));
        (group.game(ONE), group)
    };
    let (game, group) = deserted("play_on");
    assert!(game.hold.is_none() && game.company[1].has_left && group.frame().players.len() == 1);

    assert_eq!(deserted("end").0.ending, Some(Ending::PartnerLeft));

    let (game, group) = deserted("agent");
    assert!(game.agent.is_some() && group.logged(&Event::AgentStoodIn { seat: TWO }));
    assert_eq!((group.frame().players.len(), group.texts(LineSource::Situation)), (2, vec!["Hello."]));
}

#[test]
fn one_who_leaves_the_game_goes_on_with_the_study_and_one_who_withdraws_does_not() {
    for (action, has_ended) in [(Action::Stop { move_on: true }, false), (Action::Withdraw, true)] {
        let (mut first, mut group) = paired(&[]);
        group.act_as(ONE, 3000, action).unwrap();
        assert_eq!((group.game(TWO).hold, group.session.call_route(TWO, 0)), (None, None));
        assert_eq!(group.act_as(ONE, 0, Action::Ready), Err(Refusal::NotYourSeat));
        come_home(&mut first, &group);
        assert_eq!(first.logged(&Event::SessionEnded { status: Status::Withdrawn }), has_ended);
        assert_eq!(first.session.has_ended(), has_ended);
    }
}

#[test]
fn each_person_is_waited_for_from_when_they_went() {
    let (_, mut group) = grouped(&study(&STEPS.replace("lobby = 2", "lobby = 3"), &[]));
    start_game(&mut group);
    group.after(1000, Input::Disconnect { seat: TWO }).unwrap();
    group.after(25_000, Input::Disconnect { seat: Seat(2) }).unwrap();
    group.after(1000, Input::Connect { seat: TWO }).unwrap();
    group.act_as(TWO, 0, Action::Ready).unwrap();
    group.tick();
    assert_eq!(
        (partings(&group), group.session.now()),
        (vec![(Seat(2), Parting::DroppedOut)], Millis(56_000))
    );
}

#[test]
fn a_reader_who_never_goes_on_is_given_up_and_the_other_is_not_asked_about_a_game_never_played() {
    let steps = STEPS.replace("[[steps]]\nround", "[[steps]]\npage = \"page.md\"\n[[steps]]\nround");
    let (mut first, mut group) = grouped(&study(&steps, &["game.if_partner_leaves=end"]));
    assert_eq!(group.session.next_deadline(), None);
    group.act_as(ONE, 2000, Action::Continue).unwrap();
    assert_eq!([ONE, TWO].map(|seat| group.session.view(seat).read_by), [None, Some(Millis(152_000))]);
    group.wait();
    assert_eq!(partings(&group), [(ONE, Parting::Deserted), (TWO, Parting::DroppedOut)]);
    come_home(&mut first, &group);
    assert!(first.logged(&Event::SessionEnded { status: Status::NoPartner }));
}

#[test]
fn someone_who_sits_a_game_out_does_not_wait_for_ever() {
    let asked = "[[steps]]\nquestionnaire = \"rating.csv\"\n[[steps]]\nwhen = \"fun_1 = 4\"\nround";
    let steps = STEPS.replace("[[steps]]\nround", asked);
    let (_, mut group) = grouped(&study(&steps, &[]));
    let item = group.items()[0].key;
    for (seat, value) in [(ONE, 4.0), (TWO, 1.0)] {
        group.act_as(seat, 0, Action::Answer { item, value: Some(Answer::Number(value)) }).unwrap();
        group.act_as(seat, 0, Action::Continue).unwrap();
    }
    group.after(0, Input::Disconnect { seat: ONE }).unwrap();
    group.wait();
    assert_eq!(partings(&group), [(ONE, Parting::DroppedOut), (TWO, Parting::Finished)]);
}

#[test]
fn one_who_leaves_the_first_of_two_conditions_is_asked_about_that_one_alone() {
    let before = &STEPS[..STEPS.find("[[steps]]\nround").unwrap()];
    let steps = format!(
        "conditions = {{ calm = {{ game.danger = 0 }}, wild = {{}} }}\n{before}[[steps]]\n\
         each_condition = \"counterbalanced\"\nsteps = [{{ round = \"campfire\", senses = [\"microphone\", \"microphone_call\"] }}, {{ questionnaire = \"rating.csv\" }}]\n\
         [[steps]]\npage = \"page.md\""
    );
    let (mut first, mut group) = grouped(&study(&steps, &[]));
    start_game(&mut group);
    group.act_as(ONE, 3000, Action::Stop { move_on: true }).unwrap();
    come_home(&mut first, &group);
    first.answer("It was fun.", "4").unwrap();
    first.act(Action::Continue);
    assert!(matches!(first.screen(), Screen::Page { .. }));
    let asked = first.events().filter_map(|(_, event)| match event {
        Event::StepEntered { kind: StepKind::Questionnaire, position, .. } => *position,
        _ => None,
    });
    assert_eq!(asked.collect::<Vec<_>>(), [1]);
}

#[test]
fn one_person_cannot_use_up_the_messages_of_another() {
    let (_, mut group) = paired(&["senses.chat=true"]);
    while group.act_as(ONE, 0, Action::Chat { text: "hi".into() }).is_ok() {}
    assert_eq!([ONE, TWO].map(|seat| group.game(seat).chat_limit), [None, Some(300)]);
}

#[test]
fn speech_is_logged_under_its_seat_shown_to_its_speaker_alone_and_not_taken_while_muted() {
    let say = |group: &mut Run, seat: Seat, text: &str| {
        let (start, step) = (group.session.now(), group.session.step());
        let end = start + Millis(1000);
        let course = [
            Hearing::Began { start },
            Hearing::Ended { start, end },
            Hearing::Words { start, end, text: text.into() },
        ];
        course.into_iter().try_for_each(|hearing| group.after(600, Input::Hear { seat, step, hearing }))
    };
    let (_, mut group) = paired(&[]);
    say(&mut group, TWO, "over here").unwrap();
    assert_eq!((group.game(ONE).messages.len(), group.game(TWO).messages.len()), (0, 1));

    group.act_as(TWO, 0, Action::Mute { muted: true }).unwrap();
    assert!(group.session.listening(TWO).is_none() && group.game(ONE).call.unwrap().peers[0].muted);
    assert!(say(&mut group, TWO, "a secret").is_err());
    say(&mut group, ONE, "coming").unwrap();
    let heard: Vec<_> =
        group.said(LineSource::Heard).iter().map(|(_, line)| (line.seat, &*line.text)).collect();
    assert_eq!(heard, [(TWO, "over here"), (ONE, "coming")]);
}

#[test]
fn a_call_has_no_ice_server_unless_the_study_names_one() {
    assert_eq!(paired(&[]).1.game(ONE).call.unwrap().ice_servers, []);
    let (_, group) = paired(&["call.ice_servers=stun:stun.example.org:3478"]);
    assert_eq!(group.game(ONE).call.unwrap().ice_servers[0].url, "stun:stun.example.org:3478");
}

#[test]
fn check_refuses_a_lobby_or_call_that_cannot_work() {
    let faults = |steps: &str| check(&format!("agent.play.by = \"nobody\"\n{steps}"), &[], &[]);
    assert_faults(
        faults(&format!("{CONSENT}[[steps]]\nlobby = 7\n{ROUND}")),
        &[("study.toml:7", "from 2 to 6")],
    );
    assert_faults(
        faults(&format!("{CONSENT}{ROUND}[[steps]]\nlobby = 2")),
        &[("study.toml:10", "no real-time game follows")],
    );
    assert_faults(
        faults(&format!(
            "call.ice_servers = [\"https://example.org\", \"turn:example.org\"]\n{CONSENT}{ROUND}"
        )),
        &[("study.toml:4", "looks like"), ("study.toml:4", "write a TURN server as")],
    );
}

#[test]
fn someone_who_had_muted_themselves_is_still_muted_when_the_step_is_begun_again() {
    let (_, mut group) = paired(&[]);
    let checkpoint = group.log.iter().rev().find_map(|entry| entry.2.checkpoint.clone()).unwrap();
    let (declined, parted, muted) = (vec![], vec![], vec![(ONE, true), (TWO, true), (ONE, false)]);
    let restart = Restart { checkpoint, cause: "test".into(), declined, parted, muted, is_paused: false };
    group.after(5, Input::Restart(restart)).unwrap();
    start_game(&mut group);
    assert_eq!([ONE, TWO].map(|seat| group.session.listening(seat).is_some()), [true, false]);
}
