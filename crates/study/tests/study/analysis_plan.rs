//! What a study declares under `[analysis]`.

use crate::harness::*;

const STEPS: &str = "[[steps]]\nconsent = \"consent.md\"\n[[steps]]\nquestionnaire = \"q.csv\"\n";
const SHEET: [(&str, &str); 1] =
    [("q.csv", "item,text,type,scale,options\nx,Fun?,,Fun,\nage,Age?,number,,\npet,Pet?,choice,,Cat | Dog")];

#[test]
fn a_plan_keeps_its_order_and_names_scales_as_the_sheet_does() {
    let plan = "[analysis]\noutcomes = \"fun\"\nsample_size = 40\nexclude.rushed = \"duration_s < 60\"\n\
                exclude.cat = \"pet = cat\"\ngroups.age = { young = \"age < 60\", old = \"age >= 60\" }\n";
    let plan = load(&format!("{plan}{STEPS}"), &SHEET, &[]).outline().analysis;
    assert_eq!((plan.outcomes, plan.sample_size), (vec!["Fun".into()], Some(40)));
    let rules = plan.exclusions.iter().chain(&plan.groups[0].1);
    assert_eq!(rules.map(|rule| rule.name.as_str()).collect::<Vec<_>>(), ["rushed", "cat", "young", "old"]);
}

#[test]
fn a_rule_that_could_never_be_met_is_refused() {
    for (line, cause) in [
        ("outcomes = [\"fnu\"]", "`fnu`"),
        ("outcomes = [\"h\"]", "`h`"),
        ("sample_size = 2.5", "how many participants"),
        ("exclude.a = \"aeg < 18\"", "`aeg`"),
        ("exclude.a = \"pet = dgo\"", "option of `pet`"),
        ("exclude.a = \"pet > 1\"", "is no number"),
        ("groups.age.old = \"age = old\"", "`old` is none"),
    ] {
        assert_faults(
            check(&format!("[analysis]\n{line}\n{STEPS}"), &SHEET, &[]),
            &[("study.toml:4", cause)],
        );
    }
}
