//! From a `.eaf` file to annotations that all have times.

use std::collections::BTreeMap;

use itertools::Itertools;
use quick_xml::de::Deserializer;
use serde::Deserialize;

use crate::schema::{self, Referring, Root};
use crate::slots::{Slots, share};
use crate::{Annotation, Document, Error, Media, Tier};

pub fn eaf(bytes: &[u8]) -> Result<Document, Error> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(Error::new("this is not UTF-8 text; open the file in ELAN and save it again"));
    }
    let mut reader = Deserializer::from_str(&text);
    let root = Root::deserialize(&mut reader).map_err(|error| {
        let at = reader.get_ref().get_ref().buffer_position() as usize;
        Error::at(line_at(&text, at), format!("this is not a whole ELAN file: {error}"))
    })?;
    if let Some(units) = root.header.units.as_ref().filter(|units| *units != "milliseconds") {
        return Err(Error::new(format!("its times are in {units}, and only milliseconds can be read")));
    }
    let tiers = tiers(&root)
        .map_err(|(mark, cause)| Error { line: text.find(&mark).map(|at| line_at(&text, at)), cause })?;
    let media = |schema::Media { url, mime_type, relative_url, origin }| Media {
        url,
        relative_url,
        mime_type,
        origin,
    };
    Ok(Document {
        media: root.header.media_descriptor.into_iter().map(media).collect(),
        properties: root.header.property.into_iter().map(|it| (it.name, it.value.trim().into())).collect(),
        tiers,
    })
}

fn line_at(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|byte| *byte == b'\n').count()
}

/// The text by which to find its place, and its cause.
type Flaw = (String, String);
/// A tier's annotations, by their ids.
type Timed<'d> = BTreeMap<&'d str, Annotation>;

fn flaw(id: &str, cause: &str) -> Flaw {
    (format!("ANNOTATION_ID=\"{id}\""), format!("the annotation `{id}` {cause}"))
}

fn tiers(root: &Root) -> Result<Vec<Tier>, Flaw> {
    let of_tier = |name: &str, cause| (format!("TIER_ID=\"{name}\""), format!("the tier `{name}` {cause}"));
    if let Some(name) = root.tier.iter().map(|tier| &tier.name).duplicates().next() {
        return Err(of_tier(name, "is there twice"));
    }
    let mut children = root.tier.iter().into_group_map_by(|tier| tier.parent.as_deref());
    let (mut slots, mut timed) = (Slots::new(&root.time_order.slots), BTreeMap::<&str, Timed>::new());
    let mut ready = children.remove(&None).unwrap_or_default();
    while let Some(tier) = ready.pop() {
        let own = annotations(tier, tier.parent.as_deref().map(|parent| &timed[parent]), &mut slots)?;
        timed.insert(&tier.name, own);
        ready.extend(children.remove(&Some(&tier.name)).unwrap_or_default());
    }
    let named = |name: &Option<String>| name.clone().filter(|name| !name.is_empty());
    let finished = root.tier.iter().map(|tier| {
        let own = timed
            .remove(&*tier.name)
            .ok_or_else(|| of_tier(&tier.name, "has a parent tier that is missing"))?;
        Ok(Tier {
            name: tier.name.clone(),
            parent: tier.parent.clone(),
            participant: named(&tier.participant),
            annotator: named(&tier.annotator),
            annotations: own.into_values().sorted().collect(),
        })
    });
    finished.collect()
}

fn annotations<'d>(
    tier: &'d schema::Tier,
    parents: Option<&Timed>,
    slots: &mut Slots,
) -> Result<Timed<'d>, Flaw> {
    let mut timed = Timed::new();
    let mut add = |id: &'d str, annotation| match timed.insert(id, annotation) {
        Some(_) => Err(flaw(id, "is there twice")),
        None => Ok(()),
    };
    let aligned = tier.annotations.iter().flat_map(|it| &it.aligned).collect_vec();
    slots.space(&aligned);
    for own in aligned {
        let times = slots.time(&own.start).zip(slots.time(&own.end));
        let (start, end) = times.ok_or_else(|| flaw(&own.id, "refers to a time slot that is missing"))?;
        let is_estimated = start.1 || end.1;
        if end.0 < start.0 && !is_estimated {
            return Err(flaw(&own.id, "ends before it begins"));
        }
        add(
            &own.id,
            Annotation {
                start: start.0,
                end: end.0.max(start.0),
                value: own.value.trim().into(),
                is_estimated,
            },
        )?;
    }
    let referring =
        tier.annotations.iter().flat_map(|it| &it.referring).sorted_by_key(|it| &it.parent).collect_vec();
    for siblings in referring.chunk_by(|a, b| a.parent == b.parent) {
        let parent = parents.and_then(|parents| parents.get(&*siblings[0].parent));
        let parent = parent
            .ok_or_else(|| flaw(&siblings[0].id, "refers to an annotation that its parent tier lacks"))?;
        let at = |index| share((parent.start, parent.end), index, siblings.len());
        let is_estimated = parent.is_estimated || siblings.len() > 1;
        for (index, own) in in_order(siblings).into_iter().enumerate() {
            add(
                &own.id,
                Annotation {
                    start: at(index),
                    end: at(index + 1),
                    value: own.value.trim().into(),
                    is_estimated,
                },
            )?;
        }
    }
    Ok(timed)
}

/// By what each names as its previous one or, where that makes no chain of all, as written.
fn in_order<'d>(siblings: &[&'d Referring]) -> Vec<&'d Referring> {
    let mut following: BTreeMap<_, _> = siblings.iter().map(|&it| (it.previous.as_deref(), it)).collect();
    let chain = std::iter::successors(following.remove(&None), |last| following.remove(&Some(&*last.id)))
        .collect_vec();
    if chain.len() == siblings.len() { chain } else { siblings.into() }
}
