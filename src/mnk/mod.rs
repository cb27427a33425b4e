//! The mnk module.
