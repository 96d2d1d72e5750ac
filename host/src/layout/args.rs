//! The arguments that give a layout.

use std::path::PathBuf;

use super::brief::Brief;
use super::like::SampleInput;
use super::options::LayoutOptions;
use super::problem::InputLayout;
use crate::plumbing::trouble::{Result, Trouble, remark};

#[derive(clap::Args, Debug, Default)]
#[group(skip)]
pub struct LayoutArgs {
    /// Sample inputs, from which the layout and the symbols are worked out
    #[arg(long, value_name = "SAMPLE", num_args = 1.., group = "layout")]
    like: Vec<PathBuf>,
    #[command(flatten)]
    options: LayoutOptions,
}

impl LayoutArgs {
    pub fn samples(&self) -> &[PathBuf] {
        &self.like
    }

    pub fn is_empty(&self) -> bool {
        self.like.is_empty() && self.options == LayoutOptions::default()
    }

    /// `None` if the arguments give none. A generator can do without.
    pub fn layout(&self, has_generator: bool) -> Result<Option<InputLayout>> {
        if self.is_empty() {
            return Ok(None);
        } else if self.like.is_empty() && self.options.format.is_none() {
            return Err(Trouble::new("say how an input is laid out, with --format or --like"));
        }
        let samples =
            self.like.iter().map(|path| SampleInput::read(path)).collect::<Result<_>>()?;
        let brief = Brief { samples, given: self.options.clone(), has_generator };
        let is_needed = !has_generator || brief.has_options();
        match brief.layout() {
            Err(trouble) if !is_needed => {
                remark(format_args!("Failures will not be shrunk: {}", trouble.cause()));
                Ok(None)
            }
            layout => layout.map(Some),
        }
    }
}
