//! The pursuit module.
