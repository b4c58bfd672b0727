//! libFuzzer's way in. It is inside the library because the readers are private.

use std::path::Path;
use std::sync::LazyLock;

use super::mutation::mutate;
use super::readers::{READERS, Reader};
use crate::random::Stream;

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = std::env::var("READER").unwrap_or_default();
    let names = READERS.each_ref().map(|reader| reader.name).join(", ");
    READERS.iter().find(|reader| reader.name == name).unwrap_or_else(|| panic!("name one of {names}"))
});

fn plant_samples() {
    let corpus = std::env::var("CORPUS").expect("a folder for the samples");
    for (number, sample) in (READER.samples)().iter().enumerate() {
        std::fs::write(Path::new(&corpus).join(format!("sample-{number}")), sample).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: plant_samples(), |input: &[u8]| {
    (READER.read)(input);
});

libfuzzer_sys::fuzz_mutator!(|room: &mut [u8], length: usize, most: usize, seed: u32| {
    if seed.is_multiple_of(2) {
        return libfuzzer_sys::fuzzer_mutate(room, length, most);
    }
    let changed = mutate(&room[..length], &mut Stream::from_state(seed));
    let length = changed.len().min(most);
    room[..length].copy_from_slice(&changed[..length]);
    length
});
