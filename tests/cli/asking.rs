//! Traits, frames and titles, as users ask for them.

use serde_json::json;

use crate::sandbox::Sandbox;

const FONT: &[u8] = include_bytes!("../../src/lettering/font/Vollkorn-Bold.ttf");

#[test]
fn inspect_tells_a_town_s_traits_in_the_words_that_traits_lists() {
    let sandbox = Sandbox::new();
    let (choices, own) = (sandbox.json(0, "traits"), sandbox.json(0, "inspect --seed foo")["traits"].take());
    assert_eq!(choices["season"], json!(["spring", "summer", "autumn", "winter"]));
    assert_eq!(choices["harbour"].as_array().unwrap().len(), 19);
    assert_eq!(own["name"], "Vardevoll");
    for name in ["theme", "season", "harbour", "landmark", "lighthouse", "fleet", "sky", "series", "weather", "event"] {
        let words = choices[name].as_array().unwrap();
        assert!(words.contains(&own[name]) && !words.contains(&json!("auto")), "{name}");
        assert!(sandbox.says(0, "traits").contains(&format!("--{name} ")));
    }
}

#[test]
fn a_name_reaches_the_title_the_description_and_the_dossiers_as_text() {
    let sandbox = Sandbox::new();
    sandbox.draw("render --seed foo --name 'Port <&> {seed}' a.svg");
    let text = sandbox.text("a.svg");
    let document = roxmltree::Document::parse(&text).unwrap();
    for tag in ["title", "desc"] {
        let node = document.descendants().find(|node| node.has_tag_name(tag)).unwrap();
        assert!(node.text().unwrap().starts_with("Port <&> {seed}"), "{tag}");
    }
    let scene = |flags: &str| sandbox.says(0, &format!("render --seed foo {flags} --format json -"));
    assert_eq!(scene("--name Margate").matches("Margate").count(), scene("").matches("Vardevoll").count());
    assert!(!scene("--name Margate").contains("Vardevoll"));
}

#[test]
fn a_focus_finds_the_landmark_whatever_its_kind() {
    let sandbox = Sandbox::new();
    for kind in ["windmill", "mosque"] {
        sandbox.draw(&format!("render --landmark {kind} --zoom 4 --style mask --focus landmark a.png"));
        sandbox.draw(&format!("render --landmark {kind} --zoom 4 --style mask --focus {kind} b.png"));
        sandbox.says(0, "diff a.png b.png --tolerance 0");
    }
}

#[test]
fn an_option_that_cannot_show_is_noted() {
    let sandbox = Sandbox::new();
    for (flags, note) in [
        ("--sky jade --time night", "--sky doesn't show"),
        ("--sky jade --background none", "--sky doesn't show"),
        ("--landmark fort --boards 3,0", "--landmark doesn't show"),
        ("--title Hello --style mask", "--title doesn't show"),
    ] {
        assert!(sandbox.draw(&format!("render {flags} a.svg")).contains(note), "{flags}");
        assert!(sandbox.draw(&format!("batch --seed foo {flags} gallery")).contains(note), "{flags}");
    }
    assert_eq!(sandbox.draw("render --sky jade --landmark fort --title Hello a.svg"), "");
}

#[test]
fn what_cannot_be_had_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.ttf", "no font");
    sandbox.write("cut.ttf", &FONT[..2000]);
    for (flags, words) in [
        ("--season monsoon", &["--season", "winter"][..]),
        ("--scale 40 --zoom 2", &["--scale", "--zoom"]),
        ("--size a0 --dpi 2400", &["--dpi", "32768"]),
        ("--frame fill --scale 1", &["256", "--scale"]),
        (&format!("--title {}", "a".repeat(201)), &["--title", "200 characters"]),
        (&format!("--seed {} --title {{seed}}", "a".repeat(201)), &["--title", "200 characters"]),
        (&format!("--name {}", "a".repeat(61)), &["--name", "60 characters"]),
        ("--title 'Hello 港'", &["港", "U+6E2F", "--font"]),
        ("--title Hello --font notes.ttf", &["notes.ttf", ".otf"]),
        ("--title Hello --font cut.ttf", &["font"]),
        ("--title Hello --font absent.ttf", &["absent.ttf"]),
    ] {
        sandbox.refuses(&format!("render {flags} a.svg"), words);
        sandbox.refuses(&format!("batch --seed foo {flags} gallery"), words);
    }
}

#[test]
fn any_title_is_outlines_and_comes_back_from_its_picture() {
    let sandbox = Sandbox::new();
    for title in ["A", r#"<&"> ]]> (\"#, "Καλώς ήρθατε", "Привет", "--az", &"long ".repeat(40)[..199]]
    {
        sandbox.draw(&format!("render --title={} a.svg", shlex::try_quote(title).unwrap()));
        assert_eq!(sandbox.recipe("a.svg")["title"], title);
        assert!(!sandbox.text("a.svg").contains("<text"));
        sandbox.says(0, "render --like a.svg b.svg");
        assert!(sandbox.read("a.svg") == sandbox.read("b.svg"), "{title}");
    }
    sandbox.draw("render --seed foo --title '{name}, {seed}' a.png");
    sandbox.draw("render --seed foo --title 'Vardevoll, foo' b.png");
    sandbox.draw("render --seed foo --title 'Vardevoll, fop' c.png");
    sandbox.says(0, "diff a.png b.png --tolerance 0");
    sandbox.says(1, "diff a.png c.png --tolerance 0");
}

#[test]
fn a_picture_carries_its_font_s_outlines() {
    let sandbox = Sandbox::new();
    sandbox.write("face.ttf", FONT);
    sandbox.draw("batch --range 1-2 --title {name} --font face.ttf --format svg,pdf gallery");
    std::fs::remove_file(sandbox.path("face.ttf")).unwrap();
    assert!(sandbox.recipe("gallery/1-az180-afternoon.svg")["font"].is_string());
    sandbox.says(0, "check gallery");
    sandbox.says(0, "render --like gallery/1-az180-afternoon.pdf again.svg");
    assert!(sandbox.read("again.svg") == sandbox.read("gallery/1-az180-afternoon.svg"));
    assert!(sandbox.text("gallery/index.html").contains("harbour render --like 1-az180-afternoon.svg"));
    sandbox.refuses("render --like again.svg --title Other other.svg", &["--font"]);
}

#[test]
fn each_option_is_a_column() {
    let sandbox = Sandbox::new();
    sandbox.write("face.ttf", FONT);
    let options = [
        ("season", "winter"),
        ("harbour", "cove"),
        ("landmark", "church"),
        ("lighthouse", "yellow"),
        ("fleet", "regatta"),
        ("sky", "jade"),
        ("name", "Margate"),
        ("frame", "icon"),
        ("align", "left"),
        ("scale", "20"),
        ("title", "Hello"),
        ("subtitle", "{name}"),
        ("font", "face.ttf"),
        ("size", "40x30mm"),
        ("dpi", "100"),
    ];
    let (names, values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    sandbox.write("towns.csv", format!("seed,{}\nfoo,{}\n", names.join(","), values.join(",")));
    sandbox.says(0, "batch --seeds towns.csv gallery");
    let flags = options.map(|(name, value)| format!("--{name} {value}")).join(" ");
    sandbox.says(0, &format!("render --seed foo {flags} a.svg"));
    let file = sandbox.listed("gallery", "file").swap_remove(0);
    assert!(sandbox.read("a.svg") == sandbox.read(&format!("gallery/{}", file.as_str().unwrap())));
    sandbox.says(0, "check gallery");
}

#[test]
fn a_title_in_a_spreadsheet_may_have_a_line_break() {
    let sandbox = Sandbox::new();
    sandbox.write("towns.csv", "seed,title\r\nfoo,\"Greetings from\r\n{name}\"\r\n");
    sandbox.draw("batch --seeds towns.csv gallery");
    assert_eq!(sandbox.listed("gallery", "title"), ["Greetings from\n{name}"]);
}

#[test]
fn a_city_keeps_its_series_and_takes_any_weather() {
    let sandbox = Sandbox::new();
    sandbox.says(
        0,
        "city new real.json --seed foo --series 2 --theme japanese --harbour fjord --event launch --from-district",
    );
    sandbox.says(0, "city run real.json --ticks 50 --auto");
    let summary = sandbox.json(0, "inspect --city real.json");
    assert_eq!((&summary["traits"]["series"], &summary["counts"]["waterfall"]), (&json!("2"), &json!(1)));
    sandbox.draw("render --city real.json --weather rain a.svg");
    sandbox.refuses("render --city real.json --event catch a.svg", &["--event", "launch"]);
    sandbox.says(0, "city new plain.json --seed foo");
    sandbox.refuses("render --city plain.json --series 2 a.svg", &["--series", "city new"]);
}

#[test]
fn the_first_series_is_the_default_and_the_second_is_stored_as_a_number() {
    let sandbox = Sandbox::new();
    for (file, flags) in [("a", ""), ("b", "--series 1"), ("c", "--series 2"), ("d", "--like c.svg")] {
        sandbox.draw(&format!("render --size 200 {flags} {file}.svg"));
    }
    assert!(sandbox.read("a.svg") == sandbox.read("b.svg") && sandbox.read("c.svg") == sandbox.read("d.svg"));
    assert_eq!([&sandbox.recipe("a.svg")["series"], &sandbox.recipe("c.svg")["series"]], [&json!(null), &json!(2)]);
    sandbox.refuses("render --series 3 a.svg", &["--series", "1, 2"]);
    assert!(sandbox.draw("render --size 200 --weather rain --sky jade a.svg").contains("--sky doesn't show"));
}

#[test]
fn a_city_keeps_its_traits() {
    let sandbox = Sandbox::new();
    let flags = "--seed foo --boards 0,0 --from-district --season winter --landmark mosque --name 'Port Margaret'";
    sandbox.says(0, &format!("city new new.json {flags}"));
    sandbox.write("stored.json", include_str!("../city/version-2.json"));
    for save in ["new.json", "stored.json"] {
        sandbox.says(0, &format!("city run {save} --ticks 3"));
        let summary = sandbox.json(0, &format!("inspect --city {save}"));
        assert_eq!((&summary["traits"]["season"], &summary["counts"]["mosque"]), (&json!("winter"), &json!(1)));
        assert!(sandbox.says(0, &format!("city status {save}")).contains("Port Margaret"));
    }
    sandbox.refuses("render --city new.json --landmark fort a.svg", &["mosque", "city new"]);
    sandbox.refuses("city new flat.json --flat --landmark fort", &["--flat", "--landmark"]);
}
