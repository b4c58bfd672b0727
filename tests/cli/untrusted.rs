//! Pictures and manifests may come from anyone.

use crate::sandbox::Sandbox;

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10">{content}</svg>"#)
}

#[test]
fn an_svg_that_would_take_too_long_to_draw_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("plain.svg", svg(""));
    let cases = [
        (svg(&("<g>".repeat(100_000) + &"</g>".repeat(100_000))), "nested"),
        (format!("<!DOCTYPE svg [<!ENTITY a 'b'>]>{}", svg("&a;")), "entities"),
        (svg(r##"<g id="a"><use href="#a"/></g>"##), "<use>"),
        (svg(&format!(r#"<path id="a" d="M0 0h9v9z"/>{}"#, r##"<use href="#a"/>"##.repeat(5000))), "<use>"),
        (svg(&format!("<style>a {}{{fill:red}}</style>", "g ".repeat(25))), "<style>"),
        (svg("<filter/>"), "<filter>"),
        (svg("").replace("</svg>", ""), "cut short"),
        ("some words".into(), "neither SVG nor PNG"),
    ];
    for (content, cause) in cases {
        sandbox.write("odd.svg", content);
        sandbox.refuses("diff plain.svg odd.svg", &["odd.svg", cause]);
        sandbox.refuses("render --like odd.svg out.svg", &["odd.svg carries no recipe"]);
    }
    sandbox.write("wide.svg", svg("").replace("10", "100000"));
    assert!(sandbox.says(1, "diff plain.svg wide.svg").contains("the limit is 64 million pixels"));
}

#[test]
fn a_link_in_an_svg_is_not_followed() {
    let sandbox = Sandbox::new();
    sandbox.write("plain.svg", svg(""));
    sandbox.write("secret.svg", svg(r#"<path d="M0 0h10v10z"/>"#));
    let link = format!(r#"<image href="{}" width="10" height="10"/>"#, sandbox.path("secret.svg").display());
    sandbox.write("linking.svg", svg(&link));
    assert_eq!(sandbox.json(1, "diff plain.svg linking.svg")["pictures"][0]["pixels"]["differing"], 0);
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("huge")).unwrap().set_len(513 << 20).unwrap();
    for (line, limit) in [("diff huge huge", "512 MiB"), ("batch --seeds huge g", "64 MiB")] {
        let run = sandbox.run(line).code(2);
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(limit));
    }
}

#[test]
fn a_stored_recipe_is_held_to_the_limits_and_an_unknown_field_is_refused() {
    let sandbox = Sandbox::new();
    let edits = [
        ("[120,90]", "[120,90000]", "size"),
        ("\"zoom\"", "\"fog\"", "fog"),
        ("\"version\":1", "\"version\":2", "version"),
    ];
    for (from, to, cause) in edits {
        sandbox.draw("render g/a.svg");
        sandbox.edit("g/a.svg", from, to);
        sandbox.refuses("render --like g/a.svg b.svg", &["a.svg", cause]);
        sandbox.refuses("check g --update", &["a.svg", cause]);
    }
}

#[test]
fn a_manifest_path_that_leaves_the_folder_is_refused() {
    let sandbox = Sandbox::new();
    for path in
        ["../out.svg", "a/../../out.svg", "..\\\\out.svg", "C:out.svg", sandbox.path("out.svg").to_str().unwrap()]
    {
        sandbox.draw("batch --seed a --no-index g");
        sandbox.edit("g/manifest.json", "a-az180-afternoon.svg", path);
        sandbox.refuses("check g --update", &["leaves the folder"]);
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_out_of_the_folder_is_not_followed() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed a --no-index g");
    sandbox.write("outside/note.txt", "");
    std::os::unix::fs::symlink("../outside", sandbox.path("g/door")).unwrap();
    sandbox.edit("g/manifest.json", "a-az180", "door/a-az180");
    sandbox.refuses("check g --update", &["link that leaves g"]);
}

#[cfg(unix)]
#[test]
fn a_picture_or_a_manifest_that_is_a_link_out_of_the_folder_is_not_read() {
    for file in ["a-az180-afternoon.svg", "manifest.json"] {
        let sandbox = Sandbox::new();
        sandbox.draw("batch --seed a --no-index g");
        sandbox.draw("batch --seed a --no-index outside");
        let link = sandbox.path("g").join(file);
        std::fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink(sandbox.path("outside").join(file), link).unwrap();
        for line in ["check g --update --prune", "diff outside g"] {
            sandbox.refuses(line, &[file, "link that leaves g"]);
        }
    }
}

#[test]
fn a_manifest_that_is_huge_deep_or_at_odds_with_itself_is_refused() {
    let entry = |file: &str, more: &str| format!(r#"{{"file":"{file}","edition":1,"seed":"a","sha256":""{more}}}"#);
    let cases = [
        (entry(&format!("{}a.svg", "a/".repeat(1_000_000)), ""), "limit of 1024 bytes"),
        (entry("a.svg", &format!(r#","overlay":[{}0]"#, "0,".repeat(3_000_000))), "limit of 4 MiB"),
        (entry("a.svg", &format!(r#","overlay":{}{}"#, "[".repeat(100_000), "]".repeat(100_000))), "plain fields"),
        (entry("a\\u0000.svg", ""), "NUL"),
        ([entry("a.svg", ""), entry("a.svg", r#","az":90"#)].join(","), "listed twice"),
    ];
    let sandbox = Sandbox::new();
    for (entries, cause) in cases {
        sandbox
            .write("g/manifest.json", format!(r#"{{"format":"harbour-manifest","version":1,"pictures":[{entries}]}}"#));
        sandbox.refuses("check g --update", &["manifest.json", cause]);
        sandbox.refuses("diff g g", &["manifest.json", cause]);
    }
}

#[test]
fn a_recipe_that_is_deep_or_lies_far_into_a_huge_file_is_refused() {
    let sandbox = Sandbox::new();
    let deep = format!(r#"<metadata>{{"format":"harbour-recipe","seed":{}</metadata>"#, "[".repeat(100_000));
    sandbox.write("deep.svg", svg(&deep));
    sandbox.refuses("render --like deep.svg out.svg", &["deep.svg", "recursion limit"]);

    sandbox.draw("render late.svg");
    sandbox.edit("late.svg", "<metadata>", &format!("{}<metadata>", " ".repeat(4 << 20)));
    sandbox.refuses("render --like late.svg out.svg", &["late.svg carries no recipe"]);
}

#[test]
fn a_recipe_that_would_silently_draw_another_picture_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.draw("render a.png");
    let mut png = sandbox.read("a.png");
    let at = png.windows(8).position(|bytes| bytes == br#""az":180"#).unwrap();
    png[at + 7] ^= 1;
    sandbox.write("a.png", png);
    sandbox.refuses("render --like a.png b.png", &["a.png", "checksum"]);

    sandbox.run("city new town.json --seed foo --flat --boards 0,0").success();
    sandbox.draw("render --city town.json town.svg");
    sandbox.edit("town.svg", r#""seed":"foo""#, r#""seed":"bar""#);
    sandbox.refuses("render --like town.svg b.svg", &["town.svg", "its city has another seed"]);
}
