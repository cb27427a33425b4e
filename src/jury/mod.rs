//! The jury module.
