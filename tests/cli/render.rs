use std::process::Stdio;

use serde_json::json;

use crate::sandbox::{SMALL, Sandbox};

#[test]
fn a_bad_value_is_named_with_its_fix_and_leaves_the_old_file_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("out.svg", "precious");
    let cases = [
        ("--seed", "", "blank"),
        ("--seed", "  ", "blank"),
        ("--az", "nan", "finite"),
        ("--az", "-inf", "finite"),
        ("--time", "25:00", "18:30"),
        ("--size", "0", "16 to 32768"),
        ("--size", "32769x100", "16 to 32768"),
        ("--size", "99999999999", "16 to 32768"),
        ("--zoom", "0.2", "0.25 to 64"),
        ("--focus", "unicorn", "--focus"),
        ("--focus", "500,500", "off the boards"),
        ("--boards", "0,0:16,15", "256"),
        ("--boards", "-1000001,0", "1000000"),
        ("--boards", "-1000000,-1000000:1000000,1000000", "256"),
        ("--theme", "gothic", "nordic"),
        ("--lod", "high", "near"),
        ("--background", "#12345", "#rrggbb"),
        ("--overlay", "grid,fog", "minimap"),
        ("--style", "sketch", "mask"),
        ("--format", "tiff", "png"),
        ("--jobs", "0", "1024"),
    ];
    for (flag, value, fix) in cases {
        sandbox.refuses(&format!("render {flag} '{value}' out.svg"), &[flag, value, fix]);
    }
    sandbox.refuses(&format!("render --seed {} out.svg", "x".repeat(4097)), &["4096 bytes"]);
}

#[test]
fn a_bad_destination_is_refused_and_no_folder_is_made_for_a_failure() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/file", "");
    sandbox.refuses("render town.bmp", &["town.bmp", "svg, png", "--format"]);
    sandbox.refuses("render folder", &["is a folder"]);
    sandbox.refuses("render folder/file/town.svg", &["can't write folder/file/town.svg"]);
    sandbox.refuses("render --focus unicorn new/town.svg", &["unicorn"]);
    assert!(!sandbox.path("new").exists());
}

#[test]
fn awkward_seeds_give_well_formed_svg_that_like_reproduces_exactly() {
    let sandbox = Sandbox::new();
    let seeds = ["港", "⛵🏠", "a&b<\"c>", "--", "-1", "a\u{1}b", "a\r\nb\u{85}\u{7f}\u{ffff}c", "]]>\\u0041"];
    for seed in seeds {
        let quoted = shlex::try_quote(seed).unwrap();
        sandbox.draw(&format!("render --seed {quoted} a.svg"));
        sandbox.draw(&format!("render --seed {quoted} a.png"));
        assert_eq!(sandbox.recipe("a.svg")["seed"], seed);
        sandbox.says(0, "render --like a.png b.svg");
        sandbox.says(0, "render --like a.svg b.png");
        assert!(sandbox.read("a.svg") == sandbox.read("b.svg"), "{seed:?}");
        assert!(sandbox.read("a.png") == sandbox.read("b.png"), "{seed:?}");
    }
}

#[test]
fn equal_recipes_give_equal_bytes_however_they_are_spelt() {
    let sandbox = Sandbox::new();
    let pairs = [
        ("--az -90 --time 6:30pm --size 120", "--az 270 --time 18.5 --size 120X90"),
        ("--az 360.1 --time GOLDEN --style color", "--az 0.1 --time 18:00"),
        (
            "--az -0 --background '#F80' --overlay minimap,grid",
            "--az 720 --background '#ff8800' --overlay grid,minimap",
        ),
        ("--seed ' A\u{30a}lesund ' --boards 0,0:-1,0", "--seed Ålesund --boards -1,0:0,0"),
    ];
    for (one, other) in pairs {
        sandbox.draw(&format!("render {one} a.svg"));
        sandbox.draw(&format!("render {other} made/on/the/way/B.SVG"));
        assert!(sandbox.read("a.svg") == sandbox.read("made/on/the/way/B.SVG"), "{one}");
    }
}

#[test]
fn flags_override_a_liked_picture_and_the_rest_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.draw("render --seed foo --az 22.5 --zoom 2 --focus 4.5,6 --blank --overlay grid a.png");
    sandbox.says(0, "render --like a.png --time night --blank=no --overlay none b.svg");
    let recipe = sandbox.recipe("b.svg");
    let fields = ["seed", "az", "focus", "size", "time", "blank", "overlay"].map(|field| &recipe[field]);
    assert_eq!(json!(fields), json!(["foo", 22.5, "4.5,6", [120, 90], 23 * 60, false, []]));
}

#[test]
fn like_warns_of_another_edition_unless_it_is_quiet() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.draw("render old.svg"), "");
    sandbox.age("old.svg");
    assert!(sandbox.draw("render --like old.svg new.svg").starts_with("warning: old.svg is from edition 0"));
    assert_eq!(sandbox.draw("render --like old.svg --quiet new.svg"), "");
}

#[test]
fn two_pictures_share_no_id() {
    let sandbox = Sandbox::new();
    let ids = |az: u32| {
        let svg = sandbox.says(0, &format!("render {SMALL} --az {az} -"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        document.descendants().filter_map(|node| Some(node.attribute("id")?.to_owned())).collect::<Vec<_>>()
    };
    let (one, other) = (ids(0), ids(90));
    assert!(!one.is_empty() && one.iter().all(|id| id.starts_with(char::is_alphabetic) && !other.contains(id)));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = sandbox.command("render --lod far -").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn devices_and_links_are_written_through_and_never_replaced() {
    let sandbox = Sandbox::new();
    let svg = sandbox.says(0, &format!("render {SMALL} -"));
    assert!(sandbox.says(0, &format!("render {SMALL} /dev/stdout")) == svg);

    sandbox.write("log", "before\n");
    let log = std::fs::File::options().append(true).open(sandbox.path("log")).unwrap();
    assert!(sandbox.command(&format!("render {SMALL} /dev/stdout")).stdout(log).status().unwrap().success());
    assert!(sandbox.text("log") == format!("before\n{svg}"));

    std::os::unix::fs::symlink("log", sandbox.path("link.svg")).unwrap();
    sandbox.draw("render link.svg");
    assert!(sandbox.path("link.svg").is_symlink() && sandbox.text("log") == svg);
}

#[test]
fn each_help_has_examples_and_the_version_names_the_edition() {
    let sandbox = Sandbox::new();
    for command in ["", "render", "inspect", "batch", "check", "diff", "completions"] {
        assert!(sandbox.says(0, &format!("{command} --help")).contains("\nExamples:\n  harbour "), "{command}");
    }
    assert!(sandbox.says(0, "--version").contains(&format!("edition {}", harbour::EDITION)));
}

#[test]
fn completions_offer_flags_and_their_keywords() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Sandbox::new().says(0, &format!("completions {shell}"));
        assert!(script.contains("resume") && script.contains("mediterranean"), "{shell}");
    }
}
