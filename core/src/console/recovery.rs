//! One fault gets one error, however slowly the rest of its paste comes.
//!
//! While the paste runs on without a pause, it is swallowed. After a pause it can no longer be told
//! from a new paste by its timing, so it is read, but its faults are *skipped* in silence. That
//! lasts for the lines that the size line promised, or until a puzzle proves sound.

use super::Console;
use super::error_reply::ErrorReply;
use super::mode::Mode;
use super::workbench::Last;
use crate::puzzle::text::progress::Progress;

/// A count of lines beyond this comes from a size line that is damaged or missing.
const MOST_LINES_BELIEVED: usize = 100_000;

#[derive(Clone, Copy)]
pub struct Skipping {
    has_been_explained: bool,
}

impl Console<'_> {
    /// Gives up the puzzle and swallows the rest of its paste, perhaps from `inside_line`.
    pub(super) fn fail(&mut self, error: ErrorReply, inside_line: bool) {
        if !(self.waits_for_name() && matches!(error, ErrorReply::Read)) {
            self.workbench.set_last(Last::Failed);
        }
        self.mode = Mode::Swallow { error: Some(error), ticks: 0, inside_line };
        self.skipping = Some(Skipping { has_been_explained: false });
    }

    /// As [`Console::fail`], but in silence if this is just more of a paste that has had its error.
    pub(super) fn reject(&mut self, error: ErrorReply, inside_line: bool) {
        let Some(skipping) = &mut self.skipping else { return self.fail(error, inside_line) };
        if !core::mem::replace(&mut skipping.has_been_explained, true) {
            self.notice(format_args!("skipping the rest of that puzzle; Ctrl-C stops that"));
        }
        self.mode = Mode::Swallow { error: None, ticks: 0, inside_line };
    }

    pub(super) fn send_error(&mut self) {
        if let Mode::Swallow { error, .. } = &mut self.mode
            && let Some(error) = error.take()
        {
            self.write_error(error);
        }
    }

    pub(super) fn write_error(&mut self, error: ErrorReply) {
        if self.named.is_some() && matches!(error, ErrorReply::Read) {
            self.outbox.naming(self.named);
        }
        error.write(&self.workbench.parser.cursor.error, self.waits_for_name(), &mut self.outbox);
    }

    /// Whether the parser's error is a request for the name of a map that has been kept.
    pub(super) const fn waits_for_name(&self) -> bool {
        self.workbench.parser.cursor.error.asks_for_a_name()
            && matches!(self.workbench.last(), Last::Unnamed(_))
    }

    pub(super) const fn count_line(&mut self) {
        self.lines_owed = self.lines_owed.saturating_sub(1);
    }

    /// The line has gone quiet. Skipping is over if all that was promised has come.
    pub(super) fn end_skipping(&mut self) {
        if self.lines_owed > 0 || self.skipping.take().is_none() {
            return;
        }
        // The last vent must not stay behind as the size line of another volcano.
        if self.workbench.parser.progress() != Progress::Titles {
            self.return_to_prompt();
        }
    }

    /// The line has long been idle, which is all there is to go by if nothing was promised.
    pub(super) fn expire_skipping(&mut self) {
        if self.lines_owed > MOST_LINES_BELIEVED {
            self.skipping = None;
        }
    }
}
