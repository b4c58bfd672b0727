//! Reading what the program writes: scenes, pixels, and the projection that joins them.

use glam::{DVec2, DVec3, dvec2};
use serde_json::Value;
use tiny_skia::Pixmap;

pub fn harbour() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_harbour"))
}

/// What a command prints. Its words are parted by spaces.
pub fn output(command: &str) -> Vec<u8> {
    harbour().args(command.split_whitespace()).assert().success().get_output().stdout.clone()
}

pub fn render(format: &str, options: &str) -> Vec<u8> {
    output(&format!("render {options} --format {format} -"))
}

pub fn scene(options: &str) -> Value {
    serde_json::from_slice(&render("json", options)).unwrap()
}

pub fn pixels(options: &str) -> Pixmap {
    Pixmap::decode_png(&render("png", options)).unwrap()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn numbers<const N: usize>(value: &Value) -> [f64; N] {
    std::array::from_fn(|index| number(&value[index]))
}

/// The least and the greatest corner of an object's footprint.
pub fn footprint(object: &Value) -> [DVec2; 2] {
    let [x0, y0, x1, y1] = numbers(&object["footprint"]);
    [dvec2(x0, y0), dvec2(x1, y1)]
}

/// The documented way from a point, in cells and z units, to its pixel.
pub fn projection(scene: &Value) -> impl Fn(DVec3) -> DVec2 + use<> {
    let view = &scene["view"];
    let (sin, cos) = libm::sincos(number(&view["az"]).to_radians());
    let (scale, offset) = (number(&view["scale"]), DVec2::from(numbers(&view["offset"])));
    move |DVec3 { x, y, z }| {
        let (rx, ry) = (x * cos - y * sin, x * sin + y * cos);
        dvec2((rx - ry) * 30.0, (rx + ry) * 15.0 - z * 22.0) * scale + offset
    }
}
