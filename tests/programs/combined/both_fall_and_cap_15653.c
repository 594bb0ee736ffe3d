#include <stdio.h>

typedef struct { char ry, rx, by, bx, n; } S;
S que[4200];
char t[10][11], vis[10][10][10][10];

int go(char *y, char *x, int dy, int dx) {
    int c = 0;
    while (t[*y][*x] != 'O' && t[*y + dy][*x + dx] != '#') *y += dy, *x += dx, c++;
    return c;
}

int bfs() {
    int dy[] = {1, 0, 0, -1}, dx[] = {0, 1, -1, 0};
    for (S *f = que, *r = que + 1; f < r; f++) {
        if (f->n == 10) break;
        for (int i = 0; i < 4; i++) {
            S s = *f;
            s.n++;
            int c1 = go(&s.ry, &s.rx, dy[i], dx[i]);
            if (t[s.ry][s.rx] == 'O') return s.n;
            int c2 = go(&s.by, &s.bx, dy[i], dx[i]);
            if (t[s.by][s.bx] == 'O') continue;
            if (s.ry == s.by && s.rx == s.bx) {
                if (c1 > c2) s.ry -= dy[i], s.rx -= dx[i];
                else s.by -= dy[i], s.bx -= dx[i];
            }
            if (!vis[s.ry][s.rx][s.by][s.bx]) vis[s.ry][s.rx][s.by][s.bx] = 1, *r++ = s;
        }
    }
    return -1;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        scanf("%s", t[y]);
        for (int x = 0; x < m; x++) {
            if (t[y][x] == 'R') que->ry = y, que->rx = x;
            if (t[y][x] == 'B') que->by = y, que->bx = x;
        }
    }
    printf("%d\n", bfs());
}
