//! Downloads, verifies and caches models.
