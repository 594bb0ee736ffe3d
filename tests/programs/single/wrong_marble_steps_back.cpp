#include <bits/stdc++.h>
using namespace std;

int n, m, vis[10][10][10][10];
string b[10];
const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int run(int &y, int &x, int d) {
    int c = 0;
    while (b[y][x] != 'O' && b[y + dy[d]][x + dx[d]] != '#') y += dy[d], x += dx[d], c++;
    return c;
}

int main() {
    cin >> n >> m;
    array<int, 5> s{};
    for (int i = 0; i < n; i++) {
        cin >> b[i];
        for (int j = 0; j < m; j++) {
            if (b[i][j] == 'R') s[0] = i, s[1] = j;
            if (b[i][j] == 'B') s[2] = i, s[3] = j;
        }
    }
    deque<array<int, 5>> q = {s};
    for (; q.size() && q[0][4] < 10; q.pop_front())
        for (int d = 0; d < 4; d++) {
            auto [ry, rx, by, bx, t] = q[0];
            int rc = run(ry, rx, d), bc = run(by, bx, d);
            if (b[by][bx] == 'O') continue;
            if (b[ry][rx] == 'O') {
                cout << t + 1;
                return 0;
            }
            if (ry == by && rx == bx) {
                // 더 많이 간 구슬이 그 칸을 차지한다
                if (rc > bc) by -= dy[d], bx -= dx[d];
                else ry -= dy[d], rx -= dx[d];
            }
            if (!vis[ry][rx][by][bx]++) q.push_back({ry, rx, by, bx, t + 1});
        }
    cout << -1;
}
