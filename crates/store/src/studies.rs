//! Every version of a study that a session has run on.

use std::collections::BTreeMap;

use serde_json::{from_str, to_string};
use sqlx::AnyConnection;
use tablemate_study::{Outline, StudySource, content_hash};

use crate::{Error, Store};

/// Stores the bytes unless they are there, and gives their hash.
pub(crate) async fn put_blob(connection: &mut AnyConnection, bytes: &[u8]) -> Result<String, Error> {
    let hash = content_hash(bytes);
    let put = sqlx::query("INSERT INTO blobs (hash, bytes) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    put.bind(&hash).bind(bytes).execute(connection).await?;
    Ok(hash)
}

impl Store {
    /// Keeps a study under [`StudySource::hash`].
    pub async fn put_study(&self, source: &StudySource, outline: &Outline) -> Result<(), Error> {
        let mut transaction = self.writes.begin().await?;
        let mut files = BTreeMap::new();
        for (path, bytes) in &source.files {
            files.insert(path, put_blob(&mut transaction, bytes).await?);
        }
        let put = "INSERT INTO studies (hash, files, overrides, outline) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT DO NOTHING";
        let put = sqlx::query(put).bind(source.hash()).bind(to_string(&files)?);
        put.bind(to_string(&source.overrides)?).bind(to_string(outline)?).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn study_source(&self, hash: &str) -> Result<StudySource, Error> {
        let select = sqlx::query_as("SELECT files, overrides FROM studies WHERE hash = $1").bind(hash);
        let (files, overrides): (String, String) = select.fetch_one(&self.readers).await?;
        let mut source = StudySource { files: BTreeMap::new(), overrides: from_str(&overrides)? };
        for (path, blob) in from_str::<BTreeMap<String, String>>(&files)? {
            let select = sqlx::query_scalar("SELECT bytes FROM blobs WHERE hash = $1").bind(blob);
            source.files.insert(path, select.fetch_one(&self.readers).await?);
        }
        Ok(source)
    }

    pub async fn outline(&self, hash: &str) -> Result<Outline, Error> {
        let select = sqlx::query_scalar("SELECT outline FROM studies WHERE hash = $1").bind(hash);
        let outline: String = select.fetch_one(&self.readers).await?;
        Ok(from_str(&outline)?)
    }
}
