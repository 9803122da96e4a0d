use tablemate_study::Study;

use crate::harness::*;

/// Line numbers of `study.toml` count the two lines of [`HEAD`].
const ROUND: &str = "[[steps]]\nround = \"checkers\"\n";
const CONSENT: &str = "[[steps]]\nconsent = \"consent.md\"\n";

#[test]
fn every_fault_of_every_file_is_listed_at_once() {
    let manifest = r#"titel = "Again"
[agent]
visibel = false
subtitles = "yes"
voice.en = "piper:en_US-ljspeech-medum"
comments.libraries = ["lines.xml", "line2.xml"]
[conditions]
a = { game.level = "hard" }
b = { game.thinking = ["3s", "1s"] }
[[steps]]
consent = "Consent.md"
[[steps]]
round = "checkers"
offer_stop_after = 7
[[steps]]
questionaire = "rating.csv"
[[steps]]
questionnaire = "rating.csv"
[[steps]]
page = "../secret.md"
[[steps]]
round = "chequers"
"#;
    let files = [
        (
            "lines.xml",
            "<comment madeBy=\"agent\" tags=\"agentCrwn\"><content>Hi</content></comment>\n<comment madeBy=\"agent\"><content>안녕</content></comment>",
        ),
        ("rating.csv", "item,text,type\na,First,likret\na,Second,"),
    ];
    assert_faults(
        check(manifest, &files, &["agent.idel=false"]),
        &[
            ("--set agent.idel=false", "did you mean `idle`"),
            ("lines.xml:1", "did you mean `agentCrown`"),
            ("lines.xml:2", "cannot say this line"),
            ("rating.csv:2", "did you mean `likert`"),
            ("rating.csv:3", "already the item on line 2"),
            ("study.toml:3", "did you mean `title`"),
            ("study.toml:5", "did you mean `visible`"),
            ("study.toml:6", "true or false"),
            ("study.toml:7", "did you mean `piper:en_US-ljspeech-medium`"),
            ("study.toml:8", "no file `line2.xml`; did you mean `lines.xml`"),
            ("study.toml:10", "random, greedy, easy, medium, strong"),
            ("study.toml:11", "the shortest and the longest"),
            ("study.toml:13", "did you mean `consent.md`"),
            ("study.toml:16", "with its unit"),
            ("study.toml:18", "did you mean `questionnaire`"),
            ("study.toml:22", "outside the study folder"),
            ("study.toml:24", "did you mean `checkers`"),
        ],
    );
}

#[test]
fn syntax_errors_name_their_lines() {
    let checked = check("description = “Curly”\nlanguages = [\"en\"]\nreport_note = no quotes\n", &[], &[]);
    assert_faults(checked, &[("study.toml:3", "straight quotes"), ("study.toml:5", "quoted")]);
    for space in ['\u{a0}', '\u{3000}', '\u{200b}'] {
        let checked = check(&format!("description ={space}'x'\nsteps = []\n"), &[], &[]);
        assert!(checked.faults.iter().any(|fault| fault.to_string().contains("special space")));
    }
}

#[test]
fn a_later_format_gets_one_message() {
    let checked = check("", &[("study.toml", "format = 2\nnovelty = true")], &[]);
    assert_faults(checked, &[("study.toml:1", "format 1 only")]);
}

#[test]
fn a_file_from_notepad_loads() {
    let manifest = format!("\u{feff}{HEAD}{CONSENT}").replace('\n', "\r\n");
    assert_faults(check("", &[("study.toml", &manifest)], &[]), &[]);
}

#[test]
fn rules_and_placeholders_must_name_what_exists_by_then() {
    let manifest = r#"[factors.tone]
design = "within"
levels.warm = { text.adjective = "warm" }
levels.cold = {}
[[steps]]
consent = "consent.md"
[[steps]]
page = "page.md"
when = "age > 30"
[[steps]]
questionnaire = "about.csv"
when = "tone = warm"
[[steps]]
each_condition = "counterbalanced"
steps = [
  { page = "inner.md", when = "tone = wram" },
  { page = "page.md", when = "hand = lefty or hand > 1 or age = old" },
]
"#;
    let files = [
        (
            "about.csv",
            "item,text,type,options,when\nage,Age,number,,hand = left\nhand,Hand,choice,left|right,",
        ),
        ("inner.md", "{{round}} {{age}}\n{{adjective}}\n{{agee}}\n{{if tone = cold}}"),
    ];
    assert_faults(
        check(manifest, &files, &[]),
        &[
            ("about.csv:2", "unknown factor or earlier item `hand`"),
            ("inner.md:2", "not set for everyone"),
            ("inner.md:3", "did you mean `age`"),
            ("inner.md:4", "has no `{{end}}`"),
            ("study.toml:11", "unknown factor or earlier item `age`"),
            ("study.toml:14", "only inside `each_condition`"),
            ("study.toml:18", "did you mean `warm`"),
            ("study.toml:19", "`age` is answered with a number"),
            ("study.toml:19", "`hand` is not a number"),
            ("study.toml:19", "did you mean `left`"),
        ],
    );
}

#[test]
fn a_manipulation_that_cannot_work_is_a_fault() {
    let manifest = format!(
        r#"agent.comments.libraries = ["lines.xml"]
[conditions]
a = {{ agent.comments.aim.competitivness = 1 }}
b = {{ agent.comments.filter.competitiveness = {{ min = 0.95 }} }}
c = {{ simulation.shift.fun = 1 }}
d = {{ agent.comments.aim.competitiveness = "high" }}
{CONSENT}{ROUND}"#
    );
    let expected = [
        ("study.toml:5", "did you mean `competitiveness`"),
        ("study.toml:6", "no comment passes"),
        ("study.toml:7", "unknown scale `fun`"),
        ("study.toml:8", "anywhere near `high`"),
    ];
    assert_faults(check(&manifest, &[], &[]), &expected);

    let no_library = format!("conditions.talk = {{ agent.comments.enabled = true }}\n{CONSENT}{ROUND}");
    assert_faults(check(&no_library, &[], &[]), &[("study.toml:3", "the agent has no comments")]);
    let round_outside = format!(
        "conditions.hard = {{ game.level = \"strong\" }}\n{CONSENT}{ROUND}[[steps]]\neach_condition = \"fixed\"\nsteps = [{{ page = \"page.md\" }}]"
    );
    assert_faults(check(&round_outside, &[], &[]), &[("study.toml:3", "no round inside `each_condition`")]);
}

#[test]
fn a_design_must_agree_with_its_steps() {
    let within = format!("factors.tone = {{ design = \"within\", levels = [\"a\", \"b\"] }}\n{CONSENT}");
    assert_faults(check(&within, &[], &[]), &[("study.toml:3", "needs a step with `each_condition`")]);
    let repeated =
        format!("{CONSENT}[[steps]]\neach_condition = \"fixed\"\nsteps = [{{ page = \"page.md\" }}]");
    assert_faults(check(&repeated, &[], &[]), &[("study.toml:6", "needs [conditions]")]);
    let unreachable = format!("[[steps]]\nend = \"page.md\"\n{CONSENT}");
    assert_faults(check(&unreachable, &[], &[]), &[("study.toml:6", "nobody reaches")]);
    let merged = format!("{CONSENT}page = \"page.md\"");
    assert_faults(check(&merged, &[], &[]), &[("study.toml:5", "put [[steps]] between")]);
}

#[test]
fn too_many_conditions_are_refused() {
    let factors: String = (0..40)
        .map(|n| format!("factors.f{n} = {{ design = \"between\", levels = [\"a\", \"b\"] }}\n"))
        .collect();
    let checked = check(&format!("{factors}{CONSENT}"), &[], &[]);
    assert!(checked.value.is_none() && checked.faults[0].message.contains("the limit is 256"));
}

#[test]
fn a_stored_study_restores_to_the_same_hash_and_set_changes_it() {
    let study = load(THREE_CONDITIONS, &[("unused.txt", "notes")], &["game.level=medium"]);
    assert!(!study.source().files.contains_key("unused.txt"));
    assert_eq!(Study::restore(study.source()).value.unwrap().hash(), study.hash());
    assert_ne!(load(THREE_CONDITIONS, &[], &[]).hash(), study.hash());
}

#[test]
fn only_lines_that_the_agent_can_say_are_recorded() {
    let texts = |overrides| {
        load(THREE_CONDITIONS, &[], overrides)
            .spoken_lines()
            .into_iter()
            .map(|line| line.text)
            .collect::<Vec<_>>()
    };
    assert_eq!(texts(&[]).len(), 5);
    assert_eq!(texts(&["agent.comments.filter.competitiveness={min=0.5}"]), ["Another."]);
    assert!(texts(&["agent.voice.en=none"]).is_empty());
}

#[test]
fn a_rule_that_no_answer_can_meet_is_a_fault() {
    for rule in ["fun_1 >= 70", "fun_1 < 1", "fun_1 = 1,2"] {
        let manifest =
            format!("{CONSENT}[[steps]]\nquestionnaire = \"rating.csv\"\n{ROUND}when = \"{rule}\"");
        assert_faults(check(&manifest, &[], &[]), &[("study.toml:9", "no answer to `fun_1`")]);
    }
}
