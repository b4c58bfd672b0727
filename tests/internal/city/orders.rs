use super::{coast, flat};
use crate::city::orders::Refusal;
use crate::city::{Order, Start};
use crate::grid::{Terrain, spot};

fn order(text: &str) -> Order {
    text.parse().unwrap()
}

#[test]
fn each_tool_costs_its_price_for_each_cell_that_it_changes() {
    let mut city = flat("");
    let prices = [
        ("road 0,2 9,2", 250),
        ("road 0,2 11,2", 50),
        ("residential 0,1 4,3", 500),
        ("residential 4,3 0,1", 0),
        ("commercial 4,1 5,1", 100),
        ("dezone 0,0 1,9", 0),
        ("power 9,9", 3000),
        ("power 9,9", 0),
        ("water 9,10", 1000),
        ("bulldoze 2,0 2,9", 30),
    ];
    for (text, price) in prices {
        let (quote, money) = (city.quote(&order(text)).unwrap(), city.status().money);
        assert_eq!(city.apply(&order(text)), Ok(quote), "{text}");
        assert_eq!(money - city.status().money, price, "{text}");
    }
}

#[test]
fn a_road_between_cells_out_of_line_runs_along_x_and_then_turns() {
    let cells = flat("").quote(&order("road 3,3 1,5")).unwrap().cells;
    assert_eq!(cells, [spot(1, 3), spot(2, 3), spot(3, 3), spot(1, 4), spot(1, 5)]);
}

#[test]
fn a_rectangle_of_zone_skips_roads_and_water() {
    let mut city = coast("foo", Start::Bare);
    let before = city.clone();
    city.order("commercial 0,0 17,17");
    for (at, tile) in before.tiles.iter().filter(|(at, _)| at.max_element() < 18) {
        assert_eq!(city.tiles[at].zone.is_some(), tile.is_firm() && !tile.is_road(), "{at}");
        assert_eq!(city.tiles[at].is_road(), tile.is_road(), "{at}");
    }
}

#[test]
fn a_refused_order_changes_nothing() {
    let mut city = flat("power 5,5\nroad 0,0");
    let before = city.clone();
    assert_eq!(city.apply(&order("road 0,5 9,5")), Err(Refusal::Taken { at: spot(5, 5), obstacle: "a power plant" }));
    assert_eq!(city.apply(&order("industrial 0,0")), Err(Refusal::Taken { at: spot(0, 0), obstacle: "a road" }));
    assert_eq!(city.apply(&order("power 0,10 17,11")), Err(Refusal::TooDear { cost: 108_000, money: 96_975 }));
    assert!(matches!(city.apply(&order("road -2147483648,0 2147483647,0")), Err(Refusal::OffTheMap { .. })));
    assert_eq!(city, before);
}

#[test]
fn a_road_bridges_a_river_and_the_river_comes_back_when_it_is_bulldozed() {
    let mut cities = (0..).map(|seed: u32| coast(&seed.to_string(), Start::Bare));
    let (mut city, at) = cities
        .find_map(|city| {
            let (at, _) =
                city.tiles.iter().find(|(_, tile)| tile.ground.terrain == Terrain::River && !tile.is_road())?;
            Some((city, at))
        })
        .unwrap();
    city.order(&format!("road {},{}", at.x, at.y));
    assert!(city.cells()[at].is_road() && city.cells()[at].level > 0);
    city.order(&format!("bulldoze {},{}", at.x, at.y));
    assert_eq!((city.cells()[at].is_road(), city.cells()[at].level), (false, 0));
}

#[test]
fn a_plan_gives_the_same_city_as_its_orders_one_by_one() {
    const PLAN: &str = "bulldoze 5,0\nroad 5,0\nroad 0,0 0,2\nroad 0,2 17,2\ncommercial 3,1";
    let mut whole = flat("road 0,0 17,0\nresidential 1,1 17,1");
    whole.run(80);
    let mut piecemeal = whole.clone();
    whole.order(PLAN);
    PLAN.lines().for_each(|line| piecemeal.order(line));
    assert_eq!(whole.to_json(), piecemeal.to_json());
}
