//! One upload, from the request that begins it to its result.

use core::fmt::Display;

use crate::console::outbox::Outbox;
use crate::console::solving::Solver;
use crate::protocol::frame::Damaged;
use crate::protocol::message::{Code, Flaw, JobResult, Message, Reply, Request, UploadTask};
use crate::protocol::packed::{Alphabet, unpack};
use crate::protocol::{OutOfRoom, Plan, steps};
use crate::puzzle::Answer;
use crate::puzzle::text::Failed;
use crate::search::Error;

type Replier<'a> = dyn FnMut(Reply<'_, &dyn Display>) + 'a;

pub struct Session {
    id: u32,
    received: u32,
    stage: UploadStage,
}

/// A result is kept so that it can be sent again, should the reply be lost.
enum UploadStage {
    /// Without a plan, it is a puzzle, and the solver knows which.
    Reading(Alphabet, Option<Plan>),
    Solved(Result<Answer, Failed>),
    /// The number of steps, which are in the workbench's memory.
    Planned(Result<usize, Error>),
}

#[inline(never)]
pub fn respond(
    frame: Result<&[u8], Damaged>,
    session: &mut Option<Session>,
    solver: &mut Solver<'_>,
    outbox: &mut Outbox,
) {
    let send = &mut |bytes: &[u8]| outbox.write(bytes);
    let request = Message::request(frame);
    let (id, request) = match &request {
        Ok(Message { session, body }) => (*session, body),
        Err(Flaw::Damaged | Flaw::Version(_)) => return Message::AGAIN.encode(send),
        // Our own reply, echoed back. Answering it would never end.
        Err(Flaw::Unknown) => return,
    };
    let reply: &mut Replier<'_> = &mut |body| Message { session: id, body }.encode(send);
    match (session.as_mut().filter(|session| session.id == id), request) {
        (Some(session), _) => {
            session.advance(request, solver);
            session.report(request, solver, reply);
        }
        (None, Request::Begin { task, alphabet }) => {
            let plan = if let UploadTask::Plan(plan) = task { Some(*plan) } else { None };
            let stage =
                UploadStage::Reading(alphabet.first_chunk().copied().unwrap_or_default(), plan);
            *session = begin(task, solver, reply).then_some(Session { id, received: 0, stage });
        }
        (None, _) => reply(Reply::Forgotten),
    }
}

/// Gets ready for a task or refuses it, and says whether it is ready.
#[inline(never)]
fn begin(task: &UploadTask, solver: &mut Solver<'_>, reply: &mut Replier<'_>) -> bool {
    let mut refuse = |reason: &dyn Display| {
        reply(Reply::Refused(reason));
        false
    };
    match *task {
        UploadTask::Solve(puzzle, size) => {
            let Some(problem) = puzzle.problem() else {
                reply(Reply::UnknownPuzzle(puzzle));
                return false;
            };
            if let Err(fault) = solver.bench.check_room(problem, size) {
                return refuse(&fault);
            }
            solver.restart_as(Some(problem));
        }
        UploadTask::Plan(plan) if !plan.kind().fits(plan.size(), solver.bench.words()) => {
            let (kind, size) = (plan.kind(), plan.size());
            let side = kind.largest(solver.bench.words());
            return refuse(&format_args!(
                "{}x{} cells are too many; it can {kind} up to {side}x{side}, or about as many cells",
                size.cols, size.rows
            ));
        }
        UploadTask::Plan(_) => {}
    }
    reply(Reply::Received(0));
    true
}

impl Session {
    /// Only the very next piece is taken, so one that comes twice or too soon does no harm.
    fn advance(&mut self, request: &Request<'_>, solver: &mut Solver<'_>) {
        let UploadStage::Reading(_, plan) = &self.stage else { return };
        match (request, plan) {
            (&Request::Piece { offset, bytes, .. }, _) if offset == self.received => {
                self.read(bytes, solver);
            }
            (&Request::End { length }, None) if length == self.received => {
                self.stage = UploadStage::Solved(solver.finish());
            }
            (Request::End { .. } | Request::Fetch { .. }, Some(plan))
                if plan.length() == self.received as usize =>
            {
                self.stage = UploadStage::Planned(plan.search(solver.bench.take_memory()));
            }
            _ => {}
        }
    }

    /// Out of line, so that its buffers are not on the stack during a search.
    #[inline(never)]
    fn read(&mut self, piece: &[u8], solver: &mut Solver<'_>) {
        let UploadStage::Reading(alphabet, plan) = self.stage else { return };
        // Only the text before a malformed span counts as received.
        _ = unpack(piece, &alphabet, &mut |text| {
            if let Some(plan) = &plan {
                plan.store(self.received as usize, text, solver.bench.take_memory());
            } else if let Err(failed) = solver.feed(text) {
                self.stage = UploadStage::Solved(Err(failed));
            }
            self.received = self.received.wrapping_add(text.len() as u32);
        });
    }

    #[inline(never)]
    fn report(&self, request: &Request<'_>, solver: &mut Solver<'_>, reply: &mut Replier<'_>) {
        reply(match &self.stage {
            UploadStage::Reading(..) => match request {
                Request::Piece { wants_reply: false, .. } => return,
                _ => Reply::Received(self.received),
            },
            UploadStage::Solved(Ok(answer)) => {
                Reply::Done(JobResult::Answer(Code::of(answer.problem()), answer.values()))
            }
            UploadStage::Solved(Err(Failed)) => Reply::Refused(solver.error()),
            &UploadStage::Planned(Ok(total)) => {
                let first = if let &Request::Fetch { first } = request { first } else { 0 };
                let path = &bytemuck::cast_slice(solver.bench.take_memory())[..total.div_ceil(2)];
                let rest = path.get(first as usize / 2..).unwrap_or_default();
                let bytes = &rest[..rest.len().min(steps::LONGEST_PART)];
                Reply::Done(JobResult::Path { total: total as u32, first, bytes })
            }
            UploadStage::Planned(Err(Error::Unreachable | Error::BlockedStart)) => {
                Reply::Done(JobResult::NoPath)
            }
            UploadStage::Planned(Err(Error::NotEnoughMemory { .. })) => {
                return reply(Reply::Refused(&OutOfRoom { words: solver.bench.words() }));
            }
            UploadStage::Planned(Err(error)) => Reply::Refused(error),
        });
    }
}
