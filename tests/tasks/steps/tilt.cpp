#include <cstdio>

char grid[10][11];
int dr[4] = {0, 0, -1, 1};
int dc[4] = {-1, 1, 0, 0};

int roll(int &r, int &c, int d) {
    int moved = 0;
    while (grid[r][c] != 'O' && grid[r + dr[d]][c + dc[d]] != '#') {
        r += dr[d];
        c += dc[d];
        moved++;
    }
    return moved;
}

int main() {
    int n, m, rr = 0, rc = 0, br = 0, bc = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", grid[i]);
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'R') { rr = i; rc = j; }
            if (grid[i][j] == 'B') { br = i; bc = j; }
        }
    }
    for (int d = 0; d < 4; d++) {
        int r1 = rr, c1 = rc, r2 = br, c2 = bc;
        int red = roll(r1, c1, d);
        int blue = roll(r2, c2, d);
        if (grid[r2][c2] == 'O') { printf("lose\n"); continue; }
        if (grid[r1][c1] == 'O') { printf("win\n"); continue; }
        if (r1 == r2 && c1 == c2) {
            if (red > blue) { r1 -= dr[d]; c1 -= dc[d]; }
            else { r2 -= dr[d]; c2 -= dc[d]; }
        }
        printf("%d %d %d %d\n", r1, c1, r2, c2);
    }
}
