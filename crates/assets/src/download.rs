//! One verified transfer.

use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{Asset, DownloadFault, http_config};

pub(crate) enum Failure {
    Network(DownloadFault),
    Disk(io::Error),
}

impl From<DownloadFault> for Failure {
    fn from(fault: DownloadFault) -> Self {
        Self::Network(fault)
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Disk(cause)
    }
}

/// Leaves the whole, verified file at `destination`, or nothing. The caller holds the asset's lock.
pub(crate) fn download(
    asset: &Asset,
    url: &str,
    destination: &Path,
    patience: Duration,
) -> Result<(), Failure> {
    let response =
        ureq::Agent::from(http_config(patience).build()).get(url).call().map_err(DownloadFault::from)?;
    // A fixed name, so that what an interrupted process left behind is overwritten and not piled up.
    let partial_path = destination.with_added_extension("partial");
    let mut partial =
        std::fs::File::options().read(true).write(true).create(true).truncate(true).open(&partial_path)?;
    let partial_path = tempfile::TempPath::try_from_path(partial_path)?;

    receive(asset, response.into_body().into_reader(), &mut partial)?;
    partial.rewind()?;
    let found = asset.checksum.of(&mut partial)?;
    if found != asset.checksum.hex() {
        return Err(DownloadFault::Checksum { found, expected: asset.checksum }.into());
    }
    drop(partial);
    partial_path.persist(destination).map_err(|refused| Failure::Disk(refused.error))
}

fn receive(asset: &Asset, mut body: impl Read, file: &mut impl Write) -> Result<(), Failure> {
    let expected = asset.bytes;
    let progress = progress_bar(asset);
    let mut buffer = vec![0; 1 << 16];
    let mut received = 0;
    loop {
        let count = match body.read(&mut buffer) {
            Ok(0) => break,
            Ok(count) => count,
            Err(cause) if cause.kind() == ErrorKind::UnexpectedEof => break,
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            Err(cause) => return Err(DownloadFault::from(ureq::Error::from(cause)).into()),
        };
        received += count as u64;
        if received > expected {
            return Err(DownloadFault::TooLarge { expected }.into());
        }
        file.write_all(&buffer[..count])?;
        progress.set_position(received);
    }
    if received < expected {
        return Err(DownloadFault::Truncated { received, expected }.into());
    }
    Ok(())
}

fn progress_bar(asset: &Asset) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {decimal_bytes}/{decimal_total_bytes}, {eta}")
        .expect("the template is valid");
    ProgressBar::new(asset.bytes)
        .with_style(style)
        .with_message(format!("Downloading {}", asset.name))
        .with_finish(ProgressFinish::AndClear)
}
