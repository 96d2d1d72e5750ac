//! Random puzzles, their text, and their answers by naive simulation.

use fastrand::Rng;
use gridtide_core::puzzle::Problem;
use gridtide_core::{Cell, Size, Source};

use crate::grid::{Grid, cells, pick, random_cell, scatter};
use crate::naive;
use crate::named::Named;

/// The puzzles that [`NaivePuzzle::parse`] tells apart.
pub const PROBLEMS: [Problem; 3] = [Problem::Volcano, Problem::Swans, Problem::Forest];

#[derive(Clone, Debug)]
pub enum NaivePuzzle {
    Volcano {
        heights: Grid<u32>,
        start: Cell,
        vents: Vec<Source>,
    },
    /// A lake or a forest, as its symbols.
    Map(Grid<char>),
    Named(Named),
}

impl NaivePuzzle {
    pub fn random(rng: &mut Rng, problem: Problem, size: Size) -> Self {
        let mut places: Vec<Cell> = cells(size).collect();
        rng.shuffle(&mut places);
        let mut map = |obstacle, ends: [char; 2], shares| {
            let obstacles = scatter(rng, size, shares);
            let mut map = Grid::from_fn(size, |cell| if obstacles[cell] { obstacle } else { '.' });
            [map[places[0]], map[places[1]]] = ends;
            Self::Map(map)
        };
        match problem {
            Problem::Swans => map('X', ['L', 'L'], &[0.3, 0.45, 0.7, 0.9, 0.96, 0.99, 0.998, 1.0]),
            Problem::Forest => map('g', ['S', 'F'], &[0.0, 0.05, 0.15, 0.3, 0.5, 0.7, 0.9]),
            Problem::Volcano => {
                let (top, latest) = (pick(rng, &[3, 60, 65_535]), pick(rng, &[2, 9, 60, 300]));
                let most = (places.len() / pick(rng, &[2, 4, 10, 100])).min(5000);
                // Drawn with repeats, so some vents are listed twice.
                let vents = (0..rng.usize(..=most))
                    .map(|_| Source::new(random_cell(rng, size), rng.u32(..latest)));
                let vents = vents.filter(|vent| vent.cell != places[0]).collect();
                Self::Volcano {
                    heights: Grid::from_fn(size, |_| rng.u32(..=top)),
                    start: places[0],
                    vents,
                }
            }
            _ => Self::Named(Named::random(rng, problem, size)),
        }
    }

    /// Reads any of the puzzles in the contest's format.
    pub fn parse_as(problem: Problem, text: &str) -> Self {
        if PROBLEMS.contains(&problem) {
            Self::parse(text)
        } else {
            Self::Named(Named::parse(problem, text))
        }
    }

    /// Reads a volcano, a lake or a forest in the contest's format.
    pub fn parse(text: &str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let numbers = |line: &str| {
            line.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<usize>>()
        };
        let head = numbers(lines[0]);
        let size = Size::new(head[0], head[1]);
        if head.len() == 2 {
            return Self::Map(Grid::from_fn(size, |cell| {
                lines[1 + cell.row].as_bytes()[cell.col].into()
            }));
        }
        let lines: Vec<_> = lines[1..].iter().map(|line| numbers(line)).collect();
        let cell = |line: &[usize]| Cell::new(line[0] - 1, line[1] - 1);
        Self::Volcano {
            heights: Grid::from_fn(size, |cell| lines[1 + cell.row][cell.col] as u32),
            start: cell(&lines[0]),
            vents: lines[1 + size.rows..]
                .iter()
                .map(|line| Source::new(cell(line), line[2] as u32))
                .collect(),
        }
    }

    pub fn text(&self) -> String {
        let lines: Vec<String> = match self {
            Self::Named(named) => return named.text(),
            Self::Map(map) => {
                let head = format!("{} {}", map.size.rows, map.size.cols);
                [head].into_iter().chain(map.rows().map(String::from_iter)).collect()
            }
            Self::Volcano { heights, start, vents } => {
                let place = |cell: Cell| format!("{} {}", cell.row + 1, cell.col + 1);
                let head = format!("{} {} {}", heights.size.rows, heights.size.cols, vents.len());
                let rows = heights
                    .rows()
                    .map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
                let vents = vents.iter().map(|vent| format!("{} {}", place(vent.cell), vent.time));
                [head, place(*start)].into_iter().chain(rows).chain(vents).collect()
            }
        };
        lines.join("\n") + "\n"
    }

    pub fn answer(&self) -> String {
        self.solve().0
    }

    /// The answer, and the cells of the shortest route that earns it: 0 if there is none.
    pub fn solve(&self) -> (String, u32) {
        match self {
            Self::Named(named) => named.solve(),
            Self::Volcano { heights, start, vents } => {
                let (walls, covered) = lava(heights.size, vents);
                let reached = naive::escape(&walls, &covered, *start);
                let best = cells(heights.size)
                    .filter_map(|cell| Some((heights[cell], !reached[cell]?)))
                    .max();
                let (height, time) = best.map(|(height, inverted)| (height, !inverted)).unwrap();
                (format!("{height} {time}"), time + 1)
            }
            Self::Map(map) if is_lake(map) => {
                let (walls, water) = water(map);
                let (day, steps) = naive::connect(&walls, &water, ends(map)).unwrap();
                (day.to_string(), steps + 1)
            }
            Self::Map(map) => {
                let [garbage, beside, steps] = naive::route(&tolls(map), ends(map)).unwrap();
                (format!("{garbage} {beside}"), steps + 1)
            }
        }
    }

    /// The answer that walking `route` earns. It panics if the route breaks a rule.
    pub fn earned_by(&self, route: &[Cell]) -> String {
        assert!(naive::is_walk(route), "the route jumps");
        let last = route[route.len() - 1];
        match self {
            Self::Named(named) => named.earned_by(route),
            Self::Volcano { heights, start, vents } => {
                let (walls, covered) = lava(heights.size, vents);
                assert_eq!(route[0], *start);
                for (time, &cell) in (0..).zip(route) {
                    assert!(
                        !walls[cell] && covered[cell].is_none_or(|covered| time < covered),
                        "the route burns"
                    );
                }
                format!("{} {}", heights[last], route.len() - 1)
            }
            Self::Map(map) => {
                assert_eq!([route[0], last], ends(map));
                if is_lake(map) {
                    let (walls, water) = water(map);
                    let opens = naive::opening_days(&walls, &water);
                    return route
                        .iter()
                        .map(|&cell| opens[cell].unwrap())
                        .max()
                        .unwrap()
                        .to_string();
                }
                let tolls = tolls(map);
                let total =
                    |rank: usize| route.iter().map(|&cell| tolls[cell].unwrap()[rank]).sum::<u32>();
                format!("{} {}", total(0), total(1))
            }
        }
    }
}

/// The walker's walls, and when the lava covers each cell.
fn lava(size: Size, vents: &[Source]) -> (Grid<bool>, Grid<Option<u32>>) {
    let mut walls = Grid::from_fn(size, |_| false);
    let covered = naive::spread(&walls, vents);
    vents.iter().for_each(|vent| walls[vent.cell] = true);
    (walls, covered)
}

fn is_lake(map: &Grid<char>) -> bool {
    !map.find(|&symbol| symbol == 'L').is_empty()
}

fn ends(map: &Grid<char>) -> [Cell; 2] {
    let ends = ['L', 'S', 'F'].map(|end| map.find(|&symbol| symbol == end)).concat();
    ends.try_into().unwrap()
}

/// No walls, and the water.
fn water(map: &Grid<char>) -> (Grid<bool>, Grid<bool>) {
    (Grid::from_fn(map.size, |_| false), Grid::from_fn(map.size, |cell| map[cell] != 'X'))
}

fn tolls(map: &Grid<char>) -> Grid<Option<[u32; 2]>> {
    Grid::from_fn(map.size, |cell| {
        let beside = map[cell] == '.' && map.around(cell).any(|next| map[next] == 'g');
        Some([(map[cell] == 'g').into(), beside.into()])
    })
}
