// Usage: draw ROWS COLS DRAWS KEEP
//
// Draws random boards and prints "ANSWER BOARD" for the first KEEP distinct ones of
// each unlimited answer, so that rare answers are tried as well as common ones.
// It shares no code with the project's solver.

#include <search.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = 100, MAX_STATES = 64 * 64, MAX_WALL_PERCENT = 45 };

static int rows, cols;
static char grid[MAX_CELLS + 1];

// Xorshift from a fixed seed: the same boards on every machine.
static int below(int bound) {
    static uint64_t state = 13460;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return (int)((state >> 32) % (uint64_t)bound);
}

static int place(char mark) {
    for (;;) {
        int row = 1 + below(rows - 2);
        int cell = row * cols + 1 + below(cols - 2);
        if (grid[cell] == '.' || grid[cell] == '#') {
            grid[cell] = mark;
            return cell;
        }
    }
}

static void draw_walls(void) {
    int percent = below(MAX_WALL_PERCENT + 1);
    memset(grid, '#', (size_t)(rows * cols));
    for (int row = 1; row < rows - 1; row++)
        for (int col = 1; col < cols - 1; col++)
            if (below(100) >= percent) grid[row * cols + col] = '.';
}

static int roll(int cell, int step) {
    while (grid[cell] != 'O' && grid[cell + step] != '#') cell += step;
    return cell;
}

static int answer(int start_red, int start_blue) {
    static struct state { int red, blue, tilts; } queue[MAX_STATES];
    static int seen_in[MAX_CELLS][MAX_CELLS], search;
    const int steps[] = {-1, 1, -cols, cols};
    int length = 0;
    queue[length++] = (struct state){start_red, start_blue, 0};
    seen_in[start_red][start_blue] = ++search;
    for (const struct state *from = queue; from < queue + length; from++) {
        for (int direction = 0; direction < 4; direction++) {
            int step = steps[direction];
            int red = roll(from->red, step), blue = roll(from->blue, step);
            if (grid[blue] == 'O') continue;
            if (grid[red] == 'O') return from->tilts + 1;
            if (red == blue) *((from->red - from->blue) * step < 0 ? &red : &blue) -= step;
            if (seen_in[red][blue] == search) continue;
            seen_in[red][blue] = search;
            queue[length++] = (struct state){red, blue, from->tilts + 1};
        }
    }
    return -1;
}

static int compare_boards(const void *one, const void *other) { return strcmp(one, other); }

int main(int argc, char **argv) {
    static int kept[MAX_STATES];
    void *printed = NULL;
    if (argc != 5) return 2;
    rows = atoi(argv[1]);
    cols = atoi(argv[2]);
    for (int draws = atoi(argv[3]), keep = atoi(argv[4]); draws > 0; draws--) {
        draw_walls();
        place('O');
        int red = place('R');
        int tilts = answer(red, place('B'));
        if (kept[tilts + 1] == keep || tfind(grid, &printed, compare_boards)) continue;
        tsearch(strdup(grid), &printed, compare_boards);
        kept[tilts + 1]++;
        printf("%d ", tilts);
        for (int row = 0; row < rows; row++)
            printf("%.*s%c", cols, grid + row * cols, row + 1 < rows ? '/' : '\n');
    }
    return 0;
}
