//! The real mod under Lua 5.1, inside a double of the game, on the real network.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use mlua::{FromLuaMulti, Function, Lua, Table};

use crate::client::Server;
use crate::harness::Lab;

/// Names a folder with the game's own scripts. Its JSON then takes the place of the double's.
pub const SCRIPTS: &str = "TABLEMATE_DST_SCRIPTS";
const TICKS_A_SECOND: f64 = 30.0;
/// The agent speaks in real time, so a game that waits for it runs at only ten times its speed.
const TICK: Duration = Duration::from_millis(3);
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Game {
    lua: Lua,
    tick: Function,
}

impl Game {
    /// `options` are the mod's, as Lua. It has the globals `game`, `engine`, `me` who is a player, and `it` for anything.
    pub fn start(lab: &Lab, address: &str, options: &str) -> Self {
        let lua = Lua::new();
        lua.globals().set("host", host(&lua, lab.path("")).unwrap()).unwrap();
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/dont_starve");
        let json = match std::env::var(SCRIPTS) {
            Ok(scripts) => format!("tracked_assert = assert; loadfile([[{scripts}/json.lua]])('json')"),
            Err(_) => "json = require('double/json')".into(),
        };
        let (folder, port) = (lab.path("study/mod/tablemate"), address.rsplit(':').next().unwrap());
        let setup = format!(
            "package.path = [[{}/?.lua]]; {json}
             game = require('double/game'); engine = game.engine; me = game.join('KU_private', 'Private Name'); it = {{}}
             game.load_mod([[{}]], {{ port = {port}, {options} }})",
            tests.display(),
            folder.display(),
        );
        lua.load(setup).exec().unwrap();
        Self { tick: lua.load("game.tick").eval().unwrap(), lua }
    }

    #[track_caller]
    pub fn ask<T: FromLuaMulti>(&self, code: &str) -> T {
        self.lua.load(code).eval().unwrap_or_else(|fault| panic!("{code}: {fault}"))
    }

    #[track_caller]
    pub fn make(&self, code: &str) {
        self.ask(code)
    }

    #[track_caller]
    pub fn assert(&self, condition: &str) {
        assert!(self.ask::<bool>(condition), "not so: {condition}\n{}", self.log());
    }

    /// As fast as it can. An error that gets out of the mod would have crashed the game.
    pub fn run(&self, seconds: f64) {
        (0..(seconds * TICKS_A_SECOND) as u32).for_each(|_| self.tick.call::<()>(()).unwrap());
    }

    #[track_caller]
    pub fn until(&self, condition: &str) {
        let began = Instant::now();
        while !self.ask::<bool>(condition) {
            assert!(
                began.elapsed() < PATIENCE && !self.log().contains("failed"),
                "never: {condition}\n{}",
                self.log()
            );
            self.tick.call::<()>(()).unwrap();
            std::thread::sleep(TICK);
        }
    }

    pub fn log(&self) -> String {
        let said = "game.spawned() and game.said(game.spawned()) or ''";
        self.ask(&format!("table.concat(game.printed, '\\n') .. '\\n' .. table.concat(engine.announced, '\\n') .. '\\n' .. ({said})"))
    }

    /// Types the code, and waits for the round to begin.
    pub fn pair(&self, code: &str) {
        self.make(&format!("game.type(me, '{code}')"));
        self.until("TheWorld.state.time < 0.1");
    }

    pub fn assert_no_complaint(&self) {
        self.assert("#game.printed == 1");
    }
}

fn host(lua: &Lua, disk: PathBuf) -> mlua::Result<Table> {
    let (host, http, files) = (lua.create_table()?, Server::http(), disk.clone());
    let post = move |_: &Lua, (url, body): (String, mlua::BString)| {
        let began = Instant::now();
        let reply = http
            .post(url)
            .send(&body[..])
            .and_then(|mut it| Ok((it.status().as_u16(), it.body_mut().read_to_string()?)));
        let (status, text) = reply.unwrap_or_default();
        Ok((status, text, 1000.0 * began.elapsed().as_secs_f64()))
    };
    host.set("post", lua.create_function(post)?)?;
    host.set(
        "read",
        lua.create_function(move |_, name: String| Ok(std::fs::read_to_string(files.join(name)).ok()))?,
    )?;
    let write = move |_: &Lua, (name, text): (String, String)| Ok(std::fs::write(disk.join(name), text)?);
    host.set("write", lua.create_function(write)?)?;
    Ok(host)
}
