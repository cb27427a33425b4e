//! A server of the test's own, and a bare client that sends exactly the headers it is given.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::common::BINARY;

pub const JSON: (&str, &str) = ("Content-Type", "application/json");

pub struct Server {
    pub process: Child,
    pub port: u16,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    pub fn start() -> Server {
        let mut command = Command::new(BINARY);
        command.args(["serve", "--port", "0", "--no-open"]).stdout(Stdio::piped());
        let mut server = Server { process: command.spawn().unwrap(), port: 0 };
        let output = BufReader::new(server.process.stdout.take().unwrap());
        let line = output.lines().next().unwrap().unwrap();
        let (_, rest) = line.split_once("http://127.0.0.1:").unwrap();
        server.port = rest.split('/').next().unwrap().parse().unwrap();
        server
    }

    /// HTTP/1.0, so that a reply has no chunks and ends with its connection.
    pub fn send(&self, target: &str, headers: &[(&str, &str)], body: &str) -> TcpStream {
        let mut head = format!("{target} HTTP/1.0\r\nContent-Length: {}\r\n", body.len());
        if headers.iter().all(|&(name, _)| name != "Host") {
            head += &format!("Host: 127.0.0.1:{}\r\n", self.port);
        }
        for (name, value) in headers {
            head += &format!("{name}: {value}\r\n");
        }
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(format!("{head}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    pub fn request(&self, target: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        let mut text = String::new();
        self.send(target, headers, body).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Reply { status, head: head.to_string(), body: body.to_string() }
    }

    pub fn post(&self, route: &str, question: &Value) -> Reply {
        self.request(&format!("POST /api/{route}"), &[JSON], &question.to_string())
    }

    /// The answer to a question that must have one.
    #[track_caller]
    pub fn ask(&self, route: &str, question: Value) -> Value {
        let reply = self.post(route, &question);
        assert_eq!(reply.status, 200, "{}", reply.body);
        reply.body.parse().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    /// Returns the refusal, for a closer look.
    #[track_caller]
    pub fn assert_refused(&self, status: u16, code: &str) -> Value {
        let error = self.body.parse::<Value>().unwrap()["error"].take();
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{}", self.body);
        error
    }
}
