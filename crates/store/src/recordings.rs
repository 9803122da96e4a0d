//! The audio of the agent's lines.

use serde_json::{from_str, to_string};
use tablemate_bml::SpeechTiming;

use crate::studies::put_blob;
use crate::{Error, Store};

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
