use super::{STREET, Town, utf16};

#[test]
fn new_replaces_a_file_only_by_force() {
    let town = Town::new("--seed foo");
    town.refuses("city new town.json --seed bar", "--force");
    town.ok("city new town.json --seed bar --force");
    assert!(town.ok("city status town.json").contains("seed bar"));
}

#[test]
fn limits_are_named() {
    let town = Town::flat();
    town.refuses("city new town.json --force --boards 0,0:4,3", "at most 16 boards");
    town.refuses("city new town.json --force --boards 0,-2", "all sea");
    town.refuses("city run town.json --ticks 1000001", "1000000");
    town.refuses("city run town.json --ticks 5 --stats ./town.json", "the city's own file");
    town.refuses("city run absent.json --ticks 5", "harbour city new");
    town.refuses("render --city town.json --seed foo out.svg", "--seed");
}

#[test]
fn an_order_off_the_map_on_the_sea_or_beyond_the_purse_changes_nothing_and_says_why() {
    let town = Town::new("--seed foo");
    town.refuses("city build town.json road 30,30 36,30", "36,30 is off the map; use cells from 0,0 to 35,35");
    town.refuses("city build town.json road -1,30", "-1,30 is off the map");
    town.refuses("city build town.json road 0,0", "0,0 is sea");
    town.refuses("city build town.json residential 0,0 9,0", "0,0 is sea");
    town.refuses("city build town.json castle 5,5", "no tool called \"castle\"");
    town.refuses("city build town.json road 5", "\"5\" isn't one or two cells");
    Town::flat().refuses("city build town.json power 0,0 9,9", "costs 300000 and the city has 100000");
}

#[test]
fn a_city_may_lie_at_negative_coordinates() {
    let town = Town::new("--flat --boards -1,-1");
    town.ok("city build town.json ROAD -9,-3 -6,-3 --quiet");
    assert_eq!(town.json("city status town.json --json")["money"], 99_900);
}

#[test]
fn a_plan_with_a_bad_line_applies_nothing_and_names_the_line() {
    let town = Town::flat();
    for (plan, cause) in [
        ("road 1,1\n\nraod 2,2\n", "line 3: there is no tool"),
        ("road 1,1\r\nroad 2.5,2\r\n", "line 2: \"2.5,2\""),
        ("road 1,1\n# next\npower 1,1\n", "line 3: 1,1 has a road on it"),
        ("\n", "no orders"),
    ] {
        town.write("plan.txt", plan);
        town.refuses("city build town.json --plan plan.txt", cause);
    }
}

#[test]
fn the_same_plan_gives_the_same_city_however_it_was_saved() {
    let grown = |plan: &[u8]| {
        let town = Town::flat();
        town.build(plan);
        town.ok("city run town.json --ticks 100");
        town.read("town.json")
    };
    let notepad = format!("\u{feff}{}", STREET.trim_end().replace('\n', "\r\n"));
    let untidy = STREET.to_uppercase().replace(' ', " \t").replace(',', " , ").replace('\n', "\u{a0}\n\n  ");
    let clean = grown(STREET.as_bytes());
    for plan in [STREET.into(), notepad.into(), untidy.into(), STREET.replace('\n', "\r").into(), utf16(STREET)] {
        assert!(grown(&plan) == clean, "{}", String::from_utf8_lossy(&plan));
    }
}

#[test]
fn two_runs_of_a_hundred_ticks_equal_one_of_two_hundred() {
    let [twice, once] = [(); 2].map(|()| Town::new("--seed foo"));
    (0..2).for_each(|_| drop(twice.ok("city run town.json --ticks 100 --auto")));
    once.ok("city run town.json --ticks 200 --auto");
    assert!(twice.read("town.json") == once.read("town.json"));
}

#[test]
fn status_shows_demand_as_bars_and_the_stats_agree_with_it() {
    let town = Town::flat();
    let page = town.ok("city status town.json");
    assert!(page.contains("residential ····················|██████████··········  +50"), "{page}");

    town.build(STREET);
    town.ok("city run town.json --ticks 50 --stats stats.csv");
    let (status, stats) =
        (town.json("city status town.json --json"), String::from_utf8(town.read("stats.csv")).unwrap());
    let rows: Vec<&str> = stats.lines().collect();
    assert_eq!((rows.len(), &status["tick"]), (51, &50.into()));
    for (column, value) in rows[0].split(',').zip(rows[50].split(',')) {
        let field = status.pointer(&format!("/{}", column.replace('_', "/"))).expect(column);
        assert_eq!(field.as_f64(), value.parse().ok(), "{column}");
    }
}

#[test]
fn every_tool_that_is_listed_costs_what_the_list_says() {
    let town = Town::flat();
    let money = || town.json("city status town.json --json")["money"].as_u64().unwrap();
    let tools = town.json("city tools --json")["tools"].as_array().unwrap().clone();
    assert_eq!(tools.len(), 8);
    for (x, tool) in tools.iter().enumerate() {
        let name = tool["name"].as_str().unwrap();
        town.ok(&format!("city build town.json {} {x},0", if name == "bulldoze" { "road" } else { "dezone" }));
        let before = money();
        town.ok(&format!("city build town.json {name} {x},0"));
        assert_eq!(before - money(), tool["cost"], "{name}");
        assert!(town.ok("city tools").contains(name));
    }
}
