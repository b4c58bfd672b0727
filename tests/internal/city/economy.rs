use super::flat;
use crate::city::economy::{Census, Economy, RESERVE};
use crate::city::tile::ByZone;

#[test]
fn a_city_starts_with_the_stated_money_and_demand() {
    let status = flat("").status();
    assert_eq!(
        (status.money, status.demand),
        (100_000, ByZone { residential: 50.0, commercial: 30.0, industrial: 40.0 })
    );
}

#[test]
fn a_days_accounts_come_out_as_worked_by_hand() {
    let occupants = ByZone { residential: 1000, commercial: 420, industrial: 80 };
    let mut economy = Economy { money: 500, demand: ByZone::default() };
    economy.advance(&Census { occupants, roads: 105, utilities: [2, 3] });
    // The goals are 100 (600 - 1000) / 500 = -80, 100 (650 - 420) / 400 = 57.5, and 120 cut to 100.
    assert_eq!(economy.demand, ByZone { residential: -10.0, commercial: 7.188, industrial: 12.5 });
    assert_eq!(economy.money, 500 + 75 - 10 - 10 - 6);
}

#[test]
fn a_city_with_no_money_no_income_and_much_upkeep_can_build_again() {
    let mut city = flat("power 0,0 10,2\nroad 0,5 17,5\nroad 0,7 17,7\nroad 0,9 3,9");
    assert_eq!(city.status().money, 0);
    city.run(200);
    assert_eq!(city.status().money, RESERVE);
    city.order("residential 0,6");
}
