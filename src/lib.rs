mod export;
mod geom;
mod grid;
mod models;
mod random;
mod recipe;
mod render;
mod scene;
mod world;

/// The command line.
#[doc(hidden)]
pub fn run() {
    let args: Vec<String> = std::env::args().skip(2).collect();
    let mut recipe = recipe::Recipe::new("harbour");
    for pair in args.chunks_exact(2) {
        let value = pair[1].as_str();
        match pair[0].as_str() {
            "--seed" => recipe.seed = value.into(),
            "--az" => recipe.azimuth = value.parse().unwrap(),
            "--time" => recipe.minute = (value.parse::<f64>().unwrap() * 60.0) as u16,
            "--zoom" => recipe.zoom = value.parse().unwrap(),
            "--size" => recipe.size = [4, 3].map(|n| value.parse::<u32>().unwrap() * n / 4),
            "--focus" => recipe.focus = Some(recipe::Focus::Object(value.into())),
            "--theme" => recipe.theme = grid::Theme::ALL.into_iter().find(|theme| theme.name() == value),
            "--lod" => {
                recipe.detail = Some(if value == "far" {
                    scene::Detail::Far
                } else if value == "mid" {
                    scene::Detail::Mid
                } else {
                    scene::Detail::Near
                })
            }
            other => panic!("{other}"),
        }
    }
    let (picture, out) = (recipe::Picture::new(&recipe).unwrap(), args.last().unwrap());
    if out.ends_with("svg") {
        std::fs::write(out, picture.svg()).unwrap();
    } else {
        picture.write_png(&mut std::fs::File::create(out).unwrap()).unwrap();
    }
}
