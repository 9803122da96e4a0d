use tablemate_agent::{Attribute, Comment, Fault, FileFaults, Party, Severity, read_library};
use tablemate_games::GameKind;

fn read(xml: &str) -> (Vec<Comment>, Vec<Fault>) {
    let mut faults = Vec::new();
    (read_library(xml, &GameKind::BUILT_IN, &mut FileFaults::new("lines.xml", &mut faults)), faults)
}

fn clean(xml: &str) -> Vec<Comment> {
    let (comments, faults) = read(xml);
    assert_eq!(faults, []);
    comments
}

#[test]
fn the_printed_form_and_the_authors_form_mean_the_same() {
    let printed = r#"<comment moveStrength='0.7' tags="humanMultipleCapture/compliment" gameName="checkers"
        madeBy="agent" madeOn="humanMove"><content>Fine
        jumps.</content><response>Thanks.</response></comment>"#;
    let authors = r#"<?xml version="1.0"?><comments><agent><comment strength='0,7' tags="HUMANCAPTUREALOT/Compliment"
        gameType="board" gameName="Checkers" madeOn="human"><content>Fine jumps.
        </content><response>Thanks.</response></comment></agent></comments>"#;
    let comments = clean(printed);
    assert_eq!(comments, clean(authors));
    let line = &comments[0].line;
    assert_eq!(
        (line.text.as_str(), line.category.as_str()),
        ("Fine jumps.", "checkers/humanMultipleCapture")
    );
    assert_eq!((line.priority, line.place()), (1.0, "lines.xml:1".into()));
    assert_eq!(line.attributes["compliment"], Attribute::Flag(true));
    assert_eq!(comments[0].responses[0].place(), "lines.xml:3");
}

#[test]
fn a_games_name_wins_over_its_type_and_other_games_lines_load() {
    let comments = clean(
        r#"<human><comment gameName="srummy" gameType="board" tags="agentMeld"><content>A meld!</content></comment></human>
           <comment madeBy="human" gameType="cards" tags="askHand"><content>Good hand?</content></comment>
           <comment madeBy="human" gameType="board"><content>Nice board.</content></comment>"#,
    );
    assert!(comments.iter().all(|comment| comment.speaker == Party::Participant));
    let for_checkers: Vec<bool> =
        comments.iter().map(|comment| comment.is_for(&GameKind::Checkers)).collect();
    assert_eq!(for_checkers, [false, false, true]);
}

#[test]
fn every_fault_is_listed_with_its_line() {
    let (_, faults) = read(
        r#"<?xml version="1.0"?>
<comments>
  <comment madeBy="agnt"><content>One.</content></comment>
  <comment madeBy="agent" tags="humanCaptur"><content>Two.</content></comment>
  <comment madeBy="agent" tags="crown"><content>Three.</content></comment>
  <comment madeBy="agent"
           moveStrenght="0.5"><content>Four.</content></comment>
  <comment madeBy="agent" competitiveness="high"><content>Five.</content></comment>
  <comment madeBy="agent"><response>Six.</response></comment>
  <comment><content>Seven.</content></comment>
  <comment madeBy="agent" face="smiel"><content>Eight.</content></comment>
  <comment madeBy="agent"><content>Nine.</content><respones>Yes.</respones></comment>
  <comment madeBy="agent"><content>...</content></comment>
  <comment madeBy="agent" gameName="chekers"><content>Eleven.</content></comment>
  <human><comment madeBy="agent"><content>Twelve.</content></comment></human>
  <coment madeBy="agent"><content>Thirteen.</content></coment>
  <comment madeBy="agent" tags="doubleJump"><content>Fourteen.</content></comment>
</comments>"#,
    );
    let expected = [
        (3, "did you mean `agent`"),
        (4, "did you mean `humanCapture`"),
        (5, "`agentCrown` or `humanCrown`"),
        (7, "did you mean `moveStrength`"),
        (8, "from 0 to 1"),
        (9, "needs one <content>"),
        (10, "who makes this comment"),
        (11, "did you mean `smile`"),
        (12, "did you mean `response`"),
        (13, "no words"),
        (14, "did you mean `checkers`"),
        (15, "contradicts"),
        (16, "did you mean `comment`"),
        (17, "does not limit when"),
    ];
    assert_eq!(faults.len(), expected.len(), "{faults:#?}");
    for (fault, (line, cause)) in faults.iter().zip(expected) {
        assert!(fault.line == Some(line) && fault.message.contains(cause), "{fault}");
        assert_eq!(fault.severity == Severity::Warning, line == 17);
    }
}

#[test]
fn broken_xml_is_reported_at_its_line() {
    for broken in
        ["<content>Salt & pepper</content></comment>", "<content>Open</comment>", "<content>Cut short"]
    {
        let (_, faults) = read(&format!("<?xml version=\"1.0\"?>\n\n<comment madeBy=\"agent\">\n{broken}"));
        assert!(faults.len() == 1 && faults[0].line == Some(4), "{faults:?}");
    }
    assert!(read("").1[0].message.contains("no <comment>"));
}

#[test]
fn deep_nesting_is_refused_without_exhausting_the_stack() {
    let (_, faults) = read(&"<comments>".repeat(100_000));
    assert!(faults[0].message.contains("nested"), "{faults:?}");
}
