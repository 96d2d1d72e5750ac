// The C side of overhead.rs. It reads a grid, penalties, ends and a maze from standard input, and does
// the job that its argument names. It prints a sum of the results, and the least seconds of RUNS.

#define _POSIX_C_SOURCE 199309L

#include <gridtide.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SIDE = 256, CELLS = SIDE * SIDE, MAZE_SIDE = 16, MOST_QUERIES = 4096, RUNS = 25, WORK = 64 };

static uint8_t grid[GRIDTIDE_GRID_BYTES(SIDE, SIDE)], penalties[CELLS], walls[MAZE_SIDE][MAZE_SIDE];
static gridtide_cell ends[MOST_QUERIES][2], cells[CELLS];
static gridtide_planner planner;
static gridtide_word memory[GRIDTIDE_PLANNER_WORDS(SIDE, SIDE)];
static gridtide_maze maze;
static gridtide_word maze_memory[GRIDTIDE_MAZE_WORDS(MAZE_SIDE, MAZE_SIDE)];

static uint8_t look_up(gridtide_cell cell, void *context) {
    (void)context;
    return penalties[cell.row * SIDE + cell.col];
}

static const gridtide_penalties ARRAY = {penalties, CELLS, NULL, NULL}, CALLBACK = {NULL, 0, look_up, NULL};

static size_t copy_path(gridtide_status found) {
    size_t count = 0;
    if (found == GRIDTIDE_OK) gridtide_planner_path(&planner, cells, CELLS, &count);
    return count;
}

static size_t path(gridtide_cell start, gridtide_cell goal) {
    return copy_path(gridtide_planner_find(&planner, start, goal));
}

static size_t slices(gridtide_cell start, gridtide_cell goal) {
    gridtide_status status;
    gridtide_planner_begin(&planner, start, goal);
    while ((status = gridtide_planner_advance(&planner, WORK)) == GRIDTIDE_IN_PROGRESS) {}
    return copy_path(status);
}

static size_t array(gridtide_cell start, gridtide_cell goal) {
    return copy_path(gridtide_planner_find_weighted(&planner, start, goal, &ARRAY));
}

static size_t callback(gridtide_cell start, gridtide_cell goal) {
    return copy_path(gridtide_planner_find_weighted(&planner, start, goal, &CALLBACK));
}

static size_t field(gridtide_cell start, gridtide_cell goal) {
    size_t steps = 0;
    gridtide_planner_field(&planner, &goal, 1, &ARRAY);
    while (gridtide_planner_field_next(&planner, start, &start) == GRIDTIDE_OK) steps++;
    return steps;
}

static size_t route(gridtide_cell start, gridtide_cell goal) {
    gridtide_trip trip = {start, GRIDTIDE_NORTH, &goal, 1, 15, false};
    uint8_t moves[MAZE_SIDE * MAZE_SIDE];
    size_t count;
    uint32_t cost;
    return gridtide_maze_route(&maze, &trip, moves, sizeof moves, &count, &cost) == GRIDTIDE_OK ? count + 1 : 0;
}

static const struct job {
    const char *name;
    size_t (*query)(gridtide_cell start, gridtide_cell goal);
} JOBS[] = {{"Path", path},         {"Slices", slices}, {"Array", array},
            {"Callback", callback}, {"Field", field},   {"Route", route}};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static void read_all(void *bytes, size_t size) {
    if (fread(bytes, size, 1, stdin) != 1) exit(EXIT_FAILURE);
}

int main(int count, char **arguments) {
    const struct job *job = JOBS;
    while (strcmp(job->name, arguments[count - 1]) != 0) job++;
    read_all(grid, sizeof grid);
    read_all(penalties, sizeof penalties);
    read_all(walls, sizeof walls);
    size_t queries = fread(ends, sizeof *ends, MOST_QUERIES, stdin), sum = 0;

    // A failure here shows in the sum.
    gridtide_planner_init(&planner, grid, sizeof grid, GRIDTIDE_EIGHT_MOVES, memory, sizeof memory);
    gridtide_maze_init(&maze, MAZE_SIDE, MAZE_SIDE, maze_memory, sizeof maze_memory);
    for (int row = 0; row < MAZE_SIDE; row++) {
        for (int col = 0; col < MAZE_SIDE; col++) {
            gridtide_maze_set_wall(&maze, gridtide_cell_at(row, col), GRIDTIDE_NORTH, walls[row][col] & 3);
            gridtide_maze_set_wall(&maze, gridtide_cell_at(row, col), GRIDTIDE_WEST, walls[row][col] >> 2 & 3);
        }
    }

    double best = 1e9;
    for (int run = 0; run < RUNS; run++) {
        double began = now();
        sum = 0;
        for (size_t i = 0; i < queries; i++) sum += job->query(ends[i][0], ends[i][1]);
        double seconds = now() - began;
        if (seconds < best) best = seconds;
    }
    printf("%zu %.9f\n", sum, best);
    return EXIT_SUCCESS;
}
