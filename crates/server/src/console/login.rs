//! Logging in and out.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use cookie::{Cookie, SameSite};
use tablemate_runner::wall_clock_ms;
use tablemate_store::Ticket;

use super::pass::{Pass, cookie_name, is_behind_https};
use super::refusal::Refusal;
use super::secrets::{is_password, new_secret};
use super::wire::Login;
use crate::app::App;
use crate::locks::locked;
use crate::origin::is_from_another_site;

const LOGIN_SECONDS: i64 = 14 * 24 * 60 * 60;
const MOST_ATTEMPTS: usize = 5;
const ATTEMPT_WINDOW: Duration = Duration::from_secs(60);

/// Counted for the whole server, since behind a proxy everyone has one address.
#[derive(Default)]
pub(super) struct Attempts(Mutex<Vec<Instant>>);

impl Attempts {
    /// Counts an attempt before its slow check, so that many at once gain nothing. Fails with the wait.
    fn admit(&self, now: Instant) -> Result<(), Duration> {
        let mut attempts = locked(&self.0);
        attempts.retain(|&at| now < at + ATTEMPT_WINDOW);
        if attempts.len() >= MOST_ATTEMPTS {
            return Err(attempts[0] + ATTEMPT_WINDOW - now);
        }
        attempts.push(now);
        Ok(())
    }

    fn forgive(&self) {
        locked(&self.0).clear();
    }
}

pub(super) async fn log_in(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Json(login): Json<Login>,
) -> Result<Response, Refusal> {
    if is_from_another_site(&headers) {
        return Err(Refusal::another_site());
    }
    let store = &app.server.store;
    match login {
        Login::Password(typed) => check_password(&app, &typed).await?,
        Login::Link(secret) if store.take_ticket(Ticket::Link(&secret), wall_clock_ms()).await? => {}
        Login::Link(_) => {
            return Err(Refusal::unknown(
                "That link has been used or has run out. Please type the password.",
            ));
        }
    }
    let secret = new_secret();
    store.put_ticket(Ticket::Login(&secret), wall_clock_ms(), LOGIN_SECONDS * 1000).await?;
    Ok(with_cookie(&headers, &secret, LOGIN_SECONDS))
}

async fn check_password(app: &App, typed: &str) -> Result<(), Refusal> {
    let attempts = &app.server.console.attempts;
    attempts.admit(Instant::now()).map_err(|wait| {
        let text = format!("Too many wrong passwords. Please try again in {} s.", wait.as_secs() + 1);
        Refusal::new(StatusCode::TOO_MANY_REQUESTS, text)
    })?;
    if let Some(access) = app.server.store.access().await?
        && is_password(typed, access).await?
    {
        attempts.forgive();
        return Ok(());
    }
    Err(Refusal::unknown("That is not the password."))
}

pub(super) async fn log_out(
    State(app): State<Arc<App>>,
    Extension(pass): Extension<Pass>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    if let Pass::Login(secret) = pass {
        app.server.store.take_ticket(Ticket::Login(&secret), wall_clock_ms()).await?;
    }
    Ok(with_cookie(&headers, "", 0))
}

fn with_cookie(headers: &HeaderMap, secret: &str, seconds: i64) -> Response {
    let cookie = Cookie::build((cookie_name(headers), secret))
        .path("/api/console")
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(is_behind_https(headers))
        .max_age(cookie::time::Duration::seconds(seconds));
    (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie.to_string())]).into_response()
}

#[test]
fn attempts_come_back_a_minute_after_they_were_made() {
    let (attempts, start) = (Attempts::default(), Instant::now());
    let at = |seconds| attempts.admit(start + Duration::from_secs(seconds));
    assert_eq!([0, 10, 20, 30, 40].map(at), [Ok(()); 5]);
    assert_eq!([45, 60, 61].map(at), [Err(Duration::from_secs(15)), Ok(()), Err(Duration::from_secs(9))]);
}
