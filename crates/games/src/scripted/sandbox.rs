//! A Lua interpreter with limits. Each piece of work gets a new one, so that the same work always
//! meets the limits at the same instruction.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use mlua::chunk::ChunkMode;
use mlua::{Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value, VmState};

use super::chance::Chance;
use super::fault::{PRELUDE, SCRIPT, ScriptFault};

pub(super) const MEMORY_MB: usize = 8;
const MAX_SOURCE_BYTES: usize = 200_000;
const INSTRUCTIONS_PER_CALL: u64 = 1_000_000;
const INSTRUCTIONS_PER_CHECK: u32 = 500;
/// One instruction can copy a whole text, so instructions count once more for each of these in use.
const BYTES_PER_SURCHARGE: usize = 512 << 10;
/// What entering Lua costs, in instructions.
const CALL_COST: u64 = 60;

static PRELUDE_PROGRAM: LazyLock<Program> = LazyLock::new(|| {
    Program::compile_as(PRELUDE, include_str!("prelude.lua")).expect("the prelude is valid Lua")
});

/// Bytecode, only ever from Lua's own compiler.
pub(super) struct Program(Vec<u8>);

impl Program {
    pub fn compile(source: &str) -> Result<Self, ScriptFault> {
        if source.len() > MAX_SOURCE_BYTES {
            let cause = format!("a script can have at most {} kB", MAX_SOURCE_BYTES / 1000);
            return Err(ScriptFault { line: None, cause });
        }
        Self::compile_as(SCRIPT, source).map_err(|error| Self::naming_character(error.into(), source))
    }

    /// Lua quotes only the first byte of a character that it cannot read. Others may be in texts and
    /// comments, so the one to blame is the first at which the source, cut short, has the same fault.
    fn naming_character(fault: ScriptFault, source: &str) -> ScriptFault {
        if !fault.cause.ends_with("near '\u{fffd}'") {
            return fault;
        }
        let suspects: Vec<_> = source.char_indices().filter(|(_, found)| !found.is_ascii()).collect();
        let innocent = suspects.partition_point(|(at, found)| {
            let cut_short = Self::compile_as(SCRIPT, &source[..at + found.len_utf8()]);
            cut_short.err().map(ScriptFault::from).as_ref() != Some(&fault)
        });
        let Some(&(_, found)) = suspects.get(innocent) else { return fault };
        let name = match found {
            '‘' | '’' | '“' | '”' | '„' => format!("the curly quote {found}"),
            '\u{a0}' | '\u{202f}' => "a non-breaking space".into(),
            _ => format!("the character {found}"),
        };
        let cause = format!(
            "Lua cannot read {name} (U+{:04X}) here; use plain quotes and spaces, and no accents in names",
            u32::from(found)
        );
        ScriptFault { cause, ..fault }
    }

    fn compile_as(name: &str, source: &str) -> mlua::Result<Self> {
        let lua = Lua::new_with(StdLib::NONE, LuaOptions::new())?;
        let chunk = lua.load(source).set_name(format!("={name}")).set_mode(ChunkMode::Text);
        Ok(Self(chunk.into_function()?.dump(false)))
    }

    fn load(&self, lua: &Lua) -> mlua::Result<Function> {
        lua.load(&self.0).set_mode(ChunkMode::Binary).into_function()
    }
}

#[derive(Default)]
struct Meter {
    spent: u64,
    allowed: u64,
    chance: Option<Chance>,
    draws: u64,
}

#[derive(Clone, Default)]
struct SharedMeter(Arc<Mutex<Meter>>);

impl SharedMeter {
    fn get(&self) -> MutexGuard<'_, Meter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn spend(&self, instructions: u64) -> mlua::Result<()> {
        let mut meter = self.get();
        meter.spent += instructions.min(INSTRUCTIONS_PER_CALL + 1);
        if meter.spent > meter.allowed {
            return Err(mlua::Error::runtime("this takes too long; is there a loop that never ends?"));
        }
        Ok(())
    }

    fn draw(&self) -> mlua::Result<f64> {
        let mut meter = self.get();
        meter.draws += 1;
        meter.spent += 20;
        let refusal = || mlua::Error::runtime("chance can be used only inside `setup`, `play` and `redeal`");
        meter.chance.as_mut().map(Chance::draw).ok_or_else(refusal)
    }
}

pub(super) struct Sandbox {
    pub lua: Lua,
    run_file: Function,
    meter: SharedMeter,
}

impl Sandbox {
    pub fn new(program: &Program) -> Result<Self, ScriptFault> {
        let lua = Lua::new_with(StdLib::MATH | StdLib::STRING | StdLib::TABLE, LuaOptions::new())?;
        let meter = SharedMeter::default();
        let (for_spend, for_draw, for_hook) = (meter.clone(), meter.clone(), meter.clone());
        let spend = lua.create_function(move |_, instructions: f64| for_spend.spend(instructions as u64))?;
        let draw = lua.create_function(move |_, ()| for_draw.draw())?;
        let current_line =
            lua.create_function(|lua, ()| Ok(lua.inspect_stack(2, |frame| frame.current_line()).flatten()))?;
        let arguments = (program.load(&lua)?, spend, draw, current_line, portable_math(&lua)?);
        let run_file = PRELUDE_PROGRAM.load(&lua)?.call(arguments)?;

        lua.set_memory_limit(MEMORY_MB << 20)?;
        lua.set_global_hook(
            HookTriggers::new().every_nth_instruction(INSTRUCTIONS_PER_CHECK),
            move |lua, _| {
                let rate = 1 + lua.used_memory() / BYTES_PER_SURCHARGE;
                match for_hook.spend(u64::from(INSTRUCTIONS_PER_CHECK) * rate as u64) {
                    Ok(()) => Ok(VmState::Continue),
                    // Unlike other errors, a hook's is not told where it happened.
                    Err(cause) => Err(mlua::Error::CallbackError {
                        traceback: lua.traceback(None, 0)?.to_string_lossy(),
                        cause: cause.into(),
                    }),
                }
            },
        )?;
        Ok(Self { lua, run_file, meter })
    }

    /// Runs the script from the top and returns its globals. `lines` receives where each was set.
    pub fn globals(&self, lines: Option<&Table>) -> Result<Table, ScriptFault> {
        match self.call(&self.run_file, lines, None)? {
            Value::Table(globals) => Ok(globals),
            _ => unreachable!("the prelude returns a table"),
        }
    }

    pub fn call(
        &self,
        function: &Function,
        arguments: impl IntoLuaMulti,
        chance: Option<Chance>,
    ) -> Result<Value, ScriptFault> {
        {
            let mut meter = self.meter.get();
            meter.spent += CALL_COST;
            meter.allowed = meter.spent + INSTRUCTIONS_PER_CALL;
            meter.chance = chance;
        }
        function.call(arguments).map_err(|error| {
            // Lua 5.1 does not collect garbage when memory runs out, so the next call would fail too.
            self.charge(self.lua.used_memory() as u64 / 8);
            self.lua.gc_collect().err().unwrap_or(error).into()
        })
    }

    /// Counts work that is done outside Lua.
    pub fn charge(&self, instructions: u64) {
        self.meter.get().spent += instructions;
    }

    /// All the work so far, in instructions.
    pub fn spent(&self) -> u64 {
        self.meter.get().spent
    }

    /// How many random numbers have been used so far.
    pub fn draws(&self) -> u64 {
        self.meter.get().draws
    }
}

/// The C library's versions of these differ between machines.
fn portable_math(lua: &Lua) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    let names = ["exp", "log", "sin", "cos"];
    for (name, function) in names.into_iter().zip([libm::exp, libm::log, libm::sin, libm::cos]) {
        table.raw_set(name, lua.create_function(move |_, number: f64| Ok(function(number)))?)?;
    }
    table.raw_set("pow", lua.create_function(|_, (base, power): (f64, f64)| Ok(libm::pow(base, power)))?)?;
    Ok(table)
}
