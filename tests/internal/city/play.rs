//! That it plays well.

use super::{coast, flat};
use crate::city::{Start, Use};

#[test]
fn the_planner_grows_a_solvent_town_with_every_tier_and_few_towers() {
    for seed in ["foo", "bar", "harbour", "Ålesund", "7"] {
        let mut city = coast(seed, Start::Bare);
        for _ in 0..4 {
            let before = city.status().population;
            city.run_planned(500);
            let status = city.status();
            assert!(status.population > before + 50 && status.money > 10_000, "{seed}: {status:?}");
        }
        let status = city.status();
        let towers: u32 = Use::ALL.map(|zone| status.tiers[zone][2]).iter().sum();
        assert!(Use::ALL.iter().all(|&zone| !status.tiers[zone].contains(&0)), "{seed}: {status:?}");
        assert!(towers * 5 < status.buildings && status.blocked == 0 && status.cars > 10, "{seed}: {status:?}");
    }
}

#[test]
fn the_planner_also_builds_on_flat_land_and_round_a_generated_town() {
    for start in [Start::Flat, Start::District] {
        let mut city = coast("foo", start);
        let before = city.status().buildings;
        city.run_planned(600);
        assert!(city.status().buildings > before + 40, "{start:?}: {:?}", city.status());
    }
}

#[test]
fn homes_alone_fall_into_ruin_and_jobs_bring_them_back() {
    let mut city = flat("road 0,5 17,5\nresidential 0,3 17,7\npower 8,9\nwater 9,9");
    city.run(60);
    assert!(city.status().demand.residential < -20.0);
    city.run(300);
    let slump = city.status();
    assert!(slump.abandoned > 10, "{slump:?}");

    city.order("road 0,12 17,12\nindustrial 0,13 17,13\ncommercial 0,11 17,11");
    city.run(15);
    assert!(city.status().demand.residential > slump.demand.residential + 20.0);
    city.run(500);
    let revival = city.status();
    let ruined_homes = city.tiles.values().iter().filter_map(|tile| tile.building());
    assert_eq!(ruined_homes.filter(|home| home.abandoned && home.usage == Use::Residential).count(), 0, "{revival:?}");
    assert!(revival.population > 3 * slump.population, "{revival:?}");
}
