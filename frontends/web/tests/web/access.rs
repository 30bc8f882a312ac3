//! Only the person who started the server can use it.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use crate::client::{Reply, Site, catalog, rog};

fn showing(site: &Site, start: &str, authorization: Option<&str>) -> Reply {
    let shown = authorization.map_or(String::new(), |it| format!("authorization: {it}\r\n"));
    site.without_token(start, &format!("host: {}\r\n{shown}", site.host), &[])
}

#[test]
fn every_route_but_the_pages_files_needs_the_token() {
    let site = Site::new();
    let game = site.open(rog(7));
    let routes = [
        "GET /api/menu",
        "GET /api/folder",
        "POST /api/games",
        "POST /api/upload",
        "POST /api/sign-in",
        "DELETE /api/saves/rog-1.sav",
        "GET /api/editor/files",
        "GET /nothing",
        &format!("GET /api/menu?token={}", site.token),
        &format!("GET {game}/save"),
        &format!("DELETE {game}"),
    ];
    let (short, basic) = (format!("Bearer {}", &site.token[1..]), format!("Basic {}", site.token));
    for route in routes {
        for shown in [None, Some("Bearer"), Some("Bearer null"), Some(&short), Some(&basic)] {
            let reply = showing(&site, route, shown);
            reply.fails(401, "Authorization: Bearer TOKEN");
            assert!(reply.head.contains("www-authenticate: Bearer"));
        }
    }
    site.get(&game).ok();
    for file in ["/", "/main.js", "/styles/base.css"] {
        let reply = showing(&site, &format!("GET {file}"), None);
        assert_eq!(reply.status, 200);
        assert!(!String::from_utf8_lossy(&reply.body).contains(&site.token));
    }
}

#[test]
fn a_token_ends_with_its_server_and_the_browser_key_with_its_file() {
    let mut site = Site::new();
    let (token, file) = (site.token.clone(), site.home().path().join("browser.key"));
    let key = site.post("/api/sign-in", json!({})).ok()["key"].as_str().unwrap().to_owned();
    site.start(catalog());
    let status = |secret| showing(&site, "GET /api/menu", Some(&format!("Bearer {secret}"))).status;
    assert_eq!((status(&token), status(&key)), (401, 200));
    assert_eq!(site.post("/api/sign-in", json!({})).ok()["key"], key);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
    fs::write(&file, "").unwrap();
    assert_eq!((status(&key), status(&String::new())), (401, 401));
}

#[test]
fn a_browser_signs_in_even_if_no_key_can_be_stored() {
    let site = Site::new();
    fs::write(site.home().path(), "a file is in the way").unwrap();
    assert_eq!(site.post("/api/sign-in", json!({})).ok()["key"], site.token);
}

#[test]
fn a_connection_that_never_finishes_its_headers_is_closed() {
    let site = Site::new();
    let streams = ["", "GET / HTTP/1.1\r\nhost: "].map(|start| {
        let mut stream = TcpStream::connect(&site.host).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.read_to_end(&mut Vec::new()).expect("the server closes it");
    }
}
