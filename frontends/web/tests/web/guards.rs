//! Who may ask, and how much.

use std::net::TcpListener;

use grond_web::Server;
use serde_json::json;

use crate::client::{Site, catalog, rog};

#[test]
fn the_page_is_served_on_loopback_under_a_strict_policy() {
    let site = Site::new();
    assert!(site.host.starts_with("127.0.0.1:"));
    for (path, status, kind) in [
        ("/", 200, "text/html"),
        ("/main.js", 200, "text/javascript"),
        ("/styles/base.css", 200, "text/css"),
        ("/api/menu", 200, "application/json"),
        ("/../Cargo.toml", 404, "application/json"),
    ] {
        let reply = site.get(path);
        assert_eq!(reply.status, status, "{path}");
        assert!(reply.head.contains(&format!("content-type: {kind}")), "{}", reply.head);
        assert!(
            reply.head.contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
        assert!(reply.head.contains("require-trusted-types-for 'script'"));
        assert!(reply.head.contains("x-content-type-options: nosniff"));
    }
}

#[test]
fn a_foreign_host_is_refused() {
    let site = Site::new();
    let port = site.host.rsplit(':').next().unwrap();
    let status = |host: &str| site.raw("GET /", &format!("host: {host}\r\n"), &[]).status;
    assert_eq!(status(&format!("localhost:{port}")), 200);
    for host in ["other.test:{}", "127.0.0.1.other.test:{}", "localhost:1", "localhost", ""] {
        assert_eq!(status(&host.replace("{}", port)), 403, "{host}");
    }
    assert_eq!(site.raw("GET /", "", &[]).status, 403);
}

#[test]
fn another_sites_page_is_refused() {
    let site = Site::new();
    let body = rog(1).to_string();
    let open = |header: &str| {
        let length = body.len();
        let headers = format!("host: {}\r\ncontent-length: {length}\r\n{header}\r\n", site.host);
        site.raw("POST /api/games", &headers, body.as_bytes())
    };
    for header in [
        "origin: http://other.test".to_owned(),
        "origin: null".to_owned(),
        "origin: http://127.0.0.1:1".to_owned(),
        format!("origin: https://{}", site.host),
        format!("origin: http://{}.other.test", site.host),
        "sec-fetch-site: cross-site".to_owned(),
        "sec-fetch-site: same-site".to_owned(),
    ] {
        open(&header).fails(403, "may use this server");
    }
    assert_eq!(site.get("/api/menu").ok()["open"], json!([]));
    open(&format!("origin: http://{}", site.host)).ok();
    let link = format!("host: {}\r\nsec-fetch-site: cross-site\r\n", site.host);
    assert_eq!(site.raw("GET /", &link, &[]).status, 200);
}

#[test]
fn a_request_has_at_most_32_mib() {
    let site = Site::new();
    let headers = format!("host: {}\r\ncontent-length: {}\r\n", site.host, (32 << 20) + 1);
    site.raw("POST /api/upload", &headers, &[]).fails(413, "32 MiB");

    let chunk = [b"2000001\r\n", &vec![b' '; (32 << 20) + 1][..]].concat();
    let headers = format!("host: {}\r\ntransfer-encoding: chunked\r\n", site.host);
    assert_eq!(site.raw("POST /api/upload", &headers, &chunk).status, 413);
}

#[test]
fn bad_requests_are_told_what_is_wrong() {
    let site = Site::new();
    for (opening, words) in [
        (json!({}), "give `game` or `file`"),
        (json!({ "gaem": "rog" }), "unknown field `gaem`"),
        (json!({ "game": "rgo" }), "use rog or eamon"),
        (json!({ "game": "rog", "seed": -1 }), "A seed is a whole number"),
        (json!({ "game": "rog", "settings": { "bench": "huge" } }), "weak, medium or tough"),
        (json!({ "game": "rog", "bot": "dull" }), "no bot `dull`"),
    ] {
        site.post("/api/games", opening).fails(400, words);
    }
    site.send("POST /api/games", b"{").fails(400, "not understood");
    site.send("POST /api/upload", b"hello").fails(400, "neither a Grond save nor a replay");
    site.send("POST /api/upload", b"GRONDSAVxx").fails(400, "Cannot open that file");
    site.get("/api/games/7").fails(404, "not open");
    assert_eq!(site.get("/api/menu").ok()["open"], json!([]));
}

#[test]
fn a_taken_port_and_a_missing_folder_are_named() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    let error = Server::new(catalog()).listen(Some(port)).unwrap_err().to_string();
    assert!(error.starts_with(&format!("cannot listen on port {port}")), "{error}");
    let error = Server::new(catalog()).folder("nowhere").listen(Some(0)).unwrap_err().to_string();
    assert_eq!(error, "cannot serve `nowhere`: there is no such file or folder; check the path");
}
