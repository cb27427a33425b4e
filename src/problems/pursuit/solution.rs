//! Read, solve, write.
