#include <stdio.h>

char map[10][11];
int best = 99;
const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};

typedef struct { int r, c; } Pos;

/* 구멍에 빠지면 (0, 0) */
Pos move(Pos p, Pos other, int d) {
    for (;;) {
        int r = p.r + dr[d], c = p.c + dc[d];
        if (map[r][c] == '#' || (r == other.r && c == other.c)) return p;
        if (map[r][c] == 'O') return (Pos){0, 0};
        p.r = r;
        p.c = c;
    }
}

void dfs(Pos red, Pos blue, int last, int cnt) {
    if (cnt >= 10 || cnt >= best) return;
    for (int d = 0; d < 4; d++) {
        if (last >= 0 && d / 2 == last / 2) continue; /* 같은 축으로 또 기울일 필요 없음 */
        Pos r, b;
        if (red.r * dr[d] + red.c * dc[d] > blue.r * dr[d] + blue.c * dc[d]) {
            r = move(red, blue, d);
            b = move(blue, r, d);
        } else {
            b = move(blue, red, d);
            r = move(red, b, d);
        }
        if (b.r == 0) continue;
        if (r.r == 0) {
            best = cnt;
            return;
        }
        dfs(r, b, d, cnt + 1);
    }
}

int main() {
    int n, m;
    Pos red = {0, 0}, blue = {0, 0};
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", map[i]);
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'R') red = (Pos){i, j};
            else if (map[i][j] == 'B') blue = (Pos){i, j};
        }
    }
    dfs(red, blue, -1, 1);
    printf("%d", best == 99 ? -1 : best);
}
