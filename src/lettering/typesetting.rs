//! Words into lines, as large as their room allows.

use super::outlines::{UNITS_PER_EM, Word};
use crate::geom::{Bounds, Vec2, vec2};

/// These are in ems of their own type. A line is taken to reach from its baseline up to `ASCENT`.
const ASCENT: f64 = 0.72;
const DESCENT: f64 = 0.22;
const LEADING: [f64; 2] = [1.12, 1.3];
/// These are in ems of the title. The rule stands between it and the subtitle.
const SUBTITLE: f64 = 0.42;
const RULE: Vec2 = vec2(1.1, 0.045);
const ROUND_THE_RULE: f64 = 0.26;
/// A subtitle stays this large, as a share of the largest title, for as long as the title does.
const SMALLEST_SUBTITLE: f64 = 0.26;

#[derive(Clone, Copy, PartialEq)]
pub enum Justify {
    /// To the side that the text starts from.
    Start,
    Centre,
}

/// In pixels.
#[derive(Debug)]
pub struct TextBlock {
    /// Filled together, by the non-zero rule.
    pub contours: Vec<Vec<Vec2>>,
    pub rule: Option<Bounds>,
    pub bounds: Bounds,
    /// The size of its largest type.
    pub em: f64,
}

struct Paragraph<'a> {
    lines: Vec<&'a [Word]>,
    em: f64,
    leading: f64,
}

fn width_of(word: &Word) -> f64 {
    f64::from(word.shaped.width) / UNITS_PER_EM
}

/// In ems.
pub fn length(line: &[Word]) -> f64 {
    line.iter().map(|word| width_of(word) + word.space).sum::<f64>() - line.last().map_or(0.0, |last| last.space)
}

/// Each line takes as many words as fit in a `measure` of ems, and at least one.
fn wrap(mut words: &[Word], measure: f64) -> Vec<&[Word]> {
    let mut lines = Vec::new();
    while !words.is_empty() {
        let fits = |&count: &usize| !words[count - 2].ends_a_line && length(&words[..count]) <= measure;
        let (line, rest) = words.split_at((2..=words.len()).take_while(fits).last().unwrap_or(1));
        lines.push(line);
        words = rest;
    }
    lines
}

impl<'a> Paragraph<'a> {
    /// In the fewest lines, made as even as they can be, so that none is left with a stray word.
    fn new(words: &'a [Word], em: f64, leading: f64, width: f64) -> Self {
        let fewest = wrap(words, width / em);
        let narrower = (0..=40).map(|step| wrap(words, width / em * (1.0 - f64::from(step) * 0.015)));
        Self { lines: narrower.take_while(|lines| lines.len() == fewest.len()).last().unwrap_or(fewest), em, leading }
    }

    fn size(&self) -> Vec2 {
        let height = self.lines.len().checked_sub(1).map_or(0.0, |more| ASCENT + more as f64 * self.leading + DESCENT);
        vec2(self.lines.iter().map(|line| length(line)).fold(0.0, f64::max), height) * self.em
    }

    /// `share` is how much of a line's slack goes to its left.
    fn draw(&self, corner: Vec2, width: f64, share: f64, is_right_to_left: bool, contours: &mut Vec<Vec<Vec2>>) {
        for (number, line) in (0..).zip(&self.lines) {
            let (slack, baseline) = (width - length(line) * self.em, ASCENT + f64::from(number) * self.leading);
            for (word, x) in places(line, is_right_to_left) {
                let origin = corner + vec2(slack * share + x * self.em, baseline * self.em);
                let on_page = |point: &mut Vec2, &[x, y]: &[i32; 2]| {
                    *point += vec2(x.into(), y.into());
                    Some(origin + *point * (self.em / UNITS_PER_EM))
                };
                contours
                    .extend(word.shaped.contours.iter().map(|steps| steps.iter().scan(Vec2::ZERO, on_page).collect()));
            }
        }
    }
}

/// Each word, and its left edge in ems. A run of words in the other direction keeps its own order.
fn places(line: &[Word], is_right_to_left: bool) -> Vec<(&Word, f64)> {
    let (mut placed, mut start) = (Vec::new(), 0.0);
    for run in line.chunk_by(|one, next| one.shaped.is_right_to_left == next.shaped.is_right_to_left) {
        let left = if is_right_to_left { length(line) - start - length(run) } else { start };
        let mut along = 0.0;
        for word in run {
            placed.push((
                word,
                left + if word.shaped.is_right_to_left { length(run) - along - width_of(word) } else { along },
            ));
            along += width_of(word) + word.space;
        }
        start += along;
    }
    placed
}

impl TextBlock {
    /// In the middle of a `room`, in type of at most `largest` pixels to the em.
    pub fn set([title, subtitle]: &[Vec<Word>; 2], room: Bounds, largest: f64, justify: Justify) -> Self {
        let has_both = !title.is_empty() && !subtitle.is_empty();
        let trial = |em: f64| {
            let small = (em * SUBTITLE).max(largest * SMALLEST_SUBTITLE).min(em * 0.7);
            let upper = Paragraph::new(title, em, LEADING[0], room.size().x);
            let lower = Paragraph::new(subtitle, small, LEADING[1], room.size().x);
            let gap = if has_both { em * (RULE.y + 2.0 * ROUND_THE_RULE) } else { 0.0 };
            let size = vec2(upper.size().x.max(lower.size().x), upper.size().y + gap + lower.size().y);
            (upper, lower, size)
        };
        let sizes = std::iter::successors(Some(largest), |em| Some(em * 0.97)).take(300);
        let em = sizes.clone().find(|&em| trial(em).2.cmple(room.size()).all()).or(sizes.last()).unwrap_or(largest);
        let (upper, lower, size) = trial(em);

        let is_right_to_left = title.iter().chain(subtitle).next().is_some_and(|first| first.shaped.is_right_to_left);
        let share = if justify == Justify::Centre { 0.5 } else { f64::from(is_right_to_left) };
        let bounds = Bounds::around(room.centre(), size / 2.0);
        let mut contours = Vec::new();
        upper.draw(bounds.min, size.x, share, is_right_to_left, &mut contours);
        lower.draw(bounds.min.with_y(bounds.max.y - lower.size().y), size.x, share, is_right_to_left, &mut contours);
        let rule = has_both.then(|| {
            let length = (RULE.x * em).min(size.x);
            let corner = bounds.min + vec2((size.x - length) * share, upper.size().y + em * ROUND_THE_RULE * 0.7);
            Bounds::new(corner, corner + vec2(length, RULE.y * em))
        });
        Self { contours, rule, bounds, em: if title.is_empty() { lower.em } else { em } }
    }
}
