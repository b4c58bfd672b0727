//! Within an edition, a recipe's bytes never change. `golden/README.md` says how to update what is compared here.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use harbour::EDITION;
use serde_json::Value;
use sha2::{Digest, Sha256};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golden");
const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/golden");
const UPDATE: &str = "If that is meant, run: GOLDEN=update cargo test --test golden";

fn harbour(arguments: &[&str]) -> std::process::Output {
    Command::new(env!("CARGO_BIN_EXE_harbour")).args(arguments).output().unwrap()
}

fn succeed(arguments: &[&str]) {
    let output = harbour(arguments);
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
}

fn read(path: String) -> String {
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}. {UPDATE}"))
}

/// The edition, then a line for each of 25 seeds at 4 azimuths. The seeds take the hours in turn.
fn hash_table() -> String {
    const TIMES: [&str; 7] = ["afternoon", "night", "dawn", "noon", "dusk", "morning", "golden"];
    let (list, folder) = (format!("{SCRATCH}/table.csv"), format!("{SCRATCH}/table"));
    let rows: String = (1..=25).zip(TIMES.iter().cycle()).map(|(seed, time)| format!("{seed},{time}\n")).collect();
    fs::create_dir_all(SCRATCH).unwrap();
    fs::write(&list, format!("seed,time\n{rows}")).unwrap();
    succeed(&["batch", "--seeds", &list, "--az", "0,90,180,270", "--no-index", &folder]);

    let manifest: Value = serde_json::from_str(&read(format!("{folder}/manifest.json"))).unwrap();
    let line =
        |picture: &Value| format!("{}  {}\n", picture["sha256"].as_str().unwrap(), picture["file"].as_str().unwrap());
    format!("edition {EDITION}\n{}", manifest["pictures"].as_array().unwrap().iter().map(line).collect::<String>())
}

/// The line of `released.txt` that stands for a table and the manifest in a folder.
fn seal(table: &str, folder: &str) -> String {
    let hash = Sha256::digest(table.to_owned() + &read(format!("{folder}/manifest.json")));
    format!("{EDITION} {}", hash.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

fn assert_unsealed_or_kept(released: &str, seal: &str) {
    let sealed = released.lines().find(|line| line.starts_with(&format!("{EDITION} ")));
    assert!(
        sealed.is_none_or(|line| line == seal),
        "edition {EDITION} is released, so raise EDITION to change its pictures"
    );
}

fn update(table: &str, released: &str, is_release: bool) {
    let draw = |folder: &str| succeed(&["batch", "--seeds", &format!("{GOLDEN}/pictures.csv"), "--no-index", folder]);
    let trial = format!("{SCRATCH}/pictures");
    draw(&trial);
    let seal = seal(table, &trial);
    assert_unsealed_or_kept(released, &seal);

    draw(GOLDEN);
    succeed(&["check", GOLDEN, "--prune"]);
    fs::write(Path::new(GOLDEN).join("hashes.txt"), table).unwrap();
    if is_release && !released.contains(&seal) {
        fs::write(Path::new(GOLDEN).join("released.txt"), format!("{released}{seal}\n")).unwrap();
    }
}

#[test]
fn pictures_have_the_bytes_of_their_edition() {
    let (table, released) = (hash_table(), read(format!("{GOLDEN}/released.txt")));
    match std::env::var("GOLDEN").as_deref() {
        Ok(mode @ ("update" | "seal")) => update(&table, &released, mode == "seal"),
        Ok(other) => panic!("GOLDEN is {other:?}, and must be update or seal"),
        Err(_) => {}
    }

    let check = harbour(&["check", GOLDEN, "--report", &format!("{SCRATCH}/report")]);
    assert!(check.status.success(), "{}{UPDATE}", String::from_utf8_lossy(&[check.stdout, check.stderr].concat()));

    let saved = read(format!("{GOLDEN}/hashes.txt"));
    let changed: Vec<&str> = table.lines().filter(|line| !saved.lines().any(|saved| saved == *line)).collect();
    assert!(
        table == saved,
        "These differ from hashes.txt, and are in {SCRATCH}/table:\n{}\n{UPDATE}",
        changed.join("\n")
    );
    assert_unsealed_or_kept(&released, &seal(&saved, GOLDEN));
}
