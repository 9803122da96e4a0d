//! A `<bml>` block, read but not yet placed in time.

use roxmltree::{Document, Node, ParsingOptions};

use crate::element::{self, Request};
use crate::{Warning, WarningKind};

const MAX_BYTES: usize = 100_000;
const MAX_BEHAVIORS: usize = 100;
/// Also bounds how deeply the XML parser recurses.
const MAX_NODES: u32 = 1000;

#[derive(Debug, Clone)]
pub struct Block {
    pub(crate) id: String,
    pub(crate) requests: Vec<Request>,
    pub(crate) warnings: Vec<Warning>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ParseError {
    pub line: usize,
    pub cause: String,
}

impl Block {
    /// Fails only if the text is no BML block, or is past 100 kB, 100 behaviors or 1,000 XML nodes.
    /// A faulty behavior becomes a warning in the schedule.
    pub fn parse(xml: &str) -> Result<Self, ParseError> {
        let document = read_xml(xml)?;
        let root = document.root_element();
        let fault = |cause| ParseError { line: document.text_pos_at(root.range().start).row as usize, cause };
        if element::bml_name(root) != Some("bml") {
            return Err(fault(format!("expected BML 1.0's <bml>, but found <{}>", root.tag_name().name())));
        }
        let id =
            root.attribute("id").ok_or_else(|| fault("<bml> needs an id, as in <bml id=\"b1\">".into()))?;
        let elements: Vec<Node> = root.children().filter(Node::is_element).collect();
        if elements.len() > MAX_BEHAVIORS {
            return Err(fault(format!("a block may hold at most {MAX_BEHAVIORS} behaviors")));
        }

        let mut block = Self { id: id.to_owned(), requests: Vec::new(), warnings: Vec::new() };
        for (index, node) in elements.into_iter().enumerate() {
            let unnamed = || format!("{}#{}", node.tag_name().name(), index + 1);
            block.add(node, &node.attribute("id").map_or_else(unnamed, str::to_owned));
        }
        Ok(block)
    }

    fn add(&mut self, node: Node, id: &str) {
        if self.requests.iter().any(|request| request.id == id) {
            let cause = "an earlier behavior has the same id".into();
            self.warnings.push(Warning::new(WarningKind::CannotCreateBehavior, id, cause));
        } else {
            self.requests.extend(element::read(node, id, &mut self.warnings));
        }
    }
}

fn read_xml(xml: &str) -> Result<Document<'_>, ParseError> {
    use roxmltree::Error::{NodesLimitReached, UnclosedRootNode, UnexpectedEndOfStream};

    if xml.len() > MAX_BYTES {
        return Err(ParseError { line: 1, cause: format!("a block may be at most {MAX_BYTES} bytes long") });
    }
    let options = ParsingOptions { nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(|error| match error {
        NodesLimitReached => {
            ParseError { line: 1, cause: format!("a block may hold at most {MAX_NODES} XML nodes") }
        }
        UnclosedRootNode | UnexpectedEndOfStream => {
            ParseError { line: xml.lines().count().max(1), cause: "the block ends before its </bml>".into() }
        }
        _ => ParseError { line: error.pos().row as usize, cause: error.to_string() },
    })
}
