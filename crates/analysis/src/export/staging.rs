//! Files are written out of sight and moved into place together, so none is ever seen half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::Error;

/// The disk is set to work after so many bytes, and not left idle until the end.
const FLUSH_EVERY: usize = 32 << 20;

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
        Ok(StagedFile { file: File::create(path)?, hash: Sha256::new(), bytes: 0, flushing: None })
    }

    pub fn put(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut file = self.create(name)?;
        file.write_all(text.as_bytes())?;
        file.finish().map(drop)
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

/// What is on disk leaves the system's cache, where it would push out the database that is being read.
fn settle(file: &File) -> io::Result<()> {
    file.sync_data()?;
    #[cfg(target_os = "linux")]
    let _ = rustix::fs::fadvise(file, 0, None, rustix::fs::Advice::DontNeed);
    Ok(())
}

pub struct StagedFile {
    file: File,
    hash: Sha256,
    bytes: usize,
    flushing: Option<JoinHandle<io::Result<()>>>,
}

pub struct Fingerprint {
    pub bytes: usize,
    pub sha256: String,
}

impl StagedFile {
    fn await_flush(&mut self) -> io::Result<()> {
        self.flushing.take().map_or(Ok(()), |thread| thread.join().expect("syncing a file does not panic"))
    }

    pub fn finish(mut self) -> io::Result<Fingerprint> {
        self.await_flush()?;
        self.file.sync_all()?;
        Ok(Fingerprint { bytes: self.bytes, sha256: hex::encode(self.hash.finalize()) })
    }
}

impl Write for StagedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.hash.update(&bytes[..written]);
        self.bytes += written;
        if self.bytes % FLUSH_EVERY < written && self.flushing.as_ref().is_none_or(JoinHandle::is_finished) {
            self.await_flush()?;
            let file = self.file.try_clone()?;
            self.flushing = Some(std::thread::spawn(move || settle(&file)));
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
