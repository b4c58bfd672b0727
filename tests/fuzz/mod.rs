//! Tries each reader on damaged input: it must refuse it, or give something that the rest of harbour can use.
//!
//! The test here is a short seeded walk, which `FUZZ=50 cargo test --lib fuzz` makes 50 times as long. `.ci/fuzz`
//! has libFuzzer drive the same readers.

#[cfg(fuzzing)]
mod guided;
mod mutation;
mod readers;

#[cfg(test)]
mod tests {
    use std::panic;

    use super::mutation::mutate;
    use super::readers::{READERS, Reader};
    use crate::random::Stream;

    const STEPS: u32 = 60;

    /// Keeps each change that the reader accepts, so that the input strays far and is still read.
    fn walk(reader: &Reader, mut input: Vec<u8>, random: &mut Stream, verdicts: &mut [u32; 2]) {
        for _ in 0..STEPS {
            let changed = mutate(&input, random);
            let is_accepted = attempt(reader.name, &changed, reader.read);
            verdicts[usize::from(is_accepted)] += 1;
            if is_accepted {
                input = changed;
            }
        }
        attempt(reader.name, &input, reader.exercise);
    }

    fn attempt<T>(name: &str, input: &[u8], action: fn(&[u8]) -> T) -> T {
        panic::catch_unwind(|| action(input)).unwrap_or_else(|_| {
            let (_, path) = tempfile::Builder::new().prefix("harbour-fuzz-").tempfile().unwrap().keep().unwrap();
            std::fs::write(&path, input).unwrap();
            panic!("the reader of {name} failed on {}", path.display())
        })
    }

    #[test]
    fn every_reader_refuses_damaged_input_or_makes_sense_of_it() {
        let length: u32 = std::env::var("FUZZ").map_or(1, |length| length.parse().expect("FUZZ is a number"));
        for reader in &READERS {
            let mut verdicts = [0; 2];
            for (sample, number) in (reader.samples)().into_iter().zip(0..) {
                assert!(attempt(reader.name, &sample, reader.read), "sample {number} of {}", reader.name);
                for round in 0..length * reader.walks {
                    walk(reader, sample.clone(), &mut Stream::from_state(round << 8 | number), &mut verdicts);
                }
            }
            let [refused, accepted] = verdicts;
            println!("{}: {refused} refused, {accepted} accepted", reader.name);
            assert!(refused > 0 && accepted > 0, "{} is tried on one side only", reader.name);
        }
    }
}
