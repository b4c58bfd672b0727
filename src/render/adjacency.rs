/// The links of a directed graph, listed by where they start.
pub struct Adjacency {
    starts: Vec<u32>,
    ends: Vec<u32>,
}

impl Adjacency {
    pub fn new(nodes: usize, links: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        let mut starts = vec![0; nodes + 2];
        links.clone().for_each(|(from, _)| starts[from as usize + 2] += 1);
        (2..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let mut ends = vec![0; starts[nodes + 1] as usize];
        for (from, to) in links {
            let next = &mut starts[from as usize + 1];
            ends[*next as usize] = to;
            *next += 1;
        }
        Self { starts, ends }
    }

    #[inline]
    pub fn of(&self, node: usize) -> &[u32] {
        &self.ends[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}
