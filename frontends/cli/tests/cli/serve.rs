//! `grond serve`. The server's own tests are in `grond-web`.

use crate::Desk;

#[test]
fn a_bad_folder_or_port_is_named() {
    let desk = Desk::with_vault();
    desk.assert_fails("serve nowhere", 2, &["`nowhere`", "no such file or folder"]);
    desk.assert_fails("serve vault.toml", 2, &["`vault.toml`", "not a folder"]);
    desk.assert_fails("serve --port 70000", 2, &["70000"]);
}

#[cfg(unix)]
#[test]
fn it_prints_its_address_and_a_signal_saves_its_games() {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::TcpStream;
    use std::process::{Command, Stdio};

    let desk = Desk::with_vault();
    let mut command = desk.command("serve --port 0");
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let host = url.trim_start_matches("http://").trim_end_matches('/');
    let post = |path: &str, body: &str| -> Option<serde_json::Value> {
        let (mut stream, mut reply) = (TcpStream::connect(host).ok()?, String::new());
        let headers =
            format!("host: {host}\r\nconnection: close\r\ncontent-length: {}", body.len());
        write!(stream, "POST {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}").ok()?;
        stream.read_to_string(&mut reply).ok()?;
        reply.split_once("\r\n\r\n")?.1.parse().ok()
    };
    // Nothing may panic until the server is stopped.
    let opening = r#"{"file": "vault.toml", "settings": {"create": "auto", "name": "Ada"}}"#;
    let frame = post("/api/games", opening).and_then(|opened| {
        post(&format!("/api/games/{}", opened["id"].as_str()?), r#"{"act": "look"}"#)
    });
    Command::new("sh").args(["-c", &format!("kill {}", server.id())]).status().unwrap();
    assert_eq!(server.wait().unwrap().code(), Some(0));

    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    assert_eq!(frame.unwrap()["step"], 1);
    let label = desk.home().saved_games().unwrap().remove(0).label.unwrap();
    assert_eq!((label.name.as_str(), label.step), ("Ada", 1));
}
