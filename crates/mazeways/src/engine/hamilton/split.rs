//! Tells whether a move cuts the squares that are left in two.

use crate::graph::CellGraph;

/// Floods from all neighbours of a square at once, until the floods have met or one has run dry.
/// That takes about as long as the smaller side is large, and mostly a few steps.
pub(super) struct SplitTest {
    /// The flood that reached each square, from 1, and those squares.
    floods: Vec<u8>,
    reached: Vec<u32>,
}

impl SplitTest {
    pub(super) fn new(graph: &CellGraph) -> Self {
        Self { floods: vec![0; graph.len()], reached: Vec::new() }
    }

    /// How many squares the last test looked at.
    pub(super) fn work(&self) -> usize {
        self.reached.len()
    }

    /// Whether two free neighbours of `head`, which is not free, have no free way between them.
    pub(super) fn splits(
        &mut self,
        graph: &CellGraph,
        head: u32,
        is_free: impl Fn(u32) -> bool,
    ) -> bool {
        self.reached.drain(..).for_each(|square| self.floods[square as usize] = 0);
        self.reached.extend(graph.neighbours(head).filter(|&next| is_free(next)));
        let mut apart = self.reached.len();
        // For each flood, the one that it has joined, and how many of its squares wait.
        let mut leaders = [0, 1, 2, 3, 4, 5, 6, 7];
        let mut waiting = [1u32; 8];
        (1..).zip(&self.reached).for_each(|(flood, &square)| self.floods[square as usize] = flood);
        let mut at = 0;
        while apart > 1 {
            let square = self.reached[at];
            at += 1;
            let flood = leaders[usize::from(self.floods[square as usize] - 1)];
            for next in graph.neighbours(square).filter(|&next| is_free(next)) {
                let Some(other) = self.floods[next as usize].checked_sub(1) else {
                    self.floods[next as usize] = flood as u8 + 1;
                    self.reached.push(next);
                    waiting[flood] += 1;
                    continue;
                };
                let other = leaders[usize::from(other)];
                if other != flood {
                    leaders = leaders.map(|leader| if leader == other { flood } else { leader });
                    waiting[flood] += waiting[other];
                    apart -= 1;
                }
            }
            waiting[flood] -= 1;
            if waiting[flood] == 0 {
                break;
            }
        }
        apart > 1
    }
}
