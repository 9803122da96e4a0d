//! Where a command finds the data.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tablemate_store::Store;

#[derive(Args)]
pub struct Location {
    /// The folder that keeps the data.
    #[arg(long, value_name = "DIR")]
    pub data: PathBuf,
    /// Keep the log in PostgreSQL, as postgres://USER@HOST/NAME. The folder then holds only recordings.
    #[arg(long, value_name = "URL", env = "TABLEMATE_DATABASE", hide_env_values = true)]
    pub database: Option<String>,
}

impl Location {
    pub async fn create(&self) -> Result<Store> {
        Ok(Store::create_with(&self.data, self.database.as_deref()).await?)
    }

    pub async fn open(&self) -> Result<Store> {
        Ok(Store::open_with(&self.data, self.database.as_deref()).await?)
    }
}
