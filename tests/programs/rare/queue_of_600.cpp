#include <cstdio>

struct State {
    int rr, rc, br, bc, count;
};

int n, m;
char g[11][11];
bool seen[10000];
const int dr[4] = {0, 0, -1, 1}, dc[4] = {-1, 1, 0, 0};
State q[600];
int head, tail;

int roll(int &r, int &c, int d) {
    int moved = 0;
    while (g[r][c] != 'O' && g[r + dr[d]][c + dc[d]] != '#') {
        r += dr[d];
        c += dc[d];
        moved++;
    }
    return moved;
}

int key(const State &s) {
    return ((s.rr * 10 + s.rc) * 10 + s.br) * 10 + s.bc;
}

int bfs(State start) {
    seen[key(start)] = true;
    q[tail++] = start;
    while (head < tail) {
        State now = q[head++];
        if (now.count >= 10) break;
        for (int d = 0; d < 4; d++) {
            State next = now;
            next.count++;
            int red = roll(next.rr, next.rc, d), blue = roll(next.br, next.bc, d);
            if (g[next.br][next.bc] == 'O') continue;
            if (g[next.rr][next.rc] == 'O') return next.count;
            if (next.rr == next.br && next.rc == next.bc) {
                if (red > blue) next.rr -= dr[d], next.rc -= dc[d];
                else next.br -= dr[d], next.bc -= dc[d];
            }
            if (seen[key(next)]) continue;
            seen[key(next)] = true;
            q[tail++] = next;
        }
    }
    return -1;
}

int main() {
    State start = {};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", g[i]);
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'R') start.rr = i, start.rc = j;
            if (g[i][j] == 'B') start.br = i, start.bc = j;
        }
    }
    printf("%d\n", bfs(start));
}
