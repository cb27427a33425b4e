//! The preferans module.
