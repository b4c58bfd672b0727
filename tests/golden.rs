//! A released picture keeps its bytes. `golden/README.md` says what is sealed, and how to add to it.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use harbour::EDITION;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golden");
const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/golden");
/// Stands for the hash of a line that is yet to be sealed.
const UNSEALED: &str = "?";

/// Its standard output.
fn harbour(line: &str) -> Vec<u8> {
    fs::create_dir_all(SCRATCH).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_harbour"));
    let output = command.current_dir(SCRATCH).args(shlex::split(line).unwrap()).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
    output.stdout
}

fn golden(file: &str) -> String {
    fs::read_to_string(format!("{GOLDEN}/{file}")).unwrap()
}

fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

struct Sealed {
    edition: u32,
    hash: String,
    command: String,
}

impl Sealed {
    fn all() -> Vec<Self> {
        let of_edition = |edition| {
            let text = golden(&format!("edition-{edition}.txt"));
            let lines = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
            Vec::from_iter(lines.map(|(hash, command)| Self { edition, hash: hash.into(), command: command.into() }))
        };
        (1..=EDITION).flat_map(of_edition).collect()
    }

    /// The file that a `city` command writes.
    fn save(&self) -> Option<String> {
        Some(format!("{SCRATCH}/{}", self.command.strip_prefix("city ")?.split(' ').nth(1)?))
    }

    /// A picture is drawn by its own edition, and also with no flag unless a later edition has corrected it.
    fn hashes(&self, all: &[Self]) -> BTreeSet<String> {
        let Self { edition, command, .. } = self;
        if let Some(save) = self.save() {
            harbour(command);
            return [sha256(fs::read(save).unwrap())].into();
        }
        let is_corrected = all.iter().any(|later| later.command == *command && later.edition > *edition);
        let lines = [format!("{command} --edition {edition} -"), format!("{command} -")];
        lines[..if is_corrected { 1 } else { 2 }].iter().map(|line| sha256(harbour(line))).collect()
    }

    fn fill_in(&self, hash: &str) {
        let (file, command) = (format!("edition-{}.txt", self.edition), &self.command);
        let text = golden(&file).replace(&format!("\n{UNSEALED} {command}\n"), &format!("\n{hash} {command}\n"));
        fs::write(format!("{GOLDEN}/{file}"), text).unwrap();
    }
}

#[test]
fn every_sealed_command_writes_its_bytes() {
    let all = Sealed::all();
    fs::create_dir_all(SCRATCH).unwrap();
    fs::write(format!("{SCRATCH}/face.ttf"), include_bytes!("../src/lettering/font/Vollkorn-Bold.ttf")).unwrap();
    all.iter().filter_map(Sealed::save).for_each(|save| _ = fs::remove_file(save));
    let (cities, pictures): (Vec<_>, Vec<_>) = all.iter().partition(|line| line.save().is_some());
    let mut found = Vec::from_iter(cities.into_iter().map(|line| (line, line.hashes(&all))));
    found.par_extend(pictures.into_par_iter().map(|line| (line, line.hashes(&all))));

    let mut changed = Vec::new();
    for (line, hashes) in found {
        match &Vec::from_iter(hashes)[..] {
            [hash] if line.hash == UNSEALED && std::env::var_os("SEAL").is_some() => line.fill_in(hash),
            [hash] if line.hash == *hash => {}
            _ => changed.push(format!("edition {}: harbour {}", line.edition, line.command)),
        }
    }
    assert!(changed.is_empty(), "These don't write their sealed bytes:\n{}", changed.join("\n"));
}

#[test]
fn the_whole_pictures_are_as_they_were() {
    harbour(&format!("check {} --report report", shlex::try_quote(GOLDEN).unwrap()));
}

#[test]
fn a_batch_writes_the_first_hundred_sealed_pictures() {
    const TIMES: [&str; 7] = ["afternoon", "night", "dawn", "noon", "dusk", "morning", "golden"];
    let rows: String = (1..=25).zip(TIMES.iter().cycle()).map(|(seed, time)| format!("{seed},{time}\n")).collect();
    fs::create_dir_all(SCRATCH).unwrap();
    fs::write(format!("{SCRATCH}/table.csv"), format!("seed,time\n{rows}")).unwrap();
    harbour("batch --seeds table.csv --az 0,90,180,270 --edition 1 --no-index table");

    let table = golden("hashes.txt");
    for (hash, file) in table.lines().skip(1).map(|line| line.split_once("  ").unwrap()) {
        assert_eq!(sha256(fs::read(format!("{SCRATCH}/table/{file}")).unwrap()), hash, "{file}");
    }
    let seal = format!("1 {}", sha256(table + &golden("manifest.json")));
    assert!(golden("released.txt").lines().any(|line| line == seal), "hashes.txt or manifest.json has been changed");
}
