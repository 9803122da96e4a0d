//! What a sync attribute points at: seconds, or `[block:]behavior:sync [+|- offset]`.

use crate::plan::Plan;

/// No time in a block may be later than this.
pub(crate) const MAX_MILLIS: i64 = 3_600_000;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Anchor {
    At(i64),
    /// Indices of a plan and of one of its points.
    Point {
        behavior: usize,
        point: usize,
        offset: i64,
    },
    /// As early as the behaviors that refer to this one allow.
    Free,
}

/// One anchor, or none, for each of the plan's points. At least one point is anchored.
pub(crate) fn anchors(block: &str, plans: &[Plan], index: usize) -> Result<Vec<Option<Anchor>>, String> {
    let plan = &plans[index];
    let mut anchors = Vec::with_capacity(plan.names.len());
    for name in &plan.names {
        let written = plan.request.constraints.iter().find(|(point, _)| point == name);
        let link = |(_, text): &(_, String)| {
            resolve(text.trim(), block, plans).map_err(|cause| format!("{name}=\"{text}\": {cause}"))
        };
        anchors.push(written.map(link).transpose()?);
    }
    let is_own = |anchor: &Anchor| matches!(*anchor, Anchor::Point { behavior, .. } if behavior == index);
    if anchors.iter().flatten().all(is_own) {
        anchors[0].get_or_insert(Anchor::Free);
    }
    Ok(anchors)
}

fn resolve(text: &str, block: &str, plans: &[Plan]) -> Result<Anchor, String> {
    let (id, sync) = match text.split(':').map(str::trim).collect::<Vec<_>>()[..] {
        [seconds] => return millis(seconds).map(Anchor::At),
        [id, sync] => (id, sync),
        [named, id, sync] if named == block => (id, sync),
        _ => return Err("only behaviors of the same block can be referred to".into()),
    };
    let behavior = plans.iter().position(|plan| plan.request.id == id);
    let behavior = behavior.ok_or_else(|| format!("no behavior `{id}` plays in this block"))?;
    let plan = &plans[behavior];

    // A mark's own name may hold a hyphen, so the longest name that exists wins.
    let signs = sync.rmatch_indices(['+', '-']).map(|(at, _)| at);
    for at in [sync.len()].into_iter().chain(signs) {
        if let Some(point) = plan.point(sync[..at].trim_end()) {
            let offset = match sync[at..].split_at_checked(1) {
                None => 0,
                Some(("-", seconds)) => -millis(seconds.trim())?,
                Some((_, seconds)) => millis(seconds.trim())?,
            };
            return Ok(Anchor::Point { behavior, point, offset });
        }
    }
    Err(format!("`{id}` has no such sync point, only {}", plan.names.join(", ")))
}

fn millis(seconds: &str) -> Result<i64, String> {
    let millis = seconds.parse::<f64>().map(|seconds| libm::round(seconds * 1000.0));
    match millis {
        Ok(millis) if millis.abs() <= MAX_MILLIS as f64 => Ok(millis as i64),
        _ => Err(format!("`{seconds}` is not a number of seconds up to {}", MAX_MILLIS / 1000)),
    }
}
