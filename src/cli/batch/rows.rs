//! All the rows of a batch. Those of a range are made only as they are asked for, since there may be a million.

use std::borrow::Cow;

use super::row::Row;

#[derive(Default)]
pub struct Rows {
    /// Each with the number of its first row.
    runs: Vec<(usize, Run)>,
    len: usize,
}

enum Run {
    Listed(Vec<Row>),
    /// It gives the seed at each place in it.
    Counted(Box<dyn Fn(usize) -> String + Sync>),
}

impl Rows {
    pub fn add_listed(&mut self, rows: Vec<Row>) {
        self.add(rows.len(), Run::Listed(rows));
    }

    pub fn add_counted(&mut self, count: usize, seed: impl Fn(usize) -> String + Sync + 'static) {
        self.add(count, Run::Counted(Box::new(seed)));
    }

    fn add(&mut self, count: usize, run: Run) {
        self.runs.push((self.len, run));
        self.len += count;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get(&self, number: usize) -> Cow<'_, Row> {
        match &self.runs[self.runs.partition_point(|&(first, _)| first <= number) - 1] {
            (first, Run::Listed(rows)) => Cow::Borrowed(&rows[number - first]),
            (first, Run::Counted(seed)) => Cow::Owned(Row::of_seed(seed(number - first), None)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Cow<'_, Row>> {
        (0..self.len).map(|number| self.get(number))
    }
}
