//! The brackets module.
