//! One take as a file that plays and seeks, for watching it without an export.

use std::io::{self, Write};

use tablemate_store::TakeFiles;

use super::upload::Upload;
use super::webm_writer::Plan;

/// Gives the file's media type. It can panic over bytes that are no WebM.
pub fn write_playable(files: &TakeFiles, out: &mut impl Write) -> io::Result<&'static str> {
    let upload = Upload::open(files)?.ok_or_else(|| io::Error::other("nothing was uploaded"))?;
    if !upload.has_beginning() {
        return Err(io::Error::other("its first chunk is missing"));
    }
    let mut beginning = [0; 8];
    io::Read::read_exact(&mut upload.run(0)?, &mut beginning)?;
    if beginning.ends_with(b"ftyp") {
        io::copy(&mut upload.run(0)?, out)?;
        return Ok("video/mp4");
    }
    Plan::of(&upload)?.write(&upload, out)?;
    Ok("video/webm")
}
