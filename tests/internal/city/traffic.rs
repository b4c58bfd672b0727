use std::collections::BTreeSet;

use super::flat;
use crate::grid::spot;

const RING: &str = "road 0,0 6,6\nroad 6,6 0,0";

#[test]
fn cars_take_every_turn_that_keeps_their_route_shortest() {
    let city = flat(&format!("{RING}\nroad 0,3 6,3"));
    let routes = (0..60).map(|number| city.trip(number, spot(0, 0), spot(6, 6)).unwrap().route);
    let routes: BTreeSet<Vec<[i32; 2]>> = routes.map(|route| route.iter().map(|at| at.to_array()).collect()).collect();
    assert_eq!(routes.iter().map(Vec::len).collect::<Vec<_>>(), [13; 3]);
}

#[test]
fn a_car_whose_road_is_bulldozed_goes_round_or_leaves() {
    let mut city = flat(RING);
    city.traffic.cars = vec![city.trip(0, spot(1, 0), spot(5, 0)).unwrap()];
    city.order("bulldoze 3,0");
    assert_eq!(city.traffic.cars[0].route.len(), 21);
    city.order("bulldoze 3,6");
    assert!(city.traffic.cars.is_empty());
}

#[test]
fn a_car_is_at_the_next_point_of_its_journey_a_tick_later() {
    let mut city = flat("road 0,0 17,17\nresidential 0,1 16,1");
    city.run(100);
    let before = city.journeys();
    city.tick();
    let still_driving =
        |after: &crate::city::boards::Journey| before.iter().find(|journey| journey.number == after.number);
    let pairs: Vec<_> = city.journeys().into_iter().filter_map(|after| Some((still_driving(&after)?, after))).collect();
    assert!(!pairs.is_empty());
    pairs.iter().for_each(|(before, after)| assert_eq!(before.path[1..], after.path));
}
