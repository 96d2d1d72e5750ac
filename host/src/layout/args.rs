//! The arguments that give a layout.

use std::path::PathBuf;

use super::like::{self, Sample};
use super::options::Options;
use super::problem::Layout;
use super::rules::Rules;
use crate::plumbing::trouble::{Result, Trouble};

#[derive(clap::Args, Debug, Default)]
#[group(skip)]
pub struct Args {
    /// Sample inputs, from which the layout and its promises are worked out
    #[arg(long, value_name = "SAMPLE", num_args = 1.., group = "layout")]
    like: Vec<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn samples(&self) -> &[PathBuf] {
        &self.like
    }

    /// `None` if none of the arguments was given.
    pub fn layout(&self) -> Result<Option<Layout>> {
        let options = self.completed(self.options.clone())?;
        options.map(|(options, doubts)| Layout::new(options, doubts)).transpose()
    }

    /// For checking and shrinking what another program generates, which may be of any size.
    pub fn layout_for_generator(&self) -> Result<Option<Layout>> {
        let sides = self.options.sides.as_deref().unwrap_or("..").to_owned();
        let options = self.completed(Options { sides: Some(sides), ..self.options.clone() })?;
        let layout =
            |(options, doubts)| Ok(Layout { rules: Rules::parse(&options)?, options, doubts });
        options.map(layout).transpose()
    }

    /// `given` with what the samples show, and the doubts that they leave.
    fn completed(&self, given: Options) -> Result<Option<(Options, Vec<String>)>> {
        if !self.like.is_empty() {
            let samples =
                self.like.iter().map(|path| Sample::read(path)).collect::<Result<Vec<_>>>()?;
            like::work_out(&samples, given).map(Some)
        } else if given.format.is_some() {
            Ok(Some((given, Vec::new())))
        } else if self.options == Options::default() {
            Ok(None)
        } else {
            Err(Trouble::new("say how an input is laid out, with --format or --like"))
        }
    }
}
