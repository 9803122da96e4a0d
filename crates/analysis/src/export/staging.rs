//! Files are written out of sight and moved into place together, so none is ever seen half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::Error;

/// Dropping it removes whatever was not published.
pub struct Staging {
    out: PathBuf,
    folder: TempDir,
    names: Vec<String>,
}

impl Staging {
    pub fn new(out: &Path) -> Result<Self, Error> {
        fs::create_dir_all(out).map_err(Error::writing(out))?;
        let folder = TempDir::with_prefix_in(".unfinished-export-", out).map_err(Error::writing(out))?;
        Ok(Self { out: out.into(), folder, names: Vec::new() })
    }

    /// A file that is created again starts afresh.
    pub fn create(&mut self, name: &str) -> io::Result<StagedFile> {
        let path = self.folder.path().join(name);
        if !path.exists() {
            self.names.push(name.into());
        }
        make_parent(&path)?;
        Ok(StagedFile { file: File::create(path)?, hash: Sha256::new(), bytes: 0 })
    }

    /// The file that was created last vouches for the others. Its old copy goes first and its new one comes
    /// last, so a folder that has it holds one whole export.
    pub fn publish(self) -> Result<Vec<PathBuf>, Error> {
        let paths: Vec<_> = self.names.iter().map(|name| self.out.join(name)).collect();
        if let Some(voucher) = paths.last().filter(|path| path.exists()) {
            fs::remove_file(voucher).map_err(Error::writing(voucher))?;
        }
        for (name, path) in self.names.iter().zip(&paths) {
            make_parent(path).map_err(Error::writing(path))?;
            fs::rename(self.folder.path().join(name), path).map_err(Error::writing(path))?;
        }
        Ok(paths)
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub struct StagedFile {
    file: File,
    hash: Sha256,
    bytes: usize,
}

pub struct Fingerprint {
    pub bytes: usize,
    pub sha256: String,
}

impl StagedFile {
    pub fn finish(self) -> io::Result<Fingerprint> {
        self.file.sync_all()?;
        Ok(Fingerprint { bytes: self.bytes, sha256: hex::encode(self.hash.finalize()) })
    }
}

impl Write for StagedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.hash.update(&bytes[..written]);
        self.bytes += written;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
