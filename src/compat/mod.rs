//! The original game's symbols, with its blocking semantics.

mod ssgl;
