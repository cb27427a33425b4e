//! The library's own files, as text, for submissions and for the validators of a package.
//!
//! These lists alone say which files go in. Such a file uses only `std` and its like, and builds
//! with Rust 1.75 under editions 2018 to 2024.

/// One file of the library.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    /// The path below `src`, without `.rs`.
    pub path: &'static str,
    pub code: &'static str,
}

macro_rules! sources {
    ($($path:literal),* $(,)?) => {
        &[$(Source { path: $path, code: include_str!(concat!("../", $path, ".rs")) }),*]
    };
}

/// In every program.
pub(crate) const COMMON: &[Source] =
    sources!["text/error", "text/message", "text/reader", "text/span", "problems/error"];
/// In every validator.
pub(crate) const REFEREE: &[Source] = sources!["problems/ruling", "problems/strict"];

/// The files of one problem.
#[derive(Clone, Copy)]
pub(crate) struct Files {
    pub solution: &'static [Source],
    pub referee: &'static [Source],
}

pub(super) const BRACKETS: Files = Files {
    solution: sources![
        "text/hints",
        "text/signs",
        "brackets/completions",
        "brackets/pattern",
        "problems/brackets/solution"
    ],
    referee: sources!["problems/brackets/referee"],
};

pub(super) const DICE: Files = Files {
    solution: sources!["text/hints", "text/signs", "dice/net", "problems/dice/solution"],
    referee: sources!["problems/dice/referee"],
};

pub(super) const MISERE: Files = Files {
    solution: sources![
        "preferans/model/card",
        "preferans/model/cards",
        "preferans/misere/class",
        "preferans/misere/classes",
        "preferans/model/deal",
        "preferans/notation/judge",
        "preferans/misere/pattern",
        "preferans/misere/reach",
        "preferans/misere/search",
        "preferans/misere/verdict",
        "problems/misere/solution"
    ],
    referee: sources!["problems/misere/referee"],
};

pub(super) const PURSUIT: Files = Files {
    solution: sources![
        "progress",
        "text/signs",
        "pursuit/board",
        "pursuit/corner",
        "pursuit/game",
        "pursuit/maze",
        "pursuit/rows",
        "pursuit/strategy",
        "pursuit/sweep",
        "problems/pursuit/solution"
    ],
    referee: sources!["problems/pursuit/referee"],
};

pub(super) const TICTACTOE: Files = Files {
    solution: sources![
        "text/signs",
        "mnk/board",
        "mnk/minimax",
        "mnk/position",
        "problems/tictactoe/solution"
    ],
    referee: sources!["problems/tictactoe/referee"],
};
