/// The mulberry32 generator.
#[derive(Clone, Debug, PartialEq)]
pub struct Stream(u32);

impl Stream {
    pub fn from_state(state: u32) -> Self {
        Self(state)
    }

    pub fn state(&self) -> u32 {
        self.0
    }

    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x6d2b_79f5);
        let mut bits = (self.0 ^ self.0 >> 15).wrapping_mul(self.0 | 1);
        bits ^= bits.wrapping_add((bits ^ bits >> 7).wrapping_mul(bits | 61));
        bits ^ bits >> 14
    }

    /// In `0..1`.
    pub fn float(&mut self) -> f64 {
        f64::from(self.next()) / 4_294_967_296.0
    }

    pub fn range(&mut self, from: f64, to: f64) -> f64 {
        from + (to - from) * self.float()
    }

    /// Within `reach` of zero.
    pub fn jitter(&mut self, reach: f64) -> f64 {
        self.range(-reach, reach)
    }

    /// In `least..=most`.
    pub fn int(&mut self, least: i32, most: i32) -> i32 {
        least + (self.float() * f64::from(most - least + 1)) as i32
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.float() < probability
    }

    /// One of `choices`, which must not be empty. List a choice twice to make it twice as likely.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.float() * choices.len() as f64) as usize]
    }

    /// Draws all the `choices`, one by one, each with the odds of its weight among those that are left.
    pub fn rank<T>(&mut self, choices: impl IntoIterator<Item = (T, i32)>) -> Vec<T> {
        let (mut left, mut drawn) = (Vec::from_iter(choices), Vec::new());
        while !left.is_empty() {
            let mut ticket = self.int(1, left.iter().map(|(_, weight)| weight).sum());
            let winner = left.iter().position(|(_, weight)| {
                ticket -= weight;
                ticket <= 0
            });
            drawn.push(left.remove(winner.unwrap_or(0)).0);
        }
        drawn
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.int(0, last as i32) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_mulberry32() {
        let first_three = |state| {
            let mut stream = Stream::from_state(state);
            [(); 3].map(|()| stream.next())
        };
        assert_eq!(first_three(0), [1144304738, 1416247, 958946056]);
        assert_eq!(first_three(1), [2693262067, 11749833, 2265367787]);
    }
}
