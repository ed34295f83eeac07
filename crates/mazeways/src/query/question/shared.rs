//! A maze or a board that a handle either borrows or owns.

use std::ops::Deref;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) enum Shared<'a, T> {
    Borrowed(&'a T),
    Owned(Arc<T>),
}

impl<T: Clone> Shared<'_, T> {
    /// Copies what is only borrowed.
    pub(crate) fn into_owned(self) -> Shared<'static, T> {
        match self {
            Self::Borrowed(value) => Shared::Owned(Arc::new(value.clone())),
            Self::Owned(value) => Shared::Owned(value),
        }
    }
}

impl<T> Deref for Shared<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Self::Borrowed(value) => value,
            Self::Owned(value) => value,
        }
    }
}
