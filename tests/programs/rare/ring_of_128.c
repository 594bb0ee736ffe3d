#include <stdio.h>
#include <string.h>
char g[11][11]; int n, m;
char seen[200000];
#define SIZE 128
int q[SIZE][5];
int dr[4] = {0, 0, -1, 1}, dc[4] = {-1, 1, 0, 0};
int roll(int *r, int *c, int d) {
    int k = 0;
    while (g[*r][*c] != 'O' && g[*r + dr[d]][*c + dc[d]] != '#') { *r += dr[d]; *c += dc[d]; k++; }
    return k;
}
int key(int a, int b, int c, int e) { return (a * m + b) * 100 + c * m + e; }
int solve(void) {
    int h = 0, t = 1;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
        if (g[i][j] == 'R') { q[0][0] = i; q[0][1] = j; }
        if (g[i][j] == 'B') { q[0][2] = i; q[0][3] = j; }
    }
    q[0][4] = 1;
    seen[key(q[0][0], q[0][1], q[0][2], q[0][3])] = 1;
    while (h != t) {
        int s[5]; memcpy(s, q[h], sizeof s); h = (h + 1) % SIZE;
        if (s[4] > 10) break;
        for (int d = 0; d < 4; d++) {
            int a = s[0], b = s[1], c = s[2], e = s[3];
            int x = roll(&a, &b, d), y = roll(&c, &e, d);
            if (g[c][e] == 'O') continue;
            if (g[a][b] == 'O') return s[4];
            if (a == c && b == e) { if (x > y) { a -= dr[d]; b -= dc[d]; } else { c -= dr[d]; e -= dc[d]; } }
            if (!seen[key(a, b, c, e)]) {
                seen[key(a, b, c, e)] = 1;
                q[t][0] = a; q[t][1] = b; q[t][2] = c; q[t][3] = e; q[t][4] = s[4] + 1; t = (t + 1) % SIZE;
            }
        }
    }
    return -1;
}
int main(void) {
    while (scanf("%d %d", &n, &m) == 2) {
        memset(seen, 0, 20000);
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        printf("%d\n", solve());
    }
    return 0;
}
