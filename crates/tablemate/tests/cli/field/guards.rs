use std::process::{Command, Stdio};

use futures_util::SinkExt;
use serde_json::json;

use super::{SHORT, lab, serve};
use crate::client::Server;

#[tokio::test]
async fn another_sites_page_can_neither_join_nor_open_a_socket() {
    let lab = lab(SHORT);
    let server = serve(&lab);
    let (console, own) = (&server.console, format!("http://{}", server.console.address));
    for (origin, status) in [("https://elsewhere.example", 403), ("null", 403), (&own, 200)] {
        assert_eq!(console.request("/api/join/study", &[("origin", origin)], Some(json!({}))).status, status);
        assert_eq!(
            console.socket("/ws", &[("origin", origin)]).await.err().map_or(200, |(status, _)| status),
            status
        );
    }
}

#[test]
fn every_page_forbids_inline_scripts_other_hosts_and_being_framed() {
    let lab = lab(SHORT);
    let server = serve(&lab);
    for path in ["/", "/s/study", "/console", "/console/studies/study", "/no-such-page"] {
        let policy = server.console.request(path, &[], None).content_policy;
        let parts =
            ["default-src 'self';", "script-src 'self' 'wasm-unsafe-eval';", "frame-ancestors 'self'"];
        assert!(parts.iter().all(|part| policy.contains(part)), "{path}: {policy}");
    }
    assert!(server.request("studies/study/report.html", None).content_policy.starts_with("sandbox;"));
}

#[tokio::test]
async fn too_much_too_fast_is_refused_with_its_limit_and_a_client_that_never_reads_is_dropped() {
    let lab = lab(SHORT);
    let server = serve(&lab);
    let seat = server.join(json!({})).1;
    let mut browser = server.open(&seat).await;
    browser.send("x".repeat(66_000)).await;
    assert!(browser.next(&["refused"]).await["reason"].as_str().unwrap().contains("at most 65536 bytes"));

    let mut browser = server.open(&seat).await;
    for _ in 0..2001 {
        browser
            .socket
            .feed(json!({ "type": "call", "to": 0, "signal": "" }).to_string().into())
            .await
            .unwrap();
    }
    browser.socket.flush().await.unwrap();
    assert!(browser.next(&["refused"]).await["reason"].as_str().unwrap().contains("at most 2000 messages"));

    // Each answer comes back in a view of 15 kB, which soon fills every buffer on the way.
    let mut deaf = server.open(&seat).await;
    deaf.act(json!({ "type": "consent", "agree": true })).await;
    let answer = |number: u32| {
        let action =
            json!({ "type": "answer", "item": 0, "value": format!("{number}{}", "말".repeat(4990)) });
        json!({ "type": "input", "id": format!("d{number}"), "step": 2, "action": action }).to_string()
    };
    let mut sent = 0;
    while deaf.socket.send(answer(sent).into()).await.is_ok() {
        sent += 1;
        assert!(sent < 20_000, "the server is still listening");
    }
    assert_eq!(server.open(&seat).await.view["screen"]["type"], "questionnaire");
}

#[test]
fn with_a_certificate_it_serves_https_and_a_wrong_file_is_named() {
    let lab = lab(SHORT);
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test -keyout key.pem -out chain.pem \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE -addext extendedKeyUsage=serverAuth";
    let made = Command::new("openssl")
        .args(request.split_whitespace())
        .current_dir(lab.path(""))
        .stderr(Stdio::null())
        .status();
    assert!(made.unwrap().success());
    assert!(
        lab.refusal("serve study --data data --certificate chain.pem --key chain.pem")
            .contains("chain.pem as a private key")
    );

    let server = Server::start(lab.command("serve study --certificate chain.pem --key key.pem"));
    let load =
        format!("load https://{}/s/study --participants 2 --seconds 2 --pace max --json", server.address);
    assert!(lab.refusal(&load).contains("cannot be reached"));
    if cfg!(target_os = "linux") {
        let trusting = lab.command(&load).env("SSL_CERT_FILE", lab.path("chain.pem")).output().unwrap();
        assert!(String::from_utf8_lossy(&trusting.stdout).contains(r#""errors":0"#), "{trusting:?}");
    }
}
