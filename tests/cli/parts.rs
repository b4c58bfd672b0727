//! `--only`, `--hide`, `--layers` and `--palette`.

use std::collections::BTreeSet;

use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

use crate::sandbox::Sandbox;

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";

fn png(sandbox: &Sandbox, flags: &str) -> Pixmap {
    sandbox.says(0, &format!("render {flags} a.png"));
    Pixmap::decode_png(&sandbox.read("a.png")).unwrap()
}

fn opaque(pixmap: &Pixmap) -> usize {
    pixmap.pixels().iter().filter(|pixel| pixel.alpha() > 200).count()
}

#[test]
fn objects_alone_are_on_a_clear_background_unless_one_is_asked_for_in_any_order() {
    let sandbox = Sandbox::new();
    sandbox.draw("render --seed foo town.svg");
    for (flags, background) in [
        ("--only boat", "none"),
        ("--like town.svg --only boat", "none"),
        ("--only boat --background sky", "sky"),
        ("--background '#fff' --only boat", "#ffffff"),
    ] {
        sandbox.draw(&format!("render {flags} a.svg"));
        assert_eq!(sandbox.recipe("a.svg")["background"], background, "{flags}");
        sandbox.says(0, "render --like a.svg b.svg");
        assert!(sandbox.read("a.svg") == sandbox.read("b.svg"), "{flags}");
    }
    sandbox.write("list.csv", "seed,only\nfoo,\"boat, crane\"\n");
    sandbox.draw("batch --seeds list.csv clear");
    sandbox.draw("batch --seeds list.csv --background sky sky");
    assert_eq!([sandbox.listed("clear", "background"), sandbox.listed("sky", "background")], [["none"], ["sky"]]);
    assert!(sandbox.text("sky/index.html").contains("--background sky"));
    let library = harbour::Recipe::builder("foo").option("background", "sky").option("only", "boat").build().unwrap();
    assert!(harbour::Picture::new(&library).unwrap().svg().contains(r#""background":"sky""#));
}

#[test]
fn a_kind_means_all_of_it_and_sprites_share_a_scale() {
    let sandbox = Sandbox::new();
    let colours = |flags: &str| {
        let mask = png(&sandbox, &format!("--seed foo --style mask {flags}"));
        BTreeSet::from_iter(mask.pixels().iter().map(|pixel| (pixel.red(), pixel.green(), pixel.blue()))).len() - 1
    };
    assert_eq!(sandbox.json(0, "inspect --seed foo")["counts"]["boat"], colours("--only boat"));
    assert_eq!(colours("--only landmark --only lighthouse,boat --hide boat"), 2);
    let area = |flags: &str| opaque(&png(&sandbox, &format!("--seed foo --only market {flags}"))) as f64;
    assert!((area("--scale 40 --size 200x200") / area("--scale 40 --size 600x300") - 1.0).abs() < 0.02);
    assert!((area("--scale 80") / area("--scale 40") - 4.0).abs() < 0.15);
}

#[test]
fn what_is_hidden_takes_its_shadow_and_its_light_with_it() {
    let sandbox = Sandbox::new();
    let changed = |flags: &str| {
        let [whole, less] = ["none", "lighthouse"]
            .map(|hide| png(&sandbox, &format!("--seed foo --size 800 --lod near --hide {hide} {flags}")));
        let differs =
            |(one, other): (&[u8], &[u8])| one.iter().zip(other).any(|(one, other)| one.abs_diff(*other) > 12);
        whole.data().chunks(4).zip(less.data().chunks(4)).filter(|&pair| differs(pair)).count()
    };
    let own = changed("--style mask");
    assert!(changed("--time morning") > own * 5 / 4 && changed("--time night") > own * 5 / 4);
}

#[test]
fn a_name_or_a_colour_that_cannot_be_had_is_refused_with_advice() {
    let sandbox = Sandbox::new();
    let thirteen = Vec::from_iter((1..=13).map(|level| format!("#0000{level:02}"))).join(",");
    for (flags, words) in [
        ("--only house-1-11", &["--only", "the nearest house is house-1-12"][..]),
        ("--hide lighthuose", &["--hide", "did you mean lighthouse"]),
        ("--only highrise", &["--only", "highrise"]),
        ("--only boat --hide boat", &["--hide", "nothing"]),
        ("--only boat --frame fill", &["--frame", "--only"]),
        ("--only ''", &["--only", "none"]),
        (&format!("--hide {}", ["a"; 1001].join(",")), &["1000"]),
        ("--palette '#fff,#FFFFFF'", &["2 to 12", "delft"]),
        (&format!("--palette '{thirteen}'"), &["2 to 12"]),
        ("--palette '#12345,#fff'", &["--palette"]),
        ("--style line --pen 0", &["--pen", "0.05 to 5"]),
        ("--style hatch --size 2000x1000mm --pen 0.05", &["32768 pen widths", "--pen 0.07 or more"]),
        ("--style hatch --size 32768x16 --dpi 72", &["--pen \"0.3\"", "--pen 0.36 or more"]),
    ] {
        sandbox.refuses(&format!("render --seed foo {flags} a.svg"), words);
        sandbox.refuses(&format!("batch --seed foo {flags} gallery"), words);
    }
    assert_eq!(sandbox.draw("render --seed foo --hide highrise --only boat,cow a.svg"), "", "a town may lack a kind");
    assert!(sandbox.draw("render --pen 1 a.svg").contains("--pen doesn't show"));
}

#[test]
fn a_layered_picture_looks_like_the_plain_one_and_has_a_group_for_nearly_every_object() {
    let sandbox = Sandbox::new();
    for flags in ["--seed foo --title '<&\">'", "--seed moss --time night", "--seed bar --az 20 --time golden"] {
        sandbox.says(0, &format!("render {flags} plain.svg"));
        sandbox.says(0, &format!("render {flags} --name '<&\">' --layers layered.svg"));
        sandbox.says(0, "diff plain.svg layered.svg --tolerance 32,1%");
        let text = sandbox.text("layered.svg");
        assert!(text.len() < 4_000_000);
        let document = roxmltree::Document::parse(&text).unwrap();
        let layers = Vec::from_iter(
            document.root_element().children().filter(|node| node.attribute((INKSCAPE, "groupmode")) == Some("layer")),
        );
        let names = layers
            .iter()
            .map(|layer| layer.attribute((INKSCAPE, "label")).unwrap())
            .filter(|&name| name != "Lamplight");
        assert_eq!(Vec::from_iter(names), ["Sky", "Water", "Ground", "Shadows", "Objects", "Lights", "Title"]);
        let ids = Vec::from_iter(document.descendants().filter_map(|node| node.attribute("id")));
        assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len());

        let summary = sandbox.json(0, &format!("inspect {}", &flags[..flags[7..].find(' ').unwrap() + 7]));
        let objects =
            Vec::from_iter(summary["objects"].as_array().unwrap().iter().map(|object| object["id"].as_str().unwrap()));
        let parted = BTreeSet::from_iter(ids.iter().filter_map(|id| Some(id.split_once("_part")?.0)));
        assert!(objects.iter().all(|id| ids.contains(id)) && parted.iter().all(|id| objects.contains(id)));
        assert!(parted.len() * 20 <= objects.len(), "{flags}: {parted:?}");
    }
}

#[test]
fn in_layers_each_object_is_whole_and_so_is_the_ground_under_it() {
    let sandbox = Sandbox::new();
    // From behind, where the hill hides much.
    let flags = "--seed foo --az 10 --scale 70 --background none";
    sandbox.says(0, &format!("render {flags} --layers a.svg"));
    let text = sandbox.text("a.svg");
    let document = roxmltree::Document::parse(&text).unwrap();
    let drawn = |ids: &[&str]| {
        let groups = document
            .descendants()
            .filter(|node| node.attribute("id").is_some_and(|id| ids.contains(&id.split('_').next().unwrap())));
        let groups: String = groups.map(|group| &text[group.range()]).collect();
        let svg = format!("{}{groups}</svg>", &text[..document.root_element().first_child().unwrap().range().start]);
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default()).unwrap();
        let mut pixmap = Pixmap::new(1600, 1200).unwrap();
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        opaque(&pixmap) as f64
    };
    let summary = sandbox.json(0, "inspect --seed foo");
    let ids = summary["objects"].as_array().unwrap().iter().map(|object| object["id"].as_str().unwrap());
    for id in ids.filter(|id| ["lighthouse", "house", "boat", "market"].contains(&id.split('-').next().unwrap())) {
        let alone = opaque(&png(&sandbox, &format!("{flags} --size 500x500 --only {id}"))) as f64;
        // Alone, a boat shows its keel too.
        let slack = if id.starts_with("boat") { 0.25 } else { 0.06 };
        assert!((drawn(&[id]) - alone).abs() < slack * alone + 30.0, "{id} has {} of {alone} pixels", drawn(&[id]));
    }
    let kinds = Vec::from_iter(summary["counts"].as_object().unwrap().keys().map(String::as_str)).join(",");
    let bare = opaque(&png(&sandbox, &format!("{flags} --hide {kinds}"))) as f64;
    assert!((drawn(&["water", "ground"]) / bare - 1.0).abs() < 0.001);
}

#[test]
fn no_path_for_an_editor_has_too_many_points() {
    let sandbox = Sandbox::new();
    for flags in ["--layers --boards -2,-2:2,2 --lod near --size 9000", "--style hatch --size a0"] {
        sandbox.says(0, &format!("render --seed foo {flags} a.svg"));
        let text = sandbox.text("a.svg");
        let points =
            |line: &str| line.split([' ', '-', 'm', 'z']).filter(|word| word.parse::<u32>().is_ok()).count() / 2;
        let most = text.split(" d=\"").skip(1).map(|rest| points(rest.split_once('"').unwrap().0)).max().unwrap();
        assert!((25_000..=30_000).contains(&most), "{flags}: {most}");
    }
}

#[test]
fn a_palette_recolours_everything_at_any_hour() {
    let sandbox = Sandbox::new();
    for time in ["noon", "dusk", "night"] {
        let flags = format!("--seed foo --size 400 --lod near --time {time} --title Hello");
        let grey = png(&sandbox, &format!("{flags} --palette '#000,#fff'"));
        assert!(
            grey.pixels()
                .iter()
                .all(|pixel| pixel.red().abs_diff(pixel.blue()) < 2 && pixel.red().abs_diff(pixel.green()) < 2)
        );
        assert!(BTreeSet::from_iter(grey.pixels().iter().map(|pixel| pixel.red())).len() > 200, "{time}");
        // The open sea takes the cool ink, and roofs and stone the warm one.
        let inked = png(&sandbox, &format!("{flags} --palette '#1d1b3a,#2a9d8f,#e76f51,#fdf0d5'"));
        let offshore =
            (172..188).flat_map(|y| (140..190).map(move |x| (x, y))).map(|(x, y)| inked.pixel(x, y).unwrap());
        assert!(offshore.filter(|sea| sea.green() > sea.red().saturating_add(15)).count() > 500, "{time}");
        assert!(
            inked.pixels().iter().filter(|pixel| pixel.red() > pixel.green().saturating_add(40)).count() > 2000,
            "{time}"
        );
    }
    let corner = png(&sandbox, "--size 64 --palette delft --background '#f00'").pixel(0, 0).unwrap();
    assert_eq!((corner.red(), corner.blue()), (255, 0), "a background that is asked for stays");
    for (file, palette) in [("a", "poster"), ("b", "'FDF0D5-e76f51 #1d1b3a, 2a9d8f'")] {
        sandbox.draw(&format!("render --palette {palette} {file}.svg"));
    }
    assert!(sandbox.read("a.svg") == sandbox.read("b.svg"));
}
