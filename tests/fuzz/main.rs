//! The program that `.ci/fuzz` builds. libFuzzer brings its `main`, and the library, which mounts `mod.rs`, all the rest.

#![cfg_attr(fuzzing, no_main)]

use harbour as _;

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("run .ci/fuzz, which builds this with libFuzzer");
}
