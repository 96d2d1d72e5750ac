// Each bad argument gets its status.

#include "check.h"

// Tries `call` with NULL, and then with a misaligned pointer, in the place of `bad`.
#define NEEDS_POINTER(good, call)                \
    do {                                         \
        void *bad = NULL;                        \
        GIVES(NULL_POINTER, call);               \
        bad = (void *)((uintptr_t)(good) + 1);   \
        GIVES(MISALIGNED, call);                 \
    } while (0)

static const gridtide_cell A = {0, 0}, B = {6, 11};
static const size_t WORD = sizeof(gridtide_word), NEGATIVE = (size_t)-1;
static gridtide_wall wall;
static bool is_wall;

static void begin_everything(void) {
    begin_on_open_ground(GRIDTIDE_EIGHT_MOVES);
    GIVES(OK, gridtide_obstacles_init(&obstacles, &planner, 1, 1, obstacles_memory, sizeof obstacles_memory));
    GIVES(OK, gridtide_maze_init(&maze, ROWS, COLS, maze_memory, sizeof maze_memory));
}

static void all_refuse_planner(gridtide_status status, void *bad) {
    static gridtide_obstacles others;
    gridtide_status got[] = {
        gridtide_planner_set_wall(bad, A, true),
        gridtide_planner_find(bad, A, B),
        gridtide_planner_find_weighted(bad, A, B, NULL),
        gridtide_planner_begin(bad, A, B),
        gridtide_planner_advance(bad, 1),
        gridtide_planner_advance_weighted(bad, 1, NULL),
        gridtide_planner_path(bad, cells, CELLS, &count),
        gridtide_planner_waypoints(bad, NULL, scratch, sizeof scratch, cells, CELLS, &count),
        gridtide_planner_step(bad, &cell),
        gridtide_planner_field(bad, &A, 1, NULL),
        gridtide_planner_field_next(bad, A, &cell),
        gridtide_obstacles_init(&others, bad, 1, 1, obstacles_memory, sizeof obstacles_memory),
        gridtide_obstacles_set(&obstacles, bad, A, true),
    };
    for (size_t i = 0; i < sizeof got / sizeof *got; i++) gives(status, got[i], __LINE__);
}

static void all_refuse_struct(gridtide_status status, void *bad) {
    gridtide_trip trip = {A, GRIDTIDE_NORTH, &B, 1, 0, true};
    all_refuse_planner(status, bad);
    gives(status, gridtide_obstacles_set(bad, &planner, A, true), __LINE__);
    gives(status, gridtide_maze_set_wall(bad, A, GRIDTIDE_EAST, GRIDTIDE_WALL_OPEN), __LINE__);
    gives(status, gridtide_maze_wall(bad, A, GRIDTIDE_EAST, &wall), __LINE__);
    gives(status, gridtide_maze_route(bad, &trip, moves, CELLS, &count, &cost), __LINE__);
}

static uint8_t use_the_planner(gridtide_cell at, void *calls) {
    (void)at;
    ++*(int *)calls;
    all_refuse_planner(GRIDTIDE_BUSY, &planner);
    return 0;
}

static void structs(void) {
    static gridtide_planner unused;
    int calls = 0;
    gridtide_penalties reentrant = {NULL, 0, use_the_planner, &calls};
    all_refuse_struct(GRIDTIDE_NULL_POINTER, NULL);
    all_refuse_struct(GRIDTIDE_MISALIGNED, (void *)((uintptr_t)&unused + 1));
    all_refuse_struct(GRIDTIDE_NOT_INITIALIZED, &unused);
    GIVES(OK, gridtide_maze_init((void *)&unused, ROWS, COLS, maze_memory, sizeof maze_memory));
    all_refuse_planner(GRIDTIDE_NOT_INITIALIZED, &unused);
    GIVES(OK, gridtide_planner_find_weighted(&planner, A, B, &reentrant));
    CHECK(calls > 0);
    GIVES(BAD_ARGUMENT, gridtide_planner_init(&planner, grid, sizeof grid, 6, memory, sizeof memory));
    all_refuse_planner(GRIDTIDE_NOT_INITIALIZED, &planner);
}

static void all_refuse_grid(gridtide_status status, uint8_t *bad, size_t bytes) {
    size_t rows, cols;
    gives(status, gridtide_grid_size(bad, bytes, &rows, &cols), __LINE__);
    gives(status, gridtide_grid_is_wall(bad, bytes, A, &is_wall), __LINE__);
    gives(status, gridtide_planner_init(&planner, bad, bytes, 8, memory, sizeof memory), __LINE__);
    gives(status, gridtide_planner_init_writable(&planner, bad, bytes, 8, memory, sizeof memory), __LINE__);
}

static void grids(void) {
    enum { VERSION = 8 };
    GIVES(OK, gridtide_planner_init(&planner, grid, sizeof grid, 8, memory, sizeof memory));
    GIVES(READ_ONLY, gridtide_planner_set_wall(&planner, A, true));
    GIVES(READ_ONLY, gridtide_obstacles_set(&obstacles, &planner, A, true));
    // The refusal has left no trace.
    begin_on_open_ground(GRIDTIDE_EIGHT_MOVES);
    GIVES(OK, gridtide_obstacles_set(&obstacles, &planner, A, true));
    GIVES(BLOCKED_START, gridtide_planner_find(&planner, A, B));

    all_refuse_grid(GRIDTIDE_NULL_POINTER, NULL, sizeof grid);
    all_refuse_grid(GRIDTIDE_BAD_ARGUMENT, grid, NEGATIVE);
    all_refuse_grid(GRIDTIDE_NOT_A_GRID, grid + 1, sizeof grid - 1);
    for (size_t bytes = 0; bytes < sizeof grid; bytes++) all_refuse_grid(GRIDTIDE_NOT_A_GRID, grid, bytes);
    grid[VERSION]++;
    all_refuse_grid(GRIDTIDE_NEWER_GRID, grid, sizeof grid);

    GIVES(NULL_POINTER, gridtide_grid_init(NULL, sizeof grid, ROWS, COLS));
    GIVES(NOT_ENOUGH_MEMORY, gridtide_grid_init(grid, sizeof grid - 1, ROWS, COLS));
    GIVES(BAD_ARGUMENT, gridtide_grid_init(grid, sizeof grid, 32001, 1));
    GIVES(BAD_ARGUMENT, gridtide_grid_init(grid, sizeof grid, 1, NEGATIVE));

    GIVES(OK, gridtide_grid_init(grid, sizeof grid, 0, 0));
    GIVES(OK, gridtide_planner_init_writable(&planner, grid, sizeof grid, 8, memory, sizeof memory));
    GIVES(OUTSIDE_GRID, gridtide_planner_find(&planner, A, A));
    GIVES(OK, gridtide_planner_field(&planner, NULL, 0, NULL));
    GIVES(BAD_ARGUMENT, gridtide_obstacles_set(&obstacles, &planner, A, true));
}

static void pointers(void) {
    gridtide_trip trip = {A, GRIDTIDE_NORTH, &B, 1, 0, true};
    size_t rows;
    count = 1;
    GIVES(NULL_POINTER, gridtide_planner_path(NULL, cells, CELLS, &count));
    CHECK(count == 0);
    NEEDS_POINTER(&rows, gridtide_grid_size(grid, sizeof grid, bad, &rows));
    NEEDS_POINTER(&rows, gridtide_grid_size(grid, sizeof grid, &rows, bad));
    GIVES(NULL_POINTER, gridtide_grid_is_wall(grid, sizeof grid, A, NULL));
    NEEDS_POINTER(cells, gridtide_planner_path(&planner, bad, 1, &count));
    NEEDS_POINTER(&count, gridtide_planner_path(&planner, cells, 1, bad));
    NEEDS_POINTER(scratch, gridtide_planner_waypoints(&planner, NULL, bad, WORD, cells, 1, &count));
    NEEDS_POINTER(cells, gridtide_planner_waypoints(&planner, NULL, scratch, WORD, bad, 1, &count));
    NEEDS_POINTER(&count, gridtide_planner_waypoints(&planner, NULL, scratch, WORD, cells, 1, bad));
    NEEDS_POINTER(&cell, gridtide_planner_step(&planner, bad));
    NEEDS_POINTER(cells, gridtide_planner_field(&planner, bad, 1, NULL));
    NEEDS_POINTER(&cell, gridtide_planner_field_next(&planner, A, bad));
    NEEDS_POINTER(&wall, gridtide_maze_wall(&maze, A, GRIDTIDE_EAST, bad));
    NEEDS_POINTER(&trip, gridtide_maze_route(&maze, bad, moves, CELLS, &count, &cost));
    NEEDS_POINTER(&count, gridtide_maze_route(&maze, &trip, moves, CELLS, bad, &cost));
    NEEDS_POINTER(&cost, gridtide_maze_route(&maze, &trip, moves, CELLS, &count, bad));
    GIVES(NULL_POINTER, gridtide_maze_route(&maze, &trip, NULL, CELLS, &count, &cost));
    NEEDS_POINTER(cells, (trip.goals = bad, gridtide_maze_route(&maze, &trip, moves, CELLS, &count, &cost)));

    NEEDS_POINTER(&maze, gridtide_maze_init(bad, 1, 1, maze_memory, sizeof maze_memory));
    NEEDS_POINTER(maze_memory, gridtide_maze_init(&maze, 1, 1, bad, WORD));
    NEEDS_POINTER(&obstacles, gridtide_obstacles_init(bad, &planner, 1, 1, obstacles_memory, WORD));
    NEEDS_POINTER(obstacles_memory, gridtide_obstacles_init(&obstacles, &planner, 1, 1, bad, WORD));
    NEEDS_POINTER(&planner, gridtide_planner_init(bad, grid, sizeof grid, 8, memory, WORD));
    NEEDS_POINTER(memory, gridtide_planner_init(&planner, grid, sizeof grid, 8, bad, WORD));
    NEEDS_POINTER(&planner, gridtide_planner_init_writable(bad, grid, sizeof grid, 8, memory, WORD));
    NEEDS_POINTER(memory, gridtide_planner_init_writable(&planner, grid, sizeof grid, 8, bad, WORD));
}

static void all_refuse_penalties(gridtide_status status, const gridtide_penalties *bad) {
    gives(status, gridtide_planner_find_weighted(&planner, A, B, bad), __LINE__);
    gives(status, gridtide_planner_advance_weighted(&planner, 1, bad), __LINE__);
    gives(status, gridtide_planner_field(&planner, &A, 1, bad), __LINE__);
    gives(status, gridtide_planner_waypoints(&planner, bad, scratch, sizeof scratch, cells, CELLS, &count), __LINE__);
}

static void penalties(void) {
    gridtide_penalties neither = {NULL, CELLS, NULL, NULL}, both = {moves, CELLS, use_the_planner, NULL};
    gridtide_penalties too_few = {moves, CELLS - 1, NULL, NULL};
    all_refuse_penalties(GRIDTIDE_NULL_POINTER, &neither);
    all_refuse_penalties(GRIDTIDE_BAD_ARGUMENT, &both);
    all_refuse_penalties(GRIDTIDE_ARRAY_TOO_SHORT, &too_few);
    all_refuse_penalties(GRIDTIDE_MISALIGNED, (void *)((uintptr_t)&both + 1));
}

static void short_buffers(void) {
    gridtide_trip trip = {A, GRIDTIDE_NORTH, &B, 1, 0, true};
    GIVES(OK, gridtide_planner_find(&planner, A, B));
    GIVES(ARRAY_TOO_SHORT, gridtide_planner_path(&planner, NULL, 0, &count));
    CHECK(count == 12);
    cells[10].col = cells[11].col = -1;
    GIVES(ARRAY_TOO_SHORT, gridtide_planner_path(&planner, cells, 11, &count));
    CHECK(count == 12 && cells[10].col == 10 && cells[11].col == -1);
    GIVES(BAD_ARGUMENT, gridtide_planner_path(&planner, cells, NEGATIVE, &count));
    GIVES(ARRAY_TOO_SHORT, gridtide_planner_waypoints(&planner, NULL, scratch, sizeof scratch, cells, 1, &count));
    CHECK(count == 2);
    GIVES(NOT_ENOUGH_MEMORY, gridtide_planner_waypoints(&planner, NULL, scratch, 15, cells, CELLS, &count));
    CHECK(count == 0);
    GIVES(ARRAY_TOO_SHORT, gridtide_maze_route(&maze, &trip, moves, 16, &count, &cost));
    CHECK(count == 17 && cost == 170);

    for (size_t bytes = 0; bytes < sizeof maze_memory; bytes++) {
        GIVES(NOT_ENOUGH_MEMORY, gridtide_maze_init(&maze, ROWS, COLS, maze_memory, bytes));
    }
    for (size_t bytes = 0; bytes < sizeof obstacles_memory; bytes++) {
        GIVES(NOT_ENOUGH_MEMORY, gridtide_obstacles_init(&obstacles, &planner, 1, 1, obstacles_memory, bytes));
    }
    GIVES(NOT_ENOUGH_MEMORY, gridtide_planner_init(&planner, grid, sizeof grid, 8, memory, WORD));

    static uint8_t large[GRIDTIDE_GRID_BYTES(40, 40)];
    GIVES(OK, gridtide_grid_init(large, sizeof large, 40, 40));
    GIVES(OK, gridtide_planner_init(&planner, large, sizeof large, 8, memory, sizeof memory));
    GIVES(NOT_ENOUGH_MEMORY, gridtide_planner_find_weighted(&planner, A, B, NULL));
    GIVES(NOT_ENOUGH_MEMORY, gridtide_planner_field(&planner, &A, 1, NULL));
}

static void cells_off_the_grid(void) {
    gridtide_cell outside[] = {{ROWS, 0}, {0, COLS}, {-1, 0}, {0, INT16_MIN}, AT(65536, 0), AT(0, -65536)};
    for (gridtide_cell *bad = outside; bad < outside + sizeof outside / sizeof *outside; bad++) {
        gridtide_trip from = {*bad, GRIDTIDE_NORTH, &B, 1, 0, true}, to = {A, GRIDTIDE_NORTH, bad, 1, 0, true};
        GIVES(OUTSIDE_GRID, gridtide_grid_is_wall(grid, sizeof grid, *bad, &is_wall));
        GIVES(OUTSIDE_GRID, gridtide_planner_set_wall(&planner, *bad, true));
        GIVES(OUTSIDE_GRID, gridtide_planner_find(&planner, *bad, B));
        GIVES(OUTSIDE_GRID, gridtide_planner_find(&planner, A, *bad));
        GIVES(OUTSIDE_GRID, gridtide_planner_find_weighted(&planner, *bad, B, NULL));
        GIVES(OUTSIDE_GRID, gridtide_planner_find_weighted(&planner, A, *bad, NULL));
        GIVES(OUTSIDE_GRID, gridtide_planner_begin(&planner, *bad, B));
        GIVES(OUTSIDE_GRID, gridtide_planner_begin(&planner, A, *bad));
        GIVES(OUTSIDE_GRID, gridtide_planner_field(&planner, bad, 1, NULL));
        GIVES(OUTSIDE_GRID, gridtide_planner_field_next(&planner, *bad, &cell));
        GIVES(OUTSIDE_GRID, gridtide_obstacles_set(&obstacles, &planner, *bad, true));
        GIVES(OUTSIDE_GRID, gridtide_maze_set_wall(&maze, *bad, GRIDTIDE_NORTH, GRIDTIDE_WALL_OPEN));
        GIVES(OUTSIDE_GRID, gridtide_maze_wall(&maze, *bad, GRIDTIDE_NORTH, &wall));
        GIVES(OUTSIDE_GRID, gridtide_maze_route(&maze, &from, moves, CELLS, &count, &cost));
        GIVES(OUTSIDE_GRID, gridtide_maze_route(&maze, &to, moves, CELLS, &count, &cost));
    }
}

static void numbers_out_of_range(void) {
    gridtide_trip trip = {A, GRIDTIDE_NORTH, &B, 1, 30001, true};
    GIVES(BAD_ARGUMENT, gridtide_maze_route(&maze, &trip, moves, CELLS, &count, &cost));
    trip.turn_cost--;
    GIVES(OK, gridtide_maze_route(&maze, &trip, moves, CELLS, &count, &cost));
    GIVES(BAD_ARGUMENT, gridtide_maze_set_wall(&maze, A, GRIDTIDE_WEST + 1, GRIDTIDE_WALL_OPEN));
    GIVES(BAD_ARGUMENT, gridtide_maze_set_wall(&maze, A, GRIDTIDE_EAST, GRIDTIDE_WALL_UNKNOWN + 1));
    GIVES(BAD_ARGUMENT, gridtide_obstacles_init(&obstacles, &planner, 1, 0, obstacles_memory, sizeof obstacles_memory));
    GIVES(OK, gridtide_obstacles_init(&obstacles, &planner, UINT32_MAX, 1, obstacles_memory, sizeof obstacles_memory));
    GIVES(OK, gridtide_obstacles_set(&obstacles, &planner, A, true));
    GIVES(BLOCKED_START, gridtide_planner_find(&planner, B, A));

    // The last two would be in range if they were cut to a byte.
    static const int BAD[] = {-1, INT32_MIN, 256 + 1, 256 + 4};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        trip.heading = BAD[i];
        GIVES(BAD_ARGUMENT, gridtide_maze_route(&maze, &trip, moves, CELLS, &count, &cost));
        GIVES(BAD_ARGUMENT, gridtide_maze_set_wall(&maze, A, BAD[i], GRIDTIDE_WALL_OPEN));
        GIVES(BAD_ARGUMENT, gridtide_maze_set_wall(&maze, A, GRIDTIDE_EAST, BAD[i]));
        GIVES(BAD_ARGUMENT, gridtide_maze_wall(&maze, A, BAD[i], &wall));
        GIVES(BAD_ARGUMENT, gridtide_planner_init(&planner, grid, sizeof grid, BAD[i], memory, sizeof memory));
        CHECK(strcmp(gridtide_status_name(BAD[i]), "?") == 0);
    }
    GIVES(BAD_ARGUMENT, gridtide_maze_init(&maze, 0, 1, maze_memory, sizeof maze_memory));
    GIVES(BAD_ARGUMENT, gridtide_maze_init(&maze, 1, 257, maze_memory, sizeof maze_memory));
}

int main(void) {
    void (*const tests[])(void) = {structs, grids, pointers, penalties, short_buffers,
                                   cells_off_the_grid, numbers_out_of_range};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        begin_everything();
        tests[i]();
    }
    return EXIT_SUCCESS;
}
