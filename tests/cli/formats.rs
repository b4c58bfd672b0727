//! Each stored format that was ever released must still be read. The fixtures are never to be changed.

use crate::sandbox::{Sandbox, utf16};

const FLAGS: &str = "--seed 'Ålesund & <co>' --theme nordic --boards -1,0:0,0 --blank --az 22.5 --time 18:30 \
    --zoom 1.5 --focus 4.5,6 --lod far --size 120x80 --background '#123' --overlay grid,minimap --edition 1";
const RECIPE_V1: &str = include_str!("../fixtures/recipe-v1.svg");

#[test]
fn a_recipe_of_version_1_is_read_from_svg_and_png() {
    let sandbox = Sandbox::new();
    sandbox.write("old.svg", RECIPE_V1);
    sandbox.write("old.png", include_bytes!("../fixtures/recipe-v1.png"));
    sandbox.write(
        "resaved.svg",
        format!("\u{feff}<?xml version='1.0'?>{}", RECIPE_V1.replace(r#""seed""#, "&quot;seed&#34;")),
    );
    let expected = sandbox.says(0, &format!("render {FLAGS} -"));
    for file in ["old.svg", "old.png --edition 1", "resaved.svg"] {
        assert!(sandbox.says(0, &format!("render --like {file} -")) == expected, "{file}");
    }
}

#[test]
fn a_recipe_is_still_written_as_version_1() {
    let line = RECIPE_V1.lines().nth(1).unwrap();
    assert!(Sandbox::new().says(0, &format!("render {FLAGS} -")).lines().any(|written| written == line));
}

#[test]
fn a_manifest_of_version_1_is_read_and_a_later_one_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("g/manifest.json", include_str!("../fixtures/manifest-v1.json"));
    sandbox.says(0, "check g --update");
    assert!(sandbox.text("g/town.svg") == sandbox.says(0, &format!("render {FLAGS} -")));
    sandbox.edit("g/manifest.json", r#""version": 1"#, r#""version": 2"#);
    sandbox.refuses("check g", &["manifest.json", "upgrade"]);
}

#[test]
fn a_recipe_is_still_found_once_an_editor_or_powershell_has_saved_the_svg() {
    let sandbox = Sandbox::new();
    sandbox.draw("render --seed Ålesund a.svg");
    let (svg, rdf) = (sandbox.text("a.svg"), "<rdf:RDF xmlns:rdf='urn:x'><rdf:li>{a}</rdf:li></rdf:RDF>");
    let copies: [Vec<u8>; 4] = [
        svg.replace("<title>", &format!("<metadata id='m'>{rdf}</metadata><title>")).into(),
        svg.replace("<metadata>", &format!("<metadata>\n  <!-- saved -->{rdf}\n")).into(),
        format!("\u{feff}{svg}").into(),
        utf16(&svg),
    ];
    for (number, copy) in copies.into_iter().enumerate() {
        sandbox.write("copy.svg", copy);
        assert!(sandbox.says(0, "render --like copy.svg -") == svg, "copy {number}");
    }
}

#[test]
fn a_seed_in_a_save_is_read_as_any_other_seed_is() {
    let sandbox = Sandbox::new();
    sandbox.run("city new town.json --seed Ålesund --flat --boards 0,0").success();
    let save = sandbox.text("town.json");
    sandbox.edit("town.json", "Ålesund", " A\u{30a}lesund");
    sandbox.run("city run town.json --ticks 0").success();
    assert!(sandbox.text("town.json") == save);
}

#[test]
fn pictures_of_every_format_with_every_option_of_the_second_release_are_read_and_drawn_again() {
    let sandbox = Sandbox::with_fixtures("release-2", &[""]);
    assert_eq!(sandbox.says(0, "check ."), "6 pictures: 6 same\n");
    std::fs::remove_file(sandbox.path("manifest.json")).unwrap();
    for file in ["traits.png", "icon.jpg", "layers.svgz", "pen.pdf", "moment.png", "city.png"] {
        sandbox.says(0, &format!("render --like {file} again/{file}"));
        assert!(sandbox.read(&format!("again/{file}")) == sandbox.read(file), "{file}");
    }
}
