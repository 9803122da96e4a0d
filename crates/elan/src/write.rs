//! EAF 3.0.

use itertools::Itertools;
use quick_xml::se::Serializer;
use serde::Serialize;

use crate::schema::{self, Aligned, Header, LinguisticType, Property, Root, Slot, TimeOrder};
use crate::{Annotation, Document, Media, Tier};

const KIND: &str = "default-lt";

impl Document {
    /// `date` is in ISO 8601. Every tier is written as an independent one. ELAN allows no overlap within a tier, so what
    /// overlaps goes on further tiers, such as `speech (2)`.
    pub fn to_eaf(&self, date: &str) -> String {
        let lanes =
            self.tiers.iter().flat_map(|tier| lanes(tier).into_iter().zip(1..).map(move |lane| (tier, lane)));
        let lanes = lanes.collect_vec();
        let times =
            lanes.iter().flat_map(|(_, (lane, _))| lane).flat_map(|it| [it.start, it.end]).collect_vec();
        // Slots come in the order of time, and none is shared, or moving one annotation would move another.
        let order = (0..times.len()).sorted_by_key(|&index| times[index]).collect_vec();
        let ranks = (1..=times.len()).sorted_by_key(|&rank| order[rank - 1]).collect_vec();
        let mut count = 0;
        let mut written = |it: &Annotation| {
            let [start, end] = [0, 1].map(|side| format!("ts{}", ranks[2 * count + side]));
            count += 1;
            let aligned = Aligned { id: format!("a{count}"), start, end, value: allowed(&it.value) };
            schema::Annotation { aligned: Some(aligned), referring: None }
        };
        let tiers = lanes.into_iter().map(|(tier, (lane, number))| schema::Tier {
            name: allowed(&if number == 1 { tier.name.clone() } else { format!("{} ({number})", tier.name) }),
            kind: KIND.into(),
            parent: None,
            participant: tier.participant.as_deref().map(allowed),
            annotator: tier.annotator.as_deref().map(allowed),
            annotations: lane.into_iter().map(&mut written).collect(),
        });
        let slot =
            |(&index, rank): (&usize, usize)| Slot { id: format!("ts{rank}"), time: Some(times[index]) };
        let root = Root {
            author: "",
            date: date.into(),
            format: "3.0",
            version: "3.0",
            namespace: "http://www.w3.org/2001/XMLSchema-instance",
            schema: "http://www.mpi.nl/tools/elan/EAFv3.0.xsd",
            header: self.header(),
            time_order: TimeOrder { slots: order.iter().zip(1..).map(slot).collect() },
            tier: tiers.collect(),
            linguistic_type: LinguisticType { id: KIND, is_alignable: true },
        };
        let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        let mut serializer = Serializer::new(&mut text);
        serializer.indent(' ', 2);
        root.serialize(serializer).expect("the schema has only valid names");
        text + "\n"
    }

    fn header(&self) -> Header {
        let media = |Media { url, relative_url, mime_type, origin }| schema::Media {
            url,
            mime_type,
            relative_url,
            origin,
        };
        let last = ("lastUsedAnnotationId".into(), self.count_annotations().to_string());
        let mut properties = self.properties.clone();
        properties.extend([last]);
        Header {
            units: Some("milliseconds".into()),
            media_descriptor: self.media.iter().cloned().map(media).collect(),
            property: properties
                .into_iter()
                .map(|(name, value)| Property { name, value: allowed(&value) })
                .collect(),
        }
    }
}

fn lanes(tier: &Tier) -> Vec<Vec<&Annotation>> {
    let mut lanes = vec![Vec::<&Annotation>::new()];
    for annotation in tier.annotations.iter().sorted() {
        match lanes.iter_mut().find(|lane| lane.last().is_none_or(|last| last.end <= annotation.start)) {
            Some(lane) => lane.push(annotation),
            None => lanes.push(vec![annotation]),
        }
    }
    lanes
}

/// XML has no way to write most control characters.
fn allowed(text: &str) -> String {
    text.replace(|sign: char| sign.is_control() || matches!(sign, '\u{fffe}' | '\u{ffff}'), " ")
}
