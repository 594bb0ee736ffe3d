#include <cstdio>

char grid[10][11];

int main() {
    int n, m, rr = 0, rc = 0, br = 0, bc = 0, hr = 0, hc = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", grid[i]);
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'R') { rr = i; rc = j; }
            if (grid[i][j] == 'B') { br = i; bc = j; }
            if (grid[i][j] == 'O') { hr = i; hc = j; }
        }
    }
    printf("%d %d\n", rr, rc);
    printf("%d %d\n", br, bc);
    printf("%d %d\n", hr, hc);
}
