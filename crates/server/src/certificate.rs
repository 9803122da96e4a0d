//! Serving HTTPS without a proxy.

use std::path::Path;
use std::sync::Arc;

use tls_listener::rustls::TlsAcceptor;
use tls_listener::rustls::rustls::ServerConfig;
use tls_listener::rustls::rustls::crypto::ring;
use tls_listener::rustls::rustls::pki_types::pem::PemObject;
use tls_listener::rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

pub struct Certificate(pub(crate) TlsAcceptor);

impl Certificate {
    /// Both files are PEM, and the first may hold a chain.
    #[allow(deprecated, reason = "ring lacks only the post-quantum ciphers")]
    pub fn read(chain: &Path, key: &Path) -> Result<Self, String> {
        let unreadable = |path: &Path, what: &str, cause: &dyn std::fmt::Display| {
            format!("cannot read {} as a {what} in PEM: {cause}", path.display())
        };
        let certificates: Result<Vec<_>, _> =
            CertificateDer::pem_file_iter(chain).and_then(Iterator::collect);
        let certificates = certificates.map_err(|cause| unreadable(chain, "certificate", &cause))?;
        let secret =
            PrivateKeyDer::from_pem_file(key).map_err(|cause| unreadable(key, "private key", &cause))?;
        let config = ServerConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions();
        let config = config
            .map_err(|cause| cause.to_string())?
            .with_no_client_auth()
            .with_single_cert(certificates, secret);
        let config = config.map_err(|cause| {
            format!("{} and {} are no certificate and its key: {cause}", chain.display(), key.display())
        })?;
        Ok(Self(Arc::new(config).into()))
    }
}
