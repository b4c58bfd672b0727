//! The table of options. A row makes the field of [`Recipe`], the flag, the spreadsheet's column, the stored field,
//! the viewer's link and the name for `RecipeBuilder::option`.
//!
//! A row reads `Setting, field: type = default, Syntax, Row`. Its default must draw what was drawn before it was added.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::embedded_city::{EmbeddedCity, PackedSave};
use super::syntax::{self, AutoOr, ListOf, OneOf};
use super::table::{Row, options};
use super::values::{Background, Focus, Overlay, Style};
use crate::geom::Detail;
use crate::grid::Region;
use crate::themes::Theme;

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
    Row::picture("focus", "FOCUS", "What is in the middle: X,Y in cells, an object's id, or a kind such as lighthouse");

    Lod, detail: Option<Detail> = None, AutoOr<Detail>,
    Row::picture("lod", "LOD", "Level of detail: {keywords} [default: auto, which follows the scale]");

    Size, size: [u32; 2] = [1600, 1200], syntax::Pixels,
    Row::picture("size", "SIZE", "In pixels: WxH, or W for 4:3 [default: 1600x1200]");

    Background, background: Background = Background::Sky, syntax::SkyOrColour,
    Row::picture("background", "BACKGROUND", "sky, none, '#rgb' or '#rrggbb' [default: sky]");

    Overlay, overlays: BTreeSet<Overlay> = BTreeSet::new(), ListOf<Overlay>,
    Row::picture("overlay", "OVERLAY", "A comma list of {keywords} [default: none]");

    Style, style: Style = Style::Colour, OneOf<Style>,
    Row::picture("style", "STYLE", "colour, or mask for each object flat in a colour of its own [default: colour]");

    // New rows go below: see `is_always_stored`.

    /// Without one, the latest.
    Edition, edition: Option<u32> = None, syntax::Edition,
    Row::picture("edition", "N", "Draw without the corrections of later editions [default: the latest, or a stored picture's own]");

    /// It stands in for the world on its own boards, and has this seed.
    City, city: Option<Arc<EmbeddedCity>> = None, PackedSave,
    Row::untyped("city");
}

impl Setting {
    /// The first release wrote each of its options into every recipe. A later one is left out at its default, so
    /// that adding it changes no picture's bytes.
    pub(super) fn is_always_stored(self) -> bool {
        self <= Self::Style
    }
}
