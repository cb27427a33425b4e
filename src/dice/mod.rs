//! The dice module.
