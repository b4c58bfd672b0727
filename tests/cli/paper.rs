//! Sizes on paper, and JPEG, PDF and SVGZ.

use std::io::Read;
use std::process::Command;

use tiny_skia::Pixmap;

use crate::sandbox::Sandbox;

const FORMATS: [&str; 3] = ["jpg", "pdf", "svgz"];

fn holds(file: &[u8], part: &[u8]) -> bool {
    file.windows(part.len()).any(|window| window == part)
}

#[test]
fn paper_has_its_size_and_its_resolution_in_every_format() {
    let sandbox = Sandbox::new();
    for (size, width, height) in [
        ("a4", "297mm", "210mm"),
        ("A0-portrait", "841mm", "1189mm"),
        ("letter", "279.4mm", "215.9mm"),
        ("12x9in", "304.8mm", "228.6mm"),
    ] {
        sandbox.draw(&format!("render --size {size} a.svg"));
        let text = sandbox.text("a.svg");
        let document = roxmltree::Document::parse(&text).unwrap();
        assert_eq!(["width", "height"].map(|side| document.root_element().attribute(side).unwrap()), [width, height]);
    }
    for format in ["png", "jpg", "pdf", "svg"] {
        sandbox.draw(&format!("render --size 2x1in a.{format}"));
    }
    let png = png::Decoder::new(std::io::Cursor::new(sandbox.read("a.png"))).read_info().unwrap();
    assert_eq!((png.info().size(), png.info().pixel_dims.unwrap().xppu), ((600, 300), 11_811));
    assert!(holds(&sandbox.read("a.jpg"), b"\x01\x01\x2c\x01\x2c"), "JFIF's density is 300 by 300 to the inch");
    assert!(holds(&sandbox.read("a.pdf"), b"/MediaBox [0 0 144 72]"));
    sandbox.says(0, "diff a.svg a.png --tolerance 8,0.5%");
}

#[test]
fn each_format_carries_its_recipe_and_is_checked() {
    let sandbox = Sandbox::new();
    for format in FORMATS {
        let (flags, file) = (format!("--seed '<é>' --time night --format {format}"), format!("{format}/a.{format}"));
        sandbox.draw(&format!("render {flags} {file}"));
        sandbox.says(0, &format!("render --like {file} -j 1 again.{format}"));
        assert!(sandbox.read(&file) == sandbox.read(&format!("again.{format}")));
        sandbox.says(0, &format!("check {format}"));
        sandbox.draw(&format!("render {flags} --az 9 other.{format}"));
        assert!(sandbox.says(1, &format!("diff again.{format} other.{format}")).contains("az was 180 and is 9"));

        let batch = format!("batch --seed foo --format {format} --resume gallery-{format}");
        let listed = format!("gallery-{format}/foo-az180-afternoon.{format}");
        sandbox.draw(&batch);
        let whole = sandbox.read(&listed);
        sandbox.write(&listed, &whole[..whole.len() - 100]);
        sandbox.says(1, &format!("check gallery-{format}"));
        sandbox.draw(&batch);
        assert!(sandbox.read(&listed) == whole);
    }
}

#[test]
fn someone_else_s_jpeg_or_pdf_is_ignored() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed foo gallery");
    sandbox.write("gallery/holiday.jpg", b"\xff\xd8\xff\xe0\x00\x02\xff\xd9");
    sandbox.write("gallery/invoice.pdf", "%PDF-1.4\n%%EOF");
    sandbox.write("gallery/logo.svgz", b"\x1f\x8b not even gzip");
    sandbox.says(0, "check gallery --prune");
    sandbox.draw("render gallery/mine.jpeg");
    assert!(sandbox.says(1, "check gallery").contains("mine.jpeg"));
}

#[test]
fn an_svgz_is_the_svg_and_a_card_is_a_light_clean_jpeg() {
    let sandbox = Sandbox::new();
    for format in ["svg", "svgz", "png", "jpg"] {
        sandbox.says(0, &format!("render --seed my-post --size 1200x630 --title 'Why our builds got slow' a.{format}"));
    }
    let mut unzipped = Vec::new();
    flate2::read::GzDecoder::new(&sandbox.read("a.svgz")[..]).read_to_end(&mut unzipped).unwrap();
    assert!(unzipped == sandbox.read("a.svg"));
    assert!(sandbox.read("a.jpg").len() < 200_000);
    sandbox.says(0, "diff a.png a.jpg --tolerance 32,0.5%");
}

#[test]
#[ignore = "it needs pdftoppm and qpdf, and .ci/run runs it"]
fn another_program_draws_a_pdf_as_the_png() {
    let sandbox = Sandbox::new();
    let run = |program: &str, words: &str| {
        let output = Command::new(program).args(words.split(' ')).current_dir(sandbox.path("")).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{program}: {output:?}");
    };
    for time in ["afternoon", "dusk", "night", "noon --style hatch"] {
        for format in ["pdf", "png"] {
            sandbox.says(0, &format!("render --seed foo --time {time} --size 8x6in --title {{name}} a.{format}"));
        }
        run("qpdf", "--check a.pdf");
        run("pdftoppm", "-r 300 -png -singlefile a.pdf drawn");
        let [ours, theirs] = ["a.png", "drawn.png"].map(|file| Pixmap::decode_png(&sandbox.read(file)).unwrap());
        assert_eq!((theirs.width(), theirs.height()), (2400, 1800));
        // The two smooth edges in different ways, so blocks of 8 by 8 are compared.
        let blocks = |pixmap: &Pixmap| {
            let mut sums = vec![0; 300 * 225 * 4];
            for (at, &level) in pixmap.data().iter().enumerate() {
                sums[(at / 4 / 2400 / 8 * 300 + at / 4 % 2400 / 8) * 4 + at % 4] += u32::from(level);
            }
            sums
        };
        let errors = Vec::from_iter(blocks(&ours).into_iter().zip(blocks(&theirs)).map(|(a, b)| a.abs_diff(b)));
        let mean = f64::from(errors.iter().sum::<u32>()) / errors.len() as f64 / 64.0;
        let worst = errors.iter().max().unwrap() / 64;
        println!("{time}: off by {mean:.2} levels on average, and {worst} at worst");
        assert!(mean < 1.0 && worst < 40, "{time}: {mean}, {worst}");
    }
}
