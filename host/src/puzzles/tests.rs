//! What must hold of every puzzle, so that a new one is tested by being listed.

use std::collections::BTreeSet;

use gridtide_core::puzzle::{Answer, Engine, Problem};

use super::contest::PuzzleCase;
use super::explain::why;
use super::kinds;
use super::recipe::{self, PuzzleRecipe};
use super::slips::Searches;
use super::{input, validity};
use crate::grid::Random;

fn small_cases(problem: Problem, count: usize) -> impl Iterator<Item = PuzzleCase> {
    let mut random = Random::new(1);
    (0..count).map(move |_| PuzzleRecipe::small(problem, 8, &mut random).case().unwrap())
}

fn explanation(problem: Problem, text: &str, received: &str) -> String {
    let mut reader = input::reader(Engine::Fast, Some(problem));
    reader.feed(text.as_bytes()).unwrap();
    why(reader.puzzle().unwrap(), Some(received)).unwrap()
}

/// The sentence that ends an explanation.
fn sentence(problem: Problem, text: &str, received: &str) -> String {
    let explanation = explanation(problem, text, received);
    explanation.split_once("is never)").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn generated_cases_are_valid_and_are_written_again_with_the_same_answer() {
    for &problem in Problem::ALL {
        for case in small_cases(problem, 1500) {
            let copy = PuzzleCase::of(&case.read().unwrap().puzzle().unwrap()).unwrap();
            for text in [case.text(), copy.text()] {
                assert_eq!(validity::check(text.as_bytes(), Some(problem)).unwrap(), Ok(problem));
            }
            assert_eq!(copy.answer().unwrap(), case.answer().unwrap());
        }
    }
}

#[test]
fn every_orientation_keeps_the_answer_and_makes_another_text() {
    let mut random = Random::new(1);
    for &problem in Problem::ALL {
        let (orientations, mut most_texts) = (recipe::orientations(problem), 0);
        for _ in 0..40 {
            let recipe = PuzzleRecipe::small(problem, 8, &mut random);
            let cases: Vec<_> =
                orientations.iter().map(|&it| recipe.turned(it).case().unwrap()).collect();
            let answer = recipe.case().unwrap().answer().unwrap();
            assert!(cases.iter().all(|case| case.answer().unwrap() == answer), "{recipe}");
            most_texts =
                most_texts.max(cases.iter().map(PuzzleCase::text).collect::<BTreeSet<_>>().len());
        }
        assert_eq!(most_texts, orientations.len(), "{problem}");
    }
}

#[test]
fn small_cases_have_a_spread_of_answers() {
    for &problem in Problem::ALL {
        let last_field = problem.description().fields.len() - 1;
        let answer =
            |case: PuzzleCase| case.answer().unwrap().values().map(|values| values[last_field]);
        let answers: Vec<_> = small_cases(problem, 500).map(answer).collect();
        for answer in &answers {
            let count = answers.iter().filter(|&other| other == answer).count();
            assert!(count <= answers.len() * 3 / 5, "{problem}: {answer:?} comes {count} times");
        }
    }
}

/// The tables come from a search of their own, which must agree with the core's.
#[test]
fn the_tables_give_the_answer() {
    for &problem in Problem::ALL {
        for case in small_cases(problem, 300) {
            let mut reader = case.read().unwrap();
            let (kind, puzzle) = (kinds::explaining(problem), reader.puzzle().unwrap());
            let exhibits = kind.exhibits(&puzzle, Searches::faultless(case.size)).unwrap();
            let answer = case.answer().unwrap().values();
            assert_eq!(kind.read_off(&puzzle, &exhibits), answer, "{}", case.text());
        }
    }
}

#[test]
fn a_breach_marks_each_cell_of_its_route_once() {
    let explanation = explanation(Problem::Breach, "1 5\n00100\n", "4");
    let (tables, _key) = explanation.split_once("(*").unwrap();
    assert_eq!(tables.matches('*').count(), 5, "{explanation}");
}

#[test]
fn any_wrong_answer_gets_a_reason() {
    for &problem in Problem::ALL {
        for case in small_cases(problem, 100) {
            let right = case.answer().unwrap();
            let [first, second] = right.values().unwrap_or_default();
            let caption = sentence(problem, &case.text(), &right.to_string());
            let claims =
                [[first + 1, second], [first.wrapping_sub(1), second], [first, second + 1], [0, 0]];
            let claims = claims.map(Some).into_iter().chain([None]);
            for wrong in claims
                .filter_map(|claim| Answer::from_values(problem, claim))
                .filter(|&claim| claim != right)
            {
                let reason = sentence(problem, &case.text(), &wrong.to_string());
                let is_a_sentence = reason.split(' ').count() > 5 && reason.ends_with('.');
                assert!(
                    is_a_sentence && !reason.contains(&caption),
                    "{wrong}: {reason}\n{}",
                    case.text()
                );
            }
        }
    }
}

#[test]
fn the_reason_names_the_cause() {
    let cases = [
        (
            "volcano",
            "1 3 1\n1 1\n0 5 0\n1 3 0\n",
            "5 1",
            "is 1 step away. Lava covers it at time 1",
        ),
        ("volcano", "1 3 1\n1 1\n0 0 5\n1 2 9\n", "5 2", "shut off every cell of height 5"),
        ("volcano", "1 3 1\n1 1\n0 5 0\n1 3 9\n", "0 0", "reaches height 5 at time 1"),
        ("swans", "1 5\nLXXXL\n", "1", "has some until day 2"),
        ("swans", "1 2\nLL\n", "1", "all water on day 0"),
        ("swans", "1 2\nLL\n", "-1", "must be just DAY"),
        ("forest", "3 3\ngSg\n.F.\n...\n", "0 1", "S, F and g never do"),
        ("maze", "2 2\n11\n01\n", "2", "at least 3 cells, both ends counted"),
        ("breach", "1 3\n010\n", "-1", "the marked one, of 3 cells"),
        ("breach", "1 4\n0110\n", "4", "No walk through one wall at most"),
        ("dig", "3 1\n010\n", "0", "at least 1 wall"),
        ("tomato", "2 2\n1 -1\n-1 0\n", "0", "row 2, column 2 never ripens"),
        ("tomato", "2 2\n1 1\n-1 1\n", "-1", "the answer is 0"),
        (
            "flood",
            "2 3\nS.D\nX*X\n",
            "2",
            "row 1, column 2, at minute 1 at best. The water is there at minute 1",
        ),
        ("flood", "1 3\nSXD\n", "2", "there would be no way to the den"),
        // The way over the fire's first cell is none, and either of two cells would do as well.
        ("fire", "3 4\n#.F#\n#J.#\n####\n", "2", "goes through row 1, column 2"),
        ("fire", "3 3\n#F#\n#J#\n###\n", "2", "there would be no way off the map"),
        ("fire", "3 3\nF.#\n.J#\n###\n", "2", "has a cell that the fire gets to as soon"),
        ("volcano", "1 4 1\n1 2\n0 0 0 5\n1 1 9\n", "5 1", "is 2 steps away, around the vents"),
        ("fire", "1 1\nJ\n", "0", "it would take 1 minute to get off the map"),
        ("fire", "1 1\nJ\n", "impossible", "or IMPOSSIBLE"),
    ];
    for (name, text, received, cause) in cases {
        let reason = sentence(Problem::named(name).unwrap(), text, received);
        assert!(reason.contains(cause), "{name}: {reason}");
    }
}
