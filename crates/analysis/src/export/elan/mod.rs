//! Sessions as ELAN files, and annotations back in session time.

mod import;
mod parts;
mod tiers;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use tablemate_elan::{Document, Media};
use tablemate_store::Store;
use url::Url;

pub use self::import::{Imported, Placement, import_elan};
use self::parts::Part;
use super::recordings;
use super::staging::Staging;
use crate::Error;
use crate::session::{Archive, Session};

/// The properties that let a file be aligned again under any name.
const SESSION: &str = "tablemate.session";
const ZERO: &str = "tablemate.zero_ms";

/// Writes the sessions with these ids, or all, with their recordings. Gives the `.eaf` files.
pub async fn export_elan(store: &Store, ids: &[String], out: &Path) -> Result<Vec<PathBuf>, Error> {
    let (archive, mut staging) = (Archive::open(store, None).await?, Staging::new(out)?);
    let folder = std::path::absolute(out).map_err(Error::writing(out))?;
    let (mut unread, mut missing, mut files) = (archive.sessions(), ids.to_vec(), Vec::new());
    while let Some(mut session) = unread.next().await? {
        if !ids.is_empty() && !ids.contains(&session.record.id) {
            continue;
        }
        missing.retain(|id| *id != session.record.id);
        recordings::write(store, &mut session, &mut staging).map_err(Error::writing(out))?;
        for part in parts::of(&session) {
            let name = part.file_name(&session);
            // It may hold hours of a coder's work.
            if out.join(&name).exists() {
                return Err(Error::Exists(out.join(name)));
            }
            write(&session, &part, &folder, &mut staging).map_err(Error::writing(out))?;
            files.push(out.join(name));
        }
    }
    if let Some(id) = missing.pop() {
        return Err(Error::NoSession(id));
    }
    staging.publish()?;
    Ok(files)
}

fn write(session: &Session, part: &Part, folder: &Path, staging: &mut Staging) -> io::Result<()> {
    let media = part.takes.iter().filter_map(|take| {
        let file = take.footage.file.as_ref()?;
        Some(Media {
            url: Url::from_file_path(folder.join(file)).ok()?.into(),
            relative_url: Some(format!("./{file}")),
            mime_type: take.media_type.split(';').next()?.into(),
            origin: part.time.start.since(take.at).0 as i64,
        })
    });
    let properties =
        [(SESSION.into(), session.record.id.clone()), (ZERO.into(), part.time.start.0.to_string())];
    let document = Document {
        media: media.collect(),
        properties: properties.into(),
        tiers: tiers::within(session, &part.time),
    };
    let date = Timestamp::from_millisecond(session.record.created_ms).unwrap_or_default();
    let mut file = staging.create(&part.file_name(session))?;
    file.write_all(document.to_eaf(&format!("{date:.0}")).as_bytes())?;
    file.finish().map(drop)
}
