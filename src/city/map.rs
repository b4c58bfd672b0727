use std::ops::{Index, IndexMut};

use crate::grid::{Patch, Side, Spot};

/// One value for each cell of a city, looked up by global cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Map<T> {
    pub area: Patch,
    values: Vec<T>,
}

impl<T> Map<T> {
    pub fn from_fn(area: Patch, value: impl FnMut(Spot) -> T) -> Self {
        Self { area, values: area.spots().map(value).collect() }
    }

    pub fn filled(area: Patch, value: T) -> Self
    where
        T: Clone,
    {
        Self { area, values: vec![value; area.size().element_product() as usize] }
    }

    #[inline]
    pub fn get(&self, at: Spot) -> Option<&T> {
        self.area.contains(at).then(|| &self[at])
    }

    /// Whether there is a value at `at`, and it passes the test.
    #[inline]
    pub fn is(&self, at: Spot, test: impl FnOnce(&T) -> bool) -> bool {
        self.get(at).is_some_and(test)
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Spot, &T)> + Clone {
        self.area.spots().zip(&self.values)
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The cells of a patch that lie on the map.
    pub fn within(&self, patch: Patch) -> impl Iterator<Item = Spot> + use<T> {
        Patch::new(patch.min.max(self.area.min), patch.end.min(self.area.end)).spots()
    }

    /// The cells of the map that are no further than `radius` from one, along either axis.
    pub fn around(&self, at: Spot, radius: i32) -> impl Iterator<Item = Spot> + use<T> {
        self.within(Patch::single(at).grown(radius))
    }

    /// The sides of a cell on which the neighbour passes a test.
    pub fn sides(&self, at: Spot, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |side| self.is(at + side.step(), &test))
    }

    #[inline]
    fn place(&self, at: Spot) -> usize {
        let within = at - self.area.min;
        (within.y * self.area.size().x + within.x) as usize
    }
}

impl<T> Index<Spot> for Map<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Spot) -> &T {
        &self.values[self.place(at)]
    }
}

impl<T> IndexMut<Spot> for Map<T> {
    #[inline]
    fn index_mut(&mut self, at: Spot) -> &mut T {
        let place = self.place(at);
        &mut self.values[place]
    }
}
