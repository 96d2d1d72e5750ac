//! What each event does in each state. The first arm that fits holds.
//!
//! ```text
//!    ┌────────────────────────── quiet, or a command: the answer ─────────────────────────┐
//!    ▼                                                                                    │
//!  Prompt ── size line ─► Opened ── row ─► Reading ── last row ─► Complete, MaybeSpliced ─┘
//!    ▲                     │  ▲              ▲                        │
//!    │   quiet, and it is  ▼  │ row          └── a row of the next ───┘
//!    │   the last answer  Leftover               puzzle: the answer
//!    ├───── any other line ──┘
//!    │
//!    │            a fault in any of those ─► (Failing) ─► Swallowing ◄───────┐
//!    ├───── quiet, and no lines are owed: the error ─────────┤               │ a fault: no error
//!    │                                      quiet: the error ▼               │
//!    ├───── quiet, and no lines are owed ──────────────── Skipping ──────────┘
//!    │                                                       └─ a size line and a row ─► Reading
//!    ├───── a top wall ─► InMaze ── a wall, then quiet or other text: the answer ─► Prompt
//!    ├───── help, info, show ─► Drawing ── its last line ─► Prompt
//!    └───── a frame ─► Uploading ── silence, or someone's typing ─► Prompt
//! ```
//!
//! Ctrl-C leads from every state to `Prompt`.
//!
//! The parser judges the text, just as on the desktop. All that is decided here is where one text
//! ends and the next begins, since a serial line has no end of file.

use super::commands::ConsoleCommand;
use super::debt::Debt;
use super::error_reply::{Damage, ErrorReply};
use super::parts::ConsoleParts;
use super::state::ConsoleEvent::{self, *};
use super::state::ConsoleState::{self, *};
use super::state::Swallowed;
use super::timing::Silence::{Idle, Quiet, Stalled};
use super::timing::ticks;
use super::transitions::{
    abandon, begin_maze, begin_upload, conclude, debt_after_faulty_line, debt_at_fault,
    drop_size_line, end_maze, read, run, swallow,
};
use super::typed::Typed;
use crate::puzzle::text::{Failed, TextProgress};

/// An error is held back until the paste is over, so that a prompt follows it, but no longer than
/// this.
const ERROR_TICKS: u32 = ticks(1000);

/// Returns the event that follows from this one. If that is the same, the new state takes it again.
///
/// The table is cut into functions by event, so that only one's variables are on a board's stack.
#[inline]
pub fn step(
    state: &mut ConsoleState,
    event: &ConsoleEvent,
    parts: &mut ConsoleParts<'_>,
) -> Option<ConsoleEvent> {
    match *event {
        Line(_) | MoreOfLine => on_line(state, event, parts),
        Read(progress) => on_progress(state, &progress, parts),
        Pause(_) => on_pause(state, event, parts),
        TextOver => conclude(state, parts),
        _ => on_other(state, event, parts),
    }
}

/// Whose line it is.
#[inline(never)]
fn on_line(
    state: &mut ConsoleState,
    event: &ConsoleEvent,
    parts: &mut ConsoleParts<'_>,
) -> Option<ConsoleEvent> {
    let pause = parts.timing.pause_before_line();
    match (&mut *state, *event) {
        (Swallowing(_), Line(Typed::Blank) | MoreOfLine) => return None,
        (Swallowing(swallowed), _) => {
            swallowed.debt.count_line();
            return None;
        }

        // A maze has no size line, so it ends at a wall that no row of cells follows.
        (InMaze(maze, _), Line(_)) if maze.ends_before(&parts.editor.line) => {
            return end_maze(state, parts).or(Some(*event));
        }
        (InMaze(maze, _), _) => {
            let error = parts.read_maze(maze).err()?;
            return Some(Fault(error, debt_at_fault(state, parts)));
        }

        (_, Line(Typed::Blank) | MoreOfLine) => return Some(read(state, parts)),
        // More of the paste shows that the line before was its size line.
        (MaybeSpliced, Line(typed)) if !matches!(typed, Typed::Command(_)) => {
            return Some(Fault(ErrorReply::Spliced, Debt::of(0)));
        }

        // A command brings the verdict at once. After an error it is swallowed, unless it gives the
        // name that the error asks for.
        (Complete | MaybeSpliced, Line(Typed::Command(command))) => {
            match parts.solver.conclude(&mut parts.outbox) {
                Ok(()) => parts.prompt(),
                Err(Failed) if command.is_name() && parts.solver.waits_for_name() => {
                    parts.write_error(ErrorReply::Read);
                }
                Err(Failed) => return Some(Fault(ErrorReply::Read, Debt::of(0))),
            }
            run(state, command, parts);
            return None;
        }
        (Prompt | Opened(_) | Leftover(_) | Skipping(..), Line(Typed::Command(command))) => {
            run(state, command, parts);
            return None;
        }
        (Prompt | Opened(_) | Leftover(_) | Skipping(..), Line(Typed::TopWall)) => {
            begin_maze(state, parts);
            return Some(*event);
        }

        // A size line that was left on its own gives way, the more readily the more it is in doubt.
        (Opened(_), Line(Typed::Size)) if pause >= Stalled => drop_size_line(state, parts),
        (Leftover(_), Line(Typed::Size | Typed::Prose)) => drop_size_line(state, parts),
        (Skipping(_, Some(_)), Line(Typed::Size | Typed::Prose | Typed::RowOrSize))
            if pause >= Quiet =>
        {
            drop_size_line(state, parts);
        }
        _ => {}
    }
    if let Some(debt) = state.debt() {
        debt.count_line();
    }
    Some(read(state, parts))
}

/// The state follows the parser.
#[inline(never)]
fn on_progress(
    state: &mut ConsoleState,
    progress: &TextProgress,
    parts: &mut ConsoleParts<'_>,
) -> Option<ConsoleEvent> {
    match (&mut *state, *progress) {
        (_, TextProgress::Rows) => *state = Reading,

        (Skipping(_, size), TextProgress::Opened(stated)) => *size = Some(stated),
        // So many rows without a size line are no title, and to drop them is faster.
        (Skipping(debt, _), TextProgress::Headless) if parts.editor.echo.has_fallen_silent() => {
            return Some(Fault(ErrorReply::Read, *debt));
        }
        (Skipping(_, size), TextProgress::Titles | TextProgress::Headless) => {
            *size = None;
            parts.pass_over_line(false);
        }
        (Skipping(_, size), TextProgress::Failing) => *size = None,

        (_, TextProgress::Titles | TextProgress::Headless) => {
            *state = Prompt;
            parts.pass_over_line(true);
        }
        (Prompt, TextProgress::Opened(size)) => {
            parts.editor.echo.restart();
            *state = Opened(size);
        }
        (_, TextProgress::Opened(size)) => *state = Opened(size),
        (Complete | MaybeSpliced, TextProgress::Complete) | (Failing(_), TextProgress::Failing) => {
        }
        (_, TextProgress::Complete) if parts.line_may_begin_a_paste() => *state = MaybeSpliced,
        (_, TextProgress::Complete) => *state = Complete,
        (_, TextProgress::Failing) => *state = Failing(debt_after_faulty_line(state, parts)),
    }
    None
}

/// Silence stands in for the end of a file.
#[inline(never)]
fn on_pause(
    state: &mut ConsoleState,
    event: &ConsoleEvent,
    parts: &mut ConsoleParts<'_>,
) -> Option<ConsoleEvent> {
    let is_line_empty = parts.editor.line.is_empty();
    let title = parts.solver.title.filter(|_| is_line_empty);
    match (&mut *state, *event) {
        (Uploading(_), _) => return None,

        // The paste is over.
        (Complete | MaybeSpliced | Failing(_), Pause(Quiet)) => return Some(TextOver),
        (Prompt | Skipping(..), Pause(Quiet)) if parts.solver.has_fault() => {
            return Some(TextOver);
        }
        (InMaze(maze, _), Pause(Quiet)) if maze.may_end_at(&parts.editor.line) => {
            parts.editor.line.clear();
            return end_maze(state, parts).or(Some(*event));
        }
        (Swallowing(Swallowed { error, debt, .. }), Pause(Quiet)) => {
            parts.send_error(error);
            parts.editor.line.clear();
            parts.prompt();
            *state = if debt.is_paid() { Prompt } else { Skipping(*debt, None) };
        }
        // A name that no puzzle has followed is a command.
        (Prompt | Skipping(_, None), Pause(Quiet)) if title.is_some() => {
            run(state, ConsoleCommand::Name(title), parts);
        }
        (&mut Opened(size), Pause(Quiet))
            if is_line_empty && parts.solver.is_last_answer(&size) =>
        {
            parts.outbox.prompt();
            *state = Leftover(size);
        }
        (Skipping(debt, size), Pause(Quiet)) => {
            if size.is_some() && is_line_empty {
                parts.outbox.prompt();
            }
            // The last line that was owed may be the size line of a slow new paste. But a last vent
            // must not stay behind as one, since any size line could pass for that volcano's start.
            let may_begin_a_map = size.is_some_and(|size| size.vents.is_none());
            if debt.is_paid() && !may_begin_a_map {
                parts.solver.restart();
                *state = Prompt;
            }
        }

        (Opened(_) | Reading | InMaze(..), Pause(Stalled)) => parts.say_what_is_awaited(state),
        (_, Pause(Stalled)) if !is_line_empty => parts.say_what_is_awaited(state),

        // If nothing was promised, this is all there is to end the skipping by.
        (&mut Skipping(debt, size), Pause(Idle)) if debt.is_unknown() => {
            *state = size.map_or(Prompt, Leftover);
            return Some(*event);
        }
        (InMaze(_, Some(_)), Pause(Idle)) => abandon(state, parts),
        // Stray lines are forgotten, so that the next paste counts its lines from 1.
        (Prompt | Skipping(_, None), Pause(Idle)) if is_line_empty => {
            parts.editor.line.clear();
            parts.solver.restart();
        }
        _ => {}
    }
    if let Pause(Quiet) = event {
        parts.editor.settle(state.shows_prompt(), &mut parts.outbox);
    }
    None
}

#[inline(never)]
fn on_other(
    state: &mut ConsoleState,
    event: &ConsoleEvent,
    parts: &mut ConsoleParts<'_>,
) -> Option<ConsoleEvent> {
    match (&mut *state, *event) {
        (Reading, Tick) => parts.editor.echo.tick(parts.solver.lines(), &mut parts.outbox),
        (Swallowing(Swallowed { error, ticks, .. }), Tick) => {
            *ticks = ticks.saturating_add(1);
            if *ticks >= ERROR_TICKS {
                parts.send_error(error);
            }
        }
        (Uploading(upload), Tick) => {
            return upload.tick(parts.timing.quiet_ticks()).then_some(UploadOver);
        }

        // One fault gets one error.
        (Swallowing(_), Damaged(_) | ErasedTooFar) => {}
        (Skipping(..) | InMaze(_, Some(_)), Fault(error, mut debt)) if error.is_in_text() => {
            parts.explain_skipping(&mut debt);
            return swallow(state, None, debt, parts);
        }
        // A sample's output, such as `1 0`, need not be a sound size line.
        (Prompt, Fault(ErrorReply::Read, _)) if parts.line_is_last_answer() => {
            abandon(state, parts)
        }
        (_, Fault(error, debt)) => {
            parts.solver.note_failure(error);
            return swallow(state, Some(error), debt.unexplained(), parts);
        }
        (Uploading(upload), Damaged(_)) => upload.spoil(),
        (_, Damaged(damage)) => {
            return Some(Fault(ErrorReply::Damage(damage), debt_at_fault(state, parts)));
        }
        (_, ErasedTooFar) => {
            return Some(Fault(ErrorReply::ErasedTooFar, debt_at_fault(state, parts)));
        }

        (_, StaleStart) => {
            parts.editor.line.forget_before_stall();
            drop_size_line(state, parts);
        }
        (_, Interrupt) => {
            parts.outbox.write(b"^C");
            abandon(state, parts);
            parts.editor.reset();
            parts.solver.forget_last_paste();
        }
        (Prompt | Leftover(_) | Skipping(..) | Swallowing(_), FrameStart) => {
            begin_upload(state, parts);
        }
        // Inside a puzzle, that byte can only be noise.
        (_, FrameStart) => return Some(Damaged(Damage::Framing)),
        (Uploading(upload), UploadOver) => {
            parts.prompt();
            parts.retype(upload.typed_text());
            *state = Prompt;
        }
        (_, PageOver) => abandon(state, parts),
        _ => {}
    }
    None
}
