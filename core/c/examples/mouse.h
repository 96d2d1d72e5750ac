// The mind of a micromouse. It explores until it knows the best route to the centre, and runs that.
//
// A file that includes this defines MAX_SIDE first, and then the mouse's body: the four functions
// that are only declared here.

#include <gridtide.h>

// Looks to the side that is `quarters` of a turn clockwise from the front: 0, 1 or 3.
static bool sees_wall(int quarters);
static void turn_left(void);
static void turn_right(void);
// Moves one cell. Returns false if someone has put the mouse back on the start instead.
static bool move_forward(void);

// A quarter turn takes as long as one and a half cells.
#define TURN_COST 15

static gridtide_maze maze;
static gridtide_word memory[GRIDTIDE_MAZE_WORDS(MAX_SIDE, MAX_SIDE)];
static gridtide_cell home, centre[4];

static struct {
    gridtide_cell cell;
    gridtide_heading heading;
    unsigned moves, turns;
} mouse;

static struct {
    uint8_t moves[MAX_SIDE * MAX_SIDE];
    size_t count;
    uint32_t cost;
} route;

#define TRY(call)                                 \
    do {                                          \
        gridtide_status status = (call);          \
        if (status != GRIDTIDE_OK) return status; \
    } while (0)

static gridtide_cell neighbour(gridtide_cell cell, gridtide_heading side) {
    return gridtide_cell_at(cell.row + (side == GRIDTIDE_SOUTH) - (side == GRIDTIDE_NORTH),
                            cell.col + (side == GRIDTIDE_EAST) - (side == GRIDTIDE_WEST));
}

static void face(gridtide_heading heading) {
    while (mouse.heading != heading) {
        bool is_to_the_left = (mouse.heading + 3) % 4 == heading;
        is_to_the_left ? turn_left() : turn_right();
        mouse.heading = (mouse.heading + (is_to_the_left ? 3 : 1)) % 4;
        mouse.turns++;
    }
}

// Looks at the walls of this cell that are still unknown. The one behind the mouse never is.
static gridtide_status look_around(void) {
    for (int quarters = 0; quarters < 4; quarters++) {
        gridtide_heading side = (mouse.heading + quarters) % 4;
        gridtide_wall wall;
        TRY(gridtide_maze_wall(&maze, mouse.cell, side, &wall));
        if (wall == GRIDTIDE_WALL_UNKNOWN) {
            wall = sees_wall(quarters) ? GRIDTIDE_WALL_CLOSED : GRIDTIDE_WALL_OPEN;
            TRY(gridtide_maze_set_wall(&maze, mouse.cell, side, wall));
        }
    }
    return GRIDTIDE_OK;
}

static gridtide_status plan(const gridtide_cell *goals, size_t count, bool is_exploring) {
    gridtide_trip trip = {mouse.cell, mouse.heading, goals, count, TURN_COST, is_exploring};
    return gridtide_maze_route(&maze, &trip, route.moves, sizeof route.moves, &route.count, &route.cost);
}

// Follows the route until it ends, or until a wall turns out to be in its way.
static gridtide_status follow_route(void) {
    for (size_t move = 0; move < route.count; move++) {
        gridtide_wall wall;
        TRY(gridtide_maze_wall(&maze, mouse.cell, route.moves[move], &wall));
        if (wall != GRIDTIDE_WALL_OPEN) break;
        face(route.moves[move]);
        if (!move_forward()) {
            mouse.cell = home;
            mouse.heading = GRIDTIDE_NORTH;
            break;
        }
        mouse.cell = neighbour(mouse.cell, mouse.heading);
        mouse.moves++;
        TRY(look_around());
    }
    return GRIDTIDE_OK;
}

static gridtide_status go_to(const gridtide_cell *goals, size_t count, bool is_exploring) {
    for (;;) {
        TRY(plan(goals, count, is_exploring));
        if (route.count == 0) return GRIDTIDE_OK;
        TRY(follow_route());
    }
}

// Goes to the centre and back until no unknown wall could hide a better route than the known one.
static gridtide_status explore(int rows, int cols) {
    TRY(gridtide_maze_init(&maze, rows, cols, memory, sizeof memory));
    for (int corner = 0; corner < 4; corner++) {
        centre[corner] = gridtide_cell_at((rows - corner / 2) / 2, (cols - corner % 2) / 2);
    }
    mouse.cell = home = gridtide_cell_at(rows - 1, 0);
    mouse.heading = GRIDTIDE_NORTH;
    TRY(look_around());
    for (;;) {
        TRY(go_to(centre, 4, true));
        TRY(go_to(&home, 1, true));
        face(GRIDTIDE_NORTH);
        TRY(plan(centre, 4, true));
        uint32_t hoped_for = route.cost;
        TRY(plan(centre, 4, false));
        if (route.cost == hoped_for) return GRIDTIDE_OK;
    }
}

static gridtide_status run(void) {
    mouse.moves = mouse.turns = 0;
    return go_to(centre, 4, false);
}
