// The mouse of mouse.h in the mms simulator (https://github.com/mackorone/mms). Commands go to
// standard output and answers come from standard input. mms shows standard error as the run's log.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 256
#include "mouse.h"

static int rows, cols;

// Sends a command and waits for its answer. When the simulator has gone, the program ends.
static const char *ask(const char *command) {
    static char answer[32];
    puts(command);
    fflush(stdout);
    if (scanf("%31s", answer) != 1) {
        fputs("No simulator answers. Give mms this program as its run command.\n", stderr);
        exit(EXIT_SUCCESS);
    }
    return answer;
}

static bool is_true(const char *question) { return strcmp(ask(question), "true") == 0; }

static void act(const char *command) {
    const char *answer = ask(command);
    if (strcmp(answer, "ack") != 0) {
        fprintf(stderr, "The answer to %s was %s.\n", command, answer);
        exit(EXIT_FAILURE);
    }
}

// In mms, x is the column, and y counts from the bottom.
static int y_of(gridtide_cell cell) { return rows - 1 - cell.row; }

static bool sees_wall(int quarters) {
    bool is_wall = is_true(quarters == 0 ? "wallFront" : quarters == 1 ? "wallRight" : "wallLeft");
    char side = "nesw"[(mouse.heading + quarters) % 4];
    if (is_wall) printf("setWall %d %d %c\n", mouse.cell.col, y_of(mouse.cell), side);
    return is_wall;
}

static void turn_left(void) { act("turnLeft"); }
static void turn_right(void) { act("turnRight"); }

static bool move_forward(void) {
    bool was_reset = is_true("wasReset");
    printf("setColor %d %d G\n", mouse.cell.col, y_of(mouse.cell));
    act(was_reset ? "ackReset" : "moveForward");
    return !was_reset;
}

static gridtide_status contest(void) {
    cols = atoi(ask("mazeWidth"));
    rows = atoi(ask("mazeHeight"));
    TRY(explore(rows, cols));
    fprintf(stderr, "Explored in %u moves.\n", mouse.moves);
    puts("clearAllColor");
    TRY(run());
    fprintf(stderr, "Ran to the centre in %u moves and %u turns.\n", mouse.moves, mouse.turns);
    return GRIDTIDE_OK;
}

int main(void) {
    gridtide_status status = contest();
    if (status != GRIDTIDE_OK) fprintf(stderr, "Stopped by %s.\n", gridtide_status_name(status));
    return status != GRIDTIDE_OK;
}
