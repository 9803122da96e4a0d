//! A study as analysis needs it. It is stored with the data, so that analysis never parses study files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Control;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub title: String,
    /// The researcher's words for the top of the report.
    pub report_note: Option<String>,
    pub factors: Vec<FactorOutline>,
    /// What is dealt to the within-subjects conditions, with its options as `levels`.
    #[serde(default)]
    pub rotations: Vec<FactorOutline>,
    /// The rotation that switches the cues of distrust on and off, if one does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub distrust_rotation: Option<String>,
    /// Every crossing of the factors' levels, in the order in which they are written.
    pub conditions: Vec<ConditionOutline>,
    /// The parameters that the study takes from its link.
    pub link_parameters: Vec<String>,
    pub questionnaires: Vec<QuestionnaireOutline>,
    #[serde(default)]
    pub analysis: AnalysisPlan,
    /// Clauses on what each condition's settings come to. A study without conditions has one with no name.
    #[serde(default)]
    pub stimuli: BTreeMap<String, Vec<String>>,
}

/// What a study declares beforehand.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct AnalysisPlan {
    /// Scales, choices and counts of smiles.
    pub outcomes: Vec<String>,
    pub sample_size: Option<usize>,
    pub exclusions: Vec<NamedRule>,
    /// Each way to split the participants. A person is in the first group whose rule they meet.
    pub groups: Vec<(String, Vec<NamedRule>)>,
}

impl AnalysisPlan {
    /// The scale that has the items of all a questionnaire's.
    pub const OVERALL: &str = "overall";
    pub const SMILES: [&str; 2] = ["h", "h_per_min"];
    /// What a rule can test besides items and scales.
    pub const FIGURES: [&str; 7] = [
        "duration_s",
        "hidden_s",
        "audio_blocked_s",
        "lines_lost",
        "frame_rate",
        "attention_failed",
        "restarts",
    ];
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NamedRule {
    pub name: String,
    /// As it is written, and has been checked.
    pub rule: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FactorOutline {
    /// `[conditions]` is the factor named `condition`.
    pub name: String,
    pub within: bool,
    pub levels: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ConditionOutline {
    pub name: String,
    pub levels: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct QuestionnaireOutline {
    /// The `name` of the steps that show it.
    pub file: String,
    /// In the sheet's order.
    pub items: Vec<ItemOutline>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ItemOutline {
    pub id: String,
    pub text: String,
    pub control: Control,
    pub scale: Option<String>,
    pub reversed: bool,
}
