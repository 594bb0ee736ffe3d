#include <cstdio>

char grid[10][11];
int dr[4] = {0, 0, -1, 1};
int dc[4] = {-1, 1, 0, 0};

int main() {
    int n, m, rr = 0, rc = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", grid[i]);
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'R') { rr = i; rc = j; }
        }
    }
    for (int d = 0; d < 4; d++) {
        int r = rr, c = rc;
        while (grid[r][c] != 'O' && grid[r + dr[d]][c + dc[d]] != '#') {
            r += dr[d];
            c += dc[d];
        }
        if (grid[r][c] == 'O') printf("hole\n");
        else printf("%d %d\n", r, c);
    }
}
