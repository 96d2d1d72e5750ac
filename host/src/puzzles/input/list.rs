//! Goes through the puzzles of one text.

use gridtide_core::puzzle::{Engine, Entry, ListReader, Problem, ReadError};

use super::chunks::Chunks;
use super::source::Input;
use super::{diagnostic, encoding};
use crate::plumbing::memory::Pages;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

/// How to read the puzzles of a text.
#[derive(Clone, Copy)]
pub struct Listing {
    pub engine: Engine,
    pub named: Option<Problem>,
    /// Whether each puzzle's text is wanted. That takes memory for the whole text.
    pub keeps_text: bool,
}

/// A puzzle that has just been read.
pub struct Listed<'a> {
    pub entry: Entry<'a>,
    /// Whether no puzzle that counts comes before it.
    pub is_first: bool,
    /// Empty unless [`Listing::keeps_text`].
    pub text: &'a [u8],
}

impl Listing {
    /// Does `work` on each puzzle of `input`, and gives `tell` each result that counts, in order,
    /// up to the first trouble. Only the errors of `tell` are returned.
    pub fn each<T>(
        self,
        input: Input<'_>,
        work: impl FnMut(Listed<'_>) -> Result<T>,
        mut tell: impl FnMut(Result<T>) -> Result<()>,
    ) -> Result<()> {
        let (mut commented, mut told) = (Vec::new(), Ok(()));
        let read = self.read(input, work, &mut commented, |result| {
            told = tell(Ok(result));
            told.is_ok()
        });
        told?;
        for result in commented.into_iter().chain(read.err().map(Err)) {
            let is_trouble = result.is_err();
            tell(result)?;
            if is_trouble {
                break;
            }
        }
        Ok(())
    }

    /// The results of puzzles behind comment marks wait in `commented`, since they count only if
    /// the text has no other. `tell` says whether to go on.
    fn read<T>(
        self,
        input: Input<'_>,
        mut work: impl FnMut(Listed<'_>) -> Result<T>,
        commented: &mut Vec<Result<T>>,
        mut tell: impl FnMut(T) -> bool,
    ) -> Result<()> {
        let source = encoding::to_utf8(input.open()?);
        let mut chunks = Chunks::new(source.context(format_args!("cannot read {input}"))?);
        let mut reader = ListReader::new(self.named, self.engine, Pages::default());
        let (mut text, mut has_told) = (Vec::new(), false);
        let mut chunk: &[u8] = &[];
        let error: ReadError = loop {
            if chunk.is_empty() {
                chunk = chunks.next_chunk().context(format_args!("cannot read {input}"))?;
                if self.keeps_text {
                    text.try_reserve(chunk.len()).map_err(|_| room::lacking(text.len()))?;
                    text.extend_from_slice(chunk);
                }
            }
            let next =
                if chunk.is_empty() { reader.finish().map(Some) } else { reader.feed(&mut chunk) };
            let entry = match next {
                Ok(Some(entry)) => entry,
                Ok(None) => continue,
                Err(error) => break error,
            };
            let (span, is_last, is_commented) =
                (entry.span(), entry.is_last(), entry.is_commented());
            if !is_commented {
                commented.clear();
            }
            let text = text.get(span.start..span.end.min(text.len())).unwrap_or_default();
            let result = work(Listed { entry, is_first: !has_told && commented.is_empty(), text });
            if is_commented {
                commented.try_reserve(1).map_err(|_| room::lacking(size_of_val(&commented[..])))?;
                commented.push(result);
            } else if !tell(result?) {
                return Ok(());
            }
            has_told |= !is_commented;
            if is_last {
                return Ok(());
            }
        };
        if !reader.is_all_commented() {
            commented.clear();
        }
        let quote = chunks.line_around(error.offset(), diagnostic::CONTEXT_BYTES);
        Err(diagnostic::describe(input, &error, quote))
    }
}
