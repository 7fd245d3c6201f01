//! Completes a square, or proves that nothing does. [`solve`] is the way in.

pub mod bits;
pub mod branch;
pub mod case;
pub mod congruence;
pub mod construct;
pub mod hull;
pub mod pool;
pub mod propagate;
pub mod puzzle;
pub mod refine;
pub mod residues;
pub mod solve;
pub mod swap;
pub mod sweep;
pub mod system;
pub mod weights;

#[cfg(test)]
mod tests;
