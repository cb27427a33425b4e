//! What every command shares: its input, its output, its colours and its progress bar.

mod input;
mod output;
pub mod style;
mod threads;
mod watch;

pub use input::{Input, open};
pub use output::{Out, View, Views, print};
pub use threads::{cap_threads, start_threads};
pub use watch::{INTERRUPTED, watch};
