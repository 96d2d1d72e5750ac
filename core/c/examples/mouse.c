// A micromouse explores a maze of 16 by 16 cells, and then runs it. Its mind is in mouse.h. This file
// is a body in a made-up maze: put your sensors and motors in its place.

#include <stdio.h>

#define MAX_SIDE 16
#include "mouse.h"

// Each cell is two characters: its west wall and its south wall.
static const char WORLD[MAX_SIDE][2 * MAX_SIDE + 2] = {
    "|  _ _ _ _ _ _ _ _ _    |  _    |",
    "|_ _ _ _ _ _      | | | | | | | |",
    "|   |  _ _  | |  _ _| | | | | | |",
    "| |_| |_  | | | |  _    | |   | |",
    "|  _   _ _| | | | |  _| | | | | |",
    "| |  _ _ _  |   | |_ _  |_ _| | |",
    "| |_ _  | | |  _|_     _ _   _|_|",
    "| |   | |_  | |     | |  _ _    |",
    "| | | |  _ _ _|_ _|_|_ _ _  |   |",
    "| | | |_ _ _ _  | |  _ _  | | | |",
    "|_| |_  |  _  |_ _| |  _  |_| | |",
    "|  _  | |   |  _ _ _|_  |   | | |",
    "| |   | | | |_|  _ _  |_  |   | |",
    "| | | | | |_ _ _|_  | |   | | |_|",
    "| | |_|  _ _ _ _ _ _| | |_| |_  |",
    "|_|_ _ _ _ _ _ _ _ _ _|_ _ _ _ _|",
};

static bool sees_wall(int quarters) {
    int row = mouse.cell.row, west = 2 * mouse.cell.col;
    switch ((mouse.heading + quarters) % 4) {
    case GRIDTIDE_NORTH: return row == 0 || WORLD[row - 1][west + 1] == '_';
    case GRIDTIDE_EAST: return WORLD[row][west + 2] == '|';
    case GRIDTIDE_SOUTH: return WORLD[row][west + 1] == '_';
    default: return WORLD[row][west] == '|';
    }
}

static void turn_left(void) {}
static void turn_right(void) {}
static bool move_forward(void) { return true; }

static gridtide_status contest(void) {
    TRY(explore(MAX_SIDE, MAX_SIDE));
    printf("Explored in %u moves.\n", mouse.moves);
    TRY(run());
    printf("Ran to the centre in %u moves and %u turns.\n", mouse.moves, mouse.turns);
    return GRIDTIDE_OK;
}

int main(void) {
    gridtide_status status = contest();
    if (status != GRIDTIDE_OK) printf("Stopped by %s.\n", gridtide_status_name(status));
    return status != GRIDTIDE_OK;
}
