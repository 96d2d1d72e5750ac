//! What must hold of every puzzle, so that a new one is tested by being listed.

use gridtide_core::puzzle::{Answer, Problem};

use super::kind;
use crate::puzzles::contest::Case;
use crate::puzzles::explain::why;
use crate::puzzles::generate::{Random, Recipe};
use crate::puzzles::solution::Solution;

fn small_cases(problem: Problem, count: usize) -> impl Iterator<Item = Case> {
    let mut random = Random::new(1);
    (0..count).map(move |_| Recipe::small(problem, 8, &mut random).case().unwrap())
}

/// The sentence that ends an explanation.
fn sentence(case: &Case, received: &str) -> String {
    why(case, Some(received)).unwrap().rsplit("\n\n").next().unwrap().trim().replace('\n', " ")
}

#[test]
fn generated_cases_are_valid_and_read_back() {
    for &problem in Problem::ALL {
        let specials = Recipe::specials(problem, &mut Random::new(1)).into_iter();
        let specials = specials.filter(|recipe| recipe.size.rows * recipe.size.cols <= 10_000);
        for case in small_cases(problem, 1500).chain(specials.map(|recipe| recipe.case().unwrap()))
        {
            let text = case.text();
            assert_eq!(Case::parse(problem, &text).map(|case| case.text()), Ok(text));
        }
    }
}

#[test]
fn small_cases_have_a_spread_of_answers() {
    for &problem in Problem::ALL {
        let last_field = problem.description().fields.len() - 1;
        let answer = |case: Case| case.answer().unwrap().values().map(|values| values[last_field]);
        let answers: Vec<_> = small_cases(problem, 500).map(answer).collect();
        for answer in &answers {
            let count = answers.iter().filter(|&other| other == answer).count();
            assert!(count <= answers.len() * 3 / 5, "{problem}: {answer:?} comes {count} times");
        }
    }
}

/// The tables come from a search of their own, which must agree with the core's.
#[test]
fn a_table_holds_the_answer_at_the_end_of_the_route() {
    for &problem in Problem::ALL {
        for case in small_cases(problem, 300) {
            let mut reader = case.read().unwrap();
            let solution = Solution::of(reader.puzzle().unwrap()).unwrap();
            let Some(([_, last], [first, second])) =
                solution.route.ends().zip(solution.answer.values())
            else {
                continue;
            };
            let steps = solution.route.steps();
            let expected = [format!("{first}"), format!("{first}/{second}"), format!("{steps}")];
            let exhibits = kind(problem).exhibits(&solution.puzzle).unwrap();
            assert!(
                exhibits.iter().any(|exhibit| expected.contains(&exhibit.entry(last))),
                "{}",
                case.text()
            );
        }
    }
}

#[test]
fn any_wrong_answer_gets_a_reason() {
    for &problem in Problem::ALL {
        for case in small_cases(problem, 100) {
            let right = case.answer().unwrap();
            let [first, second] = right.values().unwrap_or_default();
            let caption = sentence(&case, &right.to_string());
            let claims =
                [[first + 1, second], [first.wrapping_sub(1), second], [first, second + 1], [0, 0]];
            let claims = claims.map(Some).into_iter().chain([None]);
            for wrong in claims
                .filter_map(|claim| Answer::from_values(problem, claim))
                .filter(|&claim| claim != right)
            {
                let reason = sentence(&case, &wrong.to_string());
                assert!(!reason.contains(&caption), "{wrong}: {reason}\n{}", case.text());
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
            "is 1 step away, but lava covers it at time 1",
        ),
        ("volcano", "1 3 1\n1 1\n0 0 5\n1 2 9\n", "5 2", "shut off every cell of height 5"),
        ("volcano", "1 3 1\n1 1\n0 5 0\n1 3 9\n", "0 0", "reaches height 5 at time 1"),
        ("swans", "1 5\nLXXXL\n", "1", "closed at row 1, column 3 until day 2"),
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
            "row 1, column 2 at minute 1, but the water is there at minute 1",
        ),
        ("flood", "1 3\nSXD\n", "2", "Walls leave no way to the den"),
        ("fire", "1 1\nJ\n", "0", "it takes 1 minute to get off the map"),
        ("fire", "1 1\nJ\n", "impossible", "or IMPOSSIBLE"),
    ];
    for (name, text, received, cause) in cases {
        let reason = sentence(&Case::parse(Problem::named(name).unwrap(), text).unwrap(), received);
        assert!(reason.contains(cause), "{name}: {reason}");
    }
}
