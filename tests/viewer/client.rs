//! A running `harbour view`, and requests to it that may hold what an HTTP library wouldn't send.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

pub fn harbour() -> Command {
    Command::new(env!("CARGO_BIN_EXE_harbour"))
}

pub struct Viewer {
    pub process: Child,
    /// Such as `127.0.0.1:4272`.
    pub address: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Viewer {
    pub fn start(arguments: &[&str]) -> Self {
        Self::start_by(harbour(), arguments)
    }

    /// `command` is harbour, or a program that runs it.
    pub fn start_by(mut command: Command, arguments: &[&str]) -> Self {
        command.args(["view", "--port", "0", "--no-open", "--quiet"]).args(arguments);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().expect("a URL").unwrap();
        Self { process, address: url.trim_start_matches("http://").trim_end_matches('/').into() }
    }

    pub fn get(&self, target: &str) -> Reply {
        self.request("GET", target, "")
    }

    /// `more` is whole lines of headers.
    pub fn request(&self, method: &str, target: &str, more: &str) -> Reply {
        self.send(&format!("{method} {target} HTTP/1.1\r\nHost: {}\r\n{more}", self.address))
    }

    pub fn send(&self, head: &str) -> Reply {
        let (mut stream, mut bytes) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        stream.write_all(format!("{head}Connection: close\r\n\r\n").as_bytes()).unwrap();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|window| window == b"\r\n\r\n").expect("a whole reply");
        let head = String::from_utf8(bytes[..end].into()).unwrap();
        Reply { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body: bytes.split_off(end + 4) }
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.id())]).status().unwrap();
    }

    /// Ctrl-C, and then whether it ended well.
    #[cfg(unix)]
    pub fn interrupt(mut self) -> bool {
        self.signal("INT");
        self.process.wait().unwrap().success()
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.body).unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }
}

pub fn escaped(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}
