//! The server of `lomber serve`: its guards, its limits, and its start and end.

mod api;
mod client;
mod parity;
mod released;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;

use client::Server;
use serde_json::{Value, json};

/// No test waits for this board.
fn endless() -> Value {
    json!({ "width": 8, "height": 8, "k": 5, "each_move": true })
}

/// Starts a job, and waits for its first line of progress.
fn start_endless(server: &Server) -> TcpStream {
    let headers = [client::JSON, ("Accept", "application/x-ndjson")];
    let stream = server.send("POST /api/mnk", &headers, &endless().to_string());
    let mut lines = BufReader::new(&stream).lines().map(Result::unwrap);
    let line: Value = lines.find(|line| line.starts_with('{')).unwrap().parse().unwrap();
    assert!(line["progress"]["done"].is_u64(), "{line}");
    stream
}

#[test]
fn every_file_of_the_page_is_served() {
    let (server, web) = (Server::start(), Path::new(env!("CARGO_MANIFEST_DIR")).join("web"));
    let mut paths = vec!["icon.svg".to_string(), "css".to_string(), "js".to_string()];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = fs::read_dir(web.join(&path)) {
            let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
            paths.extend(names.map(|name| format!("{path}/{name}")));
            continue;
        }
        let reply = server.request(&format!("GET /{path}"), &[], "");
        assert_eq!(reply.status, 200, "{path}");
        assert_eq!(reply.body, fs::read_to_string(web.join(&path)).unwrap());
    }
}

#[test]
fn the_page_comes_with_a_strict_policy() {
    let reply = Server::start().request("GET /", &[], "");
    assert!(reply.body.contains("<title>lomber</title>"));
    assert!(reply.head.contains("content-type: text/html; charset=utf-8"));
    assert!(reply.head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(reply.head.contains("x-content-type-options: nosniff"));
    assert!(!reply.head.contains("unsafe"));
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let server = Server::start();
    let get = |headers: &[(&str, &str)]| server.request("GET /", headers, "");
    for host in ["example.com", "localhost.example.com", "127.0.0.1:80.example.com", ""] {
        get(&[("Host", host)]).assert_refused(403, "foreign-host");
    }
    for origin in ["http://example.com", "null", "http://localhost:8001", "https://localhost:8000"]
    {
        get(&[("Host", "localhost:8000"), ("Origin", origin)])
            .assert_refused(403, "foreign-origin");
    }
    assert_eq!(get(&[("Host", "localhost:8000"), ("Origin", "http://localhost:8000")]).status, 200);
}

#[test]
fn a_malformed_request_is_refused() {
    let server = Server::start();
    let post = |body: &str| server.request("POST /api/brackets", &[client::JSON], body);
    for body in ["", "{", "[]", "{}", r#"{"pattern": 1}"#, r#"{"pattern": "()", "patern": "()"}"#] {
        post(body).assert_refused(400, "bad-request");
    }
    post(&" ".repeat((256 << 10) + 1)).assert_refused(413, "body-size");
    for seconds in [json!(-1), json!(301), json!("1")] {
        post(&json!({ "pattern": "()", "seconds": seconds }).to_string())
            .assert_refused(422, "seconds");
    }
    server.request("POST /api/brackets", &[], "{}").assert_refused(415, "content-type");
    server.request("GET /api/brackets", &[], "").assert_refused(405, "wrong-method");
    server.request("GET /package.json", &[], "").assert_refused(404, "not-found");
}

#[test]
fn a_field_of_the_wrong_shape_is_named() {
    let server = Server::start();
    for (request, name, is_blamed) in [
        (json!({ "hand": "7S", "lead": "2" }), "lead", true),
        (json!({ "hand": ["7S"], "lead": 2 }), "hand", true),
        (json!({ "hand": "7S" }), "lead", false),
        (json!({ "hand": "7S", "lead": 2, "leed": 2 }), "leed", false),
    ] {
        let error = server.post("pref/bid", &request).assert_refused(400, "bad-request");
        assert!(error["cause"].as_str().unwrap().contains(name), "{error}");
        assert_eq!(error["field"].as_str(), is_blamed.then_some(name));
    }
}

#[test]
fn accept_is_read_as_a_list() {
    let server = Server::start();
    for (accept, streamed) in [
        ("application/json;q=0.5, Application/X-NDJSON; charset=utf-8", true),
        ("application/x-ndjson, */*", true),
        ("application/x-ndjson;q=0.5, application/json", false),
        ("application/x-ndjson;q=0", false),
        ("*/*", false),
    ] {
        let reply = server.request(
            "POST /api/brackets",
            &[client::JSON, ("Accept", accept)],
            r#"{"pattern": "()"}"#,
        );
        assert_eq!(reply.body.starts_with(r#"{"result""#), streamed, "{accept}");
    }
}

#[test]
fn a_client_that_stalls_is_dropped() {
    let server = Server::start();
    let head = "POST /api/dice HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";
    let stalled =
        [String::new(), head.into(), format!("{head}Content-Length: 9\r\n\r\n{{")].map(|sent| {
            let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
            stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
            stream.write_all(sent.as_bytes()).unwrap();
            stream
        });
    for mut stream in stalled {
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        assert!(reply.is_empty() || reply.starts_with("HTTP/1.1 408"), "{reply}");
    }
}

#[test]
fn work_stops_when_its_time_is_up() {
    let server = Server::start();
    let bid = json!({ "hand": "♠78X ♣79J ♦89 ♥7X", "lead": 1, "seconds": 0 });
    server.post("pref/bid", &bid).assert_refused(503, "out-of-time");
    let mut board = endless();
    board["seconds"] = 0.2.into();
    assert_eq!(server.ask("mnk", board)["value"], "unknown");
}

#[test]
fn a_stream_ends_with_the_result_or_the_refusal() {
    let server = Server::start();
    let last_line = |pattern: &str| {
        let headers = [client::JSON, ("Accept", "application/x-ndjson")];
        let body = json!({ "pattern": pattern }).to_string();
        let reply = server.request("POST /api/brackets", &headers, &body);
        assert_eq!(reply.status, 200);
        reply.body.lines().last().unwrap().parse::<Value>().unwrap()
    };
    assert_eq!(last_line("????")["result"]["count"], "2");
    assert_eq!(last_line("(x)")["error"]["code"], "sign");
}

#[test]
fn heavy_jobs_are_limited_leave_room_for_quick_ones_and_end_with_their_clients() {
    let server = Server::start();
    let heavy = json!({ "width": 6, "height": 6, "k": 3 });
    let running = [(); 3].map(|()| start_endless(&server));
    server.post("mnk", &heavy).assert_refused(429, "busy");

    // Quick work that uses rayon is not held up either.
    let odds = json!({ "hand": "♠79J ♣789 ♦79J ♥8", "discard": "AS KC", "lead": 3 });
    assert_eq!(server.ask("pref/odds", odds)["made"], 160_560);

    drop(running);
    assert!((0..60).any(|_| server.post("mnk", &heavy).status == 200), "the jobs never stopped");
}

#[test]
fn a_port_in_use_gets_a_clear_message() {
    let server = Server::start();
    let message =
        crate::common::refusal(&["serve", "--no-open", "--port", &server.port.to_string()], "");
    assert!(message.contains(&format!("port {} is in use", server.port)), "{message}");
    assert!(message.contains("--port"), "{message}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_it_cleanly_even_in_the_middle_of_a_job() {
    use rustix::process::{Pid, Signal, kill_process};

    let mut server = Server::start();
    let _running = start_endless(&server);
    kill_process(Pid::from_child(&server.process), Signal::INT).unwrap();
    assert!(server.process.wait().unwrap().success());
}
