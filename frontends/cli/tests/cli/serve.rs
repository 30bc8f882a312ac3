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
mod running {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::TcpStream;
    use std::process::{Child, Command, Stdio};

    use serde_json::{Value, json};

    use crate::Desk;

    struct Server {
        process: Child,
        url: String,
    }

    impl Server {
        fn start(mut command: Command) -> Self {
            let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
            let url = BufReader::new(process.stdout.take().unwrap()).lines().next();
            Self { process, url: url.unwrap().unwrap() }
        }

        fn post(&self, path: &str, body: Value) -> Value {
            let (host, token) = self.url["http://".len()..].split_once("/?token=").unwrap();
            let (mut stream, mut reply) = (TcpStream::connect(host).unwrap(), String::new());
            let (body, head) = (body.to_string(), format!("host: {host}\r\nconnection: close"));
            let head = format!("{head}\r\nauthorization: Bearer {token}");
            let length = body.len();
            write!(
                stream,
                "POST {path} HTTP/1.1\r\n{head}\r\ncontent-length: {length}\r\n\r\n{body}"
            )
            .unwrap();
            stream.read_to_string(&mut reply).unwrap();
            reply.split_once("\r\n\r\n").unwrap().1.parse().unwrap()
        }

        /// Opens Ada's game in the vault, and gives its path.
        fn open(&self) -> String {
            let settings = json!({ "create": "auto", "name": "Ada" });
            let opened =
                self.post("/api/games", json!({ "file": "vault.toml", "settings": settings }));
            format!("/api/games/{}", opened["id"].as_str().unwrap())
        }

        fn signal(&self, name: &str) {
            let kill = format!("kill -{name} {}", self.process.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
    }

    impl Drop for Server {
        fn drop(&mut self) {
            _ = self.process.kill();
            _ = self.process.wait();
        }
    }

    #[test]
    fn it_prints_its_address_and_a_signal_saves_its_games() {
        let desk = Desk::with_vault();
        let mut server = Server::start(desk.command("serve --port 0"));
        let (address, token) = server.url.split_once("/?token=").unwrap();
        assert!(address.starts_with("http://127.0.0.1:"), "{address}");
        assert!(token.len() >= 20 && token.chars().all(|it| it.is_ascii_alphanumeric()));

        assert_eq!(server.post(&server.open(), json!({ "act": "look" }))["step"], 1);
        server.signal("TERM");
        assert_eq!(server.process.wait().unwrap().code(), Some(0));
        let label = desk.home().saved_games().unwrap().remove(0).label.unwrap();
        assert_eq!((label.name.as_str(), label.step), ("Ada", 1));
    }

    #[test]
    fn under_nohup_it_outlives_its_terminal() {
        let (desk, mut command) = (Desk::with_vault(), Command::new("nohup"));
        command.args([env!("CARGO_BIN_EXE_grond"), "serve", "--port", "0"]);
        command.current_dir(desk.path("")).env("GROND_HOME", "home").stdin(Stdio::null());
        let server = Server::start(command);
        let game = server.open();
        for step in 1..=3 {
            server.signal("HUP");
            assert_eq!(server.post(&game, json!({ "act": "look" }))["step"], step);
        }
    }

    #[test]
    fn no_file_is_quoted_that_is_not_an_adventure() {
        let desk = Desk::with_vault();
        let server = Server::start(desk.command("serve --port 0"));
        let error =
            |opening| server.post("/api/games", opening)["error"].as_str().unwrap().to_owned();
        for name in ["notes", "notes.txt", "notes.toml", "notes.json", "notes.dsk", "notes.sav"] {
            for text in
                ["hunter2 is it\n", "hunter2 = 'hunter2'\n", "{\"hunter2\": 1}", "[hunter2]"]
            {
                desk.write(name, text);
                let naming = format!("game = 'imagery'\ntitle = 'T'\nlibrary = '{name}'\n[room.a]");
                desk.write("naming.toml", naming);
                for file in [name, "naming.toml"] {
                    let error = error(json!({ "file": file }));
                    assert!(!error.contains("hunter2"), "{file}: {error}");
                }
            }
        }
        desk.write("broken.toml", "title = 'T'\n[room.a]\nname = oops\n");
        assert!(error(json!({ "file": "broken.toml" })).contains("name = oops"));
    }
}
