//! Comment libraries, as Behrooz, Rich and Sidner print them and as their own files are written.

mod attributes;

use attributes::{Occasion, SPEAKERS};
use roxmltree::{Document, Node};
use tablemate_games::{GameKind, TagKind};
use xmlparser::{ElementEnd, Token};

use super::vocabulary::{Fact, facts_of};
use super::{Comment, Scope};
use crate::{Attribute, Attributes, FileFaults, Line, Party, attribute_key};

const DEEPEST: usize = 32;

/// Reads every comment that it can, and reports what is wrong with the rest.
pub fn read_library(xml: &str, games: &[GameKind], faults: &mut FileFaults) -> Vec<Comment> {
    // The printed form has no root element, so every file gets one. Line numbers stay as they are.
    let declaration = xml.trim_start().starts_with("<?xml").then(|| xml.find("?>")).flatten();
    let (head, body) = xml.split_at(declaration.map_or(0, |end| end + 2));
    let wrapped =
        format!("<library xmlns:sbm='sbm'>{}{body}</library>", "\n".repeat(head.matches('\n').count()));
    if let Some(offset) = too_deep(&wrapped) {
        let line = wrapped[..offset].matches('\n').count() + 1;
        faults.error(
            line,
            format!("elements are nested more than {DEEPEST} deep; are their end tags missing?"),
        );
        return Vec::new();
    }
    let document = match Document::parse(&wrapped) {
        Ok(document) => document,
        Err(error) => {
            let advice = "check that every tag is closed, and write & as &amp; and < as &lt;";
            let cause = error
                .to_string()
                .replace(&format!(" at {}", error.pos()), "")
                .replace("'library'", "the end");
            faults
                .error(error.pos().row as usize, format!("this is not well-formed XML ({cause}); {advice}"));
            return Vec::new();
        }
    };
    let line_starts = wrapped.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut reader = Reader { faults, games, facts: facts_of(games), line_starts, comments: Vec::new() };
    reader.read_section(document.root_element(), None, 0);
    if !document.descendants().any(|node| is_named(node, "comment")) {
        reader.faults.error(None, "there is no <comment> in this file");
    }
    reader.comments
}

/// The XML parser recurses into each element, so depth is bounded before it runs.
fn too_deep(xml: &str) -> Option<usize> {
    let mut depth = 0_usize;
    xmlparser::Tokenizer::from(xml).map_while(Result::ok).find_map(|token| {
        match token {
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth > DEEPEST).then(|| token.span().start())
    })
}

fn is_named(node: Node, name: &str) -> bool {
    node.is_element() && node.tag_name().name().eq_ignore_ascii_case(name)
}

struct Reader<'r, 'f> {
    faults: &'r mut FileFaults<'f>,
    games: &'r [GameKind],
    facts: Vec<Fact>,
    line_starts: Vec<usize>,
    comments: Vec<Comment>,
}

impl Reader<'_, '_> {
    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&newline| newline < offset) + 1
    }

    fn line_of(&self, node: Node) -> usize {
        self.line_at(node.range().start)
    }

    fn read_section(&mut self, section: Node, speaker: Option<Party>, depth: u8) {
        for child in self.elements(section) {
            let name = child.tag_name().name();
            let section_of = SPEAKERS.iter().find(|(word, _)| is_named(child, word)).map(|(_, party)| *party);
            if is_named(child, "comment") {
                self.read_comment(child, speaker);
            } else if speaker.is_none()
                && (section_of.is_some() || depth == 0 && !child.children().any(|n| is_named(n, "content")))
            {
                self.read_section(child, section_of, depth + 1);
            } else {
                self.faults.unknown(self.line_of(child), "element", name, &["comment"]);
            }
        }
    }

    fn elements<'a, 'i>(&mut self, parent: Node<'a, 'i>) -> Vec<Node<'a, 'i>> {
        for (node, text) in
            parent.children().filter(Node::is_text).filter_map(|node| Some((node, node.text()?)))
        {
            if !text.trim().is_empty() {
                let line =
                    self.line_of(node) + text[..text.len() - text.trim_start().len()].matches('\n').count();
                let message =
                    format!("`{}` stands outside <content> and <response>, and is never said", text.trim());
                self.faults.warning(line, message);
            }
        }
        parent.children().filter(Node::is_element).collect()
    }

    fn read_comment(&mut self, node: Node, section: Option<Party>) {
        let at = self.line_of(node);
        let mut occasion = Occasion::default();
        let mut line = self.blank_line(node, Attributes::new());
        self.read_attributes(node, &mut line, Some(&mut occasion));

        let has_made_by = node.attributes().any(|attribute| attribute_key(attribute.name()) == "madeby");
        match (occasion.speaker, section) {
            (Some(own), Some(section)) if own != section => {
                self.faults.error(at, "`madeBy` contradicts the section that this comment is in");
            }
            (None, None) if !has_made_by => {
                self.faults.error(at, "say who makes this comment: madeBy=\"agent\" or madeBy=\"human\"");
            }
            _ => {}
        }
        let scope =
            occasion.game.map(Scope::Game).or(occasion.family.map(Scope::Family)).unwrap_or(Scope::Generic);
        let (category, priority) = classify(&scope, &occasion.facts);
        (line.category, line.priority) = (category, priority.into());

        let (mut contents, mut responses) = (0, Vec::new());
        for child in self.elements(node) {
            if is_named(child, "content") {
                self.read_attributes(child, &mut line, None);
                self.read_words(child, &mut line);
                contents += 1;
            } else if is_named(child, "response") {
                responses.push(self.read_response(child, &line));
            } else {
                self.faults.unknown(
                    self.line_of(child),
                    "element",
                    child.tag_name().name(),
                    &["content", "response"],
                );
            }
        }
        if contents != 1 {
            self.faults.error(at, format!("a comment needs one <content>, and this has {contents}"));
        }
        if let Some(speaker) = occasion.speaker.or(section).filter(|_| contents > 0) {
            let Occasion { made_on, facts, strength, on_request, .. } = occasion;
            for secret in facts.iter().filter(|fact| fact.private_to.is_some_and(|knower| knower != speaker))
            {
                self.faults.error(
                    at,
                    format!(
                        "only the other player can know `{}`, so this line would never be said",
                        secret.name
                    ),
                );
            }
            let unspoken = if speaker == Party::Agent { &responses[..] } else { std::slice::from_ref(&line) };
            for picked in unspoken
                .iter()
                .filter(|line| line.markup.is_some() || line.gesture.is_some() || line.recording.is_some())
            {
                self.faults.warning(picked.number, "a participant picks this line from a menu, so its markup, gesture or recording is never used");
            }
            self.comments.push(Comment {
                line,
                speaker,
                responses,
                made_on,
                scope,
                facts,
                strength,
                on_request,
            });
        }
    }

    /// A response shares its comment's numbers unless it has its own. Labels such as `brag` are not shared.
    fn read_response(&mut self, node: Node, comment: &Line) -> Line {
        let mut inherited = comment.attributes.clone();
        inherited.retain(|_, value| !matches!(value, Attribute::Flag(_)));
        let mut line = self.blank_line(node, inherited);
        self.read_attributes(node, &mut line, None);
        self.read_words(node, &mut line);
        Line { category: comment.category.clone(), priority: comment.priority, ..line }
    }

    fn blank_line(&self, node: Node, attributes: Attributes) -> Line {
        Line { file: self.faults.file().into(), number: self.line_of(node), attributes, ..Line::default() }
    }

    fn read_words(&mut self, node: Node, line: &mut Line) {
        let has_markup = node.children().any(|child| child.is_element());
        let written: String = match has_markup {
            true => inner_xml(node).into(),
            false => node.children().filter(Node::is_text).filter_map(|text| text.text()).collect(),
        };
        for cause in line.word(&written, has_markup) {
            self.faults.error(self.line_of(node), cause);
        }
    }
}

fn inner_xml<'i>(node: Node<'_, 'i>) -> &'i str {
    let start = node.first_child().map_or(node.range().end, |child| child.range().start);
    let rest = &node.document().input_text()[start..node.range().end];
    rest.rsplit_once("</").map_or(rest, |(inner, _)| inner)
}

/// A comment's category and priority follow from its most salient fact.
fn classify(scope: &Scope, facts: &[Fact]) -> (String, u8) {
    let main = facts.iter().rev().max_by_key(|fact| fact.salience);
    let scope = match scope {
        Scope::Generic => "generic",
        Scope::Family(family) => family,
        Scope::Game(name) => name,
    };
    let priority = match main.map(|fact| fact.salience) {
        Some(TagKind::SIGNIFICANT..) => 1,
        Some(_) => 2,
        None => 3,
    };
    (format!("{scope}/{}", main.map_or("any", |fact| &fact.name)), priority)
}
