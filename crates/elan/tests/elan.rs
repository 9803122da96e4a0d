use tablemate_elan::{Annotation, Document, Media, Tier};

/// Words that divide a sentence at slots without times, listed before their parent, and parts that divide a word.
const DIVIDED: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT VERSION="2.3">
<HEADER TIME_UNITS="milliseconds"><MEDIA_DESCRIPTOR MEDIA_URL="file:///a.wav" TIME_ORIGIN="40"/></HEADER>
<TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="t1" TIME_VALUE="100"/><TIME_SLOT TIME_SLOT_ID="t2"/><TIME_SLOT TIME_SLOT_ID="x" TIME_VALUE="120"/>
<TIME_SLOT TIME_SLOT_ID="t3"/><TIME_SLOT TIME_SLOT_ID="t4" TIME_VALUE="700"/>
</TIME_ORDER>
<TIER TIER_ID="parts" PARENT_REF="words">
<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="p2" ANNOTATION_REF="w2" PREVIOUS_ANNOTATION="p1"><ANNOTATION_VALUE>s</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION>
<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="p1" ANNOTATION_REF="w2"><ANNOTATION_VALUE>fall</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION>
</TIER>
<TIER TIER_ID="words" PARENT_REF="said">
<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="w1" TIME_SLOT_REF1="t1" TIME_SLOT_REF2="t2"><ANNOTATION_VALUE>밤</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>
<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="w2" TIME_SLOT_REF1="t2" TIME_SLOT_REF2="t3"><ANNOTATION_VALUE>falls</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>
<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="w3" TIME_SLOT_REF1="t3" TIME_SLOT_REF2="t4"><ANNOTATION_VALUE/></ALIGNABLE_ANNOTATION></ANNOTATION>
</TIER>
<TIER TIER_ID="said" ANNOTATOR="first coder">
<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="s" TIME_SLOT_REF1="t1" TIME_SLOT_REF2="t4"><ANNOTATION_VALUE>a &amp; b</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>
</TIER>
<TIER TIER_ID="topic" PARENT_REF="said">
<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="c" ANNOTATION_REF="s"><ANNOTATION_VALUE>night</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION>
</TIER>
<LOCALE LANGUAGE_CODE="en"/>
</ANNOTATION_DOCUMENT>"#;

fn listed(document: &Document) -> Vec<String> {
    let own = |tier: &Tier| {
        let line = |it: &Annotation| {
            format!(
                "{} {}-{}{} {}",
                tier.name,
                it.start,
                it.end,
                if it.is_estimated { "?" } else { "" },
                it.value
            )
        };
        tier.annotations.iter().map(line).collect::<Vec<_>>()
    };
    document.tiers.iter().flat_map(own).collect()
}

#[test]
fn references_and_slots_without_times_get_their_share() {
    let document = Document::read("a.EAF", DIVIDED.as_bytes()).unwrap();
    assert_eq!(
        listed(&document),
        [
            "parts 300-400? fall",
            "parts 400-500? s",
            "words 100-300? 밤",
            "words 300-500? falls",
            "words 500-700? ",
            "said 100-700 a & b",
            "topic 100-700 night",
        ]
    );
    assert_eq!((document.media[0].origin, document.tiers[2].annotator.as_deref()), (40, Some("first coder")));
    let from_windows = format!("\u{feff}{}", DIVIDED.replace('\n', "\r\n"));
    let wide: Vec<u8> = from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Document::read("a.eaf", &wide), Ok(document));
}

#[test]
fn a_damaged_file_is_refused_with_its_line() {
    for (from, to, expected) in [
        (
            "ANNOTATION_REF=\"s\"",
            "ANNOTATION_REF=\"c\"",
            "line 21: the annotation `c` refers to an annotation",
        ),
        ("\"t3\"/>", "\"t9\"/>", "line 14: the annotation `w2` refers to a time slot"),
        ("\"700\"", "\"7\"", "line 18: the annotation `s` ends before"),
        ("\"w3\"", "\"w1\"", "`w1` is there twice"),
        ("ANNOTATOR=\"first coder\"", "PARENT_REF=\"parts\"", "line 8: the tier `parts` has a parent"),
        ("milliseconds", "PAL-frames", "only milliseconds"),
        ("</ANNOTATION_DOCUMENT>", "", "not a whole ELAN file"),
        ("<LOCALE", &"<A>".repeat(100_000), "not a whole ELAN file"),
        (DIVIDED, "<comments/>", "not a whole ELAN file"),
    ] {
        let said = Document::read("a.eaf", DIVIDED.replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn what_is_written_reads_back_without_overlap() {
    let at = |start, end, value: &str| Annotation { start, end, value: value.into(), is_estimated: false };
    let annotations = vec![at(50, 90, "</TIER> & \"so\"\u{7}on"), at(0, 60, "first"), at(60, 70, "=1")];
    let document = Document {
        media: vec![Media { url: "file:///a&b.webm".into(), origin: 12, ..Media::default() }],
        tiers: vec![
            Tier { name: "say".into(), annotations, ..Tier::default() },
            Tier { name: "none".into(), ..Tier::default() },
        ],
        ..Document::default()
    };
    let read = Document::read("a.eaf", document.to_eaf("2026-01-01T00:00:00Z").as_bytes()).unwrap();
    assert_eq!(listed(&read), ["say 0-60 first", "say 60-70 =1", "say (2) 50-90 </TIER> & \"so\" on"]);
    assert_eq!(
        (read.tiers.len(), &read.media, &*read.properties["lastUsedAnnotationId"]),
        (3, &document.media, "3")
    );
}

#[test]
fn every_layout_of_tab_delimited_text_gives_the_same_annotations() {
    for text in [
        "code\t\t00:00:01.500\t1.5\t00:01:02.000\t62.0\t00:01:00.500\t60.5\t3\ncode\t\t00:01:10.000\t70.0\t00:01:10.250\t70.25\t00:00:00.250\t0.25\t90000\n",
        "code\t1500\t62000\t3\ncode\t70000\t70250\t90000",
        "code\t7\t1500\t62000\t60500\t3\ta.eaf\ncode\t7\t70000\t70250\t250\t90000\ta.eaf",
        "code\t00:00:01:12\t1500\t00:01:02:00\t62000\t3\ncode\t00:01:10:00\t70000\t00:01:10:06\t70250\t90000",
        "\u{feff}Pilot\r\n\r\ncode;A;70;70,25;90000\r\ncode;A;1,5;62;3\r\n",
        "\"#file:///a.mp4 -- offset: 120, duration: 00:02:00.000 / 120.000 / 120000\"\n\n\
         Temps de départ - ss.msec\ttemps de fin - ss.msec\tDurée - ss.msec\tcode\tidle\tFile\n\
         1.5\t62\t60.5\t3\t\ta.eaf\n70\t70.25\t0.25\t90000\t\ta.eaf",
    ] {
        let document = Document::read("a.txt", text.as_bytes()).unwrap();
        assert_eq!(listed(&document), ["code 1500-62000 3", "code 70000-70250 90000"], "{text}");
        assert_eq!(document.media.first().map(|it| it.origin), text.contains('#').then_some(120));
    }
}

#[test]
fn text_without_usable_times_names_the_cause() {
    for (text, expected) in [
        ("Nothing yet", "no annotations"),
        ("code\t00:00:01:12\t00:01:02:00\tx", "export the begin and end times"),
        ("Begin Time - msec\tDuration - msec\tcode\n10\t500\tx", "export the begin and end times"),
        ("code\t10\t20\tx\ncode\t3o\t40\ty\ncode\t50\t60\tz", "line 2: `3o` is not a time"),
        (
            "End Time - msec\tBegin Time - msec\tcode\n20\t10\tx\n#DIV/0!\t30\ty",
            "line 3: `#DIV/0!` is not a time",
        ),
        ("code\t10\t20\tx\ncode\t50\t40\ty", "line 2: this ends before"),
    ] {
        let said = Document::read("a.txt", text.as_bytes()).unwrap_err().to_string();
        assert!(said.contains(expected), "{said}");
    }
}
