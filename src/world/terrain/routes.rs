//! Where the main roads, the rivers and the ports lie. Each depends on one row or one column of boards alone.

use crate::grid::{Landmark, spot};
use crate::random::{Seed, Stream, deal};
use crate::themes::{Landform, Locale};
use crate::world::harbour::layouts::{HarbourForm, Layout};
use crate::world::harbour::port::Port;

const ROWS_WITH_A_ROAD: f64 = 0.7;
const COLUMNS_WITH_A_ROAD: f64 = 0.65;
const COLUMNS_WITH_A_RIVER: f64 = 0.12;
/// Of the columns that could have one.
const COLUMNS_WITH_A_PORT: f64 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Routes {
    pub seed: Seed,
    pub locale: &'static Locale,
    pub home_layout: Layout,
    /// The `y` of the road along row 0.
    pub coast_road: i32,
}

/// What runs up one column of boards. Each `x` counts from the column's western edge.
#[derive(Clone, Copy)]
pub struct Column {
    pub road: Option<i32>,
    /// Where a lane would run, in a column that has no road.
    pub lane: Option<i32>,
    pub river: Option<i32>,
    pub port: Option<Layout>,
}

impl Routes {
    pub fn new(text: &str, locale: &'static Locale, landform: Option<Landform>) -> Self {
        let dealt = || deal(text, "home form", Layout::all().map(|layout| (layout, layout.weight())));
        let home_layout = Layout::landforms().find(|layout| layout.landform() == landform).unwrap_or_else(dealt);
        Self { seed: Seed::from_text(text), locale, home_layout, coast_road: 0 }.with_home(home_layout)
    }

    /// The coast road moves to suit the layout.
    pub fn with_home(self, home_layout: Layout) -> Self {
        let [coast_roads, _] = home_layout.roads();
        Self { home_layout, coast_road: pick_within(&mut self.seed.stream("coast road"), coast_roads), ..self }
    }

    /// With a `landmark` on its summit, if that finds room.
    pub fn home_port(&self, landmark: Option<Landmark>) -> Port {
        let crossing = spot(self.column(0).road.expect("home has a road"), self.coast_road);
        let port = |landmark| Port::new(self.seed.at(0, 0), self.home_layout, crossing, self.locale, landmark);
        let own = port(None);
        if landmark.is_none_or(|landmark| landmark == own.summit.landmark) { own } else { port(landmark) }
    }

    pub fn home_is_a_resort(&self) -> bool {
        self.home_layout.form == HarbourForm::Sands
    }

    /// Then rivers and the next crossings keep their distance, so that a road has room to come down to them.
    fn is_on_a_rim(&self) -> bool {
        self.home_layout.form == HarbourForm::Caldera
    }

    /// The `y` of a row's road, from the row's southern edge.
    pub fn row_road(&self, row: i32) -> Option<i32> {
        let mut random = self.seed.at(0, row).stream("row road");
        match row {
            ..0 => None,
            0 => Some(self.coast_road),
            // The road between two crossings needs room to climb.
            1 if self.is_on_a_rim() => random.chance(ROWS_WITH_A_ROAD).then(|| random.int(9, 13)),
            1 => random.chance(ROWS_WITH_A_ROAD).then(|| random.int((self.coast_road - 9).max(4), 13)),
            _ => random.chance(ROWS_WITH_A_ROAD).then(|| random.int(4, 13)),
        }
    }

    pub fn column(&self, column: i32) -> Column {
        let mut random = self.seed.at(column, 0).stream("column");
        let has_road = random.chance(COLUMNS_WITH_A_ROAD) || column == 0;
        let has_river = random.chance(COLUMNS_WITH_A_RIVER) && column.abs() > i32::from(self.is_on_a_rim());
        // Only even columns have ports, so that the shore has room to run from one to the next.
        let has_port = random.chance(COLUMNS_WITH_A_PORT) && has_road && !has_river && column % 2 == 0;
        let port = match column {
            0 => Some(self.home_layout),
            _ if has_port => {
                let fitting = Layout::all().filter(|layout| layout.roads()[0].contains(&self.coast_road));
                Some(random.pick(&fitting.collect::<Vec<_>>()))
            }
            _ => None,
        };
        let open = if column == 1 && self.is_on_a_rim() { 11..=14 } else { 3..=14 };
        let way = pick_within(&mut random, port.map_or(open, |layout| layout.roads()[1].clone()));
        // A river keeps to the half of the column that the road leaves free, where it has room to wind.
        let river = has_river.then_some(if way < 9 { 13 } else { 4 });
        Column { road: has_road.then_some(way), lane: (!has_road).then_some(way), river, port }
    }
}

fn pick_within(random: &mut Stream, range: std::ops::RangeInclusive<i32>) -> i32 {
    random.int(*range.start(), *range.end())
}
