//! Arrays that are read all over, so that finding their pages would take much of the time.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

#[cfg(target_os = "linux")]
const LEAST_FOR_HUGE_PAGES: usize = 4 << 20;

/// A zeroed array. On Linux it begins on a cache line, and asks for huge pages.
pub(super) enum Pages<T> {
    Plain(Vec<T>),
    #[cfg(target_os = "linux")]
    Mapped(memmap2::MmapMut),
}

impl<T: Pod> Pages<T> {
    pub(super) fn new(len: usize) -> Self {
        #[cfg(target_os = "linux")]
        if let Ok(map) = memmap2::MmapMut::map_anon(len * size_of::<T>()) {
            if map.len() >= LEAST_FOR_HUGE_PAGES {
                let _only_a_hint = map.advise(memmap2::Advice::HugePage);
            }
            return Self::Mapped(map);
        }
        Self::Plain(vec![T::zeroed(); len])
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Plain(items) => items,
            #[cfg(target_os = "linux")]
            Self::Mapped(map) => bytemuck::cast_slice(map),
        }
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Plain(items) => items,
            #[cfg(target_os = "linux")]
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}
