//! Where a chart is drawn.

use super::image_file::ImageFile;
use super::subject::Chart;
use super::terminal;
use crate::plumbing::trouble::{Result, print};

#[derive(Clone, Copy)]
pub enum Medium<'a> {
    Terminal,
    File(&'a ImageFile),
}

impl Medium<'_> {
    pub const fn is_image(self) -> bool {
        matches!(self, Self::File(_))
    }

    pub fn draw<'a>(self, chart: &'a Chart<'a>) -> Result<()> {
        match self {
            Self::Terminal => print(terminal::text(&chart.subject, Some(chart))?),
            Self::File(file) => file.draw(&chart.subject, Some(chart)),
        }
    }
}
