//! Galleries count their seeds up, and free draws would soon repeat themselves on one sheet.

use super::Seed;

/// Seeds that differ only in the number at their end share one shuffle of the `deck`, and take its cards in turn.
pub fn deal<T>(seed_text: &str, purpose: &str, mut deck: Vec<T>) -> T {
    let stem = seed_text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let digits = seed_text[stem.len()..].bytes().map(|digit| usize::from(digit - b'0'));
    let turn = digits.fold(0, |turn, digit| (turn * 10 + digit) % deck.len());
    Seed::from_text(stem).stream(purpose).shuffle(&mut deck);
    deck.swap_remove(turn)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn cards(seeds: impl Iterator<Item = String>) -> BTreeSet<i32> {
        seeds.map(|seed| deal(&seed, "test", (0..37).collect())).collect()
    }

    #[test]
    fn a_run_of_numbers_as_long_as_the_deck_takes_every_card() {
        for (stem, first) in [("", 0), ("Ålesund-", 85), ("2 by ", u128::MAX - 37)] {
            assert_eq!(cards((first..first + 37).map(|number| format!("{stem}{number}"))).len(), 37, "{stem}");
        }
    }

    #[test]
    fn seeds_without_a_number_reach_every_card() {
        assert_eq!(cards((0..400).map(|number| format!("{number}th"))).len(), 37);
    }
}
