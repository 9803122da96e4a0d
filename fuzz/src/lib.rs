//! Each target takes any bytes, and must neither panic nor hang. `cases/` has its seeds, and each input that once made it.

mod socket;

use std::time::Duration;

use tablemate_abl::{Order, Planner, Program};
use tablemate_bml::{Block, Millis, Realizer, Scene, SpeechTiming};
use tablemate_elan::Document;

pub type Target = fn(&[u8]);

pub const TARGETS: [(&str, Target); 5] =
    [("abl", abl), ("bml", bml), ("elan", elan), ("pdn", pdn), ("socket", socket::converse)];

fn abl(bytes: &[u8]) {
    let Ok(program) = Program::parse(&String::from_utf8_lossy(bytes)) else { return };
    let mut planner = Planner::new(program.into(), 1);
    for second in 0..6_u32 {
        planner.sense("MoodWME", [[("temper", f64::from(second).into()), ("name", "Kim".into())]]);
        let Ok(orders) = planner.run(Duration::from_secs(second.into())) else { return };
        for order in orders {
            if let Order::Start { act, .. } = order {
                planner.finish(act, second % 3 > 0);
            }
        }
        planner.next_deadline();
    }
}

fn bml(bytes: &[u8]) {
    let (text, mut realizer) = (String::from_utf8_lossy(bytes), Realizer::new(Scene::table()));
    // Twice, so that a block also meets one that is running.
    for (at, block) in
        (0..).step_by(300).zip([Block::parse(&text), Block::line("line", &text), Block::parse(&text)])
    {
        if let Ok(block) = block {
            realizer.perform(&block, Millis(at), &|speech| Ok(SpeechTiming::estimate(&speech.text)));
        }
    }
    realizer.advance(Millis(2000));
    realizer.stop(Millis(2500));
}

fn elan(bytes: &[u8]) {
    for document in ["a.eaf", "a.txt"].into_iter().flat_map(|name| Document::read(name, bytes)) {
        document.to_eaf("2020-01-01T00:00:00Z");
    }
}

fn pdn(bytes: &[u8]) {
    tablemate_games::checkers::pdn::check(bytes);
}

#[test]
fn every_kept_case_is_survived() {
    for (name, target) in TARGETS {
        let cases: Vec<_> =
            std::fs::read_dir(format!("{}/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap().collect();
        assert!(!cases.is_empty(), "{name}");
        for path in cases.into_iter().map(|case| case.unwrap().path()) {
            let bytes = std::fs::read(&path).unwrap();
            assert!(std::panic::catch_unwind(|| target(&bytes)).is_ok(), "{}", path.display());
        }
    }
}
