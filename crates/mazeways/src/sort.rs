//! Sorting where speed does not matter. Each use of the standard sorts with a closure of its own is
//! compiled anew, and is large.

/// A stable sort. With `!key` it descends.
pub(crate) fn by_key<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> u64) -> Vec<T> {
    let mut items = Vec::from_iter(items.into_iter().map(Some));
    let mut order: Vec<(u64, u32)> = items.iter().flatten().map(key).zip(0..).collect();
    order.sort_unstable();
    order.into_iter().filter_map(|(_, at)| items[at as usize].take()).collect()
}

/// Each of `items` once, ascending.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items.dedup();
    items
}
