//! Reads each file that a study names once, keeping its bytes and its faults.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use tablemate_agent::{Comment, Fault, FileFaults, Line, Severity, closest, read_library};

use tablemate_games::GameKind;
use tablemate_games::scripted::Script;

use super::node::{Node, Place};
use super::{Page, Questionnaire, Voices};
use crate::{Media, StudySource};

pub const MAX_FILE_BYTES: usize = 10_000_000;

/// Where a study's files come from. Paths are relative, with `/` between folders.
pub trait Folder {
    /// Gives nothing for a file that does not exist, and the cause if it cannot be read.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String>;

    /// The files that exist, to suggest one for a misspelt name.
    fn paths(&self) -> Vec<String>;
}

impl Folder for BTreeMap<String, Vec<u8>> {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(path).cloned())
    }

    fn paths(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }
}

/// There is a `value` exactly when no fault is an error.
#[derive(Debug)]
pub struct Checked<T> {
    pub value: Option<T>,
    /// By file and line.
    pub faults: Vec<Fault>,
}

impl<T> Checked<T> {
    pub(super) fn new(value: Option<T>, mut faults: Vec<Fault>) -> Self {
        // Settings are applied once for each condition, and so repeat their faults.
        faults.sort();
        faults.dedup();
        Self { value: value.filter(|_| faults.iter().all(|fault| fault.severity != Severity::Error)), faults }
    }
}

pub(super) fn is_script(path: &str) -> bool {
    path.to_lowercase().ends_with(".lua")
}

pub(super) struct Loader<'f> {
    folder: &'f dyn Folder,
    pub source: StudySource,
    pub faults: Vec<Fault>,
    pub media: BTreeMap<String, Media>,
    pub questionnaires: Vec<Arc<Questionnaire>>,
    libraries: BTreeMap<String, Vec<Arc<Comment>>>,
    lines_tried: BTreeSet<(String, String)>,
    /// The built-in games, and the scripts that have loaded.
    pub games: Vec<GameKind>,
    scripts: BTreeMap<String, Option<GameKind>>,
    /// A stored study's scripts were tried when it was first loaded.
    pub tries_scripts: bool,
}

impl<'f> Loader<'f> {
    pub fn new(folder: &'f dyn Folder) -> Self {
        let (source, faults, media, questionnaires, libraries, lines_tried, scripts) = Default::default();
        let games = GameKind::BUILT_IN.into();
        Self {
            folder,
            source,
            faults,
            media,
            questionnaires,
            libraries,
            lines_tried,
            games,
            scripts,
            tries_scripts: true,
        }
    }

    pub fn in_file<'a>(&'a mut self, file: &'a str) -> FileFaults<'a> {
        FileFaults::new(file, &mut self.faults)
    }

    pub fn error(&mut self, at: &Place, message: impl Into<String>) {
        self.in_file(&at.file).error(at.line, message);
    }

    pub fn warning(&mut self, at: &Place, message: impl Into<String>) {
        self.in_file(&at.file).warning(at.line, message);
    }

    pub fn unknown<S: AsRef<str>>(&mut self, at: &Place, what: &str, word: &str, known: &[S]) {
        self.in_file(&at.file).unknown(at.line, what, word, known);
    }

    pub fn exists(&self, path: &str) -> bool {
        !matches!(self.folder.read(path), Ok(None))
    }

    /// Gives the file's path in its one spelling, and its bytes.
    pub fn bytes(&mut self, written: &str, named_at: &Place) -> Option<(String, Vec<u8>)> {
        let read = match within_folder(written) {
            None => Err(format!("`{written}` is outside the study folder; move the file into it")),
            Some(path) => self.fetch(&path).map(|bytes| (path, bytes)),
        };
        read.map_err(|cause| self.error(named_at, cause)).ok()
    }

    fn fetch(&mut self, path: &str) -> Result<Vec<u8>, String> {
        if let Some(bytes) = self.source.files.get(path) {
            return Ok(bytes.clone());
        }
        match self.folder.read(path).map_err(|cause| format!("`{path}` cannot be read: {cause}"))? {
            Some(bytes) if bytes.len() > MAX_FILE_BYTES => {
                Err(format!("`{path}` is larger than the limit of {} MB", MAX_FILE_BYTES / 1_000_000))
            }
            Some(bytes) => Ok(self.source.files.entry(path.into()).or_insert(bytes).clone()),
            None => {
                let paths = self.folder.paths();
                let advice = closest(path, &paths).map(|likely| format!("; did you mean `{likely}`?"));
                Err(format!("there is no file `{path}`{}", advice.unwrap_or_default()))
            }
        }
    }

    pub fn text(&mut self, written: &str, named_at: &Place) -> Option<(String, String)> {
        let (path, bytes) = self.bytes(written, named_at)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if malformed {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            self.in_file(&path)
                .error(line.map(|index| index + 1), "this is not UTF-8 text; save the file as UTF-8");
        }
        Some((path, text))
    }

    pub fn library(&mut self, written: &str, named_at: &Place) -> Vec<Arc<Comment>> {
        if !self.libraries.contains_key(written) {
            let Some((path, xml)) = self.text(written, named_at) else { return Vec::new() };
            let comments = read_library(&xml, &self.games, &mut FileFaults::new(&path, &mut self.faults));
            self.libraries.insert(written.into(), comments.into_iter().map(Arc::new).collect());
        }
        self.libraries[written].clone()
    }

    /// The game that a round names: a built-in one, or a Lua file.
    pub fn game(&mut self, round: &Node) -> Option<GameKind> {
        let name = round.text(self)?;
        if is_script(&name) {
            return self.script(&name, &round.place, self.tries_scripts);
        }
        let found = GameKind::BUILT_IN.into_iter().find(|game| game.name().eq_ignore_ascii_case(name.trim()));
        if found.is_none() {
            let built_in = GameKind::BUILT_IN.map(|game| game.name().to_owned());
            let known: Vec<String> = built_in
                .into_iter()
                .chain(self.folder.paths().into_iter().filter(|path| is_script(path)))
                .collect();
            self.unknown(&round.place, "game", &name, &known);
        }
        found
    }

    pub fn script(&mut self, written: &str, named_at: &Place, try_out: bool) -> Option<GameKind> {
        let (path, source) = self.text(written, named_at)?;
        if let Some(known) = self.scripts.get(&path) {
            return known.clone();
        }
        let (script, faults) = match Script::load(&path, &source) {
            Ok(script) => (Some(Arc::clone(&script)), if try_out { script.try_out() } else { Vec::new() }),
            Err(faults) => (None, faults),
        };
        faults.into_iter().for_each(|fault| self.in_file(&path).error(fault.line, fault.cause));
        let game = script.map(GameKind::Scripted);
        if let Some(name) = game
            .as_ref()
            .map(GameKind::name)
            .filter(|&name| self.games.iter().any(|other| other.name() == name))
        {
            self.in_file(&path)
                .error(None, format!("another game is already called `{name}`; rename this one"));
        }
        self.games.extend(game.clone());
        self.scripts.insert(path, game.clone());
        game
    }

    pub fn check_speakable(&mut self, line: &Line, voices: &Voices) {
        if self.lines_tried.insert((line.place(), line.text.clone()))
            && let Some(cause) = (voices.objection)(&line.text)
        {
            self.in_file(&line.file).error(line.number, format!("the voice cannot say this line: {cause}"));
        }
    }

    pub fn page(&mut self, written: &str, named_at: &Place) -> Option<Arc<Page>> {
        let (path, markdown) = self.text(written, named_at)?;
        Some(Arc::new(Page::parse(&markdown, &mut self.in_file(&path))))
    }

    pub fn questionnaire(&mut self, written: &str, named_at: &Place) -> Option<Arc<Questionnaire>> {
        let (path, bytes) = self.bytes(written, named_at)?;
        if let Some(known) = self.questionnaires.iter().find(|sheet| sheet.file == path) {
            return Some(Arc::clone(known));
        }
        let sheet = Arc::new(Questionnaire::read(&bytes, &mut self.in_file(&path))?);
        self.questionnaires.push(Arc::clone(&sheet));
        Some(sheet)
    }
}

/// Resolves `.`, `..` and backslashes, or gives nothing for a path that leaves the folder.
pub(super) fn within_folder(written: &str) -> Option<String> {
    if written.starts_with(['/', '\\']) || written.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in written.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}
