//! The server's guards and its queue, over plain sockets so that any header can be sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{command, marbles};

const BOARD: &str = r#"{"board": "4 5\n#####\n#...#\n#BRO#\n#####"}"#;

struct Server {
    child: Child,
    host: String,
    token: String,
}

struct Reply {
    status: u16,
    head: String,
    body: Value,
}

impl Server {
    fn start() -> Self {
        Self::of(&mut command(&["serve", "--port", "0", "--no-open"]))
    }

    fn of(command: &mut std::process::Command) -> Self {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        let rest = address.strip_prefix("http://").unwrap();
        let (host, token) = rest.split_once("/?token=").unwrap();
        let (host, token) = (host.to_owned(), token.to_owned());
        Self { child, host, token }
    }

    fn send(&self, route: &str, headers: &str, body: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let request = format!(
            "{route} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply {
            status: head[9..12].parse().unwrap(),
            head: head.to_owned(),
            body: serde_json::from_str(body).unwrap_or(body.into()),
        }
    }

    fn ask(&self, route: &str, body: &str) -> Reply {
        self.send(route, &format!("Host: {}", self.host), body)
    }

    fn ask_with(&self, header: &str, route: &str, body: &str) -> Reply {
        self.send(route, &format!("Host: {}\r\n{header}", self.host), body)
    }

    fn ask_as_owner(&self, route: &str, body: &str) -> Reply {
        self.ask_with(
            &format!("Authorization: Bearer {}", self.token),
            route,
            body,
        )
    }

    /// The judging, once it is no longer in the given state.
    fn after(&self, state: &str, id: u64) -> Value {
        for _ in 0..3000 {
            let judging = self.ask_as_owner(&format!("GET /api/judge/{id}"), "").body;
            if judging["state"] != state {
                return judging;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("judging {id} is still {state}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Asked politely, it removes its scratch folder.
        let mut polite = std::process::Command::new("kill");
        polite.arg(self.child.id().to_string());
        if !cfg!(unix) || !polite.status().is_ok_and(|status| status.success()) {
            self.child.kill().unwrap();
        }
        self.child.wait().unwrap();
    }
}

#[test]
fn judging_needs_this_run_s_token_and_boards_do_not() {
    let (server, other) = (Server::start(), Server::start());
    assert!(server.host.starts_with("127.0.0.1:") && server.token.len() == 32);
    for route in [
        "POST /api/judge",
        "POST /api/fix",
        "GET /api/judge/1",
        "DELETE /api/judge/1",
    ] {
        assert_eq!(server.ask(route, "").status, 401, "{route}");
        for wrong in ["", &server.token[..31], &other.token] {
            let header = format!("Authorization: Bearer {wrong}");
            assert_eq!(server.ask_with(&header, route, "").status, 401, "{route}");
        }
    }
    assert_eq!(server.ask_as_owner("GET /api/judge/1", "").status, 404);
    assert_eq!(server.ask("POST /api/board", BOARD).body["path"], "URD");
}

#[test]
fn a_foreign_host_or_origin_is_refused_even_with_the_token() {
    let server = Server::start();
    let (own, port) = (&server.host, server.host.split_once(':').unwrap().1);
    for (headers, is_local) in [
        (format!("Host: localhost:{port}"), true),
        (format!("Host: {own}\r\nOrigin: http://{own}"), true),
        (format!("Host: site.invalid:{port}"), false),
        (format!("Host: localhost.invalid:{port}"), false),
        (format!("Host: {own}\r\nHost: site.invalid"), false),
        (format!("Host: {own}\r\nOrigin: http://site.invalid"), false),
        (format!("Host: {own}\r\nOrigin: http://127.0.0.1"), false),
        (format!("Host: {own}\r\nOrigin: null"), false),
        ("Accept: */*".to_owned(), false),
    ] {
        let headers = format!("{headers}\r\nAuthorization: Bearer {}", server.token);
        for route in ["GET /", "POST /api/board", "POST /api/judge"] {
            let status = server.send(route, &headers, "").status;
            assert_eq!(status != 403, is_local, "{route} {headers}: {status}");
        }
    }
}

#[test]
fn every_reply_has_the_policy_and_the_page_has_no_token() {
    let server = Server::start();
    for (route, status) in [
        ("GET /", 200),
        ("GET /js/main.js", 200),
        ("GET /css/base.css", 200),
        ("GET /icon.svg", 200),
        ("GET /js/types.d.ts", 404),
        ("GET /package.json", 404),
        ("GET /js/../../Cargo.toml", 404),
        ("GET /api/judge/1", 401),
    ] {
        let reply = server.ask(route, "");
        assert_eq!(reply.status, status, "{route}");
        assert!(
            reply
                .head
                .contains("content-security-policy: default-src 'none';")
        );
        assert!(!reply.head.contains("unsafe-") && !reply.head.contains("access-control"));
        assert!(!reply.body.to_string().contains(&server.token));
    }
}

#[test]
fn bodies_are_limited_to_a_megabyte() {
    let server = Server::start();
    let padded = |length: usize| BOARD.to_owned() + &" ".repeat(length - BOARD.len());
    assert_eq!(server.ask("POST /api/board", &padded(1 << 20)).status, 200);
    for route in ["POST /api/board", "POST /api/judge"] {
        assert_eq!(
            server.ask_as_owner(route, &padded((1 << 20) + 1)).status,
            413
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_place_in_the_language_asked_for() {
    let server = Server::start();
    let stray = BOARD.replace("...", ".?.");
    let reply = server.ask_with("Accept-Language: ko-KR,en", "POST /api/board", &stray);
    let error = &reply.body["error"];
    assert_eq!(
        (reply.status, &error["line"], &error["column"]),
        (422, &json!(3), &json!(3))
    );
    assert!(!error["message"].as_str().unwrap().is_ascii());
    for (route, body, status) in [
        ("POST /api/search", "{", 400),
        ("POST /api/problem", r#"{"problem": 1}"#, 400),
        (
            "POST /api/fix",
            r#"{"name": "a.c", "source": "1", "budget": -1}"#,
            400,
        ),
        (
            "POST /api/judge",
            r#"{"name": "a.c", "source": "1", "budget": 1e300}"#,
            400,
        ),
        (
            "POST /api/judge",
            r#"{"name": "a.c", "source": "1", "hints": "all"}"#,
            400,
        ),
        (
            "POST /api/judge",
            r#"{"name": "a.c", "source": "1", "boards": "3 4\n####\n#RO#\n####"}"#,
            422,
        ),
        (
            "POST /api/tilt",
            &BOARD.replace('}', r#", "tilt": "X"}"#),
            400,
        ),
        (
            "POST /api/puzzle",
            r#"{"size": "5x5", "answer": 99, "seed": 0}"#,
            422,
        ),
        (
            "POST /api/judge",
            r#"{"name": "a.txt", "source": "1"}"#,
            422,
        ),
        (
            "POST /api/judge",
            r#"{"name": "a.c", "source": "1", "problem": 1}"#,
            400,
        ),
    ] {
        assert_eq!(server.ask_as_owner(route, body).status, status, "{body}");
    }
}

#[test]
fn the_form_gets_its_languages_and_an_upload_s_text_without_a_token() {
    let server = Server::start();
    let languages = server.ask("GET /api/languages", "").body;
    let java =
        json!({"id": "java", "label": "Java", "file_name": "Main.java", "extensions": ["java"]});
    assert!(languages.as_array().unwrap().contains(&java));
    for (upload, text, language) in [
        (
            "\u{feff}# 구슬\r\nprint(1)\r\n",
            "# 구슬\nprint(1)\n",
            Some("python"),
        ),
        ("", "", None),
    ] {
        let read = server.ask("POST /api/source", upload).body;
        assert_eq!(read, json!({"text": text, "language": language}));
    }
    let binary = "\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0";
    assert_eq!(server.ask("POST /api/source", binary).status, 422);
}

#[test]
fn a_search_that_is_too_large_gives_up() {
    let mut rng = marbles_puzzle::random::Rng::new(3);
    let board = rng.board((40, 40), 12, (30, 30)).unwrap().to_string();
    let reply = Server::start().ask("POST /api/board", &json!({ "board": board }).to_string());
    assert_eq!(reply.body["outcome"], "gave-up");
}

#[test]
fn judgings_run_one_at_a_time_and_can_be_cancelled() {
    let server = Server::start();
    let submit = |source: &str| {
        let body = json!({"name": "a.rs", "source": source}).to_string();
        server.ask_as_owner("POST /api/judge", &body)
    };
    let endless = submit("fn main() { loop { std::thread::park() } }");
    let first = endless.body["id"].as_u64().unwrap();
    assert_eq!(server.after("waiting", first)["state"], "running");
    for _ in 2..=9 {
        assert_eq!(submit("not Rust").body["state"], "waiting");
    }
    assert_eq!(submit("not Rust").status, 429);
    assert_eq!(server.ask("POST /api/board", BOARD).body["count"], 3);

    for id in (first..first + 8).rev() {
        server.ask_as_owner(&format!("DELETE /api/judge/{id}"), "");
        assert_eq!(server.after("running", id)["state"], "cancelled");
    }
    server.after("waiting", first + 8);
    assert_eq!(
        server.after("running", first + 8)["report"]["verdict"],
        "compile-error"
    );
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let port = server.host.split_once(':').unwrap().1;
    let run = marbles(&["serve", "--no-open", "--port", port], "");
    assert_eq!((run.code, run.stdout.as_str()), (3, ""));
    assert!(run.stderr.contains(&format!("port {port} is in use")));
}

#[test]
#[cfg(target_os = "linux")]
fn the_browser_gets_the_token_through_a_file_that_only_its_user_can_read() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let (opener, said) = (folder.path().join("xdg-open"), folder.path().join("said"));
    fs::write(&opener, "#!/bin/sh\necho \"$*\" >\"$SAID\"\n").unwrap();
    fs::set_permissions(opener, PermissionsExt::from_mode(0o755)).unwrap();
    let made = std::process::Command::new("mkfifo").arg(&said).status();
    assert!(made.unwrap().success());
    let mut serve = command(&["serve", "--port", "0"]);
    let server = Server::of(serve.env("PATH", folder.path()).env("SAID", &said));

    let argument = fs::read_to_string(said).unwrap();
    assert!(!argument.contains(&server.token), "{argument}");
    let file = argument.trim_end();
    assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o077, 0);
    let address = format!("url=http://{}/?token={}", server.host, server.token);
    assert!(fs::read_to_string(file).unwrap().contains(&address));
    drop(server);
    assert!(!fs::exists(file).unwrap());
}
