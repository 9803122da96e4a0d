//! `stats` and `power`. The expected values are scipy's.

use std::fs;

use serde_json::Value;

use crate::harness::Lab;

const WIDE: &str = "id,group,a,b\n1,x,5,4\n2,x,6,4\n3,x,4,4\n4,x,7,5\n5,y,3,2\n6,y,5,6\n7,y,6,3\n8,y,2,3\n9,y,4,1\n10,y,5,5\n11,y,3,4\n";

fn lab_with(table: &str) -> Lab {
    let lab = Lab::new();
    fs::write(lab.path("t.csv"), table).unwrap();
    lab
}

#[track_caller]
fn assert_close(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-6, "{found} is not {expected}");
}

#[test]
fn a_table_gives_one_result_however_it_was_saved() {
    let halved = WIDE.replace(',', ";").replace('\n', ",5\r\n").replacen(",5", "", 1);
    let shifted = lab_with(&halved.replace(';', "\t").replace(',', ".")).ask("stats paired t.csv");
    assert_eq!(
        lab_with(&format!("\u{feff}Pilot, May;;;\n\n{halved};;;\n")).ask("stats paired t.csv"),
        shifted
    );

    let (header, rows) = WIDE.split_once('\n').unwrap();
    let qualtrics =
        format!("{header}\nWho,Group,Was A fun?,Was B fun?\n\"{{\"\"ImportId\"\":\"\"1\"\"}}\",,,\n{rows}");
    for (table, dropped) in [(WIDE.into(), 0), (format!("{WIDE}12,y,NA,3\n13,y,2,\n"), 2), (qualtrics, 0)] {
        let found = lab_with(&table).ask("stats paired t.csv");
        assert_close(&found["t"], 1.765045216);
        assert_eq!((&found["n"], &found["dropped"]), (&11.into(), &dropped.into()));
    }
}

#[test]
fn long_tables_and_groups() {
    let rows = WIDE.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>());
    let long: String =
        rows.map(|it| format!("{0},B,fun,{2}\n{0},a,fun,{1}\n{0},a,ease,1\n", it[0], it[2], it[3])).collect();
    let (lab, command) = (
        lab_with(&format!("who,condition,scale,score\n{long}")),
        "t.csv --id who --within condition --value score",
    );
    assert_close(&lab.ask(&format!("stats paired {command} --where scale=fun"))["p"], 0.1080169);
    assert!(
        lab.refusal(&format!("stats anova {command}")).contains("line 4: `1` has another score in line 3")
    );

    let lab = lab_with(WIDE);
    assert_close(&lab.ask("stats welch t.csv --by group --columns A")["t"], 1.789801618);
    assert!(lab.run("stats paired t.csv --columns b,a").starts_with("b − a: t(10) = −1.77, p = .108"));
    assert_eq!(lab.ask("stats anova t.csv --by group")["effects"][2]["effect"], "columns × group");
}

#[test]
fn a_table_that_cannot_be_tested_names_the_cause() {
    for (table, test, cause) in [
        (WIDE.replace("3,x,4", "3,x,4o"), "paired", "line 4: `a`"),
        (format!("{WIDE}Mean,,4.5,3.7\n"), "paired", "line 13: the row `Mean` seems to sum up"),
        (WIDE.into(), "paired --columns a,c", "no column `c`"),
        ("1,2\n3,4\n5,7".into(), "paired", "put a row with the columns' names"),
        ("a;b\n1,5;1.250\n2;3".into(), "paired", "could mean 1250 or 1,250"),
        ("a,b,c\n1,2,3\n2,4,4".into(), "paired", "choose two with --columns"),
        ("a,b\n1,2\n3,4".into(), "paired", "every participant's difference is the same"),
    ] {
        let said = lab_with(&table).refusal(&format!("stats {test} t.csv"));
        assert!(said.contains("t.csv") && said.contains(cause), "{said}");
    }
}

#[test]
fn power_follows_the_studys_design() {
    let lab = Lab::with("trust");
    assert!(lab.refusal("power study --effect 0.5").contains("one of: warmth, competence"));
    // Two visits at each level halve the variance of a difference, so d of 0.5 is dz of 0.71, which needs 18.
    let found = lab.ask("power study --effect 0,5 --factor Warmth --attrition 0.5 --runs 2000");
    let participants = found["participants"].as_u64().unwrap();
    assert!((17..=19).contains(&participants) && found["recruit"] == 2 * participants, "{found}");
}
