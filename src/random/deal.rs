//! Galleries count their seeds up, and free draws would soon repeat themselves on one sheet.

use super::Seed;

/// Seeds that differ only in the number at their end share one shuffle of the `cards`, and take them in turn.
/// A seed with no number takes the top card, and each card is on top as often as its weight says.
pub fn deal<T: Copy>(seed_text: &str, purpose: &str, cards: impl IntoIterator<Item = (T, i32)>) -> T {
    let stem = seed_text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let deck = Seed::from_text(stem).stream(purpose).rank(cards);
    let digits = seed_text[stem.len()..].bytes().map(|digit| usize::from(digit - b'0'));
    deck[digits.fold(0, |turn, digit| (turn * 10 + digit) % deck.len())]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn cards(seeds: impl Iterator<Item = String>) -> BTreeSet<i32> {
        seeds.map(|seed| deal(&seed, "test", (0..37).map(|card| (card, 1 + card % 2)))).collect()
    }

    #[test]
    fn a_run_of_numbers_as_long_as_the_deck_takes_every_card() {
        for (stem, first) in [("", 0), ("Ålesund-", 85), ("2 by ", u128::MAX - 37)] {
            assert_eq!(cards((first..first + 37).map(|number| format!("{stem}{number}"))).len(), 37, "{stem}");
        }
    }

    #[test]
    fn seeds_without_a_number_reach_every_card() {
        assert_eq!(cards((0..800).map(|number| format!("{number}th"))).len(), 37);
    }

    #[test]
    fn a_card_of_thrice_the_weight_is_drawn_thrice_as_often() {
        let draws = (0..4000).map(|number| deal(&format!("{number}th"), "test", [(false, 1), (true, 3)]));
        let heavy = draws.filter(|&is_heavy| is_heavy).count();
        assert!((2900..3100).contains(&heavy), "{heavy}");
    }
}
