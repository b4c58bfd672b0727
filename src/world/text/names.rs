//! What places are called, and a sentence that describes them.

use crate::grid::{Board, Region, Spot, Thing};
use crate::world::World;

impl World {
    /// The name of a board: of its port or village if it has one, and otherwise of the land or the waters there.
    pub fn name(&self, board: Spot) -> String {
        if let Some(name) = self.wishes.name.as_ref().filter(|_| board == Spot::ZERO) {
            return name.clone();
        }
        // Stems are dealt out in order, so that boards near each other never share one.
        const ROW_STRIDE: i32 = 6;
        let lexicon = &self.theme.row().lexicon;
        let mut stems = lexicon.town_stems.list();
        self.seed.stream("town stems").shuffle(&mut stems);
        let stem = stems[(board.x + ROW_STRIDE * board.y).rem_euclid(stems.len() as i32) as usize];
        self.seed.at(board.x, board.y).stream("town name").pick(&lexicon.town_patterns.list()).replace('*', stem)
    }

    /// A region is named after its board that is nearest home.
    pub fn region_name(&self, region: Region) -> String {
        self.name(Spot::ZERO.clamp(region.first, region.last))
    }

    /// One sentence on what stands on a board.
    pub fn describe_board(&self, board: &Board) -> String {
        let count = |kind: &str| board.lots.iter().filter(|lot| lot.thing.kind() == kind).count();
        let (name, adjective) = (self.name(board.position), self.theme.row().lexicon.adjective);
        let place = match count("house") {
            0 if board.position.y < 0 => format!("The open sea at {name}"),
            0 if board.position.y == 0 => format!("The {adjective} shore at {name}"),
            0 => format!("The {adjective} countryside at {name}"),
            1 => format!("{name}, a lone {adjective} homestead"),
            houses if count("crane") > 0 => format!("{name}, a {adjective} harbour town of {houses} houses"),
            houses @ ..6 => format!("{name}, a {adjective} hamlet of {houses} houses"),
            houses => format!("{name}, a {adjective} village of {houses} houses"),
        };
        let landmark =
            board.lots.iter().find(|lot| matches!(lot.thing, Thing::Landmark(_))).map(|lot| lot.thing.kind());
        let sights =
            landmark.into_iter().chain(["market", "lighthouse", "crane", "boat"]).filter(|kind| count(kind) > 0);
        let noun = |kind| match kind {
            "market" => "market hall",
            "tower" => "clock tower",
            "mills" => "row of windmills",
            "keep" => "castle keep",
            "customhouse" => "custom house",
            other => other,
        };
        let sights: Vec<String> = sights.map(|kind| counted(count(kind), noun(kind))).collect();
        match sights.split_last() {
            None => format!("{place}."),
            Some((only, [])) => format!("{place}, with {only}."),
            Some((last, others)) => format!("{place}, with {} and {last}.", others.join(", ")),
        }
    }

    /// One sentence on several boards, for which none of them need be planned.
    pub fn describe_region(&self, region: Region) -> String {
        let (name, adjective) = (self.region_name(region), self.theme.row().lexicon.adjective);
        let Spot { x: columns, y: rows } = region.last - region.first + 1;
        let place = match (region.first.y, region.last.y) {
            _ if region.contains(Spot::ZERO) => format!("The {adjective} harbour town of {name} and its surroundings"),
            _ if self.blank => format!("Plain grass at {name}"),
            (_, ..0) => format!("The open sea round {name}"),
            (1.., _) => format!("The {adjective} countryside round {name}"),
            _ => format!("The {adjective} coast round {name}"),
        };
        format!("{place}, {columns} by {rows} boards.")
    }
}

fn counted(count: usize, noun: &str) -> String {
    let article = if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    if count == 1 { format!("{article} {noun}") } else { format!("{count} {noun}s") }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::grid::Patch;
    use crate::themes::Theme;
    use crate::world::Wishes;

    #[test]
    fn boards_near_each_other_have_different_names() {
        for theme in Theme::ALL.iter().copied() {
            let world = World::new("neighbours", Wishes { theme: Some(theme), ..Wishes::default() }, false);
            let names: BTreeSet<String> = Patch::of(-2..3, -2..3).spots().map(|board| world.name(board)).collect();
            assert_eq!(names.len(), 25);
        }
    }

    #[test]
    fn one_of_a_thing_takes_the_right_article() {
        assert_eq!([counted(1, "arch"), counted(1, "fort")], ["an arch", "a fort"]);
    }

    #[test]
    fn few_seeds_share_a_town_name() {
        let name = |seed: i32| World::new(&seed.to_string(), Default::default(), false).name(Spot::ZERO);
        assert!((0..200).map(name).collect::<BTreeSet<_>>().len() > 170);
    }
}
