/// The links of a directed graph, listed by where they start.
pub struct Adjacency {
    starts: Vec<u32>,
    ends: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Waiting,
    Open,
    Done,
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

    /// Each node after those that it links to. Of each cycle, the link of least `cost` is given up, and `broken` is told.
    ///
    /// It goes depth first from each of the `roots` in turn, so that the stack holds any cycle that it meets.
    pub fn topological_order<Cost: Ord>(
        &self,
        roots: impl Iterator<Item = usize>,
        cost: impl Fn(usize, usize) -> Cost,
        mut broken: impl FnMut(usize, usize),
    ) -> Vec<u32> {
        let nodes = self.starts.len() - 2;
        let (mut cursors, mut visits) = (vec![0; nodes], vec![Visit::Waiting; nodes]);
        let (mut order, mut stack) = (Vec::with_capacity(nodes), Vec::new());
        for root in roots {
            if visits[root] == Visit::Waiting {
                visits[root] = Visit::Open;
                stack.push(root);
            }
            while let Some(&node) = stack.last() {
                let Some(next) = self.of(node).get(cursors[node]).map(|&next| next as usize) else {
                    visits[node] = Visit::Done;
                    order.push(node as u32);
                    stack.pop();
                    continue;
                };
                match visits[next] {
                    Visit::Done => cursors[node] += 1,
                    Visit::Waiting => {
                        visits[next] = Visit::Open;
                        stack.push(next);
                    }
                    Visit::Open => {
                        let link = |place: usize| (stack[place], self.of(stack[place])[cursors[stack[place]]] as usize);
                        let start = stack.iter().rposition(|&open| open == next).unwrap_or(0);
                        let weakest = (start..stack.len()).min_by_key(|&place| cost(link(place).0, link(place).1));
                        let weakest = weakest.unwrap_or(start);
                        let (from, to) = link(weakest);
                        broken(from, to);
                        cursors[from] += 1;
                        stack.drain(weakest + 1..).for_each(|open| visits[open] = Visit::Waiting);
                    }
                }
            }
        }
        order
    }
}
