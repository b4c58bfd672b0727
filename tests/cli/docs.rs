//! The README and the manual are true: their commands work, and they leave out no command or flag.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::examples::shell;
use crate::sandbox::Sandbox;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(PathBuf, String)> {
    let manual = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths =
        manual.filter(|path| path.extension() == Some("md".as_ref())).chain([Path::new(ROOT).join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Runs a page's commands in order in an empty folder, and returns how many there were.
///
/// A `text` block after "Save this as `NAME`:" is a file. One that follows a command is among what that printed.
fn follow(page: &str) -> usize {
    let (sandbox, mut commands, mut printed) = (Sandbox::new(), 0, None);
    let parts: Vec<&str> = page.split("```").collect();
    for [prose, block] in parts.as_chunks().0 {
        let (language, content) = block.split_once('\n').unwrap();
        let file = prose.trim_end().strip_suffix("`:").and_then(|prose| prose.rsplit_once("Save this as `"));
        match (language, file, printed.take()) {
            ("sh", ..) => {
                for line in content.lines().filter_map(harbour_command) {
                    printed = Some(run(&sandbox, line));
                    commands += 1;
                }
            }
            ("text", Some((_, name)), _) => sandbox.write(name, content),
            ("text", None, Some(printed)) => {
                for line in content.lines() {
                    assert!(printed.lines().any(|printed| printed == line), "{line:?} isn't in:\n{printed}");
                }
            }
            _ => {}
        }
    }
    commands
}

fn harbour_command(line: &str) -> Option<&str> {
    line.strip_prefix("harbour ").or(line.strip_prefix("cargo run --release -- "))
}

/// Its standard output.
fn run(sandbox: &Sandbox, arguments: &str) -> String {
    if !arguments.starts_with("view ") {
        // Status 1 is for differences found, which a page may mean to show.
        let allowed = if arguments.starts_with("diff ") { 1 } else { 0 };
        shell(sandbox, &format!("{{ harbour {arguments}\n}} >.printed || [ $? = {allowed} ]"));
        return sandbox.text(".printed");
    }
    let mut server = sandbox
        .command(arguments)
        .args(["--port", "0", "--no-open", "--quiet"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().unwrap();
    server.wait().unwrap();
    address.unwrap_or_else(|| panic!("harbour {arguments} served nothing")).unwrap()
}

#[test]
fn the_commands_that_the_docs_show_all_work() {
    let commands: usize = pages().iter().map(|(_, page)| follow(page)).sum();
    assert!(commands >= 30, "only {commands} were found");
}

#[test]
fn every_command_and_flag_is_in_the_manual() {
    let manual: String = pages().into_iter().map(|(_, page)| page).collect();
    let flags = |text: &str| -> BTreeSet<String> {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        words.filter(|word| word.starts_with("--")).map(String::from).collect()
    };
    let (documented, sandbox, mut pending) = (flags(&manual), Sandbox::new(), vec![String::from("harbour")]);
    while let Some(command) = pending.pop() {
        assert!(manual.contains(&format!("`{command}")), "the manual lacks `{command}`");
        let help = sandbox.says(0, &format!("{} --help", &command["harbour".len()..]));
        let missing = &flags(&help) - &documented;
        assert!(missing.is_empty(), "the manual lacks {missing:?} of `{command}`");

        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
        pending.extend(names.map(|name| format!("{command} {name}")));
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        let pictures = page.split("src=\"").skip(1).filter_map(|rest| Some(rest.split_once('"')?.0));
        for link in links.chain(pictures).filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let is_named = |line: &str| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-") == anchor;
            let has_heading =
                || fs::read_to_string(&target).unwrap().lines().any(|line| line.starts_with('#') && is_named(line));
            assert!(target.exists() && (anchor.is_empty() || has_heading()), "{}: {link}", path.display());
        }
    }
}
