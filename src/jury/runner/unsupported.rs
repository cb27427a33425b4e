//! A system with no processes, such as a browser.

use std::io;
use std::process::ChildStdin;

use super::{Exit, Finished, Launch};
use crate::Progress;
use crate::jury::JuryError;
use crate::text::Message;

pub(super) enum Process {}

impl Process {
    pub fn spawn(_: &Launch<'_>, _: &Progress) -> Result<Process, JuryError> {
        Err(io::Error::from(io::ErrorKind::Unsupported).into())
    }

    pub fn stdin(&mut self) -> Option<ChildStdin> {
        match *self {}
    }

    pub fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        match *self {}
    }

    pub fn kill(&self) {}

    pub fn finish(self) -> Result<Finished, JuryError> {
        match self {}
    }
}

pub(in crate::jury) fn init() {}

pub(in crate::jury) fn crash(_: Exit) -> Option<(&'static str, Message)> {
    None
}
