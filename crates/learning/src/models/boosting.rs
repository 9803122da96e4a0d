//! Gradient boosting, in the form in which it runs live.

use forust_ml::tree::Tree as Fitted;
use forust_ml::{GradientBooster, Matrix};
use itertools::Itertools;
use tablemate_agent::{Boosted, Tree};

use crate::Error;
use crate::examples::Balanced;

const TREES: usize = 50;
const DEPTH: usize = 3;
const LEARNING_RATE: f32 = 0.2;

pub fn fit(training: &Balanced, seed: u64) -> Result<Boosted, Error> {
    let (rows, width) = (&training.examples, training.examples[0].averages.len());
    let columns = (0..width).flat_map(|input| rows.iter().map(move |it| it.averages[input])).collect_vec();
    let answers = training.answers.iter().map(|&answer| f64::from(answer)).collect_vec();
    let mut booster = GradientBooster::default()
        .set_iterations(TREES)
        .set_max_depth(DEPTH)
        .set_learning_rate(LEARNING_RATE)
        .set_parallel(false)
        .set_seed(seed);
    booster
        .fit_unweighted(&Matrix::new(&columns, rows.len(), width), &answers, None)
        .map_err(Error::training)?;
    Ok(Boosted {
        bias: booster.base_score,
        trees: booster.trees.iter().map(|tree| taken_over(tree, 0)).collect(),
    })
}

/// Fewer digits make the model's file half the size.
fn taken_over(tree: &Fitted, index: usize) -> Tree {
    let node = &tree.nodes[index];
    if node.is_leaf {
        return Tree::Leaf((f64::from(node.weight_value) * 1e4).round() / 1e4);
    }
    let [below, rest] = [node.left_child, node.right_child].map(|child| Box::new(taken_over(tree, child)));
    Tree::Split(node.split_feature, node.split_value.clamp(f64::MIN, f64::MAX), below, rest)
}
