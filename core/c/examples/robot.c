// A robot crosses a flat. It plans in slices that fit its control loop, and goes another way when it
// finds a box in a doorway. The map comes from:
//
//     gridtide plan map/flat.yaml --radius 0.18 --export map/flat.h

#include <gridtide.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "map/flat.h"

// Lengths are in millimetres, so that a chip needs no floating point.
#define MM(metres) ((int32_t)((metres) * 1000 + ((metres) < 0 ? -0.5 : 0.5)))
#define CELL MM(FLAT_RESOLUTION)
#define RADIUS MM(FLAT_RADIUS)
#define SENSOR_RANGE 800

#define WORK_PER_TICK 64
#define MAX_WAYPOINTS 16

static uint8_t grid[sizeof flat_grid];
static gridtide_planner planner;
static gridtide_word planner_memory[GRIDTIDE_PLANNER_WORDS(FLAT_ROWS, FLAT_COLS)];
static gridtide_obstacles obstacles;
static gridtide_word obstacles_memory[GRIDTIDE_OBSTACLES_WORDS(FLAT_ROWS, FLAT_COLS)];

static void check(gridtide_status status) {
    if (status == GRIDTIDE_OK) return;
    printf("Stopped by %s.\n", gridtide_status_name(status));
    exit(EXIT_FAILURE);
}

// The map's y points up, and its rows count down from the top.
static gridtide_cell cell_at(int32_t x, int32_t y) {
    int32_t right = x - MM(FLAT_ORIGIN_X), up = y - MM(FLAT_ORIGIN_Y);
    if (right < 0 || up < 0) check(GRIDTIDE_OUTSIDE_GRID);
    return gridtide_cell_at(FLAT_ROWS - 1 - up / CELL, right / CELL);
}

static void print_centre(gridtide_cell cell) {
    int x = MM(FLAT_ORIGIN_X) + cell.col * CELL + CELL / 2;
    int y = MM(FLAT_ORIGIN_Y) + (FLAT_ROWS - 1 - cell.row) * CELL + CELL / 2;
    printf(" %d,%d", x, y);
}

static void print_waypoints(void) {
    gridtide_word scratch[GRIDTIDE_WAYPOINTS_WORDS(MAX_WAYPOINTS)];
    gridtide_cell waypoints[MAX_WAYPOINTS];
    size_t count;
    check(gridtide_planner_waypoints(&planner, NULL, scratch, sizeof scratch, waypoints, MAX_WAYPOINTS, &count));
    printf("Waypoints:");
    for (size_t i = 0; i < count; i++) print_centre(waypoints[i]);
    printf("\n");
}

// Stands in for a sensor. The box is 500 mm wide, and is not on the map.
static void sense(gridtide_cell here) {
    for (int32_t y = -200; y < 300; y += CELL) {
        gridtide_cell box = cell_at(1850, y);
        if (abs(box.row - here.row) + abs(box.col - here.col) <= SENSOR_RANGE / CELL) {
            check(gridtide_obstacles_set(&obstacles, &planner, box, true));
        }
    }
}

int main(void) {
    // Obstacles change the grid, so it goes to RAM. Without them, gridtide_planner_init reads flash.
    memcpy(grid, flat_grid, sizeof grid);
    check(gridtide_planner_init_writable(&planner, grid, sizeof grid, GRIDTIDE_EIGHT_MOVES,
                                         planner_memory, sizeof planner_memory));
    check(gridtide_obstacles_init(&obstacles, &planner, RADIUS, CELL, obstacles_memory, sizeof obstacles_memory));

    gridtide_cell here = cell_at(0, 0), goal = cell_at(5500, -300);
    check(gridtide_planner_begin(&planner, here, goal));
    for (bool had_path = false; here.row != goal.row || here.col != goal.col;) {
        sense(here);
        gridtide_status status = gridtide_planner_advance(&planner, WORK_PER_TICK);
        if (status != GRIDTIDE_IN_PROGRESS) {
            check(status);
            if (!had_path) print_waypoints();
            check(gridtide_planner_step(&planner, &here));
        }
        had_path = status == GRIDTIDE_OK;
    }
    printf("Arrived at");
    print_centre(here);
    printf(".\n");
    return EXIT_SUCCESS;
}
