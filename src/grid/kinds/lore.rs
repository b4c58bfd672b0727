/// What a thing may be called, what it is for, when it was built and what is told of it.
///
/// A word in braces is a gap, which its dossier fills.
pub struct Lore {
    pub names: &'static [&'static str],
    pub purpose: &'static str,
    pub built: (i32, i32),
    pub lines: &'static [&'static str],
}
