//! What the program writes, read back and held to its promises.

mod glb;
mod inspect;
mod json;
mod scenes;
mod seams;
mod svg_rules;
