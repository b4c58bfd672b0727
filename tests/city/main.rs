//! `harbour city`, driven through the binary.

mod commands;
mod files;
mod pictures;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_harbour");
const STREET: &str =
    "road 2,5 15,5\nresidential 2,6 15,6\ncommercial 2,4 6,4\nindustrial 12,4 15,4\npower 9,8\nwater 9,3\n";

/// A folder of its own, with a city in `town.json`.
struct Town(TempDir);

impl Town {
    fn new(options: &str) -> Self {
        let town = Self(TempDir::new().unwrap());
        town.ok(&format!("city new town.json {options}"));
        town
    }

    fn flat() -> Self {
        Self::new("--flat --boards 0,0")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    /// Its standard output.
    #[track_caller]
    fn ok(&self, arguments: &str) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        assert!(status.success(), "{arguments}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.ok(arguments)).unwrap()
    }

    fn build(&self, plan: impl AsRef<[u8]>) {
        self.write("plan.txt", plan);
        self.ok("city build town.json --plan plan.txt");
    }

    /// The command must fail, name the cause, and leave the save as it was.
    #[track_caller]
    fn refuses(&self, arguments: &str, cause: &str) {
        let before = self.read("town.json");
        let output = self.command(arguments).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}: {message}");
        assert!(message.contains(cause), "{arguments}: {message}");
        assert!(self.read("town.json") == before, "{arguments} changed the save");
    }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
