use std::fs;
use std::path::Path;

use itertools::Itertools;
use serde_json::json;
use tablemate_analysis::{Placement, export_elan, import_elan};
use tablemate_elan::{Annotation, Document, Media, Tier};
use tablemate_study::Seat;

use crate::export_recordings::{recorded, upload};
use crate::logs::{Data, Log, outline, table};
use crate::scene_logs::behaved;

/// Takes of 4 s: sound from 1 s and video from 1.3 s, and after a reload, video from 20 s.
async fn recorded_session() -> Data {
    let takes = [
        ("a", "microphone", "audio", 1000),
        ("b", "camera", "video", 1300),
        ("c", "camera", "video", 20_000),
    ];
    let begin = |log: Log, (take, device, kind, at): &(&str, &str, &str, u64)| {
        log.event(json!({
            "type": "recording_started", "seat": 0, "take": take, "device": format!("{device}_recording"),
            "media_type": format!("{kind}/webm;codecs=vp8"), "at": at,
        }))
    };
    let moved =
        json!({ "type": "move_played", "ply": 1, "seat": 0, "player": "participant", "notation": "11-15" });
    let log = takes.iter().fold(Log::new().round_of("checkers", &[("mood", "secret")], Some(1)), begin);
    let log = log.at(1000).said("agent", "<Hello> & welcome", 2000).event(behaved(
        "face",
        "smile",
        1500,
        Some(9000),
    ));
    let log =
        log.at(3000).event(moved).faces(2000, "SSnS").at(21_000).said("participant", "Hm", 21_000).at(30_000);
    let data = Data::new().await;
    data.add(&outline(&[("mood", true, &["secret"])], &[]), log.end("complete")).await;
    data.add(&outline(&[], &[]), Log::new().round().at(5000)).await;
    let session = &data.store.sessions().await.unwrap()[0];
    for (name, ..) in takes {
        upload(&data.store.take_files(session, Seat(0), name).unwrap(), &recorded(), |_| true);
    }
    data
}

fn read(path: &Path) -> Document {
    Document::read("a.eaf", &fs::read(path).unwrap()).unwrap()
}

fn coded(media: &[Media]) -> Document {
    let annotations =
        vec![Annotation { start: 1800, end: 2000, value: "=laugh".into(), is_estimated: false }];
    let tiers = vec![Tier { name: "code".into(), annotations, ..Tier::default() }];
    Document { media: media.into(), tiers, ..Document::default() }
}

#[tokio::test]
async fn each_stretch_of_recordings_gets_a_file_in_its_own_time() {
    let data = recorded_session().await;
    let out = data.folder.path().join("my elan");
    let files = export_elan(&data.store, &["s1".into()], &out).await.unwrap();
    assert_eq!(files, ["s1.eaf", "s1-at1300.eaf", "s1-at20000.eaf"].map(|name| out.join(name)));
    assert!(!fs::read_to_string(&files[0]).unwrap().contains("secret"));

    let part = read(&files[1]);
    let linked = part.media.iter().map(|it| (&*it.mime_type, it.origin)).collect_vec();
    assert_eq!(linked, [("video/webm", 0), ("audio/webm", 300)]);
    assert!(
        part.media
            .iter()
            .all(|it| it.url.contains("my%20elan") && out.join(it.relative_url.as_ref().unwrap()).exists())
    );
    let marks = part.tiers.iter().flat_map(|tier| {
        tier.annotations.iter().map(|it| format!("{}: {}-{} {}", tier.name, it.start, it.end, it.value))
    });
    assert_eq!(
        marks.collect_vec(),
        [
            "steps: 0-4000 checkers",
            "agent face: 200-4000 smile",
            "agent speech: 0-700 <Hello> & welcome",
            "participant game events: 1700-2200 11-15",
            "participant smile: 700-1700 smile",
            "participant smile: 2200-2700 smile",
        ]
    );
    let again = export_elan(&data.store, &[], &out).await.unwrap_err().to_string();
    assert!(again.contains("s1.eaf exists") && !out.join("s2.eaf").exists(), "{again}");
}

#[tokio::test]
async fn a_file_is_aligned_by_its_recording_its_properties_or_its_name() {
    let (data, nothing) = (recorded_session().await, Placement::default());
    let out = data.folder.path().join("elan");
    let mut ours = read(&export_elan(&data.store, &[], &out).await.unwrap()[1]);
    ours.tiers.extend(coded(&[]).tiers);
    let converted =
        Media { url: "file:///C:/x/step1-seat0-microphone-a.wav".into(), origin: 300, ..Media::default() };
    for (name, document) in [
        ("renamed.eaf", Document { media: Vec::new(), ..ours }),
        ("new.eaf", coded(&[converted])),
        ("coded/kim_s1-at1300 final.txt", coded(&[])),
    ] {
        let imported = import_elan(&data.store, &[(name.into(), document)], &nothing, &out).await.unwrap();
        assert_eq!((imported[0].zero, imported[0].outside), (1300, 0));
        let rows = table(&out, "annotations", "from_log,session,condition,t_ms,end_ms,value,ply,agent_line");
        let own = rows.iter().filter(|row| row.starts_with("false")).collect_vec();
        assert_eq!(own, ["false,s1,secret,3100,3300,'=laugh,1,<Hello> & welcome"]);
    }

    let unknown = [("s11.txt".into(), coded(&[]))];
    let mut placement = Placement { session: Some("s2".into()), zero: None };
    for placement in [&nothing, &placement] {
        let refusal = import_elan(&data.store, &unknown, placement, &out).await.err().unwrap().to_string();
        assert!(refusal.starts_with("s11.txt: cannot tell which session"), "{refusal}");
    }
    placement.zero = Some(-2000);
    assert_eq!(import_elan(&data.store, &unknown, &placement, &out).await.unwrap()[0].outside, 1);
    assert_eq!(table(&out, "annotations", "session,t_ms"), ["s2,-200"]);
}
