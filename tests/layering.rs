//! The code keeps to the map in `docs/how-it-works.md`, and so its modules have no cycle.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// Each row of the map: a module, and those that it may use.
fn map() -> Vec<(&'static str, BTreeSet<&'static str>)> {
    let (_, section) = include_str!("../docs/how-it-works.md").split_once("## The code's map").unwrap();
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2);
    let row = |line: &'static str| {
        let cells: Vec<_> = line.split('|').collect();
        (names(cells[1]).next().unwrap().trim_end_matches('/'), names(cells[3]).collect())
    };
    section.lines().filter(|line| line.starts_with("| `")).map(row).collect()
}

/// The code of a file or of a whole folder, less its comments.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") => {
            fs::read_to_string(path).unwrap().lines().filter(|line| !line.trim_start().starts_with("//")).collect()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn the_map_lists_every_module_after_all_that_it_may_use() {
    let mut listed = BTreeSet::new();
    for (module, allowed) in map() {
        assert!(allowed.is_subset(&listed), "{module} comes before some of {allowed:?}");
        listed.insert(module);
    }
    let declared = include_str!("../src/lib.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .filter(|&name| name != "internal");
    assert_eq!(listed, declared.collect());
}

#[test]
fn each_module_uses_only_what_the_map_allows() {
    for (module, allowed) in map() {
        let code = code(&Path::new(SOURCE).join(module));
        let paths = code.split("crate::").skip(1);
        let used = paths.map(|path| path.split(|letter: char| !letter.is_alphanumeric()).next().unwrap());
        let strays: BTreeSet<&str> = used.filter(|&other| other != module && !allowed.contains(other)).collect();
        assert!(!code.is_empty() && strays.is_empty(), "src/{module} uses {strays:?}");
    }
}
