//! Addresses. A street is all the doors that open on one line of cells at one level.

use std::collections::BTreeMap;

use super::scribe::Scribe;
use crate::grid::{Board, Cell, Lot, Terrain, Way};

#[derive(Clone)]
pub struct Address {
    pub street: String,
    pub number: i32,
    /// The two together, in the local order.
    pub line: String,
}

/// One for each lot that is a house or a warehouse.
pub fn addresses(scribe: &mut Scribe, board: &Board) -> Vec<Option<Address>> {
    let outside = |lot: &Lot| (lot.centre + lot.front * (lot.size.y / 2.0 + 0.5)).floor().as_ivec2();
    let mut streets: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, lot) in board.lots.iter().enumerate().filter(|(_, lot)| lot.building().is_some()) {
        let across = lot.front.abs().max_position();
        streets.entry((across, outside(lot)[across], lot.base.to_bits())).or_default().push(index);
    }

    let mut addresses = vec![None; board.lots.len()];
    for ((across, ..), mut doors) in streets {
        doors.sort_by(|&a, &b| board.lots[a].centre[1 - across].total_cmp(&board.lots[b].centre[1 - across]));
        let street = name(scribe, board.cells.get(outside(&board.lots[doors[0]])));
        // Odd numbers run up one side, and even numbers up the other.
        let mut next = [1, 2];
        for index in doors {
            let side = usize::from(board.lots[index].front[across] > 0.0);
            let number = next[side];
            next[side] += 2;
            let line =
                if scribe.lexicon.number_first { format!("{number} {street}") } else { format!("{street} {number}") };
            addresses[index] = Some(Address { street: street.clone(), number, line });
        }
    }
    addresses
}

fn name(scribe: &mut Scribe, way: Option<&Cell>) -> String {
    let lexicon = scribe.lexicon;
    let patterns = match way.map(|cell| (cell.way, cell.terrain)) {
        Some((_, Terrain::Quay)) => lexicon.quays,
        Some((Way::Road, _)) => lexicon.roads,
        Some((Way::Square, _)) => lexicon.squares,
        _ => lexicon.lanes,
    };
    scribe.word(patterns).replace('*', scribe.word(lexicon.street_stems))
}
