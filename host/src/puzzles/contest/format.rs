//! A puzzle's description and its contest's limits, in the notation that `stress` takes for any
//! problem. Inputs are checked and shrunk by it.

use gridtide_core::puzzle::{Description, Form, Problem, Role, Symbol};

use super::case::value_of;
use super::limits::{GREATEST_HEIGHT, LATEST_TIME, MOST_VENTS, sides};
use crate::layout::InputLayout;
use crate::plumbing::trouble::Result;

pub fn layout(problem: Problem) -> Result<InputLayout> {
    let (description, (least, most)) = (problem.description(), sides(problem).into_inner());
    let mut options = vec![
        format!("--format={}", format(description)),
        format!("--cells={}", cells(description)),
        format!("--sides={least}..{most}"),
    ];
    for Symbol { text, role, .. } in description.symbols {
        match role {
            Role::Plain => {}
            Role::BothEnds => options.push(format!("--count={text}=2")),
            _ => options.push(format!("--count={text}=1")),
        }
    }
    if description.corner_to_corner {
        let open = plainest_first(description)[0];
        options.extend(["first", "last"].map(|corner| format!("--at={corner}={open}")));
    }
    InputLayout::from_options(&options.iter().map(String::as_str).collect::<Vec<_>>())
}

/// What the words in an objection of the [`layout`] refer to.
pub fn legend(problem: Problem) -> String {
    let description = problem.description();
    format!("the format is `{}`, and the cells are `{}`", format(description), cells(description))
}

fn format(description: &Description) -> String {
    let size = if description.columns_first { "C R" } else { "R C" };
    match description.form {
        Form::Island => {
            format!("{size} vents=1..{MOST_VENTS}; r c; table; vents*(r c time=0..{LATEST_TIME})")
        }
        Form::Numbers => format!("{size}; table"),
        _ => format!("{size}; grid"),
    }
}

fn cells(description: &Description) -> String {
    match description.form {
        Form::Island => format!("0..{GREATEST_HEIGHT}"),
        _ => plainest_first(description).join(" "),
    }
}

/// Open ground, walls, sources and then the ends. Shrinking turns a cell into an earlier one.
fn plainest_first(description: &Description) -> Vec<&'static str> {
    let mut symbols: Vec<&Symbol> = description.symbols.iter().collect();
    symbols.sort_by_key(|symbol| (symbol.role != Role::Plain, value_of(symbol.tile)));
    symbols.iter().map(|symbol| symbol.text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_follows_from_the_description() {
        let cases = [
            (Problem::Swans, "R C; grid|. X L|1..1500|L=2"),
            (Problem::Maze, "R C; grid|1 0|2..100|first=1|last=1"),
            (Problem::Dig, "C R; grid|0 1|1..100|first=0|last=0"),
            (Problem::Tomato, "C R; table|0 -1 1|2..1000"),
            (Problem::Flood, "R C; grid|. X * S D|1..50|S=1|D=1"),
        ];
        for (problem, expected) in cases {
            let mut values = layout(problem).unwrap().options();
            values.retain(|word| !word.starts_with("--"));
            assert_eq!(values.join("|"), expected);
        }
    }
}
