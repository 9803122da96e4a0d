//! Games that researchers write in Lua.

mod chance;
mod data;
mod facts;
mod fault;
mod fields;
mod game;
mod layout;
mod motion;
mod position;
mod rules;
mod sandbox;
mod search;
mod trial;
mod view;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub use fault::ScriptFault;
pub use view::*;

use crate::{Table, TagKind};
use data::Data;
use facts::Declared;
use game::Scripted;
use rules::Entry;
use sandbox::{Program, Sandbox};

/// A game's rules, compiled. It holds no state, so any number of games can share it.
pub struct Script {
    file: String,
    name: String,
    family: &'static str,
    declared: Declared,
    defined: Vec<Entry>,
    program: Program,
}

impl Script {
    /// `file` is the path in the study folder. The game's name is the file's stem unless the script
    /// names itself.
    pub fn load(file: &str, source: &str) -> Result<Arc<Self>, Vec<ScriptFault>> {
        let program = Program::compile(source).map_err(|fault| vec![fault])?;
        let sandbox = Sandbox::new(&program).map_err(|fault| vec![fault])?;
        let run = sandbox.run().map_err(|fault| vec![fault])?;
        let mut faults = Vec::new();
        let mut kept = |fault| faults.push(fault);

        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let name = run.setting("name", |name| read_name(name, stem)).map_err(&mut kept);
        let family = run.setting("family", read_family).map_err(&mut kept);
        let declared = run.setting("tags", Declared::read).map_err(&mut kept);
        let defined: Vec<Entry> = Entry::ALL
            .into_iter()
            .filter(|&entry| run.defines(entry).map_err(&mut kept) == Ok(true))
            .collect();
        for entry in Entry::ALL.into_iter().filter(|entry| !defined.contains(entry)) {
            faults.extend(run.misspelling_of(entry, source));
        }
        if declared.as_ref().is_ok_and(|tags| !tags.is_empty()) && !defined.contains(&Entry::Facts) {
            let cause = format!("`tags` needs `{}` to say when each holds", Entry::Facts.signature());
            faults.push(ScriptFault { line: run.line_of("tags"), cause });
        }
        match (name, family, declared) {
            (Ok(name), Ok(family), Ok(declared)) if faults.is_empty() => {
                Ok(Arc::new(Self { file: file.to_owned(), name, family, declared, defined, program }))
            }
            _ => Err(faults),
        }
    }

    /// Plays seeded random games through every function, views included, and runs the conformance suite.
    pub fn try_out(self: &Arc<Self>) -> Vec<ScriptFault> {
        trial::faults(self)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn family(&self) -> &str {
        self.family
    }

    pub(crate) fn tags(&self) -> &[TagKind] {
        &self.declared.own
    }

    pub(crate) fn start(self: &Arc<Self>, seed: u64) -> Table {
        Table::new(Scripted::start(self, seed))
    }

    fn has(&self, entry: Entry) -> bool {
        self.defined.contains(&entry)
    }

    fn sandbox(&self) -> Result<Sandbox, ScriptFault> {
        Sandbox::new(&self.program)
    }
}

impl fmt::Debug for Script {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Script").field("file", &self.file).finish_non_exhaustive()
    }
}

fn read_name(name: &Data, stem: String) -> Result<String, String> {
    match name {
        Data::Nil => Ok(stem),
        Data::Text(name) if !name.trim().is_empty() && !name.contains(char::is_control) => Ok(name.clone()),
        other => Err(format!("must be one line of text, not {other}")),
    }
}

fn read_family(family: &Data) -> Result<&'static str, String> {
    match family {
        Data::Nil => Ok("board"),
        named => named.choice(&[("board", "board"), ("card", "card")]),
    }
}
