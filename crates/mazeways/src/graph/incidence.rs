//! What meets each vertex of a graph, in one array.

pub(crate) struct Incidence<T> {
    /// Those of vertex `v` are `entries[first[v]..first[v + 1]]`.
    first: Vec<u32>,
    entries: Vec<T>,
}

impl<T: Clone + Default> Incidence<T> {
    /// Each edge has an `entry`, made of its number and its far end, at both its ends.
    pub(crate) fn new(
        vertices: usize,
        edges: impl DoubleEndedIterator<Item = [u32; 2]> + ExactSizeIterator + Clone,
        entry: impl Fn(u32, u32) -> T,
    ) -> Self {
        let mut first = vec![0; vertices + 1];
        edges.clone().flatten().for_each(|end| first[end as usize] += 1);
        (1..=vertices).for_each(|vertex| first[vertex] += first[vertex - 1]);
        let mut entries = vec![T::default(); 2 * edges.len()];
        for (edge, [one, other]) in edges.enumerate().rev() {
            for (from, to) in [(one, other), (other, one)] {
                first[from as usize] -= 1;
                entries[first[from as usize] as usize] = entry(edge as u32, to);
            }
        }
        Self { first, entries }
    }

    #[inline]
    pub(crate) fn at(&self, vertex: u32) -> &[T] {
        let vertex = vertex as usize;
        &self.entries[self.first[vertex] as usize..self.first[vertex + 1] as usize]
    }
}
