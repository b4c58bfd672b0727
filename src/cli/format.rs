//! The formats as values of a flag.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::export::Format;

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.extension()).aliases((*self == Self::Jpeg).then_some("jpeg")))
    }
}
