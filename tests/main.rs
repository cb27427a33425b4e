//! The integration tests, as one binary: each further one would link the whole library again.

mod advice;
mod brackets;
mod common;
mod dice;
mod docs;
mod game;
mod guess;
mod hardening;
mod jury;
mod messages;
mod mnk;
mod notation;
mod practice;
mod pref_commands;
mod preferans;
mod proof;
mod pursuit;
mod pursuit_command;
mod refutations;
mod serve;
mod tictactoe;
mod twins;
