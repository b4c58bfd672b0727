//! What keeps an SVG small, and the same in every program that opens it.

use std::collections::BTreeSet;

use resvg::usvg;
use roxmltree::{Document, Node};
use tiny_skia::{Pixmap, Transform};

use crate::scenes::{pixels, render};

const ELEMENTS: &str = "svg title desc metadata defs g path symbol use linearGradient radialGradient stop";
const ATTRIBUTES: &str = "width height viewBox role shape-rendering d fill fill-opacity id href overflow transform \
                          x y x1 y1 x2 y2 cx cy r gradientUnits gradientTransform offset stop-color stop-opacity";

fn svg(options: &str) -> String {
    String::from_utf8(render("svg", options)).unwrap()
}

fn elements<'a>(document: &'a Document) -> impl Iterator<Item = Node<'a, 'a>> {
    document.descendants().filter(Node::is_element)
}

/// Several towns from several sides, each by day and by night.
fn views() -> impl Iterator<Item = String> {
    let towns = ["hanseatic", "nordic", "cornish", "mediterranean", "auto", "auto"].into_iter();
    towns.zip([180, 0, 90, 215, 180, 270]).enumerate().flat_map(|(seed, (theme, azimuth))| {
        ["afternoon", "night"].map(|time| format!("--seed {seed} --theme {theme} --az {azimuth} --time {time}"))
    })
}

/// Each theme of the second series, clear and in some weather, with the quarters of a budget that it may use.
fn real_views() -> impl Iterator<Item = (String, usize)> {
    let themes = ["hanseatic", "nordic", "cornish", "mediterranean", "cycladic", "japanese", "caribbean"];
    let weathers = ["rain", "snow", "fog", "overcast", "storm", "fog", "rain"];
    themes.into_iter().zip(weathers).enumerate().flat_map(|(seed, (theme, weather))| {
        [("clear", "afternoon", 4), ("clear", "night", 4), (weather, ["afternoon", "night"][seed % 2], 5)].map(
            |(weather, time, quarters)| {
                (format!("--series 2 --seed {seed} --theme {theme} --weather {weather} --time {time}"), quarters)
            },
        )
    })
}

fn assert_within_budget(options: &str, most_elements: usize) {
    const MOST_BYTES: usize = 1_500_000;
    let excess = |(view, quarters): (String, usize)| {
        let svg = svg(&format!("{view} {options}"));
        let count = elements(&Document::parse(&svg).unwrap()).count();
        (4 * count > quarters * most_elements || 4 * svg.len() > quarters * MOST_BYTES)
            .then(|| format!("{view}: {count} elements, {} bytes", svg.len()))
    };
    let faults: Vec<String> = views().map(|view| (view, 4)).chain(real_views()).filter_map(excess).collect();
    assert!(faults.is_empty(), "with {options}, the budget is {most_elements}:\n{}", faults.join("\n"));
}

#[test]
fn far_detail_keeps_to_its_budget() {
    assert_within_budget("--lod far", 711);
}

#[test]
fn mid_detail_keeps_to_its_budget() {
    assert_within_budget("--lod mid", 2000);
}

#[test]
fn near_detail_keeps_to_its_budget() {
    assert_within_budget("--lod near", 4000);
}

#[test]
fn a_close_up_keeps_to_its_budget() {
    assert_within_budget("--lod near --zoom 6", 1205);
}

#[test]
fn an_svg_uses_only_what_every_program_draws_alike() {
    let extras = ["--overlay grid,minimap", "--style mask", "--background none --time dusk", "--zoom 6 --time golden"];
    for view in views().take(6).chain(extras.map(String::from)) {
        let svg = svg(&view);
        let document = Document::parse(&svg).unwrap();
        let root = document.root_element();
        assert!(["width", "height", "viewBox"].iter().all(|name| root.has_attribute(*name)), "{view}");
        let ids: BTreeSet<&str> = elements(&document).filter_map(|element| element.attribute("id")).collect();
        let is_local = |link: &str| link.strip_prefix('#').is_some_and(|id| ids.contains(id));
        let is_hex = |colour: &str| colour.strip_prefix('#').is_some_and(|hex| u32::from_str_radix(hex, 16).is_ok());
        for element in elements(&document) {
            let tag = element.tag_name().name();
            assert!(ELEMENTS.split(' ').any(|known| known == tag), "{view}: <{tag}>");
            for (name, value) in element.attributes().map(|attribute| (attribute.name(), attribute.value())) {
                let is_allowed = match name {
                    "d" => value.chars().all(|letter| !letter.is_alphabetic() || "MmLlHhVvQqTtZz".contains(letter)),
                    "fill" | "stop-color" => {
                        is_hex(value)
                            || value.strip_prefix("url(").is_some_and(|url| is_local(url.trim_end_matches(')')))
                    }
                    "href" => is_local(value),
                    "gradientUnits" => value == "userSpaceOnUse",
                    "transform" | "gradientTransform" => !value.contains("rotate") && !value.contains("skew"),
                    _ => ATTRIBUTES.split(' ').any(|known| known == name),
                };
                assert!(is_allowed, "{view}: <{tag} {name}={value:?}>");
            }
            let is_gradient_of_its_own = tag.ends_with("Gradient") && element.has_children();
            assert!(!is_gradient_of_its_own || element.has_attribute("gradientUnits"), "{view}");
        }
        let opening_tags = |line: &str| line.matches('<').count() - line.matches("</").count();
        assert!(svg.lines().all(|line| opening_tags(line) <= 1), "{view}: two elements share a line");
    }
}

#[test]
fn two_pictures_share_no_id() {
    let [one, other] = ["night", "dusk"].map(|time| {
        let svg = svg(&format!("--seed inlined --time {time}"));
        let document = Document::parse(&svg).unwrap();
        elements(&document).filter_map(|element| element.attribute("id")).map(String::from).collect::<BTreeSet<_>>()
    });
    assert!(!one.is_empty() && !other.is_empty() && one.is_disjoint(&other));
}

#[test]
fn a_png_is_within_a_level_of_the_whole_svg_drawn_at_once() {
    for options in ["--seed day", "--seed night --time night --az 40 --size 1001", "--background none --size 613"] {
        let png = pixels(options);
        let tree = usvg::Tree::from_str(&svg(options), &usvg::Options::default(), &usvg::Resolvers::default()).unwrap();
        let mut whole = Pixmap::new(png.width(), png.height()).unwrap();
        resvg::render(&tree, Transform::identity(), &mut whole.as_mut());
        let difference: usize = png.data().iter().zip(whole.data()).map(|(a, &b)| usize::from(a.abs_diff(b))).sum();
        assert!(difference < 3 * png.pixels().len(), "{options}: the levels differ by {difference} in all");
    }
}
