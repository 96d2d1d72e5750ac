// gridtide: path planning on grids, and micromouse mazes. Link with libgridtide_c.a.
//
// Memory   All of it is yours. The library has no heap and no global state. The macros below give
//          the sizes, and are constant if their arguments are. Memory need not be cleared first, and
//          nothing needs to be closed or freed.
// Lengths  A parameter that ends in `_bytes` takes a `sizeof`. Every other length counts elements.
// Pointers A pointer is used only during the call, unless the function says that it keeps it. It may
//          be NULL only where the function says so, or for an array of length 0.
// Errors   Each function checks for null and misaligned pointers, short buffers, cells off the grid
//          and values out of range, and returns a status. It cannot check that a buffer is as long as
//          you say, that it is still alive, or that no two overlap. After a failure `*count` is 0, and
//          other results are not written, unless the function says otherwise.
// Threads  Use each struct from one thread or interrupt level at a time. Different ones are
//          independent, and may share a grid that nobody writes.
//
// cbindgen generates this file from core/c/src and core/c/cbindgen.toml. Edit those instead.

#ifndef GRIDTIDE_H
#define GRIDTIDE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__SIZEOF_POINTER__) && __SIZEOF_POINTER__ < 4
#error "gridtide needs a 32-bit or 64-bit processor. AVR is not supported."
#endif

// The bytes of a grid: two bits a cell, and a border.
#define GRIDTIDE_GRID_BYTES(rows, cols) \
    (46 + GRIDTIDE_LINES_(rows, cols, 8) + GRIDTIDE_LINES_(cols, rows, 8))

// The words with which a planner cannot run out: about 6 bits a cell.
#define GRIDTIDE_PLANNER_WORDS(rows, cols) \
    (GRIDTIDE_WORDS_(GRIDTIDE_LINES_(rows, cols, 2) + 2) + \
     GRIDTIDE_WORDS_(8 * (GRIDTIDE_CELLS_(rows, cols) / 42 + (size_t)(rows) + (size_t)(cols) + 4)))

// The words in which up to `count` waypoints can be worked out.
#define GRIDTIDE_WAYPOINTS_WORDS(count) GRIDTIDE_WORDS_(8 * (size_t)(count))

// The words of a gridtide_obstacles, whatever the radius: about two bits a cell.
#define GRIDTIDE_OBSTACLES_WORDS(rows, cols) \
    (2 * (size_t)(rows) * GRIDTIDE_WORDS_(((size_t)(cols) + 7) / 8) + GRIDTIDE_WORDS_(2 * (size_t)(rows)))

// The words of a gridtide_maze, for its walls and its search: 10 bytes a cell.
#define GRIDTIDE_MAZE_WORDS(rows, cols) \
    (GRIDTIDE_WORDS_(GRIDTIDE_CELLS_(rows, cols)) + \
     GRIDTIDE_WORDS_(8 * (GRIDTIDE_CELLS_(rows, cols) + (GRIDTIDE_CELLS_(rows, cols) + 7) / 8)))

// Parts of the macros above.
#define GRIDTIDE_CELLS_(rows, cols) ((size_t)(rows) * (size_t)(cols))
#define GRIDTIDE_LINES_(lines, length, per_byte) (((size_t)(lines) + 2) * ((size_t)(length) / (per_byte) + 1))
#define GRIDTIDE_WORDS_(bytes) (((bytes) + sizeof(gridtide_word) - 1) / sizeof(gridtide_word))

// The outcome of a call. Only GRIDTIDE_OK is 0.
enum gridtide_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It is done.
    GRIDTIDE_OK = 0,
    // A search in slices has more to do.
    GRIDTIDE_IN_PROGRESS = 1,
    // No way leads to the goal.
    GRIDTIDE_UNREACHABLE = 2,
    // The start is a wall.
    GRIDTIDE_BLOCKED_START = 3,
    // There is no next cell to go to.
    GRIDTIDE_NO_STEP = 4,
    // The planner holds no field.
    GRIDTIDE_NO_FIELD = 5,
    // A cell is not on the grid, or not in the maze.
    GRIDTIDE_OUTSIDE_GRID = 6,
    // The memory that the library works in is too small.
    GRIDTIDE_NOT_ENOUGH_MEMORY = 7,
    // An array of results or of penalties is too short.
    GRIDTIDE_ARRAY_TOO_SHORT = 8,
    // The bytes are not a whole grid.
    GRIDTIDE_NOT_A_GRID = 9,
    // The grid is from a later version of gridtide.
    GRIDTIDE_NEWER_GRID = 10,
    // The planner may only read its grid.
    GRIDTIDE_READ_ONLY = 11,
    // A pointer is NULL.
    GRIDTIDE_NULL_POINTER = 12,
    // A pointer is not aligned for its type.
    GRIDTIDE_MISALIGNED = 13,
    // A number is out of range, or two arguments contradict each other.
    GRIDTIDE_BAD_ARGUMENT = 14,
    // The struct's init function has not been called, or has failed.
    GRIDTIDE_NOT_INITIALIZED = 15,
    // The struct is in the middle of another call, as when a penalty callback uses its planner.
    GRIDTIDE_BUSY = 16,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum gridtide_status gridtide_status;
#else
typedef int32_t gridtide_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A place on a grid or in a maze. Row 0 is the top, or north, and column 0 is the left.
typedef struct {
    int16_t row;
    int16_t col;
} gridtide_cell;

// The unit of the memory that you lend to the library.
typedef size_t gridtide_word;

// Finds paths on a grid. Its contents are private. It may be moved between calls, but a copy is not
// a second planner.
typedef struct {
    uint64_t private_numbers[16];
    gridtide_word private_words[56];
} gridtide_planner;

// GRIDTIDE_FOUR_MOVES or GRIDTIDE_EIGHT_MOVES.
typedef int gridtide_moves;

// What makes some cells dearer than others. A step costs its length times one more than the penalty
// of the cell that it enters. Set either `array` and `length` or `callback`, and leave the rest 0.
typedef struct {
    // A penalty for each cell, row after row. It may lie in flash.
    const uint8_t *array;
    // The length of `array`: at least rows times columns.
    size_t length;
    // Gives the penalty of an open cell, and may be asked about one several times. It must return:
    // no longjmp, and no exception. It must not write to the grid, or init the planner again.
    uint8_t (*callback)(gridtide_cell cell, void *context);
    // Is passed on to `callback`.
    void *context;
} gridtide_penalties;

// What a sensor has seen. It keeps a planner's walls grown by the robot's radius as obstacles come
// and go. Its contents are private.
typedef struct {
    gridtide_word private_words[14];
} gridtide_obstacles;

// A micromouse maze, with thin walls between its cells. Its contents are private.
typedef struct {
    gridtide_word private_words[12];
} gridtide_maze;

// A way to face, or a side of a cell: from GRIDTIDE_NORTH clockwise to GRIDTIDE_WEST. So a right turn
// adds 1, modulo 4.
typedef int gridtide_heading;

// What stands between two cells of a maze: one of the GRIDTIDE_WALL_ values.
typedef int gridtide_wall;

// Where a mouse is, where it wants to go, and how it may move.
typedef struct {
    gridtide_cell start;
    // The way that it faces at the start.
    gridtide_heading heading;
    // The route ends at the cheapest of these.
    const gridtide_cell *goals;
    size_t goal_count;
    // The cost of a quarter turn, up to 30,000, where a move to the next cell costs 10.
    uint32_t turn_cost;
    // Whether the route may cross unknown walls, as that of an exploring mouse does.
    bool unknown_is_open;
} gridtide_trip;

// Up, down, left and right.
#define GRIDTIDE_FOUR_MOVES 4

// Diagonals too. One is sqrt(2) long, and needs both cells beside it open.
#define GRIDTIDE_EIGHT_MOVES 8

// Towards row 0.
#define GRIDTIDE_NORTH 0

#define GRIDTIDE_EAST 1

#define GRIDTIDE_SOUTH 2

#define GRIDTIDE_WEST 3

#define GRIDTIDE_WALL_OPEN 0

#define GRIDTIDE_WALL_CLOSED 1

// The mouse has not looked yet.
#define GRIDTIDE_WALL_UNKNOWN 2

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The name of a status, such as "GRIDTIDE_UNREACHABLE", or "?" for any other number. The text is a
// constant.
const char *gridtide_status_name(int status);

// The cell at `row` and `col`. A number beyond 16 bits gives a cell that is off every grid.
gridtide_cell gridtide_cell_at(int32_t row, int32_t col);

// Writes a grid with no walls to `grid`, which needs GRIDTIDE_GRID_BYTES(rows, cols). A side is at
// most 32,000. A writable planner can then build its walls.
//
// A grid is just these bytes, at any address and the same on every target, so you may copy or store
// them. `gridtide plan MAP --export map.h` writes one from a map file.
gridtide_status gridtide_grid_init(uint8_t *grid, size_t grid_bytes, size_t rows, size_t cols);

// Sets `*rows` and `*cols` to the size of a grid.
gridtide_status gridtide_grid_size(const uint8_t *grid,
                                   size_t grid_bytes,
                                   size_t *rows,
                                   size_t *cols);

// Sets `*is_wall` to whether `cell` is a wall. A penalty callback may call this.
gridtide_status gridtide_grid_is_wall(const uint8_t *grid,
                                      size_t grid_bytes,
                                      gridtide_cell cell,
                                      bool *is_wall);

// Makes a planner that only reads its grid, which may lie in flash or be shared. Takes O(1) time.
//
// The planner keeps `grid` and `memory` until you last use it. Meanwhile nothing may write to the
// grid, and the memory is the planner's alone.
//
// With GRIDTIDE_PLANNER_WORDS it cannot run out. Searches without penalties can do with far less,
// about 16 bytes for each corner of a wall that they meet, from 256 bytes up. What does not fit
// gives GRIDTIDE_NOT_ENOUGH_MEMORY, and never a wrong path.
gridtide_status gridtide_planner_init(gridtide_planner *planner,
                                      const uint8_t *grid,
                                      size_t grid_bytes,
                                      gridtide_moves moves,
                                      gridtide_word *memory,
                                      size_t memory_bytes);

// As gridtide_planner_init, for a planner that can change the walls. Change them only through the
// planner, or a search in slices would not notice. To change an exported map, memcpy it to RAM.
gridtide_status gridtide_planner_init_writable(gridtide_planner *planner,
                                               uint8_t *grid,
                                               size_t grid_bytes,
                                               gridtide_moves moves,
                                               gridtide_word *memory,
                                               size_t memory_bytes);

// Builds a wall at `cell`, or removes one, even between the slices of a search.
gridtide_status gridtide_planner_set_wall(gridtide_planner *planner,
                                          gridtide_cell cell,
                                          bool is_wall);

// Finds a shortest path. It stays in the planner until the next search, and gridtide_planner_path,
// gridtide_planner_waypoints and gridtide_planner_step read it.
//
// A goal that is a wall gives GRIDTIDE_UNREACHABLE.
gridtide_status gridtide_planner_find(gridtide_planner *planner,
                                      gridtide_cell start,
                                      gridtide_cell goal);

// As gridtide_planner_find, for the cheapest path. `penalties` may be NULL for none. It goes cell by
// cell, so it is slower, and needs GRIDTIDE_PLANNER_WORDS.
gridtide_status gridtide_planner_find_weighted(gridtide_planner *planner,
                                               gridtide_cell start,
                                               gridtide_cell goal,
                                               const gridtide_penalties *penalties);

// Begins a search that gridtide_planner_advance or gridtide_planner_advance_weighted does in slices.
// Takes O(1) time. The goal may be a wall, since that may change.
gridtide_status gridtide_planner_begin(gridtide_planner *planner,
                                       gridtide_cell start,
                                       gridtide_cell goal);

// Does a slice of gridtide_planner_find, in time that is in proportion to `work`. It gives
// GRIDTIDE_IN_PROGRESS until the path is found, and then GRIDTIDE_OK.
//
// Walls may change between slices. Each result holds for the grid as it then is, though the path may
// no longer be the shortest. Go on calling this while you follow the path: that costs next to
// nothing, and the search begins again if a new wall blocks the way.
gridtide_status gridtide_planner_advance(gridtide_planner *planner,
                                         uint32_t work);

// As gridtide_planner_advance, for a slice of gridtide_planner_find_weighted. `work` is about the
// number of cells to settle. Give each slice the same `penalties`.
gridtide_status gridtide_planner_advance_weighted(gridtide_planner *planner,
                                                  uint32_t work,
                                                  const gridtide_penalties *penalties);

// Copies the path of the latest search to `cells`, with both ends, and sets `*count` to its length.
// If that is more than `capacity`, you get the first cells and GRIDTIDE_ARRAY_TOO_SHORT.
//
// While a search is in progress, the path leads to the most promising cell yet. It ends early where a
// new wall blocks it. After GRIDTIDE_UNREACHABLE it leads to the nearest cell that can be reached,
// given GRIDTIDE_PLANNER_WORDS. If that was gridtide_planner_find's, this call searches for the cell.
gridtide_status gridtide_planner_path(gridtide_planner *planner,
                                      gridtide_cell *cells,
                                      size_t capacity,
                                      size_t *count);

// As gridtide_planner_path, but gives only the cells between which a robot can drive straight. Their
// lines keep the radius that the walls were grown by, and cost no more than the path.
//
// `penalties` are those of the search, or NULL. `scratch` needs GRIDTIDE_WAYPOINTS_WORDS for the
// number of waypoints. At worst that is the two ends and each cell where the path turns.
gridtide_status gridtide_planner_waypoints(gridtide_planner *planner,
                                           const gridtide_penalties *penalties,
                                           gridtide_word *scratch,
                                           size_t scratch_bytes,
                                           gridtide_cell *cells,
                                           size_t capacity,
                                           size_t *count);

// Moves the start one step along the path, in O(1) time, and sets `*cell` to it. Walls behind it no
// longer matter, and a search that has to begin again does so from there.
//
// It gives GRIDTIDE_NO_STEP before the path is found, at the goal, and in front of a new wall.
gridtide_status gridtide_planner_step(gridtide_planner *planner, gridtide_cell *cell);

// Finds the way from every cell to the goal that is cheapest to reach from there. This field stays in
// the planner until the next search, and knows nothing of walls that change meanwhile.
//
// Goals that are walls are left out. `penalties` may be NULL. It needs GRIDTIDE_PLANNER_WORDS.
gridtide_status gridtide_planner_field(gridtide_planner *planner,
                                       const gridtide_cell *goals,
                                       size_t goal_count,
                                       const gridtide_penalties *penalties);

// Sets `*next` to the neighbour that the field leads to from `cell`. It gives GRIDTIDE_NO_STEP at a
// goal, and GRIDTIDE_UNREACHABLE where no goal can be reached.
gridtide_status gridtide_planner_field_next(const gridtide_planner *planner,
                                            gridtide_cell cell,
                                            gridtide_cell *next);

// Makes an empty set of obstacles for a planner's grid. It takes note of the walls that the grid has
// now, and never removes those. `radius` and `cell_side` are in any one unit, such as millimetres.
//
// It keeps `memory`, which needs GRIDTIDE_OBSTACLES_WORDS, to itself until you last use it.
gridtide_status gridtide_obstacles_init(gridtide_obstacles *obstacles,
                                        const gridtide_planner *planner,
                                        uint32_t radius,
                                        uint32_t cell_side,
                                        gridtide_word *memory,
                                        size_t memory_bytes);

// Adds an obstacle at `cell`, or removes one, in time that grows with the square of the radius. An
// obstacle closes each cell whose centre is less than the radius from its square.
//
// `planner` is the one that gridtide_obstacles_init was given, and must be writable. It may be
// between the slices of a search.
gridtide_status gridtide_obstacles_set(gridtide_obstacles *obstacles,
                                       gridtide_planner *planner,
                                       gridtide_cell cell,
                                       bool is_there);

// Makes a maze whose border is closed and whose other walls are unknown. A side is from 1 to 256.
//
// It keeps `memory`, which needs GRIDTIDE_MAZE_WORDS, to itself until you last use it.
gridtide_status gridtide_maze_init(gridtide_maze *maze,
                                   size_t rows,
                                   size_t cols,
                                   gridtide_word *memory,
                                   size_t memory_bytes);

// Changes the wall on one side of `cell`, for its neighbour too. The border stays closed.
gridtide_status gridtide_maze_set_wall(gridtide_maze *maze,
                                       gridtide_cell cell,
                                       gridtide_heading side,
                                       gridtide_wall wall);

// Sets `*wall` to what stands on one side of `cell`.
gridtide_status gridtide_maze_wall(const gridtide_maze *maze,
                                   gridtide_cell cell,
                                   gridtide_heading side,
                                   gridtide_wall *wall);

// Finds the cheapest route for a trip. It writes the gridtide_heading of each move to `moves`, their
// number to `*count`, and the cost of the moves and turns to `*cost`.
//
// No route has as many moves as the maze has cells. If there are more than `capacity`, you get the
// first of them and GRIDTIDE_ARRAY_TOO_SHORT.
gridtide_status gridtide_maze_route(gridtide_maze *maze,
                                    const gridtide_trip *trip,
                                    uint8_t *moves,
                                    size_t capacity,
                                    size_t *count,
                                    uint32_t *cost);

// GRIDTIDE_GRID_BYTES, for a size that comes from outside, such as from a file. Unlike the macros,
// these functions do not overflow, however large the sides are.
size_t gridtide_grid_bytes(size_t rows, size_t cols);

// GRIDTIDE_PLANNER_WORDS.
size_t gridtide_planner_words(size_t rows, size_t cols);

// GRIDTIDE_WAYPOINTS_WORDS.
size_t gridtide_waypoints_words(size_t count);

// GRIDTIDE_OBSTACLES_WORDS.
size_t gridtide_obstacles_words(size_t rows, size_t cols);

// GRIDTIDE_MAZE_WORDS.
size_t gridtide_maze_words(size_t rows, size_t cols);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRIDTIDE_H */
