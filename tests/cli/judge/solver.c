/* A right solution to 13460 without its last step, which each test supplies. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int rows, cols, queue[10000], depth[100][100];
char grid[110];

int roll(int at, int step) {
    while (grid[at] != 'O' && grid[at + step] != '#') at += step;
    return at;
}

int solve(int red, int blue) {
    int steps[4] = {-1, 1, -cols, cols}, head = 0, tail = 0;
    depth[red][blue] = 1;
    queue[tail++] = red * 100 + blue;
    while (head < tail) {
        red = queue[head] / 100, blue = queue[head++] % 100;
        if (depth[red][blue] > 10) break;
        for (int way = 0; way < 4; way++) {
            int r = roll(red, steps[way]), b = roll(blue, steps[way]);
            if (grid[b] == 'O') continue;
            if (grid[r] == 'O') return depth[red][blue];
            if (r == b) *(abs(r - red) > abs(b - blue) ? &r : &b) -= steps[way];
            if (!depth[r][b]) depth[r][b] = depth[red][blue] + 1, queue[tail++] = r * 100 + b;
        }
    }
    return -1;
}

int main(void) {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%s", grid + row * cols) != 1) return 1;
    int answer = solve(strchr(grid, 'R') - grid, strchr(grid, 'B') - grid);
    ENDING
    return 0;
}
