//! Counts that others have found.

/// The side of an open room, and the common logarithm of its paths from corner to corner: OEIS
/// A007764.
pub(crate) const LARGE_ROOMS: [(usize, f64); 12] = [
    (16, 54.35540278),
    (17, 61.83724393),
    (18, 69.80241894),
    (19, 78.25093520),
    (20, 87.18279826),
    (21, 96.59801226),
    (22, 106.49658029),
    (23, 116.87850473),
    (24, 127.74378742),
    (25, 139.09242981),
    (26, 150.92443306),
    (27, 163.23979811),
];
