//! Watches the conditions, and passes successes and failures up the tree.

use super::Run;
use super::tree::{Frame, State, Task};
use crate::Program;
use crate::memory::Fields;
use crate::program::{Behavior, Manner};

impl Run {
    /// Gives whether the behavior has succeeded, if it is over. The root's answer is of no interest.
    pub(super) fn settle(&mut self, frame: &mut Frame, program: &Program) -> Option<bool> {
        let (behavior, mut index) = (&program.behaviors[frame.behavior], 0);
        loop {
            self.begin_steps(frame, behavior);
            let Some(task) = frame.tasks.get_mut(index) else { break };
            match self.settle_task(task, &mut frame.locals, program) {
                None => index += 1,
                Some(succeeded) => {
                    if !frame.tasks.remove(index).step(program).effect_only {
                        *(if succeeded { &mut frame.succeeded } else { &mut frame.failed }) += 1;
                    }
                }
            }
        }
        // A last step that undoes the context has still done the job, so the steps are asked first.
        let mut holds = |condition: &Option<_>| {
            condition.as_ref().map(|condition| self.holds(condition, &mut frame.locals))
        };
        match outcome(behavior, frame.succeeded, frame.failed, frame.tasks.is_empty()) {
            Some(true) => Some(true),
            _ if holds(&behavior.success_condition) == Some(true) => Some(true),
            None if holds(&behavior.context_condition) != Some(false) => None,
            _ => Some(false),
        }
    }

    fn begin_steps(&self, frame: &mut Frame, behavior: &Behavior) {
        let is_due = |frame: &Frame| {
            behavior.manner != Manner::Sequential || frame.tasks.is_empty() && frame.failed == 0
        };
        while let Some(step) = behavior.steps.get(frame.begun).filter(|_| is_due(frame)) {
            let priority = step.priority.unwrap_or(frame.priority).saturating_add(step.priority_modifier);
            frame.tasks.push(Task::new((frame.behavior, frame.begun), priority, self.world.memory.changes));
            frame.begun += 1;
        }
    }

    fn settle_task(&mut self, task: &mut Task, locals: &mut Fields, program: &Program) -> Option<bool> {
        let (step, changes) = (task.step(program), self.world.memory.changes);
        self.world.work += 1;
        match &mut task.state {
            State::Dormant if task.began == changes => return None,
            State::Dormant => (task.state, task.began) = (State::Ready, changes),
            State::Waiting(Some(end)) if *end <= self.world.now => task.state = State::Ended(true),
            State::Goal { failed, frame: chosen @ Some(_), .. } => {
                if let Some(succeeded) = self.settle(chosen.as_mut()?, program) {
                    let mut over = chosen.take()?;
                    over.tasks.iter_mut().for_each(|task| self.stop_acts(task));
                    if succeeded { task.state = State::Ended(true) } else { failed.push(over.behavior) }
                }
            }
            _ => {}
        }
        // The modifiers of a `spawngoal` are for the step, and its priority alone goes with the goal.
        let is_own = !task.spawned;
        if step.success_test.as_ref().is_some_and(|test| is_own && self.holds(test, locals)) {
            self.stop_acts(task);
            task.state = State::Ended(true);
        }
        let State::Ended(succeeded) = task.state else { return None };
        if !(is_own && if succeeded { step.again_on_success } else { step.again_on_failure }) {
            return Some(succeeded || step.ignore_failure);
        }
        let state = if task.began == changes { State::Dormant } else { State::Ready };
        *task = Task { state, ..Task::new(task.place, task.priority, changes) };
        // Its success test must be asked again before it is taken again.
        self.settle_task(task, locals, program)
    }
}

fn outcome(behavior: &Behavior, succeeded: usize, failed: usize, is_idle: bool) -> Option<bool> {
    let counted = behavior.counted_steps();
    match (behavior.manner, behavior.needed) {
        (Manner::Sequential, _) => is_idle.then_some(failed == 0),
        (Manner::Collection, None) => (succeeded + failed >= counted).then_some(true),
        (_, needed) => {
            let needed = needed.unwrap_or(counted);
            (succeeded >= needed || failed + needed > counted).then_some(succeeded >= needed)
        }
    }
}
