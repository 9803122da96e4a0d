//! One suite, for every game that there is.

use std::path::Path;

use tablemate_games::scripted::Script;
use tablemate_games::{GameKind, conformance};

const NONE: [String; 0] = [];

/// Returns how many scripts there were.
fn check_scripts_under(folder: &Path) -> usize {
    let check = |path: &Path| {
        if path.is_dir() {
            return check_scripts_under(path);
        }
        if path.extension().is_none_or(|extension| extension != "lua") {
            return 0;
        }
        let file = path.to_string_lossy();
        let script = Script::load(&file, &std::fs::read_to_string(path).unwrap()).unwrap();
        assert_eq!(script.try_out(), [], "{file}");
        assert_eq!(conformance::check(&GameKind::Scripted(script), 4), NONE, "{file}");
        1
    };
    folder.read_dir().unwrap().map(|entry| check(&entry.unwrap().path())).sum()
}

#[test]
fn built_in_games_conform() {
    for game in GameKind::BUILT_IN {
        assert_eq!(conformance::check(&game, 12), NONE, "{}", game.name());
    }
}

#[test]
fn the_scripts_of_bundled_studies_conform() {
    assert!(check_scripts_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../studies")) >= 1);
}

#[test]
fn scripts_with_dice_hidden_cards_and_moving_pieces_conform() {
    assert!(check_scripts_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scripted")) >= 3);
}
