//! The changes of state that several arms of the [machine](super::machine) share.

use super::commands::ConsoleCommand;
use super::debt::Debt;
use super::drawing::LongReply;
use super::error_reply::ErrorReply;
use super::parts::ConsoleParts;
use super::solving::MazeText;
use super::state::ConsoleEvent::{self, *};
use super::state::ConsoleState::{self, *};
use super::state::Swallowed;
use super::timing::Silence::Quiet;
use super::upload::Upload;
use crate::puzzle::text::Failed;

/// Gives the solver what the editor has ready.
#[inline]
pub fn read(state: &mut ConsoleState, parts: &mut ConsoleParts<'_>) -> ConsoleEvent {
    match parts.read() {
        Ok(()) => Read(parts.solver.progress()),
        Err(Failed) => Fault(ErrorReply::Read, debt_after_faulty_line(state, parts)),
    }
}

/// Ends the text here, with an unfinished line if there is one, and replies.
#[inline(never)]
pub fn conclude(state: &mut ConsoleState, parts: &mut ConsoleParts<'_>) -> Option<ConsoleEvent> {
    if parts.read_unfinished_line().and_then(|()| parts.solver.conclude(&mut parts.outbox)).is_err()
    {
        return Some(Fault(ErrorReply::Read, debt_at_fault(state, parts)));
    }
    abandon(state, parts);
    Some(Pause(Quiet))
}

/// Gives a prompt, after any error that is still due.
#[inline(never)]
pub fn abandon(state: &mut ConsoleState, parts: &mut ConsoleParts<'_>) {
    if let Swallowing(swallowed) = state {
        parts.send_error(&mut swallowed.error);
    }
    parts.editor.line.clear();
    parts.prompt();
    *state = Prompt;
}

/// Begins a new text with the current line.
#[inline(never)]
pub fn drop_size_line(state: &mut ConsoleState, parts: &mut ConsoleParts<'_>) {
    parts.solver.restart();
    match state {
        Skipping(debt, size) if !debt.is_paid() => *size = None,
        _ => *state = Prompt,
    }
}

#[inline(never)]
pub fn swallow(
    state: &mut ConsoleState,
    error: Option<ErrorReply>,
    debt: Debt,
    parts: &mut ConsoleParts<'_>,
) -> Option<ConsoleEvent> {
    parts.editor.echo.stop();
    *state = Swallowing(Swallowed { error, debt, ticks: 0 });
    // A fault that the quiet has brought to light has no rest to wait for.
    (parts.timing.silence() >= Quiet).then_some(Pause(Quiet))
}

#[inline(never)]
pub fn run(state: &mut ConsoleState, command: ConsoleCommand, parts: &mut ConsoleParts<'_>) {
    match command {
        ConsoleCommand::Page(topic) => return *state = Drawing(LongReply::new(topic)),
        ConsoleCommand::Demo(problem) => parts.demonstrate(problem),
        ConsoleCommand::Name(named) => parts.name(named),
        // It may be the title of a paste, so it is no error.
        ConsoleCommand::UnknownName => {
            parts.outbox.notice(format_args!("no such puzzle: type problem for the names"));
        }
    }
    abandon(state, parts);
}

#[inline(never)]
pub fn begin_maze(state: &mut ConsoleState, parts: &mut ConsoleParts<'_>) {
    parts.solver.restart();
    parts.editor.echo.restart();
    *state = InMaze(MazeText::default(), state.debt().copied());
}

/// Returns the fault, if the maze has one.
#[inline(never)]
pub fn end_maze(state: &mut ConsoleState, parts: &mut ConsoleParts<'_>) -> Option<ConsoleEvent> {
    let InMaze(maze, _) = state else { return None };
    if let Err(error) = parts.answer_maze(maze) {
        return Some(Fault(error, debt_at_fault(state, parts)));
    }
    *state = Prompt;
    None
}

#[inline(never)]
pub fn begin_upload(state: &mut ConsoleState, parts: &mut ConsoleParts<'_>) {
    if let Swallowing(swallowed) = state {
        parts.send_error(&mut swallowed.error);
    }
    parts.editor.line.clear();
    *state = Uploading(Upload::inside_a_frame());
}

/// The lines that are still to come, the current one among them.
#[inline(never)]
pub fn debt_at_fault(state: &ConsoleState, parts: &ConsoleParts<'_>) -> Debt {
    match state {
        Opened(size) | Leftover(size) => {
            Debt::under(size, parts.editor.line.text(), parts.solver.named())
        }
        Reading | Complete | MaybeSpliced => Debt::of(parts.solver.lines_left()),
        Failing(debt) | Skipping(debt, _) => *debt,
        // A maze does not say how many lines it has.
        InMaze(_, debt) => debt.map_or(Debt::UNKNOWN, |debt| debt.for_unknown_lines()),
        // If the size line itself is at fault, it may still be right about the rows.
        Prompt if parts.solver.lines_left() > 0 => Debt::of(parts.solver.lines_left()),
        Prompt | Swallowing(_) | Drawing(_) | Uploading(_) => Debt::UNKNOWN,
    }
}

#[inline(never)]
pub fn debt_after_faulty_line(state: &ConsoleState, parts: &ConsoleParts<'_>) -> Debt {
    let mut debt = debt_at_fault(state, parts);
    // A size line is not among the lines that it promises, and a debt has counted this line.
    if !matches!(state, Prompt | Failing(_) | Skipping(..)) {
        debt.count_line();
    }
    debt
}
