//! Downloads, verifies and caches models and characters.

mod asset;
mod download;
mod error;
mod http;
mod locations;

pub use asset::{Asset, Checksum, Repository, sha256_of};
pub use error::{DownloadFault, Error};
pub use http::http_config;
pub use locations::{Locations, cache_dir};
