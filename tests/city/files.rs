//! Nothing loses a save.

use std::fs;

use serde_json::Value;

use super::{STREET, Town, utf16};

const VERSION_1: &str = include_str!("version-1.json");

#[test]
fn a_save_of_version_one_loads_with_nothing_lost_and_plays_on() {
    let town = Town::flat();
    town.write("town.json", VERSION_1);
    let status = town.json("city status town.json --json");
    assert_eq!(
        (&status["tick"], &status["buildings"]),
        (&300.into(), &VERSION_1.matches("\"building\":").count().into())
    );
    town.ok("city run town.json --ticks 0");
    assert!(town.read("town.json") == VERSION_1.replace("\r\n", "\n").as_bytes());
    town.ok("city run town.json --ticks 50 --auto");
    town.ok("render --city town.json --size 200 town.svg");
}

#[test]
fn a_save_that_went_through_an_editor_loads() {
    let town = Town::flat();
    let sorted_keys = format!("{:#}", serde_json::from_str::<Value>(VERSION_1).unwrap());
    let notepad = format!("\u{feff}{}", sorted_keys.replace('\n', "\r\n"));
    for edited in [notepad.into_bytes(), utf16(VERSION_1)] {
        town.write("town.json", edited);
        town.ok("city run town.json --ticks 0");
        assert!(town.read("town.json") == VERSION_1.replace("\r\n", "\n").as_bytes());
    }
}

#[test]
fn a_truncated_edited_or_newer_save_is_refused_and_left_as_it_is() {
    let town = Town::flat();
    for (save, cause) in [
        (VERSION_1[..VERSION_1.len() / 2].into(), "cut short"),
        (VERSION_1.replace("\"version\": 1", "\"version\": 3"), "newer"),
        (VERSION_1.replace("\"storeys\":2", "\"storeys\":0"), "\"storeys\" is 0"),
        (VERSION_1.replace("\"tick\"", "tick"), "isn't JSON"),
        ("[]".into(), "isn't a city"),
    ] {
        town.write("town.json", save);
        for command in
            ["city run town.json --ticks 1", "city build town.json road 9,9", "render --city town.json a.svg"]
        {
            town.refuses(command, cause);
        }
    }
}

#[test]
fn writers_at_once_lose_no_order() {
    let town = Town::flat();
    let writers = Vec::from_iter((0..12).map(|x| town.command(&format!("-q city build town.json road {x},0")).spawn()));
    assert!(writers.into_iter().all(|writer| writer.unwrap().wait().unwrap().success()));
    assert_eq!(town.json("city status town.json --json")["money"], 100_000 - 12 * 25);
    assert_eq!(fs::read_dir(town.path("")).unwrap().count(), 1);
}

/// A limit on the size of files stops the write part way: by a signal that kills, or else by an error, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_is_killed_or_runs_out_of_room_leaves_the_old_save() {
    let town = Town::flat();
    town.build(STREET);
    let before = town.read("town.json");
    let cramped = |preamble: &str| {
        let script = format!("{preamble} ulimit -c 0; ulimit -f 4; exec \"$0\" city run town.json --ticks 5");
        std::process::Command::new("sh")
            .args(["-c", &script, super::PROGRAM])
            .current_dir(town.path(""))
            .output()
            .unwrap()
    };
    let failed = cramped("trap '' XFSZ;");
    assert_eq!(failed.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("can't write town.json: File too large"));
    assert_eq!(cramped("").status.code(), None);
    assert!(town.read("town.json") == before);

    town.ok("city run town.json --ticks 5");
    assert_eq!(fs::read_dir(town.path("")).unwrap().count(), 2, "only the save and the plan are left");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_save_stays_a_link_and_a_read_only_save_is_not_replaced() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let town = Town::flat();
    symlink("town.json", town.path("link.json")).unwrap();
    town.ok("city run link.json --ticks 3");
    assert_eq!(town.json("city status town.json --json")["tick"], 3);
    fs::set_permissions(town.path("town.json"), fs::Permissions::from_mode(0o444)).unwrap();
    town.refuses("city run town.json --ticks 3", "read-only");
}
