//! A released picture keeps its bytes. `golden/README.md` says what is sealed, and how to add to it.

use std::fs;
use std::path::Path;
use std::process::Command;

use rayon::prelude::*;
use sha2::{Digest, Sha256};

const SEAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golden/edition-1.txt");
const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/seal");

/// The hash of the save that a `city` command leaves, or of what any other prints.
fn hash_of(command: &str) -> String {
    let mut words = shlex::split(command).unwrap();
    let save = (words[0] == "city").then(|| Path::new(SCRATCH).join(&words[2]));
    words.extend(save.is_none().then(|| "-".into()));
    let output = Command::new(env!("CARGO_BIN_EXE_harbour")).current_dir(SCRATCH).args(words).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    let bytes = save.map_or(output.stdout, |save| fs::read(save).unwrap());
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn every_sealed_command_writes_its_bytes() {
    _ = fs::remove_dir_all(SCRATCH);
    fs::create_dir_all(SCRATCH).unwrap();
    let mut text = fs::read_to_string(SEAL).unwrap();
    let sealed = text.clone();
    let lines = sealed.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    let (cities, pictures): (Vec<_>, Vec<_>) = lines.partition(|(_, command)| command.starts_with("city "));
    let mut found = Vec::from_iter(cities.into_iter().map(|line| (line, hash_of(line.1))));
    found.par_extend(pictures.into_par_iter().map(|line| (line, hash_of(line.1))));

    let mut changed = Vec::new();
    for ((expected, command), hash) in found {
        if expected == "?" && std::env::var_os("SEAL").is_some() {
            text = text.replacen(&format!("\n? {command}\n"), &format!("\n{hash} {command}\n"), 1);
            fs::write(SEAL, &text).unwrap();
        } else if expected != hash {
            changed.push(command);
        }
    }
    assert!(changed.is_empty(), "These no longer write their sealed bytes:\n{}", changed.join("\n"));
}
