// What the tests in C share. They run on the desktop and on the micro:bit, so they are frugal.

#include <gridtide.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, __LINE__, "false")
#define GIVES(expected, call) gives(GRIDTIDE_##expected, call, __LINE__)
#define AT gridtide_cell_at

static void check(bool holds, int line, const char *got) {
    if (holds) return;
    printf("line %d: %s\n", line, got);
    exit(EXIT_FAILURE);
}

static void gives(gridtide_status expected, gridtide_status got, int line) {
    check(got == expected, line, gridtide_status_name(got));
}

// The sides differ, so that rows and columns cannot be swapped unnoticed.
enum { ROWS = 7, COLS = 12, CELLS = ROWS * COLS };

static uint8_t grid[GRIDTIDE_GRID_BYTES(ROWS, COLS)];
static gridtide_planner planner;
static gridtide_word memory[GRIDTIDE_PLANNER_WORDS(ROWS, COLS)];
static gridtide_obstacles obstacles;
static gridtide_word obstacles_memory[GRIDTIDE_OBSTACLES_WORDS(ROWS, COLS)];
static gridtide_maze maze;
static gridtide_word maze_memory[GRIDTIDE_MAZE_WORDS(ROWS, COLS)];
static gridtide_word scratch[GRIDTIDE_WAYPOINTS_WORDS(8)];

static gridtide_cell cells[CELLS], cell;
static uint8_t moves[CELLS];
static size_t count;
static uint32_t cost;

static void begin_on_open_ground(gridtide_moves kind) {
    GIVES(OK, gridtide_grid_init(grid, sizeof grid, ROWS, COLS));
    GIVES(OK, gridtide_planner_init_writable(&planner, grid, sizeof grid, kind, memory, sizeof memory));
}
