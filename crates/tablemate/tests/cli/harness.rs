use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub type Row = BTreeMap<String, String>;

/// A scratch folder in which commands run. Arguments are split at spaces.
pub struct Lab(TempDir);

impl Lab {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the template copied to `study`.
    pub fn with(template: &str) -> Self {
        let lab = Self::new();
        lab.run(&format!("new {template} study"));
        lab
    }

    /// The template's settings, with one round for its steps.
    pub fn with_round_alone(template: &str, game: &str) -> Self {
        let lab = Self::with(template);
        let manifest = lab.read("study/study.toml");
        let settings = manifest.split_once("[[steps]]").unwrap().0;
        fs::write(lab.path("study/study.toml"), format!("{settings}\n[[steps]]\nround = \"{game}\""))
            .unwrap();
        lab
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tablemate"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    pub fn attempt(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let output = self.attempt(arguments);
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn ask(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json"))).unwrap()
    }

    /// Gives what a command that must fail says.
    #[track_caller]
    pub fn refusal(&self, arguments: &str) -> String {
        let output = self.attempt(arguments);
        assert!(!output.status.success(), "{arguments} succeeded");
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.read(name).contains(from), "{name} has no {from}");
        fs::write(self.path(name), self.read(name).replace(from, to)).unwrap();
    }

    /// Exports `data` to `out`.
    pub fn export(&self) -> &Self {
        self.run("export --data data --out out");
        self
    }

    pub fn table(&self, name: &str) -> Vec<Row> {
        csv::Reader::from_path(self.path(&format!("out/{name}.csv")))
            .unwrap()
            .deserialize()
            .map(Result::unwrap)
            .collect()
    }
}
