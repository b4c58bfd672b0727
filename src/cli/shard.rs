//! One share of some work, so that several machines can do it.

/// Every Nth file of a batch.
#[derive(Clone, Copy)]
pub struct Shard {
    /// From 0.
    index: usize,
    of: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.trim().parse::<usize>().ok().zip(n.trim().parse().ok()));
        let (number, of) = numbers
            .filter(|&(number, of)| (1..=of).contains(&number))
            .ok_or("give I/N with I from 1 to N, such as 2/3")?;
        Ok(Self { index: number - 1, of })
    }

    /// Shards take turns.
    pub fn has(self, number: usize) -> bool {
        number % self.of == self.index
    }
}
