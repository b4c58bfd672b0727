//! The code keeps to the map in `docs/how-it-works.md`, and no files or folders use each other in a cycle.

use std::collections::{BTreeMap, BTreeSet};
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

/// A module's or an item's names, from the crate's root.
type Names = Vec<String>;

/// The code of each module in a folder, less its comments.
fn read_modules(folder: &Path, module: &Names, modules: &mut BTreeMap<Names, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let inner = module.iter().cloned().chain((!["mod", "lib"].contains(&stem)).then(|| stem.into())).collect();
        if path.is_dir() {
            read_modules(&path, &inner, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            // In a file's own tests, `super` is that file.
            let product = text.split("\n#[cfg(test)]\nmod tests {").next().unwrap();
            modules.insert(inner, product.lines().filter(|line| !line.trim_start().starts_with("//")).collect());
        }
    }
}

fn modules() -> BTreeMap<Names, String> {
    let mut modules = BTreeMap::new();
    read_modules(Path::new(SOURCE), &Vec::new(), &mut modules);
    modules
}

/// Reads a path such as `a::{b, c::d}` off the front of `text`, and adds each that it stands for.
fn read_paths(text: &mut &str, mut prefix: Names, paths: &mut Vec<Names>) {
    loop {
        *text = text.trim_start();
        if let Some(rest) = text.strip_prefix('{') {
            *text = rest;
            while !text.trim_start().starts_with('}') {
                read_paths(text, prefix.clone(), paths);
                *text = &text[text.find([',', '}']).unwrap()..];
                *text = text.strip_prefix(',').unwrap_or(text);
            }
            *text = &text.trim_start()[1..];
            return;
        }
        let (name, rest) = text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap());
        match name {
            "crate" => prefix.clear(),
            "super" => _ = prefix.pop(),
            "self" | "" => {}
            _ => prefix.push(name.into()),
        }
        *text = rest.strip_prefix("::").unwrap_or(rest);
        if !rest.starts_with("::") {
            return paths.push(prefix);
        }
    }
}

/// The paths in a module's code that follow one of some `marks`.
fn paths_in(module: &Names, code: &str, marks: &[&str], skip: usize) -> Vec<Names> {
    let mut paths = Vec::new();
    for (at, _) in marks.iter().flat_map(|mark| code.match_indices(mark)).filter(|(at, _)| !code[..*at].ends_with(':'))
    {
        read_paths(&mut &code[at + skip..], module.clone(), &mut paths);
    }
    paths
}

/// The module that defines what a path names, through any that only pass it on.
fn definer(path: &Names, modules: &BTreeMap<Names, String>) -> Names {
    let depth = (0..=path.len()).rfind(|&depth| modules.contains_key(&path[..depth])).unwrap();
    let module = path[..depth].to_vec();
    let passed_on = paths_in(&module, &modules[&module], &["use "], "use ".len());
    let is_it =
        |other: &&Names| other.last() == path.get(depth) && other.len() > depth + 1 && other.starts_with(&module);
    passed_on.iter().find(is_it).map_or(module.clone(), |inner| definer(inner, modules))
}

/// Each module, with each other that it names. One may always use what the folders round it define.
fn uses(modules: &BTreeMap<Names, String>) -> BTreeSet<(Names, Names)> {
    let used = modules.iter().flat_map(|(module, code)| {
        let paths = paths_in(module, code, &["crate::", "super::"], 0).into_iter();
        paths.map(|path| (module.clone(), definer(&path, modules)))
    });
    used.filter(|(user, used)| !user.starts_with(used) && !used.starts_with(user)).collect()
}

/// Those uses that are on a cycle, or between two, among the files and folders of one folder.
fn cycles(modules: &BTreeMap<Names, String>) -> BTreeSet<[String; 2]> {
    let between_siblings = |(user, used): (Names, Names)| {
        let shared = user.iter().zip(&used).take_while(|(one, other)| one == other).count();
        [user, used].map(|module| module[..=shared].join("/"))
    };
    let mut left: BTreeSet<[String; 2]> = uses(modules).into_iter().map(between_siblings).collect();
    loop {
        let before = left.clone();
        left.retain(|[user, used]| {
            before.iter().any(|[_, to]| to == user) && before.iter().any(|[from, _]| from == used)
        });
        if left == before {
            return left;
        }
    }
}

#[test]
fn the_map_lists_every_module_after_all_that_it_may_use() {
    let mut listed = BTreeSet::new();
    for (module, allowed) in map() {
        assert!(allowed.is_subset(&listed), "{module} comes before some of {allowed:?}");
        listed.insert(module);
    }
    let modules = modules();
    assert_eq!(
        listed,
        modules.keys().filter_map(|module| Some(&module.first()?[..])).filter(|&top| top != "main").collect()
    );
}

#[test]
fn each_module_uses_only_what_the_map_allows() {
    let map = BTreeMap::from_iter(map());
    for (user, used) in uses(&modules()).into_iter().filter(|(user, used)| user[0] != used[0]) {
        assert!(map[&user[0][..]].contains(&used[0][..]), "src/{} uses {}", user.join("/"), used.join("/"));
    }
}

#[test]
fn no_files_or_folders_use_each_other_in_a_cycle() {
    let cycles = cycles(&modules());
    assert!(cycles.is_empty(), "in each pair, the first uses the second: {cycles:#?}");
}

#[test]
fn a_cycle_is_found_even_through_what_a_folder_passes_on() {
    let folder = |second: &str| {
        let files = [("", ""), ("a", "pub use one::{Thing};"), ("a/one", "use super::{two::f};"), ("a/two", second)];
        files.map(|(path, code)| (path.split_terminator('/').map(String::from).collect(), code.into())).into()
    };
    assert_eq!(cycles(&folder("use crate::a::Thing;")).len(), 2);
    assert_eq!(cycles(&folder("use crate::a::Other;")).len(), 0);
}

#[test]
fn only_the_program_touches_files() {
    for (module, code) in modules() {
        let is_program = module.first().is_some_and(|top| ["cli", "files", "server"].contains(&&top[..]));
        assert!(
            is_program || !["std::fs", "{fs,", " fs::", "File::"].iter().any(|word| code.contains(word)),
            "{module:?}"
        );
    }
}
