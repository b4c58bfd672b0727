//! Grows a city, and draws it young and old: `cargo run --release --example city`.

use std::error::Error;
use std::fs::File;

use harbour::{City, Picture};

fn main() -> Result<(), Box<dyn Error>> {
    let mut city = City::new("foo")?;
    for (name, ticks) in [("city-young.png", 150), ("city-grown.png", 1850)] {
        city.run_auto(ticks);
        let recipe = city.recipe().time(18, 0).build()?;
        Picture::new(&recipe)?.write_png(File::create(name)?)?;
        println!("{name}: {} people", city.population());
    }
    Ok(())
}
