use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::sandbox::{SMALL, Sandbox};

#[test]
fn every_combination_is_made_and_listed_with_its_hash() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed foo --az -90,22.5,270 --time night,6:30pm --format svg,PNG g");
    let stems = ["foo-az270-night", "foo-az270-1830", "foo-az22.5-night", "foo-az22.5-1830"];
    let files: Vec<String> = stems.iter().flat_map(|stem| ["svg", "png"].map(|end| format!("{stem}.{end}"))).collect();
    assert_eq!(sandbox.listed("g", "file"), files);
    for (file, listed) in files.iter().zip(sandbox.listed("g", "sha256")) {
        let hash = Sha256::digest(sandbox.read(&format!("g/{file}")));
        assert_eq!(listed, hash.iter().map(|byte| format!("{byte:02x}")).collect::<String>());
    }
    assert_eq!(sandbox.files("g/thumbs").len(), stems.len());
}

#[test]
fn a_picture_has_the_same_bytes_alone_first_last_in_a_shard_and_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let look = "--size 300 --lod near --time dusk";
    let batches = [
        "--seed foo --range 1-2 --jobs 1",
        "--seed 1 --seed 2 --seed foo --jobs 4",
        "--seed foo --jobs 4",
        "--seed 1 --seed foo --shard 2/2",
    ];
    for format in ["svg", "png"] {
        sandbox.draw(&format!("render --seed foo {look} --jobs 1 alone.{format}"));
        for (folder, batch) in batches.iter().enumerate() {
            sandbox.draw(&format!("batch {batch} {look} --format {format} --no-index {folder}"));
            let made = sandbox.read(&format!("{folder}/foo-az180-dusk.{format}"));
            assert!(made == sandbox.read(&format!("alone.{format}")), "{batch}");
        }
    }
}

#[test]
fn awkward_seeds_get_distinct_safe_names_and_stay_text_in_the_gallery() {
    let sandbox = Sandbox::new();
    let seeds = ["Foo", "foo", "a/b", "a_b", "../x", "CON", "<script>alert(1)</script>", &"x".repeat(300)];
    sandbox.write("seeds.txt", seeds.join("\n"));
    sandbox.draw("batch --seeds seeds.txt g");

    let files: BTreeSet<_> = sandbox.listed("g", "file").iter().map(|file| file.as_str().unwrap().to_owned()).collect();
    assert_eq!(files.len(), 8);
    for file in &files {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_.".contains(c);
        assert!(file.chars().all(is_plain) && file.len() < 100 && !file.starts_with("con."), "{file}");
        assert!(sandbox.path("g").join(file).is_file());
    }
    assert_eq!(sandbox.files("").len(), sandbox.files("g").len() + 1);
    let page = sandbox.text("g/index.html");
    assert!(page.contains(">&lt;script&gt;alert(1)&lt;/script&gt;<") && !page.contains("<script>alert"));

    sandbox.draw("batch --seed a_b alone");
    assert!(files.contains(sandbox.listed("alone", "file")[0].as_str().unwrap()));
}

#[cfg(unix)]
#[test]
fn the_command_in_the_gallery_makes_the_same_file_in_a_shell() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed \"it's \\$(a) 港\" --seed 'a\n\u{1b}b' --az -1 --blank --background '#123' g");
    let page = sandbox.text("g/index.html");
    let attributes = page.split("data-command=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let commands: Vec<_> = attributes.map(|text| quick_xml::escape::unescape(text).unwrap()).collect();
    crate::examples::shell(&sandbox, &commands.join("\n"));
    for file in sandbox.listed("g", "file").iter().map(|file| file.as_str().unwrap()) {
        assert!(sandbox.read(file) == sandbox.read(&format!("g/{file}")), "{file}");
    }
}

#[test]
fn a_killed_batch_leaves_only_whole_pictures_and_resume_finishes_it() {
    let sandbox = Sandbox::new();
    let batch = "--range 1-16 --format svg,png";
    sandbox.draw(&format!("batch {batch} unbroken"));
    let unbroken = sandbox.files("unbroken");

    let mut child = sandbox.command(&format!("batch {SMALL} {batch} --quiet killed")).spawn().unwrap();
    while !sandbox.path("killed/2-az180-afternoon.png").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    for (file, bytes) in sandbox.files("killed") {
        assert!(file.extension().unwrap() == "tmp" || bytes == unbroken[&file], "{file:?}");
    }

    sandbox.write("killed/.harbour-abc123.tmp", "<svg");
    sandbox.draw(&format!("batch {batch} --resume killed"));
    assert!(sandbox.files("killed") == unbroken);
}

#[test]
fn resume_keeps_only_whole_pictures_with_the_wanted_recipe() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --range 1-4 g");
    let (first, file) = (sandbox.files("g"), |seed: u32| format!("g/{seed}-az180-afternoon.svg"));
    std::fs::File::options()
        .write(true)
        .open(sandbox.path(&file(1)))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    sandbox.write(&file(2), &sandbox.read(&file(2))[..2000]);
    sandbox.draw(&format!("render --seed 3 --zoom 2 {}", file(3)));
    sandbox.age(&file(4));

    assert!(
        sandbox.says(0, &format!("batch {SMALL} --range 1-4 --resume g")).starts_with("Made 3 pictures and kept 1")
    );
    assert!(sandbox.files("g") == first);
    assert_eq!(sandbox.path(&file(1)).metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
}

#[test]
fn shards_share_the_work_and_when_finished_equal_one_run() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --range 1-7 whole");
    for shard in 1..=3 {
        sandbox.draw(&format!("batch --range 1-7 --shard {shard}/3 parts"));
        assert_eq!(sandbox.files("parts").len(), 2 * [3, 5, 7][shard - 1], "pictures and thumbnails, and nothing else");
    }
    assert!(sandbox.says(0, &format!("batch {SMALL} --range 1-7 --resume parts")).starts_with("Made 0 pictures"));
    assert!(sandbox.files("parts") == sandbox.files("whole"));
}

#[test]
fn a_range_takes_a_prefix_signs_and_leading_zeros() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --range -1-0 --range 09-10 --prefix t --no-index g");
    assert_eq!(json!(sandbox.listed("g", "seed")), json!(["t-1", "t0", "t09", "t10"]));
}

#[test]
fn a_batch_that_is_wrong_or_too_large_makes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.refuses("batch g", &["no seeds", "--range"]);
    sandbox.refuses("batch --range 5-1 g", &["5-1", "lower first"]);
    sandbox.refuses("batch --range 0-9223372036854775807 g", &["1000000"]);
    sandbox.refuses("batch --range 1-300000 --az 0,90,180,270 g", &["1000000"]);
    sandbox.refuses("batch --seed a --shard 0/3 g", &["0/3", "from 1"]);
    sandbox.refuses("batch --seed a --time noon,teatime g", &["teatime"]);
    sandbox.refuses("batch --seed a --focus unicorn g", &["\"a\"", "unicorn"]);
    assert!(!sandbox.path("g").exists());
}

#[test]
fn someone_elses_index_or_manifest_is_never_replaced() {
    for file in ["site/index.html", "site/manifest.json"] {
        let sandbox = Sandbox::new();
        sandbox.write(file, "mine");
        sandbox.refuses("batch --seed foo site", &[file, "someone else's"]);
    }
}
