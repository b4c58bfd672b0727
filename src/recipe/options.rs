//! The table of options. A row makes the field of [`Recipe`], the flag, the spreadsheet's column, the stored field,
//! the viewer's link and the name for `RecipeBuilder::option`.
//!
//! A row reads `Setting, field: type = default, Syntax, Row`. Its default must draw what was drawn before it was added.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::embedded_city::{EmbeddedCity, PackedSave};
use super::embedded_font::{EmbeddedFont, PackedOutlines};
use super::palettes::Colours;
use super::size::Size;
use super::syntax::{self, AutoOr, ListOf, OneOf};
use super::table::{Row, options};
use super::values::{Align, Background, Focus, Frame, Overlay, Style};
use crate::geom::Detail;
use crate::grid::{Fleet, Landmark, Region};
use crate::themes::{Event, LightWish, Season, Series, Sky, Theme};
use crate::weather::Weather;
use crate::world::HarbourForm;

options! {
    /// Trimmed and in NFC.
    Seed, seed: String = "harbour".into(), syntax::SeedText,
    Row::world("seed", "TEXT", "Any text: the same seed always gives the same town [default: harbour]");

    Theme, theme: Option<Theme> = None, AutoOr<Theme>,
    Row::world("theme", "THEME", "{keywords} [default: auto, where the seed picks]");

    Boards, boards: Region = Region::HOME, syntax::Boards,
    Row::world("boards", "REGION", "Which boards of the endless coast: X,Y or X0,Y0:X1,Y1 [default: 0,0, or a city's own]");

    Blank, blank: bool = false, syntax::Switch,
    Row::world("blank", "yes|no", "Make every board outside home plain grass");

    /// In `0..360`.
    Az, azimuth: f64 = 180.0, syntax::Degrees,
    Row::picture("az", "DEGREES", "Where the town is seen from [default: 180, from the sea]");

    /// After midnight.
    Time, minute: u16 = 15 * 60, syntax::TimeOfDay,
    Row::picture("time", "TIME", "18:30, 18.5, 6:30pm, {keywords} [default: afternoon]");

    Zoom, zoom: f64 = 1.0, syntax::Zoom,
    Row::picture("zoom", "ZOOM", "0.25 to 64 [default: 1, which fits the whole scene]");

    /// Without one, the centre.
    Focus, focus: Option<Focus> = None, syntax::PointOrName,
    Row::picture("focus", "FOCUS", "What is in the middle: X,Y in cells, X,Y,Z off the ground, an object's id, landmark, or a kind such as lighthouse");

    Lod, detail: Option<Detail> = None, AutoOr<Detail>,
    Row::picture("lod", "LOD", "Level of detail: {keywords} [default: auto, which follows the scale]");

    Size, size: Size = Size::Pixels([1600, 1200]), syntax::PixelsOrPaper,
    Row::picture("size", "SIZE", "WxH in pixels, W for 4:3, or paper: a5 to a0, letter, tabloid, a4-portrait, 297x210mm, 12x9in [default: 1600x1200]");

    Background, background: Background = Background::Sky, syntax::SkyOrColour,
    Row::picture("background", "BACKGROUND", "sky, none, '#rgb' or '#rrggbb' [default: sky, or none with --only]");

    Overlay, overlays: BTreeSet<Overlay> = BTreeSet::new(), ListOf<Overlay>,
    Row::picture("overlay", "OVERLAY", "A comma list of {keywords} [default: none]");

    Style, style: Style = Style::Colour, OneOf<Style>,
    Row::picture("style", "STYLE", "colour; line or hatch for a pen; mask for each object flat in a colour of its own [default: colour]");

    // New rows go below: see `is_always_stored`.

    /// Without one, the latest.
    Edition, edition: Option<u32> = None, syntax::Edition,
    Row::picture("edition", "N", "Draw without the corrections of later editions [default: the latest, or a stored picture's own]");

    Series, series: Series = Series::One, syntax::SeriesNumber,
    Row::town("series", "N", "The set that the seed picks from: 1, or 2 for real places in real weather [default: 1]");

    Season, season: Option<Season> = None, AutoOr<Season>,
    Row::town("season", "SEASON", "{keywords}");

    Harbour, harbour: Option<HarbourForm> = None, AutoOr<HarbourForm>,
    Row::town("harbour", "FORM", "The harbour's form, such as cove, canal or fjord");

    Landmark, landmark: Option<Landmark> = None, AutoOr<Landmark>,
    Row::town("landmark", "KIND", "What crowns the town, such as church, fort or windmill");

    Lighthouse, lighthouse: Option<LightWish> = None, AutoOr<LightWish>,
    Row::town("lighthouse", "LOOK", "Its build, its colour or both, such as pharos, yellow or stout-navy");

    Fleet, fleet: Option<Fleet> = None, AutoOr<Fleet>,
    Row::town("fleet", "FLEET", "{keywords}");

    Sky, sky: Option<Sky> = None, AutoOr<Sky>,
    Row::town("sky", "SKY", "Its colours by day, such as azure or lilac-rose");

    Weather, weather: Option<Weather> = None, AutoOr<Weather>,
    Row::town("weather", "WEATHER", "{keywords}");

    Event, event: Option<Event> = None, AutoOr<Event>,
    Row::town("event", "EVENT", "What is happening: {keywords}");

    Name, name: Option<String> = None, syntax::TownName,
    Row::town("name", "TEXT", "What the town is called");

    Frame, frame: Frame = Frame::Fit, OneOf<Frame>,
    Row::layout("frame", "FRAME", "fit for the whole slab, fill for coast from edge to edge, or icon for a close-up [default: fit]");

    Align, align: Option<Align> = None, AutoOr<Align>,
    Row::layout("align", "SIDE", "Where the town stands: {keywords} [default: auto, which makes room for a title]");

    /// In place of the zoom.
    Scale, scale: Option<f64> = None, syntax::CellWidth,
    Row::layout("scale", "PX", "A cell's width in pixels, in place of --zoom");

    /// Empty for none.
    Title, title: String = String::new(), syntax::Heading,
    Row::layout("title", "TEXT", "Set beside the town. {name} and {seed} are filled in");

    Subtitle, subtitle: String = String::new(), syntax::Heading,
    Row::layout("subtitle", "TEXT", "Set smaller, under the title");

    Dpi, dpi: Option<u32> = None, syntax::Dpi,
    Row::layout("dpi", "N", "Pixels to the inch [default: 300 for paper]");

    /// Ids and kinds. Empty for the whole town.
    Only, only: BTreeSet<String> = BTreeSet::new(), syntax::ObjectNames,
    Row::layout("only", "OBJECTS", "Draw just these ids or kinds, whole and with no ground: lighthouse,boat");

    Hide, hide: BTreeSet<String> = BTreeSet::new(), syntax::ObjectNames,
    Row::picture("hide", "OBJECTS", "Leave out these ids or kinds: car,house-4-7");

    Layers, layers: bool = false, syntax::Switch,
    Row::layout("layers", "yes|no", "Write an SVG for editing: named layers, and a group for each object");

    Palette, palette: Option<Colours> = None, syntax::NamedOrListedColours,
    Row::picture("palette", "COLOURS", "Recolour with 2 to 12 colours, as in '#1d1b3a,#e76f51,#fdf0d5', or with {keywords}");

    /// In millimetres.
    Pen, pen: f64 = 0.3, syntax::PenWidth,
    Row::picture("pen", "MM", "The width of the strokes of line and hatch [default: 0.3]");

    /// In `0..1`. Without one, the still.
    Phase, phase: Option<f64> = None, syntax::ShareOfALoop,
    Row::layout("phase", "P", "One moment of the harbour in motion, from 0 to 1 [default: none, for the still]");

    Turntable, turntable: bool = false, syntax::Switch,
    Row::layout("turntable", "yes|no", "Frame it for a whole turn, so that only --az tells one view from another");

    /// The outlines of the titles' words, in a face that isn't built in.
    Font, font: Option<Arc<EmbeddedFont>> = None, PackedOutlines,
    Row::untyped("font");

    /// It stands in for the world on its own boards, and has this seed.
    City, city: Option<Arc<EmbeddedCity>> = None, PackedSave,
    Row::untyped("city");
}

impl Setting {
    /// The first release wrote each of its options into every recipe. A later one is left out at its default, so
    /// that adding it changes no picture's bytes.
    pub fn is_always_stored(self) -> bool {
        self <= Self::Style
    }
}
