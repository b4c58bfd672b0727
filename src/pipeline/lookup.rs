//! Finds an object by its id or its kind, or says what there is instead.

use std::collections::BTreeSet;

use super::board_cache::BoardCache;
pub use super::selection::LANDMARK;
use crate::grid::{BOARD, Board, FARTHEST_BOARD, Spot, spot};

/// How alike a misspelt kind and a real one must be, from 0 to 1.
const LIKENESS: f64 = 0.82;

/// The board and the index of the lot that `name` stands for. The error is advice for the user.
pub fn find<'a>(cache: &'a BoardCache, name: &str) -> Result<(&'a Board, usize), String> {
    let name = name.to_ascii_lowercase();
    let (kind, cell) = split(&name);
    let holder = cell.map(holder);
    // Home first, then outward, so that a kind names the same object in any region that holds home.
    let mut positions: Vec<Spot> =
        cache.region.boards().filter(|&at| holder.is_none_or(|holder| holder == at)).collect();
    positions.sort_by_key(|position| position.abs().element_sum());
    let search = |board: &'a Board| {
        let named = || board.lots.iter().zip(board.ids()).position(|(lot, id)| id == name || lot.thing.kind() == name);
        Some((board, if name == LANDMARK { board.chief_landmark() } else { named() }?))
    };
    positions
        .into_iter()
        .map(|position| cache.board(position))
        .find_map(search)
        .ok_or_else(|| advice(cache, kind, cell))
}

/// The board that an id belongs to, if it is one and lies in the world.
pub fn board_of(name: &str) -> Option<Spot> {
    split(name).1.map(holder).filter(|board| board.abs().max_element() <= FARTHEST_BOARD)
}

fn holder(cell: Spot) -> Spot {
    cell.div_euclid(Spot::splat(BOARD))
}

/// The kind and the cell of what may be an id, such as `house--4-7` or `boat-2-3-2`.
fn split(name: &str) -> (&str, Option<Spot>) {
    fn number(text: &str) -> Option<(i32, &str)> {
        let end = text.match_indices('-').find(|&(at, _)| at > 0).map_or(text.len(), |(at, _)| at);
        Some((text[..end].parse().ok()?, text.get(end + 1..).unwrap_or_default()))
    }
    let (kind, rest) = name.split_once('-').unwrap_or((name, ""));
    (kind, number(rest).and_then(|(x, rest)| Some(spot(x, number(rest)?.0))))
}

fn advice(cache: &BoardCache, kind: &str, cell: Option<Spot>) -> String {
    let kinds: BTreeSet<&str> = cache.boards().flat_map(|board| &board.lots).map(|lot| lot.thing.kind()).collect();
    let likeness = |other: &&str| strsim::jaro_winkler(kind, other);
    let meant = kinds
        .iter()
        .copied()
        .filter(|other| likeness(other) > LIKENESS)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match (meant, cell, cell.map(holder).filter(|&holder| !cache.region.contains(holder))) {
        (_, _, Some(Spot { x, y })) => format!("its cell is on board {x},{y}, so include that with --boards"),
        (Some(meant), Some(cell), _) => format!("the nearest {meant} is {}", nearest(cache, meant, cell)),
        (Some(meant), None, _) => format!("did you mean {meant}?"),
        _ if kinds.is_empty() => "these boards hold no objects, so choose others with --boards".into(),
        _ => format!("give an id from `harbour inspect`, or a kind: {}", Vec::from_iter(kinds).join(", ")),
    }
}

/// The id of the nearest object of a kind that exists.
fn nearest(cache: &BoardCache, kind: &str, cell: Spot) -> String {
    let lots =
        cache.boards().flat_map(|board| board.lots.iter().enumerate().map(move |(index, lot)| (board, index, lot)));
    let alike = lots.filter(|(.., lot)| lot.thing.kind() == kind);
    let nearest = alike.min_by_key(|(board, _, lot)| (board.origin() + lot.cell()).distance_squared(cell));
    nearest.map(|(board, index, _)| board.ids().swap_remove(index)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_gives_its_cell_whatever_the_signs() {
        let cells = ["house-4-7", "house--4-7", "boat-4--7-2", "boat--4--7", "house", "house-4", "house-é-", "-"]
            .map(|name| split(name).1.map(Spot::into));
        assert_eq!(cells, [Some((4, 7)), Some((-4, 7)), Some((4, -7)), Some((-4, -7)), None, None, None, None]);
    }
}
