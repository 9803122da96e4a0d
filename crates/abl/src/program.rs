//! A program that has been read and checked.

use std::collections::BTreeMap;

use crate::{Value, check, parse};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Fault {
    pub line: usize,
    pub message: String,
}

#[derive(Debug, Default)]
pub struct Program {
    /// The initial tree is one of them.
    pub(crate) behaviors: Vec<Behavior>,
    pub(crate) initial_tree: usize,
    pub(crate) variables: Vec<Variable>,
    /// The fields of each kind of element that it declares. Those of other kinds are the sensors' affair.
    pub(crate) kinds: BTreeMap<String, Vec<Variable>>,
    /// How many arguments each registered act takes.
    pub(crate) acts: BTreeMap<String, usize>,
    pub(crate) conflicts: Vec<Conflict>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ActUse<'p> {
    pub line: usize,
    pub name: &'p str,
    pub arguments: Vec<Option<&'p Value>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SensorUse<'p> {
    pub line: usize,
    pub kind: &'p str,
    pub fields: Vec<&'p str>,
    /// Each field that is compared with a constant text, and that text.
    pub texts: Vec<(&'p str, &'p str)>,
}

#[derive(Debug)]
pub(crate) struct Conflict {
    pub line: usize,
    pub names: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Variable {
    pub name: String,
    pub initial: Value,
}

#[derive(Debug, Default)]
pub(crate) struct Behavior {
    pub line: usize,
    pub name: String,
    pub manner: Manner,
    pub atomic: bool,
    pub parameters: Vec<String>,
    pub variables: Vec<Variable>,
    pub precondition: Option<Condition>,
    pub context_condition: Option<Condition>,
    pub success_condition: Option<Condition>,
    pub specificity: i32,
    pub needed: Option<usize>,
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Manner {
    Sequential,
    Parallel,
    #[default]
    Collection,
}

#[derive(Debug, Default)]
pub(crate) struct Step {
    pub line: usize,
    pub kind: StepKind,
    pub priority: Option<i32>,
    pub priority_modifier: i32,
    pub again_on_success: bool,
    pub again_on_failure: bool,
    pub ignore_failure: bool,
    pub effect_only: bool,
    pub success_test: Option<Condition>,
}

#[derive(Debug, Default)]
pub(crate) enum StepKind {
    Act(Call),
    Subgoal(Call),
    Spawngoal(Call),
    Mental(Vec<Statement>),
    /// For this many seconds, or for ever.
    Wait(Option<Expression>),
    #[default]
    Succeed,
    Fail,
}

#[derive(Debug)]
pub(crate) struct Call {
    pub name: String,
    pub arguments: Vec<Expression>,
}

/// It holds if some choice of elements passes all its tests.
#[derive(Debug)]
pub(crate) struct Condition {
    pub line: usize,
    pub tests: Vec<Test>,
}

#[derive(Debug)]
pub(crate) enum Test {
    Element { kind: String, variable: Option<String>, absent: bool, fields: Vec<FieldTest> },
    Holds(Expression),
}

#[derive(Debug)]
pub(crate) enum FieldTest {
    Bind { field: String, variable: String },
    Compare { field: String, operator: Operator, with: Expression },
}

#[derive(Debug)]
pub(crate) enum Statement {
    Assign { variable: String, field: Option<String>, operator: Option<Operator>, value: Expression },
    Add { variable: Option<String>, kind: String, fields: Vec<(String, Expression)> },
    Remove(Expression),
    If { test: Expression, then: Vec<Statement>, otherwise: Vec<Statement> },
}

#[derive(Debug)]
pub(crate) enum Expression {
    Constant(Value),
    Variable { name: String, line: usize },
    Field(Box<Expression>, String),
    Not(Box<Expression>),
    Binary(Box<Expression>, Operator, Box<Expression>),
    Function(Function, Vec<Expression>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Function {
    Min,
    Max,
    Abs,
    Floor,
    Random,
    Now,
}

impl Program {
    /// Gives the first fault of syntax or, if there is none, every other fault.
    pub fn parse(text: &str) -> Result<Self, Vec<Fault>> {
        let program = parse::program(text).map_err(|fault| vec![fault])?;
        let faults = check::faults(&program);
        if faults.is_empty() { Ok(program) } else { Err(faults) }
    }

    /// Without the initial tree.
    pub fn behavior_count(&self) -> usize {
        self.behaviors.len() - 1
    }

    /// Every step that asks for an act, with those of its arguments that are constants.
    pub fn act_uses(&self) -> impl Iterator<Item = ActUse<'_>> {
        self.behaviors.iter().flat_map(|behavior| &behavior.steps).filter_map(|step| {
            let StepKind::Act(Call { name, arguments }) = &step.kind else { return None };
            let constants = arguments.iter().map(|argument| match argument {
                Expression::Constant(value) => Some(value),
                _ => None,
            });
            Some(ActUse { line: step.line, name, arguments: constants.collect() })
        })
    }

    /// Every test of a kind of element that the program does not declare, and so expects of a sensor.
    pub fn sensor_uses(&self) -> Vec<SensorUse<'_>> {
        let mut uses = Vec::new();
        for Condition { line, tests } in self.conditions() {
            for test in tests {
                if let Test::Element { kind, fields, .. } = test
                    && !self.kinds.contains_key(kind)
                {
                    let names = fields.iter().map(FieldTest::field);
                    let texts = fields.iter().filter_map(|test| match test {
                        FieldTest::Compare {
                            field, with: Expression::Constant(Value::Text(text)), ..
                        } => Some((field.as_str(), &**text)),
                        _ => None,
                    });
                    uses.push(SensorUse {
                        line: *line,
                        kind,
                        fields: names.collect(),
                        texts: texts.collect(),
                    });
                }
            }
        }
        uses
    }

    /// Whether it keeps an element of this kind in a variable, through which it may read any field.
    pub fn holds_element(&self, of_kind: &str) -> bool {
        let mut tests = self.conditions().flat_map(|condition| &condition.tests);
        tests.any(|test| matches!(test, Test::Element { kind, variable: Some(_), .. } if kind == of_kind))
    }

    fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.behaviors.iter().flat_map(|behavior| {
            behavior.conditions().chain(behavior.steps.iter().filter_map(|step| step.success_test.as_ref()))
        })
    }

    pub(crate) fn in_conflict(&self, one: &str, other: &str) -> bool {
        self.conflicts.iter().any(|Conflict { names, .. }| {
            let place = names.iter().position(|name| name == one);
            place.is_some_and(|place| {
                names.iter().enumerate().any(|(index, name)| index != place && name == other)
            })
        })
    }
}

impl Step {
    pub fn call(&self) -> Option<&Call> {
        match &self.kind {
            StepKind::Act(call) | StepKind::Subgoal(call) | StepKind::Spawngoal(call) => Some(call),
            _ => None,
        }
    }
}

impl FieldTest {
    pub fn field(&self) -> &str {
        let (Self::Bind { field, .. } | Self::Compare { field, .. }) = self;
        field
    }
}

impl Behavior {
    /// Without the success tests of its steps.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        [&self.precondition, &self.context_condition, &self.success_condition].into_iter().flatten()
    }

    /// How many of its steps bear on whether it succeeds.
    pub fn counted_steps(&self) -> usize {
        self.steps.iter().filter(|step| !step.effect_only).count()
    }

    pub fn achieves(&self, goal: &Call) -> bool {
        self.name == goal.name && self.parameters.len() == goal.arguments.len()
    }
}
