//! The mod, as `new` copies it, against the real server.

mod game;
mod names;
mod outages;
mod play;

use game::Game;

use crate::client::Server;
use crate::harness::{Lab, Row};
use crate::outside::Window;
use crate::wizard_page::Login;

const AGENT_SAID: &str = "game.said(game.spawned())";

fn lab() -> Lab {
    Lab::with_round_alone("dont-starve", "dont-starve.toml")
}

/// Without voices, whose lines would take minutes to record.
fn serve(lab: &Lab, settings: &[&str], port: &str) -> Server {
    let mut command = lab.command("serve study --set agent.voice.en=none --set agent.voice.ko=none");
    settings.iter().for_each(|setting| _ = command.args(["--set", setting]));
    Server::start_on(command, port)
}

fn begun(lab: &Lab, server: &Server, language: &str) -> (Window, Game) {
    let (window, game) = (Window::open(server, language), Game::start(lab, &server.address, ""));
    game.pair(&window.code());
    (window, game)
}

fn rows_with<'r>(rows: &'r [Row], wanted: &[(&str, &str)]) -> Vec<&'r Row> {
    rows.iter().filter(|row| wanted.iter().all(|(column, value)| row[*column] == *value)).collect()
}

#[test]
fn a_night_attack_makes_the_agent_warn_in_english_and_in_korean_and_fight() {
    let lab = lab();
    let server = serve(&lab, &[], "0");
    for (language, wolf) in [("en", "[Ww]ol[fv]"), ("ko", "늑대")] {
        let (window, game) = begun(&lab, &server, language);
        game.make("TheWorld.state.time = 0.88; TheWorld.components.hounded._warns = true");
        game.until(&format!("{AGENT_SAID}:find('{wolf}')"));
        let warning: String = game.ask(&format!("{AGENT_SAID}:match('[^\\n]*$')"));
        assert!(window.has_shown(&warning), "{warning}");
        game.make("it = game.put('hound', me._x + 12, me._z); it.components.combat.target = me");
        game.until("not it:IsValid()");
        game.run(1.0);
        game.assert_no_complaint();
    }
    let (lines, deeds) = (lab.export().table("utterances"), lab.table("happenings"));
    let warnings = rows_with(&lines, &[("category", "alarm/wolves")]);
    assert_eq!(warnings.iter().map(|line| line["text"].is_ascii()).collect::<Vec<_>>(), [true, false]);
    let kills = [("kind", "killed"), ("player", "agent"), ("what", "wolf"), ("game_name", "hound")];
    assert_eq!(rows_with(&deeds, &kills).len(), 2);
    let seen = [("player", "participant"), ("phase", "night"), ("monster", "wolf"), ("targeted", "true")];
    assert!(!rows_with(&lab.table("world"), &seen).is_empty());
    assert_eq!(lab.ask("replay --data data --verify")["identical"], 2);
}

#[test]
fn a_request_in_the_games_chat_moves_the_character_and_the_data_has_every_feature_and_no_name() {
    let lab = lab();
    let server = serve(&lab, &[], "0");
    let (_window, game) = begun(&lab, &server, "en");
    game.make("game.type(me, 'stay here'); me.Transform:SetPosition(me._x + 20, 0, me._z)");
    game.run(8.0);
    game.make("it = game.spawned()");
    game.assert("game.distance(it, me) > 5");
    game.make(r#"game.type(me, "Ember, won't you \"come here\"\1 \\ 이리")"#);
    game.until("game.distance(it, me) < 4.5");
    game.make("game.order(me, 'GIVETOPLAYER', it, 'carrot')");
    game.until("game.count(it, 'carrot') == 6");
    game.make("me.components.temperature._degrees = 0/0; me.components.sanity._percent = 1/0");
    game.make("game.type(game.join('KU_other', 'Passer'), 'a secret')");
    game.run(2.0);
    game.assert_no_complaint();

    let world = lab.export().table("world");
    let (first, last) = (&world[0], &world[world.len() - 2]);
    let unknown = |row: &Row| -> Vec<String> {
        row.iter()
            .filter(|(name, cell)| {
                cell.is_empty() && !["condition", "position", "step_seat"].contains(&name.as_str())
            })
            .map(|(name, _)| name.clone())
            .collect()
    };
    assert_eq!((unknown(first), unknown(last)), (vec![], vec!["sanity".into(), "temperature".into()]));
    let kit =
        ["player", "day", "health", "wood", "food", "raw_food", "has_spear", "fire_pits", "has_partner"]
            .map(|name| &first[name]);
    assert_eq!(kit, ["participant", "1", "100", "16", "10", "10", "true", "1", "true"]);
    assert_eq!(rows_with(&world, &[("player", "agent"), ("received", "food")]).len(), 1);
    assert_eq!(
        rows_with(&lab.table("happenings"), &[("kind", "gave"), ("what", "carrot"), ("to_seat", "1")]).len(),
        1
    );
    let typed = [("speaker", "participant"), ("text", r#"Ember, won't you "come here" \ 이리"#)];
    assert_eq!(rows_with(&lab.table("utterances"), &typed).len(), 1);
    let log = lab.read("out/events.jsonl");
    assert!(["KU_", "Private", "Passer", "secret"].iter().all(|private| !log.contains(private)));
}

#[test]
fn the_condition_sets_the_start_the_camp_and_the_floor_and_the_end_undoes_them() {
    let lab = lab();
    let fire = "TheSim:FindFirstEntityWithTag('campfire')";
    let maul =
        "it = game.put('tallbird', me._x, me._z); require('double/actions').strike(it, me, 500); it:Remove()";
    let server = serve(&lab, &["game.length=20s", "game.options.kit={ log = 3 }"], "0");
    let (window, game) = begun(&lab, &server, "en");
    game.make(&format!("{fire}.components.fueled._percent = 0.01; {maul}"));
    game.run(1.0);
    game.assert("me.components.health.currenthealth == 15 and game.count(me, 'log') == 3");
    game.assert(&format!("{fire}.components.fueled._percent > 0.7 and game.distance(me, {fire}) < 4"));
    game.until("engine.is_paused");
    game.assert(&format!("not {fire} and not game.spawned() and me.components.health.minhealth == 0"));
    assert!(game.log().contains("go back to your browser"));
    window.act("continue");
    game.until("not engine.is_paused");
    game.make("it = engine.requests");
    game.run(5.0);
    game.assert("engine.requests == it");
    drop(server);

    let server =
        serve(&lab, &["game.advanced_start=false", "game.lit_camp=false", "game.health_floor=0"], "0");
    let (_window, game) = begun(&lab, &server, "en");
    game.make(maul);
    game.run(1.0);
    game.assert(&format!("not {fire} and game.count(me, 'log') == 0"));
    game.assert_no_complaint();
    let rounds = lab.export().table("rounds");
    let outcome = |round: &Row| ["lowest_health", "falls"].map(|name| round[name].clone());
    assert_eq!(
        (outcome(&rounds[0]), outcome(&rounds[1])),
        (["10".into(), "0".into()], ["0".into(), "1".into()])
    );
    assert_eq!(
        (&*rounds[0]["outcome"], &*rounds[0]["played_s"], &*rounds[0]["game"]),
        ("finished", "20", "dont-starve")
    );
}

#[test]
fn a_confederate_gets_the_agents_lines_and_the_researcher_starts_and_pauses_the_game() {
    let lab = lab();
    let server = serve(&lab, &["agent.play.by=confederate", "game.start=researcher"], "0");
    let console = Login::new(&lab, &server);
    let live = || console.get("/api/console/games")[0].clone();
    let steer = |command: &str| {
        console.post(&format!("/api/console/games/{}/{command}", live()["session"].as_str().unwrap()))
    };
    let window = Window::open(&server, "en");
    assert!(live()["feed"]["silent"].is_null());
    let game = Game::start(&lab, &server.address, "confederate = 'lab pc'");
    game.make("game.join('KU_other', 'Passer'); game.type(me, '00000-00000')");
    game.until("engine.announced[1]");
    assert!(game.log().contains("That code is not known"));
    game.make(&format!("game.type(me, ' {} ')", window.code().replace('-', " ")));
    game.run(3.0);
    let feed = &live()["feed"];
    assert!(
        feed["silent"].is_u64()
            && feed["lacking"][0] == "agent"
            && feed["trouble"].as_str().unwrap().contains("guest1"),
        "{feed}"
    );
    game.assert("not engine.is_paused and not game.spawned()");

    game.make("it = game.join('KU_lab', 'Lab PC')");
    game.until("engine.is_paused");
    assert_eq!(live()["state"], "awaits_start");
    steer("run");
    game.make("it.components.talker:Say('A stock remark.')");
    game.until("game.said(it):find('Ember')");
    game.assert("not game.said(it):find('stock') and game.said(me) == '' and game.count(it, 'axe') == 1");
    steer("pause");
    game.until("engine.is_paused");
    let played = live()["played"].clone();
    game.run(60.0);
    game.assert("engine.is_paused");
    assert_eq!((&live()["played"], &live()["state"]), (&played, &"paused".into()));
    steer("run");
    game.until("not engine.is_paused");
    game.run(2.0);
    assert!(live()["played"].as_u64() > played.as_u64());
    game.assert_no_complaint();
    assert_eq!(lab.export().table("rounds")[0]["driver"], "confederate");
    assert!(lab.table("plans").is_empty());
}
