//! A puzzle's name on the command line.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridtide_core::puzzle::Problem;

/// Takes a name or a Baekjoon number. Give the argument `ignore_case` too.
pub fn parser() -> impl TypedValueParser<Value = Problem> {
    let values = Problem::ALL.iter().map(|problem| {
        let description = problem.description();
        PossibleValue::new(description.name)
            .alias(&*description.number.to_string().leak())
            .help(format!("Baekjoon {}: {}", description.number, description.summary))
    });
    PossibleValuesParser::new(values).try_map(|name| Problem::named(&name).ok_or("no such puzzle"))
}
