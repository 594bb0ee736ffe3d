#include <cstdio>

struct State { int ry, rx, by, bx, cnt; };

struct Queue {
    State data[32]; // 10번만 움직이니까 충분
    int head, tail;
    void push(State s) { data[tail++] = s; }
    State pop() { return data[head++]; }
    bool empty() { return head >= tail; }
} q;

char map[12][12];
bool visit[12][12][12][12];
int dy[4] = {1, 0, -1, 0}, dx[4] = {0, -1, 0, 1};

int move(int& y, int& x, int d) {
    int len = 0;
    while (map[y][x] != 'O' && map[y + dy[d]][x + dx[d]] != '#') y += dy[d], x += dx[d], len++;
    return len;
}

int main() {
    int n, m;
    State s = {};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", map[i]);
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'R') s.ry = i, s.rx = j;
            if (map[i][j] == 'B') s.by = i, s.bx = j;
        }
    }
    q.push(s);
    visit[s.ry][s.rx][s.by][s.bx] = true;
    while (!q.empty()) {
        State cur = q.pop();
        if (cur.cnt >= 10) break;
        for (int d = 0; d < 4; d++) {
            s = cur;
            s.cnt++;
            int red = move(s.ry, s.rx, d), blue = move(s.by, s.bx, d);
            if (map[s.by][s.bx] == 'O') continue;
            if (map[s.ry][s.rx] == 'O') {
                printf("%d\n", s.cnt);
                return 0;
            }
            if (s.ry == s.by && s.rx == s.bx) {
                if (red > blue) s.ry -= dy[d], s.rx -= dx[d];
                else s.by -= dy[d], s.bx -= dx[d];
            }
            if (visit[s.ry][s.rx][s.by][s.bx]) continue;
            visit[s.ry][s.rx][s.by][s.bx] = true;
            q.push(s);
        }
    }
    printf("-1\n");
}
