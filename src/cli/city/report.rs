//! What `harbour city` prints.

use indicatif::HumanCount;
use serde_json::json;

use crate::city::{City, Quote, Status, TOOLS, Tool, Use};
use crate::cli::console::printable;
use crate::cli::text::count;

pub const STATS_HEADING: &str = "tick,money,population,jobs,demand_residential,demand_commercial,demand_industrial,\
    buildings,abandoned,blocked,cars\n";
/// The characters on each side of a bar's zero.
const BAR: usize = 20;

pub fn stats_row(status: &Status) -> String {
    let Status { tick, money, population, jobs, buildings, abandoned, blocked, cars, .. } = status;
    let demand = Use::ALL.map(|zone| status.demand[zone].to_string()).join(",");
    format!("{tick},{money},{population},{jobs},{demand},{buildings},{abandoned},{blocked},{cars}")
}

fn extent(city: &City) -> String {
    let (first, last) = (city.area().min, city.area().end - 1);
    format!("cells {},{} to {},{}", first.x, first.y, last.x, last.y)
}

pub fn founded(city: &City) -> String {
    format!("founded {} on {}, with {} to spend", city.name(), extent(city), HumanCount(city.status().money))
}

pub fn built(city: &City, quote: &Quote) -> String {
    let (cost, left) = (HumanCount(quote.cost), HumanCount(city.status().money));
    match quote.cells.len() {
        0 => "it was like that already, so nothing was spent".into(),
        cells => format!("changed {} for {cost}, which leaves {left}", count(cells, "cell")),
    }
}

pub fn summary(status: &Status) -> String {
    let [people, jobs, buildings] =
        [status.population, status.jobs, status.buildings].map(|number| HumanCount(number.into()));
    let (tick, money) = (HumanCount(status.tick), HumanCount(status.money));
    format!("tick {tick}: population {people}, jobs {jobs}, buildings {buildings}, money {money}")
}

pub fn status(city: &City, as_json: bool) -> String {
    let status = city.status();
    if as_json {
        return serde_json::to_string(&status).expect("plain numbers") + "\n";
    }
    let Status { taxes, upkeep, buildings, abandoned, blocked, plots, cut_off, cars, .. } = status;
    let mut lines = vec![
        format!("{} (seed {}), {}", city.name(), printable(city.seed()), extent(city)),
        String::new(),
        format!("tick        {}", HumanCount(status.tick)),
        format!("money       {} (taxes {taxes} and upkeep {upkeep} a tick)", HumanCount(status.money)),
        format!("population  {}", HumanCount(status.population.into())),
        format!("jobs        {}", HumanCount(status.jobs.into())),
        format!("buildings   {buildings} ({abandoned} abandoned, {blocked} blocked for want of power or water)"),
        format!("empty plots {plots} ({cut_off} with no road in reach)"),
        format!("cars        {cars}"),
        String::new(),
        format!("{:12}{:<BAR$}0{:>BAR$}{:7}{:>5}{:>5}{:>5}", "demand", "-100", "100", "", "low", "mid", "tall"),
    ];
    for zone in Use::ALL {
        let (demand, [low, mid, tall]) = (status.demand[zone], status.tiers[zone]);
        lines.push(format!("{:12}{} {:+4}  {low:5}{mid:5}{tall:5}", zone.name(), bar(demand), demand.round() as i32));
    }
    lines.join("\n") + "\n"
}

fn bar(demand: f64) -> String {
    let length = |share: f64| "█".repeat((share.max(0.0) / 100.0 * BAR as f64).round() as usize);
    format!("{:·>BAR$}|{:·<BAR$}", length(-demand), length(demand))
}

pub fn tools(as_json: bool) -> String {
    if as_json {
        return json!({ "tools": TOOLS.each_ref().map(Tool::to_json) }).to_string() + "\n";
    }
    let row = |tool: &Tool| {
        let reach = tool.radius().map_or(String::new(), |radius| format!(", which reaches {radius} cells each way"));
        format!("{:13}{:>5}  {:11}{}{reach}\n", tool.name, tool.cost, tool.shape(), tool.summary)
    };
    format!("{:13}{:>5}  {:11}what it does\n", "tool", "cost", "paints a") + &TOOLS.each_ref().map(row).concat()
}
