//! Mosswood.
