//! What the sweep keeps of a row, to draw its filling at random when the word below it is known.
//!
//! Each filling comes in proportion to the value of the word that it leaves above. The values are
//! only a guide, since a sample is weighted by its own odds, so single precision does.

use multiversion::multiversion;

use super::chain::{PerSector, Site, per_sector};
use super::tiling::{DOWN, LEFT, RIGHT, UP};
use super::trellis::{Link, Node, Row, Trellis};
use super::word::{SECTORS, SYMBOLS, Symbol};
use crate::rng::StableRng;

const LANES: usize = 8;
/// Vectors are padded with zeros to whole ones of these, in which all offsets are counted.
type Lanes = [f32; LANES];

pub(super) struct Guide {
    columns: Vec<Column>,
    /// The logarithm of what the values of the words above were divided by.
    log_scale: f64,
}

#[derive(Default)]
struct Column {
    matrices: Vec<Lanes>,
    shapes: Vec<Shape>,
    /// By the new sector on their left, then the symbol below, then their matrix: branches on its
    /// size are then easy to predict.
    edges: Vec<Edge>,
    /// Where the edges of each sector and symbol begin.
    groups: Vec<u32>,
    /// For each new sector on the left, the room for the vectors of its nodes.
    room: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Shape {
    start: u32,
    height: u16,
    width: u16,
}

/// A link of the trellis. A node is the offset of its vector, among those of its new sector.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))]
struct Edge {
    from: u32,
    to: u32,
    shape: u8,
    /// The symbol above, and 4 if the path goes right.
    filling: u8,
}

/// At one cut, the offset of each node, and the room for the vectors of each new sector.
type Offsets = (Vec<u32>, PerSector<u32>);

/// A product of many factors, which would leave the range of a float.
struct Product {
    log: f64,
    rest: f64,
}

impl Product {
    const ONE: Self = Self { log: 0.0, rest: 1.0 };

    #[inline]
    fn times(&mut self, factor: f32) {
        self.rest *= f64::from(factor);
        if !(1e-200..1e200).contains(&self.rest) {
            *self = Self { log: self.ln(), rest: 1.0 };
        }
    }

    fn ln(&self) -> f64 {
        self.log + self.rest.ln()
    }
}

/// Memory for the drawing of one row.
#[derive(Default)]
pub(super) struct Workspace {
    /// For each node that fits the word below, its sum over all ways to the end of the row.
    sums: Vec<Lanes>,
    is_reached: Vec<bool>,
    /// For each cut, its new sector and where its sums begin.
    cuts: Vec<(usize, usize)>,
    picked: Vec<Edge>,
    prefix: Vec<Lanes>,
    product: Vec<Lanes>,
}

/// What was drawn, in logarithms.
pub(super) struct Drawn {
    pub(super) probability: f64,
    /// The value of the word above.
    pub(super) value: f64,
}

impl Guide {
    pub(super) fn new(trellis: &Trellis, row: &Row, log_scale: f64) -> Self {
        let offsets = |col: usize| {
            let mut room: PerSector<u32> = per_sector();
            let offset = |node: &Node| {
                let rank = row.chain.get(col).map_or(1, |site| site.rank(node.old_sector()));
                let offset = room[node.new_sector()];
                room[node.new_sector()] +=
                    if node.is_kept { rank.div_ceil(LANES) as u32 } else { 0 };
                offset
            };
            (trellis.nodes[col].iter().map(offset).collect::<Vec<u32>>(), room)
        };
        let cuts = Vec::from_iter((0..=row.chain.len()).map(offsets));
        let column = |col| Column::new(trellis, row, col, &cuts[col], &cuts[col + 1].0);
        Self { columns: (0..row.chain.len()).map(column).collect(), log_scale }
    }

    pub(super) fn bytes(&self) -> usize {
        let bytes = |Column { matrices, shapes, edges, groups, room }: &Column| {
            size_of::<Column>()
                + size_of_val(&matrices[..])
                + size_of_val(&shapes[..])
                + size_of_val(&edges[..])
                + 4 * (groups.len() + room.len())
        };
        self.columns.iter().map(bytes).sum()
    }

    /// The logarithm of the sum over all fillings above `word`, if there are any.
    pub(super) fn total(&self, word: &[Symbol], space: &mut Workspace) -> Option<f64> {
        Some(sum_from_right(self, word, space)?.ln() + self.log_scale)
    }

    /// Draws a filling above `word`, which becomes the word above the row, and notes the `sides` that
    /// the path crosses in each tile. `None` at a dead end.
    pub(super) fn draw(
        &self,
        word: &mut [Symbol],
        sides: &mut [u8],
        space: &mut Workspace,
        rng: &mut StableRng,
    ) -> Option<Drawn> {
        sum_from_right(self, word, space)?;
        draw_from_left(self, word, sides, space, rng)
    }
}

impl Column {
    fn new(trellis: &Trellis, row: &Row, col: usize, cut: &Offsets, next: &[u32]) -> Self {
        let ((here, room), site, gauge) = (cut, &row.chain[col], row.above[col]);
        let (nodes, links) = (&trellis.nodes[col], &trellis.links[col]);
        let sectors = room.iter().rposition(|&room| room > 0).map_or(0, |last| last + 1);
        let group = |link: &Link| 4 * nodes[link.from as usize].new_sector() + link.below as usize;
        let mut groups = vec![0; 4 * sectors + 1];
        links.iter().for_each(|link| groups[group(link) + 1] += 1);
        (1..groups.len()).for_each(|at| groups[at] += groups[at - 1]);
        let mut free = groups.clone();
        let (edges, room) = (vec![Edge::default(); links.len()], room[..sectors].to_vec());
        let mut column = Self { edges, groups, room, ..Self::default() };
        let mut shapes = [[None; 4]; SECTORS];
        for link in links {
            let old = nodes[link.from as usize].old_sector();
            let shape = *shapes[old][link.above as usize]
                .get_or_insert_with(|| column.add_matrix(site, old, link.above, gauge));
            let filling = link.above as u8 | u8::from(link.goes_right) << 2;
            let (from, to) = (here[link.from as usize], next[link.to as usize]);
            column.edges[free[group(link)] as usize] = Edge { from, to, shape, filling };
            free[group(link)] += 1;
        }
        for ends in column.groups.windows(2) {
            column.edges[ends[0] as usize..ends[1] as usize]
                .sort_unstable_by_key(|edge| edge.shape);
        }
        column.matrices = column.matrices.to_vec();
        column
    }

    /// Stores a matrix of `site` without its gauge, and returns its number.
    fn add_matrix(&mut self, site: &Site, sector: usize, symbol: Symbol, gauge: f64) -> u8 {
        let block = &site.blocks[sector];
        let (start, height) = (self.matrices.len(), block.matrix.rows.div_ceil(LANES));
        let width = block.parts.width(symbol);
        self.matrices.resize(start + height * width, [0.0; LANES]);
        let scale = symbol.factor(gauge).recip();
        for (col, stored) in
            (block.parts.start(symbol)..).zip(self.matrices[start..].chunks_mut(height))
        {
            let values = stored.as_flattened_mut().iter_mut().zip(block.matrix.col(col));
            values.for_each(|(stored, value)| *stored = (scale * value) as f32);
        }
        self.shapes.push(Shape { start: start as u32, height: height as u16, width: width as u16 });
        (self.shapes.len() - 1) as u8
    }

    #[inline]
    fn edges(&self, sector: usize, below: Symbol) -> &[Edge] {
        let group = 4 * sector + below as usize;
        &self.edges[self.groups[group] as usize..self.groups[group + 1] as usize]
    }

    /// The columns of an edge's matrix, and how high each is.
    #[inline]
    fn matrix(&self, edge: &Edge) -> (&[Lanes], usize, usize) {
        let Shape { start, height, width } = self.shapes[usize::from(edge.shape)];
        let (height, width) = (usize::from(height), usize::from(width));
        (&self.matrices[start as usize..][..height * width], height, width)
    }

    /// Adds an edge's matrix times `vector` to `sums`.
    #[inline(always)]
    fn add_product(&self, edge: &Edge, vector: &[Lanes], sums: &mut [Lanes]) {
        let (matrix, height, width) = self.matrix(edge);
        let vector = &vector.as_flattened()[..width];
        match height {
            1 => add_columns::<1>(matrix, vector, sums),
            2 => add_columns::<2>(matrix, vector, sums),
            3 => add_columns::<3>(matrix, vector, sums),
            _ => {
                for (column, &factor) in matrix.chunks_exact(height).zip(vector) {
                    let terms = sums.as_flattened_mut().iter_mut().zip(column.as_flattened());
                    terms.for_each(|(sum, value)| *sum += factor * value);
                }
            }
        }
    }
}

/// For a height that is known, so that the sums stay in registers.
#[inline(always)]
fn add_columns<const HEIGHT: usize>(matrix: &[Lanes], vector: &[f32], sums: &mut [Lanes]) {
    let Some(sums) = sums.first_chunk_mut::<HEIGHT>() else { return };
    let mut held = *sums;
    for (column, &factor) in matrix.as_chunks::<HEIGHT>().0.iter().zip(vector) {
        for (held, lanes) in held.iter_mut().zip(column) {
            *held = std::array::from_fn(|lane| held[lane] + factor * lanes[lane]);
        }
    }
    *sums = held;
}

#[inline(always)]
fn dot(first: &[Lanes], second: &[Lanes]) -> f32 {
    let add = |sums: Lanes, (first, second): (&Lanes, &Lanes)| {
        std::array::from_fn(|lane| sums[lane] + first[lane] * second[lane])
    };
    let sums = first.iter().zip(second).fold([0.0; LANES], add);
    let halves: [f32; 4] = std::array::from_fn(|lane| sums[lane] + sums[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

/// Scales `vector` to length 1, and returns the length that it had, unless that is nothing.
#[inline(always)]
fn normalise(vector: &mut [Lanes]) -> Option<f32> {
    let length = Some(dot(vector, vector)).filter(|square| square.is_normal())?.sqrt();
    let scale = length.recip();
    vector.as_flattened_mut().iter_mut().for_each(|value| *value *= scale);
    Some(length)
}

/// The `edges` that are `wanted`, found without a branch.
#[inline(always)]
fn pick<'a>(
    edges: &[Edge],
    picked: &'a mut Vec<Edge>,
    wanted: impl Fn(&Edge) -> bool,
) -> &'a [Edge] {
    if picked.len() < edges.len() {
        picked.resize(edges.len(), Edge::default());
    }
    let mut count = 0;
    for edge in edges {
        picked[count] = *edge;
        count += usize::from(wanted(edge));
    }
    &picked[..count]
}

/// Fills `space.sums`, scaled at each cut, and returns the absolute value of the whole sum.
#[multiversion(targets("x86_64+avx2"))]
fn sum_from_right(guide: &Guide, word: &[Symbol], space: &mut Workspace) -> Option<Product> {
    let Workspace { sums, is_reached, cuts, picked, .. } = space;
    cuts.clear();
    let (mut sector, mut start) = (0, 0);
    for (column, symbol) in guide.columns.iter().zip(word) {
        cuts.push((sector, start));
        start += *column.room.get(sector)? as usize;
        sector = symbol.after(sector)?;
    }
    cuts.push((sector, start));
    sums.clear();
    sums.resize(start, [0.0; LANES]);
    is_reached.clear();
    is_reached.resize(start, false);
    // The nodes that end a row differ only in the bars that they have read.
    sums.extend([std::array::from_fn(|lane| f32::from(lane == 0)); 3]);
    is_reached.extend([true; 3]);
    let mut scale = Product::ONE;
    for (col, column) in guide.columns.iter().enumerate().rev() {
        let ((sector, start), (_, end)) = (cuts[col], cuts[col + 1]);
        let (here, next) = sums[start..].split_at_mut(end - start);
        let edges = column.edges(sector, word[col]);
        for edge in pick(edges, picked, |edge| is_reached[end + edge.to as usize]) {
            let (from, to) = (edge.from as usize, edge.to as usize);
            is_reached[start + from] = true;
            column.add_product(edge, &next[to..], &mut here[from..]);
        }
        scale.times(normalise(here)?);
    }
    Some(scale)
}

#[multiversion(targets("x86_64+avx2"))]
fn draw_from_left(
    guide: &Guide,
    word: &mut [Symbol],
    sides: &mut [u8],
    space: &mut Workspace,
    rng: &mut StableRng,
) -> Option<Drawn> {
    let Workspace { sums, is_reached, cuts, picked, prefix, product } = space;
    prefix.clear();
    prefix.push(std::array::from_fn(|lane| f32::from(lane == 0)));
    let (mut node, mut from_left) = (0, 0);
    let (mut probability, mut value) = (Product::ONE, Product::ONE);
    for (col, column) in guide.columns.iter().enumerate() {
        let ((sector, _), (_, next)) = (cuts[col], cuts[col + 1]);
        let edges = column.edges(sector, word[col]);
        let edges =
            pick(edges, picked, |edge| (edge.from == node) & is_reached[next + edge.to as usize]);
        let mut chosen = edges.first()?;
        if edges.len() > 1 {
            // Each edge in turn takes the place of the chosen one, by its share of the total so far.
            let (mut odds, mut total) = (0.0, 0.0);
            for edge in edges {
                product.clear();
                product.resize(prefix.len(), [0.0; LANES]);
                column.add_product(edge, &sums[next + edge.to as usize..], product);
                let weight = dot(prefix, product).abs();
                total += weight;
                if weight == total || (rng.fraction() as f32) * total < weight {
                    (chosen, odds) = (edge, weight);
                }
            }
            probability.times(Some(odds / total).filter(|share| share.is_normal())?);
        }
        let (matrix, height, width) = column.matrix(chosen);
        product.clear();
        product.resize(width.div_ceil(LANES), [0.0; LANES]);
        let entries = product.as_flattened_mut().iter_mut().zip(matrix.chunks_exact(height));
        entries.for_each(|(entry, column)| *entry = dot(prefix, column));
        std::mem::swap(prefix, product);
        value.times(normalise(prefix)?);

        let (above, goes_right) = (SYMBOLS[usize::from(chosen.filling & 3)], chosen.filling >> 2);
        let crosses = |symbol, side| if symbol == Symbol::Empty { 0 } else { side };
        sides[col] =
            crosses(above, UP) | crosses(word[col], DOWN) | (goes_right * RIGHT) | from_left;
        (word[col], node, from_left) = (above, chosen.to, goes_right * LEFT);
    }
    Some(Drawn { probability: probability.ln(), value: value.ln() + guide.log_scale })
}
