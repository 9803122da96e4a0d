//! The audio of the agent's lines.

use serde_json::{from_str, to_string};
use tablemate_bml::SpeechTiming;

use crate::erasure::refuse_erased;
use crate::studies::put_blob;
use crate::{Error, SessionNumber, Store};

impl Store {
    /// Keeps a recording unless the line has one, and gives the timing of the one that is kept. A voice
    /// never says a line the same way twice, and every participant must hear the same stimulus.
    pub async fn put_recording(
        &self,
        voice: &str,
        text: &str,
        timing: &SpeechTiming,
        wav: &[u8],
    ) -> Result<SpeechTiming, Error> {
        let mut transaction = self.writes.begin().await?;
        let audio = put_blob(&mut transaction, wav).await?;
        let put = "INSERT INTO recordings (voice, text, timing, audio) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT DO NOTHING";
        let put = sqlx::query(put).bind(voice).bind(text).bind(to_string(timing)?).bind(audio);
        if put.execute(&mut *transaction).await?.rows_affected() == 1 {
            transaction.commit().await?;
            return Ok(timing.clone());
        }
        transaction.rollback().await?;
        Ok(self.recorded_timing(voice, text).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Call it before a wizard's own words are recorded, so that they are erased with the last session that had them.
    pub async fn note_typed(&self, session: SessionNumber, voice: &str, text: &str) -> Result<(), Error> {
        let mut transaction = self.writes.begin().await?;
        refuse_erased(&mut transaction, session).await?;
        let note = "INSERT INTO typed_lines (session, voice, text) SELECT $1, $2, $3 \
                    WHERE EXISTS (SELECT 1 FROM typed_lines WHERE voice = $2 AND text = $3) \
                    OR NOT EXISTS (SELECT 1 FROM recordings WHERE voice = $2 AND text = $3)";
        sqlx::query(note).bind(session.0).bind(voice).bind(text).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn recorded_timing(&self, voice: &str, text: &str) -> Result<Option<SpeechTiming>, Error> {
        let select = sqlx::query_scalar("SELECT timing FROM recordings WHERE voice = $1 AND text = $2");
        let timing: Option<String> = select.bind(voice).bind(text).fetch_optional(&self.readers).await?;
        Ok(timing.as_deref().map(from_str).transpose()?)
    }

    /// The WAV file with this hash. Study files share its table, and cannot be had this way.
    pub async fn audio(&self, hash: &str) -> Result<Option<Vec<u8>>, Error> {
        let select = "SELECT bytes FROM blobs WHERE hash = $1 AND hash IN (SELECT audio FROM recordings)";
        Ok(sqlx::query_scalar(select).bind(hash).fetch_optional(&self.readers).await?)
    }
}
