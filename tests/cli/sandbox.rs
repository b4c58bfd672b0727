//! An empty folder to run harbour in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use serde_json::Value;
use tempfile::TempDir;

/// Options that make a picture quick to draw.
pub const SMALL: &str = "--size 120 --lod far";

/// As Windows PowerShell saves it.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a copy of the files in some folders of `tests/fixtures/RELEASE`.
    pub fn with_fixtures(release: &str, folders: &[&str]) -> Self {
        let (sandbox, fixtures) =
            (Self::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release));
        for folder in folders {
            let entries = fs::read_dir(fixtures.join(folder)).unwrap().map(|entry| entry.unwrap().path());
            for file in entries.filter(|path| path.is_file()) {
                sandbox.write(file.strip_prefix(&fixtures).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
            }
        }
        sandbox
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    /// `line` is split into words as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_harbour"));
        command.current_dir(self.0.path()).args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Assert {
        self.command(line).assert().append_context("arguments", line.to_owned())
    }

    /// Its standard output, having exited with `status`.
    pub fn says(&self, status: i32, line: &str) -> String {
        String::from_utf8(self.run(line).code(status).get_output().stdout.clone()).unwrap()
    }

    /// Its standard error, having exited with `status`.
    pub fn notes(&self, status: i32, line: &str) -> String {
        String::from_utf8(self.run(line).code(status).get_output().stderr.clone()).unwrap()
    }

    pub fn json(&self, status: i32, line: &str) -> Value {
        serde_json::from_str(&self.says(status, &format!("{line} --json"))).unwrap()
    }

    /// Runs a command that draws, with small pictures unless it says otherwise. Returns its standard error.
    pub fn draw(&self, line: &str) -> String {
        let (command, rest) = line.split_once(' ').unwrap();
        let run = self.run(&format!("{command} {SMALL} {rest}")).success();
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    }

    /// Asserts that it exits with 2, changes no file, and gives one message that holds all of `words`.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &[&str]) {
        let before = self.files("");
        let run = self.run(line).code(2).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert_eq!(message.lines().filter(|line| line.starts_with("error: ")).count(), 1, "{line}: {message}");
        assert!(words.iter().all(|word| message.contains(word)), "{line}: {message} lacks one of {words:?}");
        assert!(self.files("") == before, "{line} changed a file");
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    pub fn text(&self, file: &str) -> String {
        String::from_utf8(self.read(file)).unwrap()
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), content).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = self.text(file);
        assert!(text.contains(from), "{file} has no {from}");
        self.write(file, text.replace(from, to));
    }

    /// Every plain file under a folder, with its content.
    pub fn files(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        fn collect(root: &Path, folder: &Path, files: &mut BTreeMap<PathBuf, Vec<u8>>) {
            for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
                let (path, kind) = (entry.path(), entry.file_type().unwrap());
                if kind.is_dir() {
                    collect(root, &path, files);
                } else if kind.is_file() {
                    files.insert(path.strip_prefix(root).unwrap().to_owned(), fs::read(path).unwrap());
                }
            }
        }
        let mut files = BTreeMap::new();
        collect(&self.path(folder), &self.path(folder), &mut files);
        files
    }

    /// One field of each picture in a gallery's manifest.
    pub fn listed(&self, folder: &str, field: &str) -> Vec<Value> {
        let manifest: Value = serde_json::from_slice(&self.read(&format!("{folder}/manifest.json"))).unwrap();
        manifest["pictures"].as_array().unwrap().iter().map(|picture| picture[field].clone()).collect()
    }

    pub fn recipe(&self, svg: &str) -> Value {
        let text = self.text(svg);
        let document = roxmltree::Document::parse(&text).unwrap();
        let metadata = document.descendants().find(|node| node.has_tag_name("metadata")).unwrap();
        serde_json::from_str(metadata.text().unwrap()).unwrap()
    }

    /// Makes a picture or a manifest claim to be from edition 0.
    pub fn age(&self, file: &str) {
        self.edit(file, r#""edition":1"#, r#""edition":0"#);
    }
}
