//! Cuts one axis of a picture into bands, where its edges are regular.

use std::iter::zip;

use super::pixels::{Frame, Pixels, Shade};
use crate::Result;

/// In a picture that was scaled, bands of one size differ by up to this many pixels.
const MOST_SPREAD: usize = 3;

/// The changes between dark and light along one axis.
pub(super) struct Edges {
    first: usize,
    /// How many there are just before each place.
    weights: Vec<u32>,
    /// How many of those have another one pixel later.
    thin: Vec<u32>,
    /// How many more dark pixels than others each place has.
    darkness: Vec<i32>,
}

/// Where each band begins, and where the last ends.
pub(super) type Cuts = Vec<usize>;

impl Edges {
    /// Down the rows, then along the columns.
    pub(super) fn of(pixels: &Pixels, frame: &Frame) -> Result<[Self; 2]> {
        pixels.meter.hold(3 * (frame[0].len() + frame[1].len()) * size_of::<usize>())?;
        let [mut down, mut across] = frame.each_ref().map(|span| {
            let (zeros, darkness) = (vec![0; span.len()], vec![0; span.len()]);
            Self { first: span.start, weights: zeros.clone(), thin: zeros, darkness }
        });
        // Each loop runs over whole rows without a branch, so that it takes many pixels at a time.
        let is_ground = |shade| (shade == Shade::Light) | (shade == Shade::Blue);
        let differ = |a: Shade, b: Shade| a.is_dark() & is_ground(b) | is_ground(a) & b.is_dark();
        let is_thin = |a, b, c| differ(a, b) & differ(b, c);
        let weight = |shade: &Shade| if shade.is_dark() { 1 } else { -1 };
        let mut above: [&[Shade]; 2] = [&[], &[]];
        for (y, row) in pixels.rows(frame).enumerate() {
            down.darkness[y] = row.iter().map(weight).sum();
            down.weights[y] = zip(above[0], row).map(|(&a, &b)| u32::from(differ(a, b))).sum();
            let threes = zip(above[1], above[0]).zip(row).map(|((&a, &b), &c)| is_thin(a, b, c));
            down.thin[y.saturating_sub(1)] += threes.map(u32::from).sum::<u32>();
            above = [row, above[0]];
            let [next, after] = [1, 2].map(|by| row.get(by..).unwrap_or_default());
            zip(&mut across.darkness, row).for_each(|(sum, shade)| *sum += weight(shade));
            for (sum, (&a, &b)) in zip(&mut across.weights[1..], zip(row, next)) {
                *sum += u32::from(differ(a, b));
            }
            for (sum, ((&a, &b), &c)) in zip(&mut across.thin[1..], zip(row, next).zip(after)) {
                *sum += u32::from(is_thin(a, b, c));
            }
        }
        pixels.meter.outcome(Ok([down, across]))
    }

    /// The place of each edge, and its weight.
    pub(super) fn weighted(&self) -> impl Iterator<Item = (usize, usize)> {
        (self.first..).zip(self.weights.iter().map(|&it| it as usize)).filter(|edge| edge.1 > 0)
    }

    /// The fewest even bands, of six pixels or more, that have nearly all edges at their sides.
    pub(super) fn even(&self, pixels: &Pixels) -> Option<Cuts> {
        let (len, all) = (self.weights.len(), self.weights.iter().sum::<u32>());
        let cut =
            move |at: usize, count: usize| (at as f64 * len as f64 / count as f64).round() as usize;
        let near = |count| (1..count).flat_map(move |at| &self.weights[cut(at, count) - 1..][..3]);
        let mut counts = (3..=len / 6).take_while(|&count| pixels.meter.goes_on(count));
        let count = counts.find(|&count| near(count).sum::<u32>() > all - all / 10)?;
        Some((0..=count).map(|at| self.first + cut(at, count)).collect())
    }

    /// A cut at every edge or, with `least`, at the sharp ones of that percentage of the heaviest.
    pub(super) fn cuts(&self, least: Option<usize>) -> Cuts {
        let (weights, len) = (&self.weights, self.weights.len());
        let floor = *weights.iter().max().unwrap_or(&0) as usize * least.unwrap_or(0) / 100;
        // An edge that wavers between two places is one edge, but a thin wall is two.
        let wavers =
            |at: usize| least.is_some() && 4 * self.thin[at] < weights[at].min(weights[at + 1]);
        let yields = |at: usize| {
            wavers(at - 1) && weights[at - 1] >= weights[at]
                || at + 1 < len && wavers(at) && weights[at + 1] > weights[at]
        };
        let inner = (1..len).filter(|&at| weights[at] as usize > floor && !yields(at));
        [0].into_iter().chain(inner).chain([len]).map(|at| self.first + at).collect()
    }

    /// The cuts of thin walls that alternate with wide corridors. An outer wall may be thicker.
    pub(super) fn alternating(&self, cuts: &[usize]) -> Option<Cuts> {
        let is_wall = |band: &[usize]| self.darkness[(band[0] + band[1]) / 2 - self.first] >= 0;
        let walled = cuts.len() > 3 && is_wall(cuts) && is_wall(&cuts[cuts.len() - 2..]);
        let inner = if walled { &cuts[1..cuts.len() - 1] } else { cuts };
        (0..=MOST_SPREAD).find_map(|spread| {
            let (wall, widest) = narrowest(if inner.len() > 2 { inner } else { cuts }, 0, spread)?;
            let (corridor, _) =
                narrowest(inner, widest, spread).filter(|_| 2 * spread <= widest + 1)?;
            let mut even =
                split(inner, if walled { [corridor, wall] } else { [wall, corridor] }, spread)?;
            if walled {
                even.insert(0, cuts[0]);
                even.push(cuts[cuts.len() - 1]);
            }
            even.len().is_multiple_of(2).then_some(even)
        })
    }
}

/// The cuts of cells that are all of one size, which is more than a pixel.
pub(super) fn uniform(cuts: &[usize]) -> Option<Cuts> {
    (0..=MOST_SPREAD).find_map(|spread| {
        let (cell, _) =
            narrowest(cuts, 0, spread).filter(|&(_, most)| most >= 2.max(3 * spread))?;
        split(cuts, [cell; 2], spread)
    })
}

/// The mean width of the narrowest bands that are wider than `above`, and the most that it covers.
fn narrowest(cuts: &[usize], above: usize, spread: usize) -> Option<(f64, usize)> {
    let widths = cuts.windows(2).map(|band| band[1] - band[0]).filter(|&width| width > above);
    let widest = widths.clone().min()? + spread;
    let alike = widths.filter(|&width| width <= widest);
    Some((alike.clone().sum::<usize>() as f64 / alike.count() as f64, widest))
}

/// Cuts bands into parts that have the two `sizes` in turn. A band has several parts where
/// neighbours look alike all along, so that no edge shows between them.
fn split(cuts: &[usize], sizes: [f64; 2], spread: usize) -> Option<Cuts> {
    let mut even = vec![cuts[0]];
    for band in cuts.windows(2) {
        let (width, mut ends) = ((band[1] - band[0]) as f64, vec![sizes[(even.len() - 1) % 2]]);
        let slack = |parts: usize| spread as f64 * (0.75 + 0.05 * parts as f64);
        while ends[ends.len() - 1] < width - slack(ends.len()) {
            ends.push(ends[ends.len() - 1] + sizes[(even.len() - 1 + ends.len()) % 2]);
        }
        let whole = ends[ends.len() - 1];
        if whole > width + slack(ends.len()) {
            return None;
        }
        even.extend(ends.iter().map(|end| band[0] + (end * width / whole).round() as usize));
    }
    even.is_sorted_by(|a, b| a < b).then_some(even)
}
