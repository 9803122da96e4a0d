//! Finds the names that a program uses and does not have.

use std::collections::BTreeSet;

use crate::program::{
    Behavior, Call, Condition, Expression, FieldTest, Manner, Statement, Step, StepKind, Test,
};
use crate::{Fault, Program};

/// Suggestions take time, and nobody reads further.
const MOST_FAULTS: usize = 100;

pub(crate) fn suggestion<'k>(word: &str, known: impl Iterator<Item = &'k str>) -> String {
    let distances =
        known.map(|known| (strsim::osa_distance(&word.to_lowercase(), &known.to_lowercase()), known));
    let likely = distances.min().filter(|(distance, _)| *distance <= (word.len() / 3).min(2));
    likely.map(|(_, known)| format!("; did you mean `{known}`?")).unwrap_or_default()
}

struct Checker<'p> {
    program: &'p Program,
    variables: BTreeSet<&'p str>,
    faults: Vec<Fault>,
}

pub(crate) fn faults(program: &Program) -> Vec<Fault> {
    let mut checker = Checker { program, variables: BTreeSet::new(), faults: Vec::new() };
    program.behaviors.iter().for_each(|behavior| checker.behavior(behavior));
    let called = program.behaviors.iter().flat_map(|behavior| &behavior.steps).filter_map(Step::call);
    let names: BTreeSet<&str> =
        called.map(|call| &call.name).chain(program.acts.keys()).map(String::as_str).collect();
    for conflict in &program.conflicts {
        for name in conflict.names.iter().filter(|name| !names.contains(name.as_str())) {
            checker.unknown(conflict.line, "act or goal", name, names.iter().copied());
        }
    }
    checker.faults.sort();
    checker.faults.dedup();
    checker.faults
}

impl<'p> Checker<'p> {
    fn fault(&mut self, line: usize, message: impl Into<String>) {
        self.faults.push(Fault { line, message: message.into() });
    }

    fn unknown<'k>(&mut self, line: usize, what: &str, name: &str, known: impl Iterator<Item = &'k str>) {
        if self.faults.len() < MOST_FAULTS {
            self.fault(line, format!("there is no {what} `{name}`{}", suggestion(name, known)));
        }
    }

    fn behavior(&mut self, behavior: &'p Behavior) {
        let declared =
            self.program.variables.iter().chain(&behavior.variables).map(|variable| &variable.name);
        self.variables = declared.chain(&behavior.parameters).map(String::as_str).collect();
        if std::ptr::eq(behavior, &self.program.behaviors[self.program.initial_tree])
            && (behavior.conditions().next().is_some() || behavior.needed.is_some())
        {
            self.fault(behavior.line, "the `initial_tree` never ends, so it has steps and no conditions");
        }
        behavior.conditions().for_each(|condition| self.condition(condition));
        let counted = behavior.counted_steps();
        if behavior
            .needed
            .is_some_and(|needed| behavior.manner == Manner::Sequential || !(1..=counted).contains(&needed))
        {
            self.fault(behavior.line, "`number_needed_for_success` is for a parallel or collection behavior, and from 1 to its number of steps");
        }
        for step in &behavior.steps {
            self.step(step);
            step.success_test.iter().for_each(|test| self.condition(test));
        }
    }

    fn step(&mut self, step: &'p Step) {
        step.call().iter().flat_map(|call| &call.arguments).for_each(|argument| self.expression(argument));
        match &step.kind {
            StepKind::Act(call) => self.act(call, step.line),
            StepKind::Subgoal(call) | StepKind::Spawngoal(call) => self.goal(call, step.line),
            StepKind::Mental(statements) => self.statements(statements, step.line),
            StepKind::Wait(Some(seconds)) => self.expression(seconds),
            _ => {}
        }
    }

    /// A program that registers no act leaves them all to whoever runs it.
    fn act(&mut self, Call { name, arguments }: &Call, line: usize) {
        let acts = &self.program.acts;
        match acts.get(name) {
            Some(&count) if count != arguments.len() => {
                self.fault(line, format!("`{name}` is registered with {count} in its brackets"))
            }
            None if !acts.is_empty() => {
                self.unknown(line, "registered act", name, acts.keys().map(String::as_str))
            }
            _ => {}
        }
    }

    fn goal(&mut self, goal: &Call, line: usize) {
        let behaviors = &self.program.behaviors;
        match behaviors.iter().find(|behavior| behavior.name == goal.name) {
            _ if behaviors.iter().any(|behavior| behavior.achieves(goal)) => {}
            Some(other) => {
                self.fault(line, format!("`{}` takes {} in its brackets", goal.name, other.parameters.len()))
            }
            None => self.unknown(
                line,
                "behavior",
                &goal.name,
                behaviors.iter().map(|behavior| behavior.name.as_str()),
            ),
        }
    }

    fn field(&mut self, kind: &str, field: &str, line: usize) {
        if let Some(fields) =
            self.program.kinds.get(kind).filter(|fields| fields.iter().all(|known| known.name != field))
        {
            self.unknown(
                line,
                &format!("field of {kind} named"),
                field,
                fields.iter().map(|known| known.name.as_str()),
            );
        }
    }

    fn condition(&mut self, condition: &'p Condition) {
        for test in &condition.tests {
            let (kind, variable, absent, fields) = match test {
                Test::Element { kind, variable, absent, fields } => (kind, variable, absent, fields),
                Test::Holds(test) => {
                    self.expression(test);
                    continue;
                }
            };
            let before = absent.then(|| self.variables.clone());
            self.variables.extend(variable.as_deref());
            for test in fields {
                let field = test.field();
                self.field(kind, field, condition.line);
                match test {
                    FieldTest::Bind { variable, .. } => self.variables.extend([field, variable.as_str()]),
                    FieldTest::Compare { with, .. } => self.expression(with),
                }
            }
            self.variables = before.unwrap_or_else(|| std::mem::take(&mut self.variables));
        }
    }

    fn statements(&mut self, statements: &'p [Statement], line: usize) {
        for statement in statements {
            match statement {
                Statement::Assign { variable, value, .. } => {
                    self.variable(variable, line);
                    self.expression(value);
                }
                Statement::Add { variable, kind, fields } => {
                    let kinds = &self.program.kinds;
                    if !kinds.contains_key(kind) {
                        self.unknown(line, "`wme` declaration of", kind, kinds.keys().map(String::as_str));
                    }
                    for (field, value) in fields {
                        self.field(kind, field, line);
                        self.expression(value);
                    }
                    self.variables.extend(variable.as_deref());
                }
                Statement::Remove(element) => self.expression(element),
                Statement::If { test, then, otherwise } => {
                    self.expression(test);
                    [then, otherwise].into_iter().for_each(|branch| self.statements(branch, line));
                }
            }
        }
    }

    fn variable(&mut self, name: &str, line: usize) {
        if !self.variables.contains(name) && self.faults.len() < MOST_FAULTS {
            self.unknown(line, "variable", name, self.variables.clone().into_iter());
        }
    }

    fn expression(&mut self, expression: &Expression) {
        match expression {
            Expression::Constant(_) => {}
            Expression::Variable { name, line } => self.variable(name, *line),
            Expression::Field(inner, _) | Expression::Not(inner) => self.expression(inner),
            Expression::Binary(left, _, right) => {
                [left, right].into_iter().for_each(|side| self.expression(side))
            }
            Expression::Function(_, arguments) => {
                arguments.iter().for_each(|argument| self.expression(argument))
            }
        }
    }
}
