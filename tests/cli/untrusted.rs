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
