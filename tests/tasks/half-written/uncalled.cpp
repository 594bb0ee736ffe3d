#include <cstdio>
char grid[11][11];
int dy[4] = {0, 0, -1, 1}, dx[4] = {-1, 1, 0, 0};

void tilt(int &ry, int &rx, int &by, int &bx, int d) {
    int red = 0, blue = 0;
    while (grid[ry + dy[d]][rx + dx[d]] != '#' && grid[ry][rx] != 'O') {
        ry += dy[d];
        rx += dx[d];
        red++;
    }
    while (grid[by + dy[d]][bx + dx[d]] != '#' && grid[by][bx] != 'O') {
        by += dy[d];
        bx += dx[d];
        blue++;
    }
    if (ry == by && rx == bx && grid[ry][rx] != 'O') {
        if (red < blue) {
            ry -= dy[d];
            rx -= dx[d];
        } else {
            by -= dy[d];
            bx -= dx[d];
        }
    }
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", grid[i]);
    return 0;
}
