//! `--like`, `check` and `diff` all understand a picture that another program has saved again.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use png::text_metadata::{EncodableTextChunk, ITXtChunk, TEXtChunk, ZTXtChunk};

use crate::sandbox::{Sandbox, utf16};

const SEED: &str = "--seed 'Ålesund by the sea'";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// `status` is the verdict by bytes.
#[track_caller]
fn assert_understood(sandbox: &Sandbox, extension: &str, copy: Vec<u8>, status: i32) {
    let (original, file) = (format!("a.{extension}"), format!("g/copy.{extension}"));
    sandbox.write(&file, copy);
    sandbox.says(0, &format!("render --like {file} again.{extension}"));
    assert!(sandbox.read(&format!("again.{extension}")) == sandbox.read(&original));
    for line in ["check g".into(), format!("diff {original} {file}")] {
        sandbox.says(status, &line);
        sandbox.says(0, &format!("{line} --tolerance 0"));
    }
    let found = sandbox.json(1, &format!("diff {file} night.svg"));
    assert_eq!(found["pictures"][0]["recipe"][0]["field"], "time");
    assert!(found["pictures"][0]["pixels"].is_object());
}

fn drawn(file: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.draw(&format!("render {SEED} {file}"));
    sandbox.draw(&format!("render {SEED} --time night night.svg"));
    sandbox
}

#[test]
fn an_svg_may_be_utf16_or_gzipped() {
    let sandbox = drawn("a.svg");
    let svg = sandbox.text("a.svg");
    for copy in [utf16(&svg.replace('\n', "\r\n")), gzip(svg.as_bytes()), gzip(&utf16(&svg))] {
        assert_understood(&sandbox, "svg", copy, 0);
    }
}

#[test]
fn an_svgs_metadata_may_be_reflowed() {
    let sandbox = drawn("a.svg");
    let reflowed = sandbox.text("a.svg").replace("<metadata>", "<metadata>\r\n    ").replace("by the", "by\r\n    the");
    assert_understood(&sandbox, "svg", reflowed.replace(",\"az\":", ",\n\t\"az\": ").into(), 1);
}

fn encoded(chunk: impl EncodableTextChunk) -> Vec<u8> {
    let mut bytes = Vec::new();
    chunk.encode(&mut bytes).unwrap();
    bytes
}

/// A PNG's recipe, and the file in two halves without it.
fn dismantle(png: &[u8]) -> (String, &[u8], &[u8]) {
    let start = png.windows(12).position(|bytes| bytes == b"iTXtharbour\0").unwrap() - 4;
    let end = start + 12 + u32::from_be_bytes(png[start..start + 4].try_into().unwrap()) as usize;
    (String::from_utf8(png[start + 20..end - 4].into()).unwrap(), &png[..start], &png[end..])
}

#[test]
fn a_pngs_recipe_may_be_in_any_kind_of_text_before_or_after_the_pixels() {
    let sandbox = drawn("a.png");
    let png = sandbox.read("a.png");
    let (recipe, head, rest) = dismantle(&png);
    let (pixels, ending) = rest.split_at(rest.len() - 12);
    let mut packed = ITXtChunk::new("harbour", &recipe);
    (packed.compressed, packed.language_tag) = (true, "en".into());
    let utf8_as_latin_1: String = recipe.bytes().map(char::from).collect();
    let chunks = [
        encoded(packed),
        encoded(TEXtChunk::new("harbour", &recipe)),
        encoded(ZTXtChunk::new("harbour", &recipe)),
        encoded(ZTXtChunk::new("harbour", utf8_as_latin_1)),
    ];
    for chunk in chunks {
        assert_understood(&sandbox, "png", [head, &chunk, pixels, ending].concat(), 1);
        assert_understood(&sandbox, "png", [head, pixels, &chunk, ending].concat(), 1);
    }
}

#[test]
fn what_unpacks_past_its_limit_is_refused() {
    let sandbox = drawn("a.png");
    sandbox.write("g/bomb.svg", gzip(&vec![b' '; 1 << 20]).repeat(300));
    for line in ["render --like g/bomb.svg x.svg", "diff a.png g/bomb.svg", "check g"] {
        sandbox.refuses(line, &["bomb.svg", "gzipped", "256 MiB"]);
    }
    let png = sandbox.read("a.png");
    let (recipe, head, rest) = dismantle(&png);
    sandbox
        .write("bomb.png", [head, &encoded(ZTXtChunk::new("harbour", recipe + &" ".repeat(5 << 20))), rest].concat());
    sandbox.refuses("render --like bomb.png x.svg", &["bomb.png", "4 MiB"]);
}
