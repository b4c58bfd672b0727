//! The colours of `--palette`, and those that have a name.

use crate::geom::Rgb;

pub const NAMED: [(&str, &[u32]); 6] = [
    // Cobalt on a tin glaze.
    ("delft", &[0x0b2358, 0x2f62ad, 0x9dbfe4, 0xf8f6ee]),
    ("sepia", &[0x2a1810, 0x7c5232, 0xcfa878, 0xfaf1dc]),
    // A duplicator's blue, pink and yellow.
    ("riso", &[0x22205e, 0x1f7ac6, 0xf85c98, 0xffd23c, 0xfff8ec]),
    // A railway poster's teal and coral.
    ("poster", &[0x1d1b3a, 0x2a9d8f, 0xe76f51, 0xfdf0d5]),
    // Prussian blue, vermilion, pine and ochre, on mulberry paper.
    ("woodblock", &[0x15203a, 0x2d6088, 0x5f8a5c, 0xcb4f35, 0x8cb8d0, 0xdcae66, 0xf6ecd4]),
    ("sorbet", &[0x372654, 0x6aa8e8, 0xf080a4, 0x6cc8a4, 0xffd9a0, 0xfffaf4]),
];

/// From the darkest to the lightest, each once.
#[derive(Clone, Debug, PartialEq)]
pub struct Colours(Vec<Rgb>);

impl Colours {
    pub fn new(colours: impl IntoIterator<Item = Rgb>) -> Self {
        let mut colours = Vec::from_iter(colours);
        colours.sort_by(|a, b| a.oklab().lightness().total_cmp(&b.oklab().lightness()).then(a.cmp(b)));
        colours.dedup();
        Self(colours)
    }

    pub fn named(name: &str) -> Option<Self> {
        NAMED.iter().find(|(own, _)| *own == name).map(|(_, colours)| Self::new(colours.iter().copied().map(Rgb)))
    }

    pub fn name(&self) -> Option<&'static str> {
        NAMED.iter().map(|&(name, _)| name).find(|name| Self::named(name).as_ref() == Some(self))
    }

    pub fn all(&self) -> &[Rgb] {
        &self.0
    }
}
