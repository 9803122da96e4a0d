//! Loudness, silence and the WAV format.

use std::io::Cursor;
use std::ops::Range;

/// About 12 ms.
const WINDOW: usize = 256;
/// The RMS of speech without its pauses: -21 dBFS, which leaves room for its peaks.
const TARGET_LEVEL: f32 = 0.09;
const MAX_PEAK: f32 = 0.95;
/// Shares of the loudest window's level.
const SPEECH_THRESHOLD: f32 = 0.1;
const SILENCE_THRESHOLD: f32 = 0.01;

/// Brings speech to a common loudness, as far as that is possible without clipping.
pub(crate) fn level(samples: &mut [f32]) {
    let levels = window_levels(samples);
    let loudest = peak(&levels);
    if loudest == 0.0 {
        return;
    }
    let speech: Vec<f32> = levels.into_iter().filter(|&level| level > loudest * SPEECH_THRESHOLD).collect();
    let gain = (TARGET_LEVEL / rms(&speech)).min(MAX_PEAK / peak(samples));
    samples.iter_mut().for_each(|sample| *sample *= gain);
}

/// What is left without the silence at either end, but for a small margin.
pub(crate) fn audible(samples: &[f32]) -> Range<usize> {
    let levels = window_levels(samples);
    let threshold = peak(&levels) * SILENCE_THRESHOLD;
    let first = levels.iter().position(|&level| level > threshold).unwrap_or(0);
    let last = levels.iter().rposition(|&level| level > threshold).unwrap_or(0);
    first.saturating_sub(2) * WINDOW..samples.len().min((last + 3) * WINDOW)
}

/// Prevents a click where the audio was cut.
pub(crate) fn fade_ends(samples: &mut [f32]) {
    let count = samples.len();
    for step in 0..WINDOW.min(count / 2) {
        let gain = step as f32 / WINDOW as f32;
        samples[step] *= gain;
        samples[count - 1 - step] *= gain;
    }
}

pub(crate) fn wav(samples: &[f32], sample_rate: u32) -> Result<Vec<u8>, hound::Error> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    let mut block = writer.get_i16_writer(samples.len() as u32);
    for sample in samples {
        block.write_sample((sample * f32::from(i16::MAX)).round() as i16);
    }
    block.flush()?;
    writer.finalize()?;
    Ok(file.into_inner())
}

fn window_levels(samples: &[f32]) -> Vec<f32> {
    samples.chunks(WINDOW).map(rms).collect()
}

fn rms(values: &[f32]) -> f32 {
    (values.iter().map(|value| value * value).sum::<f32>() / values.len() as f32).sqrt()
}

fn peak(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |peak, value| value.abs().max(peak))
}
