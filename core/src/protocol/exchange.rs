//! Where an upload stands, and how the board's replies change that.

use super::failure::Failure;
use super::frame::LONGEST_CONTENT;
use super::job::{Job, Progress};
use super::message::{Flaw, Message, Reply, VERSION};
use super::window::Window;

/// How often an upload begins anew, if the board keeps forgetting it.
const RESTARTS: u8 = 3;

pub struct Exchange<J: Job> {
    pub job: J,
    pub session: u32,
    /// `None` until the board has agreed to begin.
    pub window: Option<Window>,
    /// The step from which the path is still to be fetched, once its first part has come.
    pub next_step: Option<u32>,
    /// Whether a request other than a piece awaits its reply.
    pub has_asked: bool,
    pub has_heard: bool,
    /// Whether the upload has got further since the clock was last read.
    pub has_advanced: bool,
    length: usize,
    restarts_left: u8,
    outcome: Option<Result<J::Output, Failure<'static>>>,
    refusal: Option<heapless::String<LONGEST_CONTENT>>,
}

impl<J: Job> Exchange<J> {
    /// For a text of `length` bytes.
    pub fn new(job: J, length: usize, session: u32) -> Self {
        Self {
            job,
            session,
            window: None,
            next_step: None,
            has_asked: false,
            has_heard: false,
            has_advanced: true,
            length,
            restarts_left: RESTARTS,
            outcome: u32::try_from(length).is_err().then_some(Err(Failure::TooLong)),
            refusal: None,
        }
    }

    pub fn outcome(&self) -> Option<Result<J::Output, Failure<'_>>> {
        self.refusal.as_deref().map(|reason| Err(Failure::Refused(reason))).or(self.outcome)
    }

    pub fn hear(&mut self, reply: Result<Message<Reply<'_, &str>>, Flaw>) {
        let Message { session, body } = match reply {
            _ if self.outcome().is_some() => return,
            Ok(reply) => reply,
            Err(Flaw::Damaged) => return self.go_back(),
            Err(Flaw::Version(version)) => return self.fail(Failure::Version(version)),
            // Our own request, echoed back.
            Err(Flaw::Unknown) => return,
        };
        match body {
            Reply::Again { version } if version != VERSION.into() => {
                self.fail(Failure::Version(version.try_into().unwrap_or(u8::MAX)));
            }
            Reply::Again { .. } => self.go_back(),
            _ if session != self.session => {}
            Reply::Received(length) => self.acknowledge(length as usize),
            Reply::Done(outcome) => match self.job.take(outcome) {
                Ok(Progress::None) => {}
                Ok(Progress::Until(step)) => {
                    (self.next_step, self.has_asked, self.has_advanced) = (Some(step), false, true);
                }
                Ok(Progress::Done(output)) => self.outcome = Some(Ok(output)),
                Err(failure) => self.fail(failure),
            },
            Reply::Refused(reason) => self.refusal = without_place(reason).try_into().ok(),
            Reply::UnknownPuzzle(puzzle) => {
                self.fail(puzzle.problem().map_or(Failure::NotABoard, Failure::UnknownPuzzle));
            }
            Reply::Forgotten if self.restarts_left == 0 => self.fail(Failure::Forgotten),
            Reply::Forgotten => {
                self.restarts_left -= 1;
                self.begin_anew();
            }
        }
    }

    /// Takes all that awaits a reply for lost.
    pub fn go_back(&mut self) {
        self.has_asked = false;
        if let Some(window) = &mut self.window {
            window.go_back();
        }
    }

    pub fn give_up(&mut self) {
        self.fail(match (&self.window, self.has_heard) {
            (Some(_), _) => Failure::Stalled,
            (None, true) => Failure::NotABoard,
            (None, false) => Failure::Silent,
        });
    }

    fn acknowledge(&mut self, length: usize) {
        match &mut self.window {
            None if length == 0 => self.window = Some(Window::new()),
            Some(window) if window.received() < length && length <= self.length => {
                window.acknowledge(length);
            }
            // The late reply to a request that was sent twice.
            _ => return,
        }
        (self.has_asked, self.has_advanced) = (false, true);
    }

    fn begin_anew(&mut self) {
        self.window = None;
        self.session = self.session.wrapping_add(1);
        (self.has_asked, self.has_advanced) = (false, true);
    }

    fn fail(&mut self, failure: Failure<'static>) {
        self.outcome.get_or_insert(Err(failure));
    }
}

/// A board counts the lines of the text that was sent, which need not be those of anyone's file.
fn without_place(reason: &str) -> &str {
    let placed = reason.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
    placed.map_or(reason, |(_, cause)| cause)
}
