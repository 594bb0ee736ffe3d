#include <stdio.h>

int n, m, head, tail;
char s[11][11], v[11][11][11][11];
struct st { int a, b, c, d, cnt; } q[5000];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", s[i]);
        for (int j = 0; j < m; j++) {
            if (s[i][j] == 'R') q[0].a = i, q[0].b = j;
            if (s[i][j] == 'B') q[0].c = i, q[0].d = j;
        }
    }
    tail = 1;
    while (head < tail) {
        struct st p = q[head++];
        if (p.cnt >= 10) break;
        for (int i = 0; i < 4; i++) {
            struct st t = {p.a + dx[i], p.b + dy[i], p.c + dx[i], p.d + dy[i], p.cnt + 1};
            // 벽이면 제자리
            if (s[t.a][t.b] == '#') t.a = p.a, t.b = p.b;
            if (s[t.c][t.d] == '#') t.c = p.c, t.d = p.d;
            if (t.a == t.c && t.b == t.d) continue; // 앞 구슬에 막힘
            if (s[t.c][t.d] == 'O') continue;
            if (s[t.a][t.b] == 'O') {
                printf("%d", t.cnt);
                return 0;
            }
            if (v[t.a][t.b][t.c][t.d]) continue;
            v[t.a][t.b][t.c][t.d] = 1;
            q[tail++] = t;
        }
    }
    printf("-1");
}
