//! A drawing as one page of vector PDF. It has no date and no font.

mod gradients;

use std::collections::BTreeSet;
use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::deflate;
use super::sources::Captioned;
use crate::geom::Rgb;
use crate::render::{Drawing, Ink, UNITS_PER_PIXEL};
use gradients::Gradients;

/// The element of the XMP metadata that holds the recipe.
pub const RECIPE_ELEMENT: &str = "harbour:recipe";

const POINTS_PER_MICRON: f64 = 72.0 / 25_400.0;
/// With no size on paper, a pixel is the web's.
const POINTS_PER_PIXEL: f64 = 72.0 / 96.0;

pub fn write(picture: &Captioned, out: &mut dyn Write, _: &dyn Fn(u32)) -> io::Result<()> {
    let drawing = picture.drawing;
    let points = match picture.microns {
        Some(sides) => sides.map(|side| f64::from(side) * POINTS_PER_MICRON),
        None => [drawing.width, drawing.height].map(|side| f64::from(side) * POINTS_PER_PIXEL),
    };
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [metadata, catalogue, pages, page, contents, info] = [(); 6].map(|()| next.bump());
    // First and uncompressed, so that the recipe is found in the head of the file.
    pdf.metadata(metadata, xmp(&picture.recipe).as_bytes());
    pdf.catalog(catalogue).pages(pages).metadata(metadata);
    pdf.document_info(info)
        .title(TextStr(&picture.title))
        .subject(TextStr(picture.description))
        .producer(TextStr("harbour"));
    pdf.pages(pages).kids([page]).count(1);

    let (mut gradients, mut opacities) = (Gradients::default(), BTreeSet::new());
    let content = paint(drawing, points, &mut gradients, &mut opacities);
    pdf.stream(contents, &deflate::zlib(&content)).filter(Filter::FlateDecode);
    let (shadings, mut states) = gradients.write(&mut pdf, &mut next);
    for opacity in opacities {
        let state = next.bump();
        pdf.ext_graphics(state).non_stroking_alpha(f32::from(opacity) / 100.0);
        states.push((opacity_name(opacity), state));
    }

    let mut page = pdf.page(page);
    page.parent(pages).media_box(Rect::new(0.0, 0.0, points[0] as f32, points[1] as f32)).contents(contents);
    page.group().transparency().color_space().device_rgb();
    let mut resources = page.resources();
    resources.shadings().pairs(shadings.iter().map(|(name, id)| (Name(name.as_bytes()), id)));
    resources.ext_g_states().pairs(states.iter().map(|(name, id)| (Name(name.as_bytes()), id)));
    resources.finish();
    page.finish();
    out.write_all(&pdf.finish())
}

fn xmp(recipe: &str) -> String {
    format!(
        "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\
         <rdf:Description rdf:about=\"\" xmlns:harbour=\"urn:harbour:\"><{RECIPE_ELEMENT}>{recipe}</{RECIPE_ELEMENT}>\
         </rdf:Description></rdf:RDF></x:xmpmeta>"
    )
}

fn opacity_name(opacity: u8) -> String {
    format!("A{opacity}")
}

/// To four places, which is enough to tell each of 256 levels.
fn channels(colour: Rgb) -> [f32; 3] {
    colour.channels().map(|level| (f32::from(level) / 255.0 * 1e4).round() / 1e4)
}

/// The page's content, in the drawing's own units. It notes the gradients and the opacities that it names.
fn paint<'a>(
    drawing: &'a Drawing,
    points: [f64; 2],
    gradients: &mut Gradients<'a>,
    opacities: &mut BTreeSet<u8>,
) -> Vec<u8> {
    let scale = |side: f64, pixels: u32| (side / f64::from(pixels) / f64::from(UNITS_PER_PIXEL)) as f32;
    let mut content = Content::new();
    content.transform([
        scale(points[0], drawing.width),
        0.0,
        0.0,
        -scale(points[1], drawing.height),
        0.0,
        points[1] as f32,
    ]);
    for path in drawing.paths.iter().filter(|path| !drawing.outlines(path).is_empty()) {
        content.save_state();
        if let Ink::Opaque(colour) | Ink::Sheer(colour, _) = path.ink {
            let [red, green, blue] = channels(colour);
            content.set_fill_rgb(red, green, blue);
        }
        if let Ink::Pen(colour) = path.ink {
            let [red, green, blue] = channels(colour);
            content.set_stroke_rgb(red, green, blue).set_line_width((drawing.pen * f64::from(UNITS_PER_PIXEL)) as f32);
            content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        }
        if let Ink::Sheer(_, opacity) = path.ink {
            opacities.insert(opacity);
            content.set_parameters(Name(opacity_name(opacity).as_bytes()));
        }
        for outline in drawing.outlines(path) {
            let corners = drawing.points(outline);
            content.move_to(corners[0].x as f32, corners[0].y as f32);
            corners[1..].iter().for_each(|corner| _ = content.line_to(corner.x as f32, corner.y as f32));
        }
        match path.ink {
            Ink::Gradient(index) => {
                gradients.paint(content.clip_nonzero().end_path(), &drawing.gradients[index as usize])
            }
            Ink::Opaque(_) | Ink::Sheer(..) => _ = content.fill_nonzero(),
            Ink::Pen(_) => _ = content.stroke(),
        }
        content.restore_state();
    }
    content.finish().into_vec()
}
