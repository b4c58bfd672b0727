//! A recipe's title and subtitle: their text, and their outlines.

use super::embedded_font::EmbeddedFont;
use super::error::Error;
use super::options::{Recipe, Setting};
use super::syntax::{Heading, Syntax};
use crate::lettering::{Face, Outlines, Word};

impl Recipe {
    pub fn has_title(&self) -> bool {
        !(self.title.is_empty() && self.subtitle.is_empty())
    }

    /// The title and the subtitle, with their gaps filled.
    fn headings(&self) -> Result<[(Setting, String); 2], Error> {
        let name = self.place_name();
        let filled = |setting: Setting, text: &str| {
            // In one pass, so that a gap in a name stays text.
            let filled =
                Vec::from_iter(text.split("{name}").map(|piece| piece.replace("{seed}", &self.seed))).join(&name);
            Heading::parse(&filled).map(|text| (setting, text)).map_err(|advice| setting.refuse(&filled, advice))
        };
        Ok([filled(Setting::Title, &self.title)?, filled(Setting::Subtitle, &self.subtitle)?])
    }

    fn outlines_in(&self, face: &Face) -> Result<Outlines, Error> {
        let mut outlines = Outlines::default();
        for (setting, text) in self.headings()? {
            face.shape(&text, &mut outlines).map_err(|fault| setting.refuse(&text, fault.to_string()))?;
        }
        Ok(outlines)
    }

    /// Takes the outlines of the titles, as they now stand, from a face.
    pub fn set_font(&mut self, face: &Face) -> Result<(), Error> {
        self.font =
            self.has_title().then(|| self.outlines_in(face)).transpose()?.map(|all| EmbeddedFont::pack(all).into());
        Ok(())
    }

    /// As [`Self::set_font`], for a face that was given for this one picture, and so must not go unused.
    pub fn set_chosen_font(&mut self, face: &Face) -> Result<(), Error> {
        if self.has_title() { self.set_font(face) } else { Err(Error::NoTitle) }
    }

    /// The words of the title, and of the subtitle.
    pub fn words(&self) -> Result<[Vec<Word>; 2], Error> {
        let outlines = match &self.font {
            Some(font) => &font.outlines,
            None => &self.outlines_in(&Face::built_in())?,
        };
        let advice = "the picture carries the outlines of only its own words; give its --font again";
        let [title, subtitle] = self
            .headings()?
            .map(|(setting, text)| outlines.words(&text).ok_or_else(|| setting.refuse(&text, advice.into())));
        Ok([title?, subtitle?])
    }
}
