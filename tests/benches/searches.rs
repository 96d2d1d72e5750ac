//! Each search beside the `pathfinding` crate on the same map. Both include reading the caller's
//! grid, and must agree before they are timed.

use criterion::{Criterion, criterion_group, criterion_main};
use fastrand::Rng;
use gridtide_core::*;
use gridtide_tests::grid::{Grid, scatter};
use pathfinding::prelude::{bfs, dijkstra, dijkstra_all};

const SIZE: Size = Size::new(512, 512);
const START: Cell = Cell::new(0, 0);
const GOAL: Cell = Cell::new(511, 511);

/// True at `share` of the cells, but not near the two ends.
fn map(seed: u64, share: f64) -> Grid<bool> {
    let map = scatter(&mut Rng::with_seed(seed), SIZE, &[share]);
    Grid::from_fn(SIZE, |cell| map[cell] && cell.distance(START).min(cell.distance(GOAL)) > 4)
}

fn compare(
    criterion: &mut Criterion,
    name: &str,
    mut ours: impl FnMut() -> u64,
    mut theirs: impl FnMut() -> u64,
) {
    assert_eq!(ours(), theirs());
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10);
    group.bench_function("gridtide", |bencher| bencher.iter(&mut ours));
    group.bench_function("pathfinding", |bencher| bencher.iter(&mut theirs));
}

fn searches(criterion: &mut Criterion) {
    let memory = &mut vec![0; Route::words_with_path(SIZE)];
    let (walls, rough, open) = (map(1, 0.2), map(2, 0.3), map(3, 0.002));
    let steps = |&cell: &Cell| cell.neighbours(SIZE).filter(|&next| !walls[next]);

    let ours = || {
        Spread::new(SIZE, |cell| walls[cell], &[Source::new(START, 0)], memory)
            .unwrap()
            .arrival(GOAL)
            .unwrap()
            .into()
    };
    compare(criterion, "spread", ours, || {
        dijkstra_all(&START, |cell| steps(cell).map(|next| (next, 1)))[&GOAL].1
    });

    // The hazard is late enough that the walker always wins, which a plain search can follow.
    let mut hazard = vec![0; Spread::words_without_walls(SIZE)];
    let hazard = Spread::without_walls(SIZE, [Source::new(START, 5000)], &mut hazard).unwrap();
    let ours = || {
        Escape::new(&hazard, |cell| walls[cell], memory)
            .unwrap()
            .nearest(START, |cell| cell == GOAL)
            .unwrap()
            .time
            .into()
    };
    compare(criterion, "escape", ours, || {
        bfs(&START, steps, |&cell| cell == GOAL).unwrap().len() as u64 - 1
    });

    let toll = |cell| {
        if walls[cell] {
            Toll::Major
        } else if rough[cell] {
            Toll::Minor
        } else {
            Toll::Free
        }
    };
    let weight = |cell| if walls[cell] { 1 << 32 } else { u64::from(rough[cell]) };
    let ours = || {
        Route::new(SIZE, toll, memory)
            .unwrap()
            .cost(START, GOAL)
            .map(|cost| u64::from(cost.major) << 32 | u64::from(cost.minor))
            .unwrap()
    };
    let weighted = |cell: &Cell| cell.neighbours(SIZE).map(|next| (next, weight(next)));
    compare(criterion, "route", ours, || {
        dijkstra(&START, weighted, |&cell| cell == GOAL).unwrap().1
    });

    let ground = |cell| if open[cell] { Ground::Open } else { Ground::Closed };
    let ours =
        || Connect::new(SIZE, ground, memory).unwrap().first_day(START, GOAL).unwrap().into();
    compare(criterion, "connect", ours, || first_day(&open));
}

/// Opening days by one search from outside the grid, and then a bisection over plain searches.
fn first_day(open: &Grid<bool>) -> u64 {
    let opens = dijkstra_all(&None, |cell: &Option<Cell>| match cell {
        None => open.find(|&open| open).into_iter().map(|cell| (Some(cell), 0)).collect::<Vec<_>>(),
        Some(cell) => cell.neighbours(SIZE).map(|next| (Some(next), 1)).collect(),
    });
    let opens = Grid::from_fn(SIZE, |cell| opens[&Some(cell)].1);
    let apart = |&day: &u64| {
        let steps = |cell: &Cell| cell.neighbours(SIZE).filter(|&next| opens[next] <= day);
        opens[START] > day || bfs(&START, steps, |&cell| cell == GOAL).is_none()
    };
    Vec::from_iter(0..1024).partition_point(apart) as u64
}

criterion_group!(benches, searches);
criterion_main!(benches);
