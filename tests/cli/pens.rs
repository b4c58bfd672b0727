//! `--style line` and `hatch`, as a plotter gets them.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec2, dvec2};
use tiny_skia::Pixmap;

use crate::sandbox::Sandbox;

/// Each layer's strokes, in millimetres. It fails on anything that is filled.
fn layers(svg: &str) -> BTreeMap<String, Vec<Vec<DVec2>>> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let root = document.root_element();
    let millimetres: f64 = root.attribute("width").unwrap().strip_suffix("mm").unwrap().parse().unwrap();
    let unit = millimetres / root.attribute("viewBox").unwrap().split(' ').nth(2).unwrap().parse::<f64>().unwrap();
    let mut layers: BTreeMap<String, Vec<Vec<DVec2>>> = BTreeMap::new();
    for path in document.descendants().filter(|node| node.has_tag_name("path")) {
        assert_eq!(path.attribute("fill"), Some("none"));
        assert!((path.attribute("stroke-width").unwrap().parse::<f64>().unwrap() * unit - 0.3).abs() < 0.001);
        let (strokes, mut pen) =
            (layers.entry(path.parent().unwrap().attribute("id").unwrap().into()).or_default(), DVec2::ZERO);
        for stroke in path.attribute("d").unwrap().replace('-', " -").split('m').skip(1) {
            let numbers = Vec::from_iter(stroke.split_whitespace().map(|number| number.parse::<f64>().unwrap() * unit));
            let step = |pair: &[f64]| {
                pen += dvec2(pair[0], pair[1]);
                pen
            };
            strokes.push(numbers.chunks(2).map(step).collect());
        }
    }
    layers
}

fn length(stroke: &[DVec2]) -> f64 {
    stroke.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

#[test]
fn strokes_are_joined_never_doubled_and_ordered_for_short_travel() {
    let sandbox = Sandbox::new();
    for flags in ["--seed foo", "--seed bar --az 45", "--seed baz --az 333 --time night"] {
        let layers = layers(&sandbox.says(0, &format!("render {flags} --style line --size a3 -")));
        let strokes = &layers["outline"];
        let drawn: f64 = strokes.iter().map(|stroke| length(stroke)).sum();
        let travel: f64 = strokes.windows(2).map(|pair| pair[0].last().unwrap().distance(pair[1][0])).sum();
        assert!(layers.len() == 1 && drawn > 5000.0 && travel < drawn / 2.0, "{flags}: {travel} mm for {drawn}");

        let ends = Vec::from_iter(strokes.iter().map(|stroke| [stroke[0], *stroke.last().unwrap()]));
        let meet = |one: &[DVec2; 2], other: &[DVec2; 2]| {
            one.iter().any(|end| other.iter().any(|next| end.distance(*next) < 0.05))
        };
        let unjoined = (0..ends.len()).filter(|&at| ends[..at].iter().any(|earlier| meet(earlier, &ends[at]))).count();
        assert!(unjoined * 20 < strokes.len(), "{flags}: {unjoined} of {}", strokes.len());

        // Squares of a sixth of the pen, which two strokes share only where they cross or meet.
        let squares = |stroke: &Vec<DVec2>| {
            let along = |pair: &[DVec2]| {
                let (from, to, count) = (pair[0], pair[1], (length(pair) / 0.02).ceil());
                (0..count as u32).map(move |step| (from.lerp(to, f64::from(step) / count) / 0.05).as_ivec2().to_array())
            };
            BTreeSet::from_iter(stroke.windows(2).flat_map(along))
        };
        let all = Vec::from_iter(strokes.iter().flat_map(squares));
        assert!(BTreeSet::from_iter(&all).len() * 100 > all.len() * 97, "{flags}");
    }
}

#[test]
fn no_square_of_three_millimetres_is_solid_whatever_the_paper_and_the_pen() {
    const SQUARE: usize = 18;
    let sandbox = Sandbox::new();
    for flags in [
        "line --size a3",
        "hatch --size a3 --time night --az 0",
        "line --size a5 --lod near",
        "hatch --size a4 --pen 0.8",
    ] {
        sandbox.says(0, &format!("render --seed foo --title {{name}} --dpi 152 --style {flags} a.png"));
        let picture = Pixmap::decode_png(&sandbox.read("a.png")).unwrap();
        let (width, mut solid) = (picture.width() as usize, vec![0; picture.pixels().len()]);
        assert_eq!(picture.pixel(0, 0).unwrap().red(), 255, "the paper is white");
        for at in (width + 1..solid.len()).filter(|&at| picture.pixels()[at].red() < 128) {
            solid[at] = 1 + solid[at - 1].min(solid[at - width]).min(solid[at - width - 1]);
        }
        assert!((1..SQUARE).contains(solid.iter().max().unwrap()), "{flags}");
    }
}

#[test]
fn hatching_and_the_title_are_layers_over_the_same_outline_and_detail_follows_the_paper() {
    let sandbox = Sandbox::new();
    let drawn = |flags: &str| layers(&sandbox.says(0, &format!("render --seed foo {flags} -")));
    let hatched = drawn("--style hatch --size a3 --title Hello");
    assert_eq!(Vec::from_iter(hatched.keys()), ["hatching", "outline", "title"]);
    assert!(drawn("--style line --size a5")["outline"].len() * 2 < drawn("--style line --size a2")["outline"].len());
    sandbox.says(0, "batch --seed foo --style hatch --size a5 --dpi 100 --format svg,png,pdf,jpg gallery");
    sandbox.says(0, "check gallery -j 1");
}
