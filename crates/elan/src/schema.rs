//! The parts of the EAF format that are read or written. They are the same from version 2.3 to 3.0.

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "ANNOTATION_DOCUMENT", rename_all = "SCREAMING_SNAKE_CASE")]
pub struct Root {
    #[serde(rename = "@AUTHOR", skip_deserializing)]
    pub author: &'static str,
    #[serde(rename = "@DATE", skip_deserializing)]
    pub date: String,
    #[serde(rename = "@FORMAT", skip_deserializing)]
    pub format: &'static str,
    #[serde(rename = "@VERSION", skip_deserializing)]
    pub version: &'static str,
    #[serde(rename = "@xmlns:xsi", skip_deserializing)]
    pub namespace: &'static str,
    #[serde(rename = "@xsi:noNamespaceSchemaLocation", skip_deserializing)]
    pub schema: &'static str,
    pub header: Header,
    pub time_order: TimeOrder,
    #[serde(default)]
    pub tier: Vec<Tier>,
    #[serde(skip_deserializing)]
    pub linguistic_type: LinguisticType,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "SCREAMING_SNAKE_CASE")]
pub struct Header {
    #[serde(rename = "@TIME_UNITS")]
    pub units: Option<String>,
    pub media_descriptor: Vec<Media>,
    pub property: Vec<Property>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Media {
    #[serde(rename = "@MEDIA_URL")]
    pub url: String,
    #[serde(rename = "@MIME_TYPE")]
    pub mime_type: String,
    #[serde(rename = "@RELATIVE_MEDIA_URL", skip_serializing_if = "Option::is_none")]
    pub relative_url: Option<String>,
    #[serde(rename = "@TIME_ORIGIN")]
    pub origin: i64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Property {
    #[serde(rename = "@NAME")]
    pub name: String,
    #[serde(rename = "$text")]
    pub value: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct TimeOrder {
    #[serde(default, rename = "TIME_SLOT")]
    pub slots: Vec<Slot>,
}

#[derive(Serialize, Deserialize)]
pub struct Slot {
    #[serde(rename = "@TIME_SLOT_ID")]
    pub id: String,
    #[serde(rename = "@TIME_VALUE")]
    pub time: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Tier {
    #[serde(rename = "@TIER_ID")]
    pub name: String,
    #[serde(default, rename = "@LINGUISTIC_TYPE_REF")]
    pub kind: String,
    #[serde(rename = "@PARENT_REF", skip_serializing_if = "Option::is_none")]
    pub parent: Option<String>,
    #[serde(rename = "@PARTICIPANT", skip_serializing_if = "Option::is_none")]
    pub participant: Option<String>,
    #[serde(rename = "@ANNOTATOR", skip_serializing_if = "Option::is_none")]
    pub annotator: Option<String>,
    #[serde(default, rename = "ANNOTATION")]
    pub annotations: Vec<Annotation>,
}

/// It holds one of the two.
#[derive(Serialize, Deserialize)]
pub struct Annotation {
    #[serde(rename = "ALIGNABLE_ANNOTATION")]
    pub aligned: Option<Aligned>,
    #[serde(rename = "REF_ANNOTATION", skip_serializing)]
    pub referring: Option<Referring>,
}

#[derive(Serialize, Deserialize)]
pub struct Aligned {
    #[serde(rename = "@ANNOTATION_ID")]
    pub id: String,
    #[serde(rename = "@TIME_SLOT_REF1")]
    pub start: String,
    #[serde(rename = "@TIME_SLOT_REF2")]
    pub end: String,
    #[serde(default, rename = "ANNOTATION_VALUE")]
    pub value: String,
}

#[derive(Deserialize)]
pub struct Referring {
    #[serde(rename = "@ANNOTATION_ID")]
    pub id: String,
    #[serde(rename = "@ANNOTATION_REF")]
    pub parent: String,
    #[serde(rename = "@PREVIOUS_ANNOTATION")]
    pub previous: Option<String>,
    #[serde(default, rename = "ANNOTATION_VALUE")]
    pub value: String,
}

#[derive(Default, Serialize)]
pub struct LinguisticType {
    #[serde(rename = "@LINGUISTIC_TYPE_ID")]
    pub id: &'static str,
    #[serde(rename = "@TIME_ALIGNABLE")]
    pub is_alignable: bool,
}
