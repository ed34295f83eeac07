//! The greatest flow through arcs that each carry one unit, by breadth-first augmenting paths.

pub(super) const SOURCE: usize = 0;
pub(super) const SINK: usize = 1;
/// The nodes from this one on are the caller's.
pub(super) const FIRST_NODE: usize = 2;

pub(super) struct Flow {
    /// The arcs that leave each node. An arc and its reverse differ in the lowest bit.
    arcs: Vec<Vec<usize>>,
    heads: Vec<usize>,
    has_room: Vec<bool>,
}

impl Flow {
    pub(super) fn new(nodes: usize) -> Self {
        Self { arcs: vec![Vec::new(); FIRST_NODE + nodes], heads: Vec::new(), has_room: Vec::new() }
    }

    pub(super) fn add(&mut self, from: usize, to: usize) {
        self.arcs[from].push(self.heads.len());
        self.arcs[to].push(self.heads.len() + 1);
        self.heads.extend([to, from]);
        self.has_room.extend([true, false]);
    }

    /// Sends one more unit. If that cannot be done, it tells which nodes the source still reaches.
    pub(super) fn augment(&mut self) -> Result<(), Vec<bool>> {
        let mut came_by = vec![None; self.arcs.len()];
        let (mut queue, mut done) = (vec![SOURCE], 0);
        while came_by[SINK].is_none() {
            let Some(&node) = queue.get(done) else {
                return Err(came_by.iter().map(Option::is_some).collect());
            };
            done += 1;
            for &arc in self.arcs[node].iter().filter(|&&arc| self.has_room[arc]) {
                let head = self.heads[arc];
                if head != SOURCE && came_by[head].is_none() {
                    came_by[head] = Some(arc);
                    queue.push(head);
                }
            }
        }
        let mut node = SINK;
        while let Some(arc) = came_by[node] {
            self.has_room.swap(arc, arc ^ 1);
            node = self.heads[arc ^ 1];
        }
        Ok(())
    }

    /// The node that a unit goes to from `node`.
    pub(super) fn next(&self, node: usize) -> Option<usize> {
        let carrying = self.arcs[node].iter().find(|&&arc| arc % 2 == 0 && !self.has_room[arc]);
        carrying.map(|&arc| self.heads[arc])
    }
}
