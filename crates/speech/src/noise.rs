//! The noise that a Piper model samples, drawn from the line itself so that it sounds the same each time.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rand_distr::{Distribution, StandardNormal};
use rten::{Model, NodeId, Value, ValueOrView};
use rten_tensor::Tensor;
use rten_tensor::prelude::*;
use sha2::{Digest, Sha256};

use crate::Error;

const OF_DURATIONS: &str = "/dp/RandomNormalLike_output_0";
const OF_SOUND: &str = "/RandomNormalLike_output_0";

type Inputs = Vec<(NodeId, ValueOrView<'static>)>;

/// Runs the model until the length of the sound is known, and gives the inputs from which it goes on to `outputs`.
/// A voice of another build keeps its inputs, and samples its own noise.
pub(crate) fn seeded(
    model: &Model,
    ids: &[i32],
    mut inputs: Inputs,
    outputs: [NodeId; 2],
) -> Result<Inputs, Error> {
    let Some((of_durations, of_sound)) = model.find_node(OF_DURATIONS).zip(model.find_node(OF_SOUND)) else {
        return Ok(inputs);
    };
    let seed = Sha256::digest(ids.iter().flat_map(|id| id.to_le_bytes()).collect::<Vec<_>>());
    let mut stream = ChaCha8Rng::from_seed(seed.into());
    let mut draw = |shape: &[usize]| {
        Value::from(Tensor::<f32>::from_simple_fn(shape, || StandardNormal.sample(&mut stream)))
    };
    inputs.push((of_durations, draw(&[1, 2, ids.len()]).into()));
    let reached = model.partial_run(inputs, &outputs, None).map_err(Error::model)?;
    // The noise is added to the sound's mean, which is the largest of these.
    let mean = reached.iter().map(|(_, value)| value).max_by_key(|value| value.len());
    let noise = draw(&mean.ok_or_else(|| Error::Model("it gives no sound".into()))?.shape());
    Ok(reached.into_iter().chain([(of_sound, noise)]).map(|(node, value)| (node, value.into())).collect())
}
