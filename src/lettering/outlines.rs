//! Shaped words, which can be stored, and set again in any room without their font.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_normalization::char::is_combining_mark;

/// Lengths here are whole numbers of this many to the em.
pub const UNITS_PER_EM: f64 = 4096.0;
/// A longer word is broken where it must be, or it would shrink its whole title. In characters.
const LONGEST_WORD: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outlines {
    pub(super) space: u16,
    pub(super) words: BTreeMap<String, Shaped>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shaped {
    pub width: u32,
    pub is_right_to_left: bool,
    /// Closed, filled by the non-zero rule, with `y` down from the baseline. Each point counts from the one before.
    pub contours: Vec<Vec<[i32; 2]>>,
}

/// A stretch of text within which no line breaks.
#[derive(Clone)]
pub struct Word {
    pub(super) shaped: Shaped,
    /// The gap after it, in ems, unless a line ends there.
    pub(super) space: f64,
    pub(super) ends_a_line: bool,
}

/// Each word of a text, with whether a space follows it, and whether a line must end there.
pub fn split(text: &str) -> Vec<(&str, bool, bool)> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (end, opportunity) in linebreaks(text).filter(|&(end, _)| end > 0) {
        let mut word = text[start..end].trim_end_matches([' ', '\n']);
        let is_spaced = word.len() < end - start;
        while let Some((at, _)) =
            word.char_indices().filter(|&(_, letter)| !is_combining_mark(letter)).nth(LONGEST_WORD)
        {
            words.push((&word[..at], false, false));
            word = &word[at..];
        }
        words.push((word, is_spaced, opportunity == BreakOpportunity::Mandatory));
        start = end;
    }
    words
}

impl Outlines {
    /// `None` if it lacks any of them.
    pub fn words(&self, text: &str) -> Option<Vec<Word>> {
        let word = |(word, is_spaced, ends_a_line): (&str, bool, bool)| {
            let space = if is_spaced { f64::from(self.space) / UNITS_PER_EM } else { 0.0 };
            Some(Word { shaped: self.words.get(word)?.clone(), space, ends_a_line })
        };
        split(text).into_iter().map(word).collect()
    }
}
