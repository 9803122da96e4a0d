use itertools::Itertools;
use tablemate_games::Level;
use tablemate_study::*;

use crate::harness::*;

const STUDY: &str = r#"senses.chat = true
agent.replies.libraries = "replies.csv"
[[steps]]
consent = "consent.md"
[[steps]]
round = "checkers"
"#;
const REPLIES: &str = r#"keywords,reply,category
hi | hello,"<gesture lexeme=""wave""/>Hello!",greeting
,Hi there.,
Hi | Hello,Good day.,greeting
where + go,Forward.,
"#;
const WITH_COMMENTS: [&str; 2] = ["agent.comments.libraries=lines.xml", "agent.comments.quiet=0"];

fn seated(seed: u64, overrides: &[&str]) -> Run {
    let study = load(STUDY, &[("replies.csv", REPLIES)], overrides);
    let mut run = Run::from(&study, start_of(seed, &[Role::Participant, Role::Agent], None), 0);
    run.agree();
    run
}

fn chat(run: &mut Run, text: &str) -> Result<(), Refusal> {
    run.act_as(ONE, 0, Action::Chat { text: text.into() })
}

fn said(run: &Run, source: LineSource) -> Vec<&Utterance> {
    run.said(source).into_iter().map(|(_, line)| line).collect()
}

#[test]
fn typed_words_are_logged_and_answered_with_every_wording_in_turn() {
    let mut run = seated(1, &[]);
    for text in [" Oh,\thello\u{0} ", "hi", "HI!", "this is dull", "hi", "hi", "Where did it go?"] {
        chat(&mut run, text).unwrap();
        run.wait();
    }
    assert_eq!(said(&run, LineSource::Heard)[0].text, "Oh, hello");
    assert_eq!(run.round().said.unwrap(), "Where did it go?");
    let replies = said(&run, LineSource::Reply);
    let texts = replies.iter().map(|line| &*line.text).collect_vec();
    assert_eq!(texts[..3].iter().sorted().collect_vec(), [&"Good day.", &"Hello!", &"Hi there."]);
    assert!(texts.len() == 6 && texts.iter().tuple_windows().all(|(one, next)| one != next), "{texts:?}");
    assert!(replies[..5].iter().all(|line| line.category == "greeting" && line.priority == 1.0));
    assert_eq!((&*replies[5].line, &*replies[5].category), ("replies.csv:5", "reply"));
    assert!(run.events().any(|(_, event)| matches!(event, Event::Behaved { name, .. } if name == "wave")));
}

#[test]
fn a_reply_outlives_a_move_and_gives_way_to_a_newer_one() {
    let mut run = seated(1, &WITH_COMMENTS);
    chat(&mut run, "hello").unwrap();
    chat(&mut run, "where to go").unwrap();
    run.act(run.first_legal_move());
    run.wait();
    assert_eq!(said(&run, LineSource::Reply).iter().map(|line| &*line.text).collect_vec(), ["Forward."]);
    assert!(
        run.events()
            .any(|(_, event)| matches!(event, Event::Suppressed { reason: Suppression::Displaced, .. }))
    );
}

#[test]
fn own_words_close_a_menu_and_the_game_goes_on() {
    for text in ["hello", "nothing that it knows"] {
        let mut run = seated(1, &WITH_COMMENTS);
        run.act(run.first_legal_move());
        run.wait();
        let menu = run.round().menu.unwrap().id;
        chat(&mut run, text).unwrap();
        run.wait();
        assert!(run.logged(&Event::MenuClosed { menu, by: MenuClosing::OwnWords }));
        assert_eq!(run.round().ply, 2);
    }
}

#[test]
fn chatting_does_not_change_the_play() {
    let moves = |texts: &[&str]| {
        let mut run = seated(2, &[]);
        texts.iter().for_each(|text| chat(&mut run, text).unwrap());
        run.play_out(Level::Easy, 2);
        let played = run.events().filter(|(_, event)| matches!(event, Event::MovePlayed { .. }));
        played.map(|(_, event)| event.clone()).collect_vec()
    };
    assert_eq!(moves(&["hi", "hi"]), moves(&[]));
}

#[test]
fn chat_and_replies_are_switched_apart() {
    let mut closed = seated(1, &["senses.chat=false"]);
    assert_eq!((closed.round().chat_limit, chat(&mut closed, "hi")), (None, Err(Refusal::Unexpected)));
    for setting in ["agent.replies.enabled=false", "agent.comments.enabled=false"] {
        let mut run = seated(1, &[setting, WITH_COMMENTS[0]]);
        chat(&mut run, "hi").unwrap();
        run.wait();
        assert_eq!([LineSource::Heard, LineSource::Reply].map(|source| said(&run, source).len()), [1, 0]);
    }
    let mut run = seated(1, &[]);
    assert_eq!(
        [" ", &"é".repeat(301)].map(|text| chat(&mut run, text)),
        [Err(Refusal::InvalidAnswer), Err(Refusal::InvalidAnswer)]
    );
}

#[test]
fn faults_in_a_sheet_of_replies_are_named() {
    for (sheet, fault) in [
        ("keywords,reply\n\"hi, hello\",Hi.\n,Hey.", ("replies.csv:2", "write | for")),
        ("keywords,reply\n,Hi.", ("replies.csv:2", "needs its `keywords`")),
        ("keywords,reply\nhi,", ("replies.csv:2", "has no words")),
        ("keywords,reply\nhi,Well, hi.", ("replies.csv:2", "under no column")),
        ("keywords,reply,catgory\nhi,Hi.,a", ("replies.csv:1", "did you mean `category`")),
        ("keywords,text\nhi,Hi.", ("replies.csv:1", "no column `reply`")),
        ("keywords,reply", ("replies.csv:1", "no replies")),
    ] {
        assert_faults(check(STUDY, &[("replies.csv", sheet)], &[]), &[fault]);
    }
    let unheard = check(STUDY, &[("replies.csv", REPLIES)], &["senses.chat=false"]);
    assert_faults(unheard, &[("study.toml:4", "nothing to reply to")]);
}

#[test]
fn keywords_are_translated_with_their_replies() {
    let manifest = format!("languages = ['en', 'ko']\ntranslations.ko = 'ko.csv'\n{STUDY}");
    let sheet = "source,translation\nTest,시험\nWhy we asked.,이유\nAgree?,동의?\nwhere + go,어디 + 가다\nForward.,앞으로요.";
    let study =
        load(&manifest, &[("replies.csv", "keywords,reply\nwhere + go,Forward."), ("ko.csv", sheet)], &[]);
    let start = Start { language: Some("ko".into()), ..start_of(1, &[Role::Participant, Role::Agent], None) };
    let mut run = Run::from(&study, start, 0);
    run.agree();
    chat(&mut run, "우리 어디로 갈까요?").unwrap();
    run.wait();
    assert_eq!(said(&run, LineSource::Reply)[0].text, "앞으로요.");
}

#[test]
fn a_gesture_that_was_seen_before_its_line_gave_way_is_logged() {
    let sheet = "keywords,reply\n/\\D+x/,\"<gesture lexeme='wave'/>Hello!\"\n/\\d+x/,Bye.";
    let study = load(STUDY, &[("replies.csv", sheet)], &[]);
    let mut run = Run::from(&study, start_of(1, &[Role::Participant, Role::Agent], None), 0);
    run.agree();
    chat(&mut run, "ax").unwrap();
    run.act_as(ONE, 900, Action::Chat { text: "1x".into() }).unwrap();
    let cut = run.session.now();
    run.wait();
    assert_eq!(said(&run, LineSource::Reply).iter().map(|line| &*line.text).collect_vec(), ["Bye."]);
    let is_cut_wave = |event: &Event| matches!(event, Event::Behaved { name, end, .. } if name == "wave" && *end == Some(cut));
    assert!(run.events().any(|(_, event)| is_cut_wave(event)));
}

#[test]
fn a_round_takes_500_messages() {
    let mut run = seated(1, &["agent.replies.enabled=false"]);
    (0..500).for_each(|_| chat(&mut run, "hi").unwrap());
    assert_eq!((run.round().chat_limit, chat(&mut run, "hi")), (None, Err(Refusal::Unexpected)));
}
