//! A puzzle's name on the command line.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use gridtide_core::puzzle::Problem;

/// Takes a name or a Baekjoon number. Give the argument `ignore_case` too.
pub fn parser() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(names()).try_map(|name| Problem::named(&name).ok_or("no such puzzle"))
}

/// Takes any word, and offers the names in the help and the completions.
#[derive(Clone)]
pub struct OrAnyWord;

impl TypedValueParser for OrAnyWord {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        word: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(word.to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names()))
    }
}

fn names() -> impl Iterator<Item = PossibleValue> {
    Problem::ALL.iter().map(|problem| {
        let description = problem.description();
        PossibleValue::new(description.name)
            .alias(&*description.number.to_string().leak())
            .help(format!("Baekjoon {}: {}", description.number, description.summary))
    })
}
