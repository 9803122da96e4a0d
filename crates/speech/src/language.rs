//! Language codes, as studies and voices write them.

/// `en` for `en-GB` and for `en_US-john-medium`.
pub(crate) fn primary(language: &str) -> String {
    match language.split(['-', '_']).next().unwrap_or_default().to_lowercase().as_str() {
        "nb" | "nn" => "no".into(),
        code => code.into(),
    }
}
