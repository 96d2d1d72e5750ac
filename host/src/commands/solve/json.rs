//! An answer as `--json` prints it.

use gridtide_core::Cell;
use gridtide_core::puzzle::Answer;
use serde::Serialize;

use crate::trouble::{Context, Result, Trouble};

#[derive(Serialize)]
struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    answer: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Vec<[usize; 2]>>,
}

#[derive(Serialize)]
#[serde(tag = "problem", rename_all = "lowercase")]
enum Fields {
    Volcano { height: u32, time: u32 },
    Swans { day: u32 },
    Forest { garbage: u32, beside_garbage: u32 },
}

pub fn line(file: Option<String>, answer: Answer, route: Option<&[Cell]>) -> Result<String> {
    let answer = match answer {
        Answer::Volcano { height, time } => Fields::Volcano { height, time },
        Answer::Swans { day } => Fields::Swans { day },
        Answer::Forest { garbage, beside_garbage } => Fields::Forest { garbage, beside_garbage },
        _ => return Err(Trouble::new(format_args!("{} has no JSON form", answer.problem()))),
    };
    let route = route.map(|route| route.iter().map(|cell| [cell.row + 1, cell.col + 1]).collect());
    serde_json::to_string(&Line { file, answer, route }).context("cannot write JSON")
}
