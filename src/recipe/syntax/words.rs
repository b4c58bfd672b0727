//! Values that are chosen by name.

use std::collections::BTreeSet;
use std::marker::PhantomData;

use serde_json::{Value, json};

use super::{AUTO, Parsed, Shape, Syntax, spell_stored_list, text_or_scalar};
use crate::grid::Keyword;
use crate::themes::Series;

/// The value that `text` names.
fn keyword<'a, T>(text: &str, choices: impl IntoIterator<Item = (&'a str, T)>) -> Parsed<T> {
    let mut names = Vec::new();
    for (name, value) in choices {
        if name == text {
            return Ok(value);
        }
        names.push(name);
    }
    Err(format!("use one of {}", names.join(", ")))
}

pub struct OneOf<T>(PhantomData<T>);

impl<T: Keyword> Syntax for OneOf<T> {
    type Value = T;
    const IS_CLOSED: bool = true;

    fn parse(text: &str) -> Parsed<T> {
        keyword(text, T::words())
    }

    fn spell(value: &T) -> String {
        value.word().into()
    }

    fn keywords() -> Vec<&'static str> {
        T::words().into_iter().filter(|&(word, value)| value.word() == word).map(|(word, _)| word).collect()
    }
}

/// `auto` is `None`.
pub struct AutoOr<T>(PhantomData<T>);

impl<T: Keyword> Syntax for AutoOr<T> {
    type Value = Option<T>;
    const IS_CLOSED: bool = true;

    fn parse(text: &str) -> Parsed<Option<T>> {
        keyword(text, [(AUTO, None)].into_iter().chain(T::words().into_iter().map(|(word, value)| (word, Some(value)))))
    }

    fn spell(value: &Option<T>) -> String {
        value.map_or(AUTO, T::word).into()
    }

    fn keywords() -> Vec<&'static str> {
        [vec![AUTO], OneOf::<T>::keywords()].concat()
    }
}

/// With commas between them, or `none`.
pub struct ListOf<T>(PhantomData<T>);

impl<T: Keyword + Ord> Syntax for ListOf<T> {
    type Value = BTreeSet<T>;
    const SHAPE: Shape = Shape::List;

    fn parse(text: &str) -> Parsed<BTreeSet<T>> {
        let words = text.split(',').filter(|_| text != "none");
        let values: Parsed<_> = words.map(|word| OneOf::parse(word.trim())).collect();
        values.map_err(|_| format!("use none, or a comma list of {}", OneOf::<T>::keywords().join(", ")))
    }

    fn spell(values: &BTreeSet<T>) -> String {
        if values.is_empty() {
            "none".into()
        } else {
            Vec::from_iter(values.iter().map(|value| value.word())).join(",")
        }
    }

    fn keywords() -> Vec<&'static str> {
        [OneOf::<T>::keywords(), vec!["none"]].concat()
    }

    fn store(values: &BTreeSet<T>) -> Value {
        values.iter().map(|value| value.word()).collect()
    }

    fn spell_stored(field: &Value) -> Option<String> {
        spell_stored_list(field)
    }
}

/// It is stored as a number.
pub struct SeriesNumber;

impl Syntax for SeriesNumber {
    type Value = Series;
    const IS_CLOSED: bool = true;

    fn parse(text: &str) -> Parsed<Series> {
        OneOf::parse(text)
    }

    fn spell(series: &Series) -> String {
        OneOf::spell(series)
    }

    fn keywords() -> Vec<&'static str> {
        OneOf::<Series>::keywords()
    }

    fn store(series: &Series) -> Value {
        (*series as u32 + 1).into()
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, field.is_number())
    }
}

pub struct Switch;

impl Syntax for Switch {
    type Value = bool;
    const SHAPE: Shape = Shape::Switch;

    fn parse(text: &str) -> Parsed<bool> {
        keyword(text, [("yes", true), ("no", false), ("true", true), ("false", false), ("1", true), ("0", false)])
    }

    fn spell(is_on: &bool) -> String {
        is_on.to_string()
    }

    fn store(is_on: &bool) -> Value {
        json!(is_on)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, field.is_boolean())
    }
}
