//! Reads each file that a study names once, keeping its bytes and its faults.

use std::collections::BTreeMap;
use std::sync::Arc;

use tablemate_abl::Program;
use tablemate_agent::{
    Comment, Fault, FileFaults, Mannerisms, ReplyRule, Response, Script as Sentences, Severity, closest,
    read_library,
};

use tablemate_games::GameKind;
use tablemate_games::scripted::Script;
use tablemate_sheets::Table;

use super::folder::{checksum_entry, has_extension, within_folder};
use super::node::{Node, Place};
use super::translation::Translator;
use super::{Folder, Page, Questionnaire, size_limit, translation};
use crate::{Character, Media, OwnRecording, StudySource};

/// They are TOML, and no games.
const STUDY_FILES: [&str; 3] = ["study.toml", "scenarios.toml", super::MANNERISMS_FILE];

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
    has_extension(path, "lua")
}

pub(super) fn is_outside_game(path: &str) -> bool {
    has_extension(path, "toml")
}

/// What has been made of files, by their paths as written. Settings are applied once for each condition.
#[derive(Default)]
pub(crate) struct Known {
    pub replies: ByPath<Vec<Arc<ReplyRule>>>,
    pub responses: ByPath<Vec<Response>>,
    pub scripts: ByPath<Arc<Sentences>>,
    pub programs: ByPath<(String, Arc<Program>)>,
    pub pilots: ByPath<(String, Arc<Program>)>,
    pub situations: ByPath<Vec<super::situations::Written>>,
    pub rewordings: ByPath<Vec<super::rewordings::Rewording>>,
    pub priorities: ByPath<Vec<super::priorities::Prioritized>>,
    pub foresights: ByPath<Arc<tablemate_agent::Foresight>>,
    pub expressions: ByPath<Arc<tablemate_agent::Combined>>,
    pub mannerisms: ByPath<Arc<Mannerisms>>,
    pub outside_games: ByPath<Arc<super::OutsideGame>>,
}

type ByPath<T> = BTreeMap<String, Option<T>>;

pub(crate) struct Loader<'f> {
    known: Known,
    pub folder: &'f dyn Folder,
    pub source: StudySource,
    pub faults: Vec<Fault>,
    pub media: BTreeMap<String, Media>,
    pub questionnaires: Vec<Arc<Questionnaire>>,
    libraries: BTreeMap<String, Vec<Arc<Comment>>>,
    pub translator: Translator,
    /// By their path as it is written.
    pub recordings: BTreeMap<String, Option<Arc<OwnRecording>>>,
    /// By the paths of the model and its rig profile.
    pub characters: BTreeMap<(String, Option<String>), Option<Character>>,
    /// The built-in games, and the scripts that have loaded.
    pub games: Vec<GameKind>,
    scripts: BTreeMap<String, Option<GameKind>>,
    /// A stored study's scripts were tried when it was first loaded.
    pub tries_scripts: bool,
}

impl<'f> Loader<'f> {
    pub fn new(folder: &'f dyn Folder) -> Self {
        Self {
            known: Known::default(),
            folder,
            source: StudySource::default(),
            faults: Vec::new(),
            media: BTreeMap::new(),
            questionnaires: Vec::new(),
            libraries: BTreeMap::new(),
            translator: Translator::default(),
            recordings: BTreeMap::new(),
            characters: BTreeMap::new(),
            games: GameKind::BUILT_IN.into(),
            scripts: BTreeMap::new(),
            tries_scripts: true,
        }
    }

    /// Forgets what was read in another language. Games and characters are the same in all.
    pub fn turn_to(&mut self, translator: Translator) {
        (self.media, self.questionnaires, self.libraries, self.known) = Default::default();
        self.translator = translator;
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
        let read = path_of(written).and_then(|path| Ok((self.fetch(&path)?, path)));
        read.map(|(bytes, path)| (path, bytes)).map_err(|cause| self.error(named_at, cause)).ok()
    }

    /// Makes a file part of the study by its checksum alone.
    pub fn checksum(&mut self, written: &str, named_at: &Place) -> Option<String> {
        let read = path_of(written).and_then(|path| {
            if let Some(known) = self.source.files.get(&checksum_entry(&path)) {
                return Ok(String::from_utf8_lossy(known).into_owned());
            }
            let checksum = self.found(&path, self.folder.checksum(&path))?;
            self.source.files.insert(checksum_entry(&path), checksum.clone().into());
            Ok(checksum)
        });
        read.map_err(|cause| self.error(named_at, cause)).ok()
    }

    fn fetch(&mut self, path: &str) -> Result<Vec<u8>, String> {
        if let Some(bytes) = self.source.files.get(path) {
            return Ok(bytes.clone());
        }
        let bytes = self.found(path, self.folder.read(path))?;
        if bytes.len() > size_limit(path) {
            return Err(format!("`{path}` is larger than the limit of {} MB", size_limit(path) / 1_000_000));
        }
        Ok(self.source.files.entry(path.into()).or_insert(bytes).clone())
    }

    fn found<T>(&self, path: &str, read: Result<Option<T>, String>) -> Result<T, String> {
        read.map_err(|cause| format!("`{path}` cannot be read: {cause}"))?.ok_or_else(|| {
            let paths = self.folder.paths();
            let advice = closest(path, &paths).map(|likely| format!("; did you mean `{likely}`?"));
            format!("there is no file `{path}`{}", advice.unwrap_or_default())
        })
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

    pub fn toml(&mut self, written: &str, named_at: &Place) -> Option<(String, Node)> {
        let (path, text) = self.text(written, named_at)?;
        let root = Node::parse(&text, &|line| Place::at(&path, line), self)?;
        Some((path, root))
    }

    pub fn table(&mut self, written: &str, named_at: &Place, columns: &[&str]) -> Option<(String, Table)> {
        let (path, bytes) = self.bytes(written, named_at)?;
        let table = Table::read(&path, &bytes, columns)
            .map_err(|error| self.in_file(&path).error(error.line, error.cause))
            .ok()?;
        Some((path, table))
    }

    /// Reads the file that a setting names, unless it has been read.
    pub fn once<T: Clone>(
        &mut self,
        named: &Node,
        shelf: fn(&mut Known) -> &mut ByPath<T>,
        read: fn(&str, &Place, &mut Self) -> Option<T>,
    ) -> Option<T> {
        let written = named.text(self)?;
        if !shelf(&mut self.known).contains_key(&written) {
            let made = read(&written, &named.place, self);
            shelf(&mut self.known).insert(written.clone(), made);
        }
        shelf(&mut self.known)[&written].clone()
    }

    pub fn library(&mut self, written: &str, named_at: &Place) -> Vec<Arc<Comment>> {
        if !self.libraries.contains_key(written) {
            let Some((path, xml)) = self.text(written, named_at) else { return Vec::new() };
            let mut comments = read_library(&xml, &self.games, &mut FileFaults::new(&path, &mut self.faults));
            comments.iter_mut().for_each(|comment| translation::comment(comment, self));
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
                .chain([tablemate_campfire::NAME.into()])
                .chain(self.folder.paths().into_iter().filter(|path| {
                    is_script(path) || is_outside_game(path) && !STUDY_FILES.contains(&path.as_str())
                }))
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

    pub fn page(&mut self, written: &str, named_at: &Place) -> Option<Arc<Page>> {
        let (path, markdown) = self.text(written, named_at)?;
        Some(Arc::new(Page::parse(&markdown, &path, self)))
    }

    pub fn page_named_by(&mut self, setting: &Node) -> Option<Arc<Page>> {
        let written = setting.text(self)?;
        self.page(&written, &setting.place)
    }

    pub fn questionnaire(&mut self, written: &str, named_at: &Place) -> Option<Arc<Questionnaire>> {
        let (path, bytes) = self.bytes(written, named_at)?;
        if let Some(known) = self.questionnaires.iter().find(|sheet| sheet.file == path) {
            return Some(Arc::clone(known));
        }
        let mut sheet = Questionnaire::read(&bytes, &mut self.in_file(&path))?;
        sheet.items.iter_mut().for_each(|item| translation::item(item, &path, self));
        let sheet = Arc::new(sheet);
        self.questionnaires.push(Arc::clone(&sheet));
        Some(sheet)
    }
}

fn path_of(written: &str) -> Result<String, String> {
    within_folder(written)
        .ok_or_else(|| format!("`{written}` is outside the study folder; move the file into it"))
}
