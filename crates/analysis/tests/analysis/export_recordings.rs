//! The takes here have a recorder's structure and frames of filler. The browser's tests play real ones.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use mkv_element::io::blocking_impl::{ReadFrom, WriteTo};
use mkv_element::prelude::*;
use serde_json::{Value, from_slice, json};
use tablemate_store::{ChunkLabel, TakeFiles};
use tablemate_study::{Millis, Seat, content_hash};

use crate::logs::{Data, Log, outline, table};

const UNKNOWN_SIZE: [u8; 8] = [1, 255, 255, 255, 255, 255, 255, 255];
const FRAMES: u64 = 40;
const STATE: &str = "t_ms,end_ms,chunk_missing,finished";

fn encoded(element: &impl WriteTo) -> Vec<u8> {
    let mut bytes = Vec::new();
    element.write_to(&mut bytes).unwrap();
    bytes
}

/// Ten frames a second and a cluster each second. Block sizes cross 127, which is written like an unknown one.
pub fn recorded() -> Vec<u8> {
    let ebml = Ebml { doc_type: Some(DocType("webm".into())), ..Ebml::default() };
    let track =
        TrackEntry { track_number: TrackNumber(1), track_type: TrackType(1), ..TrackEntry::default() };
    let tracks = Tracks { track_entry: vec![track], ..Tracks::default() };
    let mut parts = vec![
        encoded(&ebml),
        encoded(&Segment::ID),
        UNKNOWN_SIZE.into(),
        encoded(&Info::default()),
        encoded(&tracks),
    ];
    for frame in 0..FRAMES {
        if frame % 10 == 0 {
            parts.extend([encoded(&Cluster::ID), UNKNOWN_SIZE.into(), encoded(&Timestamp(100 * frame))]);
        }
        let [high, low] = (100 * (frame % 10) as i16).to_be_bytes();
        let header = vec![0x81, high, low, if frame % 20 == 0 { 0x80 } else { 0 }];
        parts.push(encoded(&SimpleBlock([header, vec![7; 100 + frame as usize]].concat().into())));
    }
    parts.concat()
}

async fn with_takes(names: &[&str]) -> (Data, Vec<TakeFiles>) {
    let begin = |log: Log, take| {
        log.event(json!({
            "type": "recording_started", "seat": 0, "take": take, "device": "camera_recording",
            "media_type": "video/webm;codecs=vp8", "at": 1000,
        }))
    };
    let data = Data::new().await;
    data.add(&outline(&[], &[]), names.iter().fold(Log::new().round(), begin)).await;
    let session = &data.store.sessions().await.unwrap()[0];
    let files = names.iter().filter_map(|name| data.store.take_files(session, Seat(0), name)).collect();
    (data, files)
}

/// In chunks of 700 bytes and an empty last one, of which only those that `arrives` picks are kept.
pub fn upload(files: &TakeFiles, bytes: &[u8], arrives: impl Fn(u32) -> bool) {
    for (chunk, number) in bytes.chunks(700).chain([&[][..]]).zip(0..).filter(|(_, number)| arrives(*number))
    {
        files.keep(ChunkLabel { number, elapsed_ms: Millis::ZERO, last: chunk.is_empty() }, chunk).unwrap();
    }
}

async fn exported(bytes: &[u8], arrives: impl Fn(u32) -> bool) -> (PathBuf, Data) {
    let (data, files) = with_takes(&["a"]).await;
    upload(&files[0], bytes, arrives);
    (data.export().await, data)
}

fn file(out: &Path, column: &str) -> Vec<u8> {
    fs::read(out.join(&table(out, "recordings", column)[0])).unwrap()
}

/// The times of the frames, once every size and position in the file has been found to be right.
fn frame_times(mut webm: &[u8]) -> Vec<i64> {
    Ebml::read_from(&mut webm).unwrap();
    let segment = Segment::read_from(&mut &*webm).unwrap();
    assert_eq!(*Header::read_from(&mut webm).unwrap().size, webm.len() as u64);
    for seek in &segment.seek_head[0].seek {
        assert!(webm[*seek.seek_position as usize..].starts_with(&seek.seek_id));
    }
    for cue in &segment.cues.unwrap().cue_point {
        let position = *cue.cue_track_positions[0].cue_cluster_position as usize;
        let cluster = Cluster::read_from(&mut &webm[position..]).unwrap();
        assert!(
            cluster
                .frames()
                .flatten()
                .any(|frame| frame.is_keyframe && frame.timestamp == *cue.cue_time as i64)
        );
    }
    assert!(segment.info.duration.is_some());
    segment.cluster.iter().flat_map(Cluster::frames).map(|frame| frame.unwrap().timestamp).collect()
}

#[tokio::test]
async fn a_take_gets_a_duration_cues_and_a_place_in_the_codebook() {
    let (out, data) = exported(&recorded(), |_| true).await;
    assert_eq!(table(&out, "recordings", STATE), ["1000,5000,false,true"]);
    assert_eq!(
        table(&out, "recordings", "file,problem,raw_file"),
        ["recordings/s1/step1-seat0-camera-a.webm,,"]
    );
    let webm = file(&out, "file");
    assert_eq!(frame_times(&webm), (0..4000).step_by(100).collect_vec());
    let package: Value = from_slice(&fs::read(out.join("datapackage.json")).unwrap()).unwrap();
    let entry = package["resources"].as_array().unwrap().last().unwrap();
    assert_eq!(entry["hash"], format!("sha256:{}", content_hash(&webm)));

    fs::write(out.join("recordings/s1/notes.txt"), "mine").unwrap();
    assert_eq!(file(&data.export().await, "file"), webm);
    assert_eq!(fs::read_dir(out.join("recordings/s1")).unwrap().count(), 2);
}

#[tokio::test]
async fn a_take_that_a_reload_cut_off_plays_to_its_last_whole_frame() {
    let (out, _data) = exported(&recorded(), |number| number < 4).await;
    let times = frame_times(&file(&out, "file"));
    assert!(times.len() > 15 && times.iter().copied().eq((0..).step_by(100).take(times.len())));
    assert_eq!(table(&out, "recordings", STATE), [format!("1000,{},false,false", 1000 + 100 * times.len())]);
    assert_eq!(table(&out, "recordings", "problem,raw_file"), [","]);
}

#[tokio::test]
async fn what_follows_a_missing_chunk_keeps_its_time_and_no_byte_is_lost() {
    let bytes = recorded();
    let (out, _data) = exported(&bytes, |number| number != 2).await;
    let times = frame_times(&file(&out, "file"));
    assert!(times.starts_with(&[0, 100]) && !times.contains(&1500));
    assert!(times.ends_with(&(2000..4000).step_by(100).collect_vec()));
    assert_eq!(table(&out, "recordings", STATE), ["1000,5000,true,true"]);
    assert_eq!(file(&out, "raw_file"), [&bytes[..1400], &bytes[2100..]].concat());
}

#[tokio::test]
async fn a_take_that_cannot_be_played_says_why() {
    let (data, files) = with_takes(&["empty", "headless", "junk", "erased", "junk", "../x", "brief"]).await;
    upload(&files[1], &recorded(), |number| number > 0);
    upload(&files[2], b"no video", |_| true);
    upload(&files[3], &recorded(), |_| true);
    upload(&files[5], b"", |_| true);
    fs::remove_file(files[3].media()).unwrap();
    let out = data.export().await;
    let causes = [
        "Nothing was",
        "Its first chunk",
        "It cannot be read",
        "Cannot read",
        "Its name",
        "Its name",
        "It is empty",
    ];
    for (row, cause) in table(&out, "recordings", "file,end_ms,problem").iter().zip_eq(causes) {
        assert!(row.starts_with(&format!(",,{cause}")), "{row}");
    }
    assert_eq!(fs::read(out.join(&table(&out, "recordings", "raw_file")[2])).unwrap(), b"no video");
}

#[tokio::test]
async fn damage_anywhere_leaves_a_sound_file_or_the_raw_bytes() {
    let whole = recorded();
    let places = (0..200).step_by(5).chain((200..whole.len()).step_by(241)).collect_vec();
    let names = places.iter().map(usize::to_string).collect_vec();
    let (data, takes) = with_takes(&names.iter().map(String::as_str).collect_vec()).await;
    for (files, &place) in takes.iter().zip(&places) {
        let mut bytes = whole.clone();
        bytes[place..].iter_mut().take(1 + place % 7).for_each(|byte| *byte = (place * 37) as u8);
        files.keep(ChunkLabel { number: 0, elapsed_ms: Millis::ZERO, last: true }, &bytes).unwrap();
    }
    let out = data.export().await;
    for (file, raw) in table(&out, "recordings", "file").iter().zip_eq(table(&out, "recordings", "raw_file"))
    {
        let frames = if file.is_empty() { 0 } else { frame_times(&fs::read(out.join(file)).unwrap()).len() };
        assert!(frames as u64 == FRAMES || fs::read(out.join(raw)).unwrap().len() == whole.len(), "{file}");
    }
}
