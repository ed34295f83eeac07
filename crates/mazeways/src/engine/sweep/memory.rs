//! Where the counts of a sweep are kept.

pub(super) const LANES: usize = 8;

#[cfg(target_os = "linux")]
const LEAST_FOR_HUGE_PAGES: usize = 4 << 20;

/// One state's counts for eight placings of the other half's edges.
pub(super) type Vector = [u64; LANES];

/// Zeroed vectors. A sweep reads all over them, so where it can it asks for huge pages.
pub(super) enum Memory {
    Plain(Vec<Vector>),
    #[cfg(target_os = "linux")]
    Mapped(memmap2::MmapMut),
}

impl Memory {
    pub(super) fn new(len: usize) -> Self {
        #[cfg(target_os = "linux")]
        if let Ok(map) = memmap2::MmapMut::map_anon(len * size_of::<Vector>()) {
            if map.len() >= LEAST_FOR_HUGE_PAGES {
                let _only_a_hint = map.advise(memmap2::Advice::HugePage);
            }
            return Self::Mapped(map);
        }
        Self::Plain(vec![Vector::default(); len])
    }

    pub(super) fn vectors(&mut self) -> &mut [Vector] {
        match self {
            Self::Plain(vectors) => vectors,
            #[cfg(target_os = "linux")]
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}
