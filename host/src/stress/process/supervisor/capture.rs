//! What a run prints.

use std::io::{self, Write};

use crate::stress::process::protocol::{self, Report};

/// This much is kept of each end of standard error.
const KEPT_REMARKS: usize = 8 << 10;

#[derive(Clone, Copy)]
pub enum OutputStream {
    Output,
    Error,
}

/// Passes the output on as it comes, since holding it would make the supervisor large.
pub struct Capture<'a> {
    reports: &'a mut dyn Write,
    most_output: usize,
    output_bytes: usize,
    remarks: Vec<u8>,
}

impl<'a> Capture<'a> {
    pub fn new(reports: &'a mut dyn Write, most_output: usize) -> Self {
        Self { reports, most_output, output_bytes: 0, remarks: Vec::new() }
    }

    pub fn add(&mut self, stream: OutputStream, bytes: &[u8]) {
        match stream {
            OutputStream::Output => {
                self.output_bytes += bytes.len();
                // If `stress` has gone, the next heartbeat finds that out.
                _ = protocol::send(&mut self.reports, &Report::Output(bytes.len() as u64))
                    .and_then(|()| self.reports.write_all(bytes));
            }
            OutputStream::Error => {
                self.remarks.extend_from_slice(bytes);
                if self.remarks.len() > 2 * KEPT_REMARKS {
                    self.remarks.drain(KEPT_REMARKS..self.remarks.len() - KEPT_REMARKS);
                }
            }
        }
    }

    /// Fails if `stress` no longer listens.
    pub fn heartbeat(&mut self) -> io::Result<()> {
        protocol::send(&mut self.reports, &Report::Heartbeat)?;
        self.reports.flush()
    }

    pub const fn is_flooded(&self) -> bool {
        self.output_bytes > self.most_output
    }

    pub fn into_remarks(self) -> Vec<u8> {
        self.remarks
    }
}
