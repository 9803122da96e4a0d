//! A random forest. The library gives no share of votes, so its trees are taken over.

use serde::Deserialize;
use smartcore::ensemble::random_forest_classifier::{
    RandomForestClassifier, RandomForestClassifierParameters,
};
use smartcore::linalg::basic::matrix::DenseMatrix;
use tablemate_agent::Tree;

use crate::Error;

const TREES: u16 = 60;
const DEPTH: u16 = 12;
const LEAST_IN_A_LEAF: usize = 3;

#[derive(Deserialize)]
struct Fitted {
    trees: Vec<FittedTree>,
    classes: Vec<u32>,
}

#[derive(Deserialize)]
struct FittedTree {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    output: usize,
    split_feature: usize,
    split_value: Option<f64>,
    true_child: Option<usize>,
    false_child: Option<usize>,
}

/// Each leaf is a class.
pub fn fit(rows: &Vec<Vec<f64>>, classes: Vec<u32>, seed: u64) -> Result<Vec<Tree>, Error> {
    let parameters = RandomForestClassifierParameters::default()
        .with_n_trees(TREES)
        .with_max_depth(DEPTH)
        .with_min_samples_leaf(LEAST_IN_A_LEAF)
        .with_seed(seed);
    let rows = DenseMatrix::from_2d_vec(rows).map_err(Error::training)?;
    let forest = RandomForestClassifier::fit(&rows, &classes, parameters).map_err(Error::training)?;
    let fitted: Fitted =
        serde_json::to_value(forest).and_then(serde_json::from_value).map_err(Error::training)?;
    Ok(fitted.trees.iter().map(|tree| taken_over(&tree.nodes, 0, &fitted.classes)).collect())
}

fn taken_over(nodes: &[Node], index: usize, classes: &[u32]) -> Tree {
    match nodes[index] {
        // The library's first child takes the bound itself too.
        Node {
            split_feature,
            split_value: Some(bound),
            true_child: Some(below),
            false_child: Some(rest),
            ..
        } => {
            let [below, rest] = [below, rest].map(|child| Box::new(taken_over(nodes, child, classes)));
            Tree::Split(split_feature, bound.next_up(), below, rest)
        }
        Node { output, .. } => Tree::Leaf(classes[output].into()),
    }
}
