//! Telling a request of our own pages from one that another site's page makes in the visitor's browser.

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub(crate) const ANOTHER_SITE: &str =
    "This request came from another site. A reverse proxy must pass on the Host header.";

/// The scheme, host and port of a link.
pub fn origin_of(url: &str) -> Result<String, String> {
    let origin = url.trim().parse::<Uri>().ok().and_then(|uri| {
        let scheme = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
        Some(format!("{scheme}://{}", uri.authority()?))
    });
    origin.ok_or(format!("`{url}` is no address; give it from http:// or https:// on"))
}

/// A browser names the page behind every post and socket. A page cannot set the proxy's header.
pub(crate) fn is_from_another_site(headers: &HeaderMap) -> bool {
    headers.get(header::ORIGIN).is_some_and(|origin| {
        let site = origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, site)| site);
        let mut own = texts(headers, "host").chain(texts(headers, "x-forwarded-host"));
        !own.any(|host| site.is_some_and(|site| site.eq_ignore_ascii_case(host)))
    })
}

pub(crate) async fn own_pages_only(request: Request, next: Next) -> Response {
    if is_from_another_site(request.headers()) {
        return (StatusCode::FORBIDDEN, ANOTHER_SITE).into_response();
    }
    next.run(request).await
}

pub(crate) fn texts<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok())
}
