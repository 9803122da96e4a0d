//! The functions that a script defines, and what each must return.

use std::collections::{BTreeMap, BTreeSet};

use mlua::{Function, IntoLua, IntoLuaMulti, Table, Value};

use super::chance::Chance;
use super::data::Data;
use super::fault::ScriptFault;
use super::sandbox::Sandbox;
use crate::{Outcome, Player, Score};

/// A game that lasts this many moves is a draw.
pub(super) const MAX_PLIES: u32 = 1_000;
const MAX_LEGAL_MOVES: usize = 500;
const MAX_MOVE_CHARACTERS: usize = 60;
pub(super) const MAX_EVALUATION: Score = 1_500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Setup,
    Turn,
    Moves,
    Play,
    Outcome,
    View,
    Evaluate,
    Facts,
    Redeal,
}

impl Entry {
    pub const ALL: [Self; 9] = {
        use Entry::*;
        [Setup, Turn, Moves, Play, Outcome, View, Evaluate, Facts, Redeal]
    };

    fn parts(self) -> (&'static str, &'static str) {
        match self {
            Self::Setup => ("setup", ""),
            Self::Turn => ("turn", "state"),
            Self::Moves => ("moves", "state"),
            Self::Play => ("play", "state, move"),
            Self::Outcome => ("outcome", "state"),
            Self::View => ("view", "state, player"),
            Self::Evaluate => ("evaluate", "state"),
            Self::Facts => ("facts", "before, move, after"),
            Self::Redeal => ("redeal", "state, player"),
        }
    }

    pub fn name(self) -> &'static str {
        self.parts().0
    }

    pub fn signature(self) -> String {
        format!("function {}({})", self.name(), self.parts().1)
    }

    fn is_optional(self) -> bool {
        matches!(self, Self::View | Self::Evaluate | Self::Facts | Self::Redeal)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Move {
    pub notation: String,
    /// As the script wrote it, so that a number comes back as a number.
    pub given: Data,
}

pub(super) fn number_of(player: Player) -> u8 {
    player as u8 + 1
}

pub(super) fn read_player(number: &Data) -> Result<Player, String> {
    let found = Player::BOTH.into_iter().find(|&player| *number == Data::Number(number_of(player).into()));
    found.ok_or_else(|| format!("must be 1 or 2, not {number}"))
}

/// A copy of a state inside Lua.
pub(super) struct Lent(Value);

/// The script, freshly run from its first line.
pub(super) struct Run<'a> {
    sandbox: &'a Sandbox,
    globals: Table,
}

impl Sandbox {
    pub fn run(&self) -> Result<Run<'_>, ScriptFault> {
        Ok(Run { sandbox: self, globals: self.globals(None)? })
    }

    pub fn lend(&self, state: &Data) -> Result<Lent, ScriptFault> {
        self.charge(state.weight());
        Ok(Lent(state.into_lua(&self.lua)?))
    }

    /// Asks one question of a new run, about a new copy, so that nothing outlasts the answer.
    pub fn ask<T>(
        &self,
        state: &Data,
        question: impl FnOnce(&Run, Lent) -> Result<T, ScriptFault>,
    ) -> Result<T, ScriptFault> {
        question(&self.run()?, self.lend(state)?)
    }
}

impl Run<'_> {
    pub fn setup(&self, chance: Chance) -> Result<Data, ScriptFault> {
        let state = self.call(Entry::Setup, (), Some(chance))?;
        if !state.is_table() {
            return Err(self.fault(Entry::Setup, "`setup` must return the state, which is a table".into()));
        }
        self.keep(Entry::Setup, &Lent(state))
    }

    pub fn play(&self, state: Lent, played: &Move, chance: Chance) -> Result<Lent, ScriptFault> {
        self.change(Entry::Play, state, &played.given, chance)
    }

    pub fn redeal(&self, state: Lent, player: Player, chance: Chance) -> Result<Data, ScriptFault> {
        self.keep(Entry::Redeal, &self.change(Entry::Redeal, state, number_of(player), chance)?)
    }

    /// Checks and copies the state that `maker` left.
    pub fn keep(&self, maker: Entry, state: &Lent) -> Result<Data, ScriptFault> {
        let blame = |cause| self.fault(maker, format!("after `{}`, the state {cause}", maker.name()));
        Data::read(&state.0).map_err(blame).inspect(|state| self.sandbox.charge(state.weight()))
    }

    pub fn turn(&self, state: &Lent) -> Result<Player, ScriptFault> {
        self.answer(Entry::Turn, &state.0, read_player)
    }

    pub fn moves(&self, state: &Lent) -> Result<Vec<Move>, ScriptFault> {
        self.answer(Entry::Moves, &state.0, read_moves)
    }

    pub fn outcome(&self, state: &Lent) -> Result<Option<Outcome>, ScriptFault> {
        self.answer(Entry::Outcome, &state.0, |result| match result {
            Data::Nil | Data::Flag(false) => Ok(None),
            Data::Text(word) if word == "draw" => Ok(Some(Outcome::Draw)),
            winner => read_player(winner)
                .map(|winner| Some(Outcome::Won(winner)))
                .map_err(|_| format!("must be 1, 2, \"draw\" or nil, not {winner}")),
        })
    }

    /// The advantage of `player`.
    pub fn evaluate(&self, state: &Lent, player: Player) -> Result<Score, ScriptFault> {
        let of_first = self.answer(Entry::Evaluate, &state.0, |result| match result {
            Data::Number(score) => Ok((libm::round(*score) as Score).clamp(-MAX_EVALUATION, MAX_EVALUATION)),
            other => Err(format!("must be a number, not {other}")),
        })?;
        Ok(if player == Player::First { of_first } else { -of_first })
    }

    /// Calls a function that has no chance to use, and reads what it returns.
    pub fn answer<T>(
        &self,
        entry: Entry,
        arguments: impl IntoLuaMulti,
        read: impl FnOnce(&Data) -> Result<T, String>,
    ) -> Result<T, ScriptFault> {
        let result = Data::read(&self.call(entry, arguments, None)?);
        result
            .inspect(|result| self.sandbox.charge(result.weight()))
            .and_then(|result| read(&result))
            .map_err(|cause| self.fault(entry, format!("what `{}` returns {cause}", entry.name())))
    }

    /// Reads a global that is not a function.
    pub fn setting<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Data) -> Result<T, String>,
    ) -> Result<T, ScriptFault> {
        Data::read(&self.globals.raw_get(name)?)
            .and_then(|value| read(&value))
            .map_err(|cause| ScriptFault { line: self.line_of(name), cause: format!("`{name}` {cause}") })
    }

    pub fn defines(&self, entry: Entry) -> Result<bool, ScriptFault> {
        match self.globals.raw_get(entry.name())? {
            Value::Function(_) => Ok(true),
            Value::Nil if entry.is_optional() => Ok(false),
            _ => Err(ScriptFault {
                line: self.line_of(entry.name()),
                cause: format!("the script needs `{}`, without `local`", entry.signature()),
            }),
        }
    }

    /// A global function that is named almost like `entry`. One that the script uses is a helper.
    pub fn misspelling_of(&self, entry: Entry, source: &str) -> Option<ScriptFault> {
        let code = source.lines().filter_map(|line| line.split("--").next());
        let words = code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
        let is_near = |word: &&str| {
            *word != entry.name()
                && word.len().abs_diff(entry.name().len()) <= 1
                && strsim::osa_distance(&word.to_ascii_lowercase(), entry.name()) <= 1
        };
        let mut uses = BTreeMap::new();
        for word in words.filter(is_near) {
            *uses.entry(word).or_insert(0) += 1;
        }
        let is_function = |name: &str| matches!(self.globals.raw_get(name), Ok(Value::Function(_)));
        let (name, _) = uses.into_iter().find(|&(name, count)| count == 1 && is_function(name))?;
        let cause = format!("`{name}` is never called; did you mean `{}`?", entry.name());
        Some(ScriptFault { line: self.line_of(name), cause })
    }

    /// Where a global was set. This runs the script again.
    pub fn line_of(&self, name: &str) -> Option<usize> {
        let lines = self.sandbox.lua.create_table().ok()?;
        self.sandbox.globals(Some(&lines)).ok()?;
        lines.raw_get(name).ok()?
    }

    /// A fault on the first line of a function.
    pub fn fault(&self, entry: Entry, cause: String) -> ScriptFault {
        let function: Option<Function> = self.globals.raw_get(entry.name()).ok();
        let own = function.map(|function| function.info());
        let own = own.filter(|info| info.short_src.as_deref() == Some(super::fault::SCRIPT));
        ScriptFault { line: own.and_then(|info| info.line_defined), cause }
            .or_at(|| self.line_of(entry.name()))
    }

    /// The function may change the state that it is given, or return a new one.
    fn change(
        &self,
        entry: Entry,
        state: Lent,
        how: impl IntoLua,
        chance: Chance,
    ) -> Result<Lent, ScriptFault> {
        match self.call(entry, (&state.0, how), Some(chance))? {
            Value::Nil => Ok(state),
            new @ Value::Table(_) => Ok(Lent(new)),
            _ => Err(self.fault(entry, format!("`{}` must return nothing, or the new state", entry.name()))),
        }
    }

    fn call(
        &self,
        entry: Entry,
        arguments: impl IntoLuaMulti,
        chance: Option<Chance>,
    ) -> Result<Value, ScriptFault> {
        let result = self.sandbox.call(&self.globals.raw_get(entry.name())?, arguments, chance);
        result.map_err(|fault| if fault.line.is_some() { fault } else { self.fault(entry, fault.cause) })
    }
}

fn read_moves(result: &Data) -> Result<Vec<Move>, String> {
    let listed = result.list()?;
    if listed.is_empty() {
        return Err(
            "is empty, but `outcome` says that the game goes on; end it, or offer a move such as \"pass\""
                .into(),
        );
    }
    if listed.len() > MAX_LEGAL_MOVES {
        return Err(format!("has more than {MAX_LEGAL_MOVES} moves"));
    }
    let read = |given: &Data| {
        let notation = given.text().map_err(|cause| format!("has a move that {cause}"))?;
        if !(1..=MAX_MOVE_CHARACTERS).contains(&notation.chars().count())
            || notation.contains(char::is_control)
        {
            return Err(format!(
                "has the move {given}, which is not one line of 1 to {MAX_MOVE_CHARACTERS} characters"
            ));
        }
        Ok(Move { notation, given: given.clone() })
    };
    let moves: Vec<Move> = listed.iter().map(read).collect::<Result<_, _>>()?;
    let mut seen = BTreeSet::new();
    match moves.iter().find(|legal| !seen.insert(&legal.notation)) {
        Some(repeated) => Err(format!("has the move {} twice", repeated.given)),
        None => Ok(moves),
    }
}
