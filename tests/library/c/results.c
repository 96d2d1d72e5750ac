// Each function gives the right result, and each macro the right size.

#include "check.h"

static bool is(gridtide_cell found, int row, int col) { return found.row == row && found.col == col; }

static bool is_wall(int row, int col) {
    bool wall;
    GIVES(OK, gridtide_grid_is_wall(grid, sizeof grid, AT(row, col), &wall));
    return wall;
}

static bool path_passes(int row, int col) {
    GIVES(OK, gridtide_planner_path(&planner, cells, CELLS, &count));
    for (size_t i = 0; i < count; i++) {
        if (is(cells[i], row, col)) return true;
    }
    return false;
}

// Down column 5, with a door in `door_row`.
static void build_wall(int door_row) {
    for (int row = 0; row < ROWS; row++) GIVES(OK, gridtide_planner_set_wall(&planner, AT(row, 5), row != door_row));
}

static void sizes_agree(size_t rows, size_t cols) {
    CHECK(GRIDTIDE_GRID_BYTES(rows, cols) == gridtide_grid_bytes(rows, cols));
    CHECK(GRIDTIDE_PLANNER_WORDS(rows, cols) == gridtide_planner_words(rows, cols));
    CHECK(GRIDTIDE_OBSTACLES_WORDS(rows, cols) == gridtide_obstacles_words(rows, cols));
    CHECK(GRIDTIDE_WAYPOINTS_WORDS(rows + cols) == gridtide_waypoints_words(rows + cols));
    CHECK(rows > 256 || cols > 256 || GRIDTIDE_MAZE_WORDS(rows, cols) == gridtide_maze_words(rows, cols));
}

static void macros_equal_the_functions(void) {
    for (size_t rows = 0; rows <= 256; rows++) {
        for (size_t cols = 0; cols <= 256; cols++) sizes_agree(rows, cols);
    }
    for (size_t side = 0; side <= 32000; side += 125) {
        sizes_agree(side, 32000);
        sizes_agree(32000 - side, side);
    }
}

static void a_path_goes_through_the_door(void) {
    size_t rows, cols;
    begin_on_open_ground(GRIDTIDE_FOUR_MOVES);
    GIVES(OK, gridtide_grid_size(grid, sizeof grid, &rows, &cols));
    CHECK(rows == ROWS && cols == COLS);
    build_wall(6);
    CHECK(is_wall(0, 5) && !is_wall(5, 0) && !is_wall(6, 5));
    GIVES(OK, gridtide_planner_find(&planner, AT(0, 0), AT(1, 11)));
    CHECK(path_passes(6, 5) && count == 23 && is(cells[0], 0, 0) && is(cells[22], 1, 11));

    // Another planner shares the grid, and is moved before its path is read.
    static gridtide_planner before, after;
    static gridtide_word little[256 / sizeof(gridtide_word)];
    GIVES(OK, gridtide_planner_init(&before, grid, sizeof grid, GRIDTIDE_EIGHT_MOVES, little, sizeof little));
    GIVES(OK, gridtide_planner_find(&before, AT(0, 0), AT(1, 11)));
    after = before;
    memset(&before, 0, sizeof before);
    GIVES(OK, gridtide_planner_path(&after, cells, CELLS, &count));
    CHECK(count == 14);

    build_wall(-1);
    GIVES(UNREACHABLE, gridtide_planner_find(&planner, AT(0, 0), AT(1, 11)));
    CHECK(path_passes(1, 4) && is(cells[count - 1], 1, 4));
    GIVES(BLOCKED_START, gridtide_planner_find(&planner, AT(0, 5), AT(1, 11)));
}

static uint8_t look_up(gridtide_cell at, void *array) {
    CHECK(!is_wall(at.row, at.col));
    return ((uint8_t *)array)[at.row * COLS + at.col];
}

// Column 5 is mud, except in row 6.
static void the_way_goes_round_the_mud(const gridtide_penalties *mud) {
    gridtide_cell start = AT(0, 0), goal = AT(0, 11);
    gridtide_status status;
    begin_on_open_ground(GRIDTIDE_EIGHT_MOVES);
    GIVES(OK, gridtide_planner_find_weighted(&planner, start, goal, NULL));
    CHECK(path_passes(0, 5));
    GIVES(OK, gridtide_planner_find_weighted(&planner, start, goal, mud));
    CHECK(path_passes(6, 5));

    GIVES(OK, gridtide_planner_begin(&planner, start, goal));
    GIVES(IN_PROGRESS, gridtide_planner_advance_weighted(&planner, 1, mud));
    while ((status = gridtide_planner_advance_weighted(&planner, 1, mud)) == GRIDTIDE_IN_PROGRESS) {}
    GIVES(OK, status);
    CHECK(path_passes(6, 5));

    GIVES(OK, gridtide_planner_waypoints(&planner, mud, scratch, sizeof scratch, cells, CELLS, &count));
    CHECK(count > 2 && count < 8);
    GIVES(OK, gridtide_planner_waypoints(&planner, NULL, scratch, sizeof scratch, cells, CELLS, &count));
    CHECK(count == 2 && is(cells[0], 0, 0) && is(cells[1], 0, 11));

    GIVES(OK, gridtide_planner_field(&planner, &goal, 1, mud));
    for (cell = start; cell.col < 5;) GIVES(OK, gridtide_planner_field_next(&planner, cell, &cell));
    CHECK(cell.row == 6);
}

static void penalties_come_from_an_array_or_a_callback(void) {
    static uint8_t array[CELLS];
    for (int row = 0; row < 6; row++) array[row * COLS + 5] = 255;
    gridtide_penalties listed = {array, CELLS, NULL, NULL}, computed = {NULL, 0, look_up, array};
    the_way_goes_round_the_mud(&listed);
    the_way_goes_round_the_mud(&computed);
}

static void finish_the_search(void) {
    gridtide_status status;
    while ((status = gridtide_planner_advance(&planner, 1)) == GRIDTIDE_IN_PROGRESS) {}
    GIVES(OK, status);
}

static void a_search_in_slices_follows_the_walls(void) {
    begin_on_open_ground(GRIDTIDE_FOUR_MOVES);
    build_wall(0);
    GIVES(OK, gridtide_planner_begin(&planner, AT(0, 0), AT(0, 11)));
    GIVES(NO_STEP, gridtide_planner_step(&planner, &cell));
    finish_the_search();
    GIVES(OK, gridtide_planner_step(&planner, &cell));
    CHECK(is(cell, 0, 1));
    build_wall(3);
    GIVES(IN_PROGRESS, gridtide_planner_advance(&planner, 1));
    finish_the_search();
    CHECK(path_passes(3, 5) && is(cells[0], 0, 1));
    while (gridtide_planner_step(&planner, &cell) == GRIDTIDE_OK) {}
    CHECK(is(cell, 0, 11));
}

static void a_field_leads_to_the_nearer_goal(void) {
    gridtide_cell goals[] = {{0, 0}, {6, 0}};
    begin_on_open_ground(GRIDTIDE_FOUR_MOVES);
    build_wall(-1);
    GIVES(OK, gridtide_planner_field(&planner, goals, 2, NULL));
    GIVES(OK, gridtide_planner_field_next(&planner, AT(4, 0), &cell));
    CHECK(is(cell, 5, 0));
    GIVES(NO_STEP, gridtide_planner_field_next(&planner, AT(6, 0), &cell));
    GIVES(UNREACHABLE, gridtide_planner_field_next(&planner, AT(0, 6), &cell));
    GIVES(OK, gridtide_planner_find(&planner, goals[0], goals[1]));
    GIVES(NO_FIELD, gridtide_planner_field_next(&planner, AT(4, 0), &cell));
}

static void an_obstacle_goes_and_leaves_the_map_as_it_was(void) {
    static uint8_t before[sizeof grid];
    begin_on_open_ground(GRIDTIDE_EIGHT_MOVES);
    build_wall(3);
    memcpy(before, grid, sizeof grid);
    memset(obstacles_memory, 0xFF, sizeof obstacles_memory);
    GIVES(OK, gridtide_obstacles_init(&obstacles, &planner, 90, 50, obstacles_memory, sizeof obstacles_memory));
    GIVES(OK, gridtide_obstacles_set(&obstacles, &planner, AT(3, 6), true));
    CHECK(is_wall(3, 4) && is_wall(3, 8) && is_wall(1, 7) && !is_wall(1, 8) && !is_wall(3, 9));
    GIVES(UNREACHABLE, gridtide_planner_find(&planner, AT(0, 0), AT(0, 11)));
    GIVES(OK, gridtide_obstacles_set(&obstacles, &planner, AT(3, 6), false));
    CHECK(memcmp(before, grid, sizeof grid) == 0);
}

static gridtide_wall wall_at(int row, int col, gridtide_heading side) {
    gridtide_wall wall;
    GIVES(OK, gridtide_maze_wall(&maze, AT(row, col), side, &wall));
    return wall;
}

static void a_route_pays_for_its_turns(void) {
    gridtide_cell goals[] = {{0, 11}, {4, 3}};
    gridtide_trip trip = {{6, 0}, GRIDTIDE_EAST, goals, 2, 15, false};
    GIVES(OK, gridtide_maze_init(&maze, ROWS, COLS, maze_memory, sizeof maze_memory));
    CHECK(wall_at(6, 0, GRIDTIDE_SOUTH) == GRIDTIDE_WALL_CLOSED);
    CHECK(wall_at(6, 0, GRIDTIDE_EAST) == GRIDTIDE_WALL_UNKNOWN);
    GIVES(UNREACHABLE, gridtide_maze_route(&maze, &trip, moves, CELLS, &count, &cost));

    trip.unknown_is_open = true;
    GIVES(OK, gridtide_maze_route(&maze, &trip, moves, CELLS, &count, &cost));
    CHECK(count == 5 && cost == 65 && moves[2] == GRIDTIDE_EAST && moves[3] == GRIDTIDE_NORTH);

    GIVES(OK, gridtide_maze_set_wall(&maze, AT(6, 1), GRIDTIDE_WEST, GRIDTIDE_WALL_CLOSED));
    CHECK(wall_at(6, 0, GRIDTIDE_EAST) == GRIDTIDE_WALL_CLOSED);
    trip.heading = GRIDTIDE_SOUTH;
    GIVES(OK, gridtide_maze_route(&maze, &trip, moves, CELLS, &count, &cost));
    CHECK(count == 5 && cost == 95 && moves[1] == GRIDTIDE_NORTH && moves[2] == GRIDTIDE_EAST);
}

int main(void) {
    macros_equal_the_functions();
    a_path_goes_through_the_door();
    penalties_come_from_an_array_or_a_callback();
    a_search_in_slices_follows_the_walls();
    a_field_leads_to_the_nearer_goal();
    an_obstacle_goes_and_leaves_the_map_as_it_was();
    a_route_pays_for_its_turns();
    return EXIT_SUCCESS;
}
