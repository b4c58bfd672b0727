//! Prints one town as SVG: `cargo run --release --example town -- "St Ives" > town.svg`

use harbour::{Error, Picture, Recipe, Theme};

fn postcard(seed: &str) -> Result<String, Error> {
    let recipe = Recipe::builder(seed).theme(Theme::Cornish).time(18, 30).size(1200, 800).build()?;
    Ok(Picture::new(&recipe)?.svg())
}

fn main() -> anyhow::Result<()> {
    let seed = std::env::args().nth(1).unwrap_or_else(|| "harbour".into());
    print!("{}", postcard(&seed)?);
    Ok(())
}

#[test]
fn the_postcard_carries_its_seed_and_a_blank_one_is_refused() {
    assert!(postcard("St Ives").unwrap().contains(r#""seed":"St Ives","theme":"cornish""#));
    assert!(postcard(" ").unwrap_err().to_string().contains("blank"));
}
