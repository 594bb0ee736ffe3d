#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

string arr[10];
bool chk[10][10][10][10];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

tuple<int, int, int> moveBall(int x, int y, int d) {
    if (arr[x][y] == 'O' || arr[x + dx[d]][y + dy[d]] == '#') return {x, y, 0};
    auto [ex, ey, len] = moveBall(x + dx[d], y + dy[d], d);
    return {ex, ey, len + 1};
}

int main() {
    int n, m, a = 0, b = 0, c = 0, e = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> arr[i];
        if (arr[i].find('R') != string::npos) a = i, b = arr[i].find('R');
        if (arr[i].find('B') != string::npos) c = i, e = arr[i].find('B');
    }
    queue<tuple<int, int, int, int>> q;
    q.emplace(a, b, c, e);
    chk[a][b][c][e] = true;
    int result = 0;
    while (!q.empty()) {
        result++;
        if (result > 10) break;
        tie(a, b, c, e) = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            auto [rx, ry, rl] = moveBall(a, b, d);
            auto [bx, by, bl] = moveBall(c, e, d);
            if (arr[bx][by] == 'O') continue;
            if (arr[rx][ry] == 'O') {
                cout << result << '\n';
                return 0;
            }
            if (rx == bx && ry == by) {
                if (rl > bl) { rx -= dx[d]; ry -= dy[d]; }
                else { bx -= dx[d]; by -= dy[d]; }
            }
            if (!chk[rx][ry][bx][by]) {
                chk[rx][ry][bx][by] = true;
                q.emplace(rx, ry, bx, by);
            }
        }
    }
    cout << -1 << '\n';
}
