#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using Board = vector<string>;

int n, m;
bool been[10][10];
const int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};

pair<int, int> locate(const Board& b, char ball) {
    for (int x = 0; x < n; x++)
        for (int y = 0; y < m; y++)
            if (b[x][y] == ball) return {x, y};
    return {-1, -1};
}

void push(Board& b, char ball, int d) {
    auto [x, y] = locate(b, ball);
    b[x][y] = '.';
    while (b[x + dx[d]][y + dy[d]] == '.') x += dx[d], y += dy[d];
    if (b[x + dx[d]][y + dy[d]] != 'O') b[x][y] = ball;
}

int main() {
    cin >> n >> m;
    Board start(n);
    for (auto& line : start) cin >> line;
    queue<pair<Board, int>> q;
    q.push({start, 0});
    while (!q.empty()) {
        auto [board, moves] = q.front();
        q.pop();
        auto [rx, ry] = locate(board, 'R');
        auto [bx, by] = locate(board, 'B');
        if (moves > 10 || bx < 0) continue;
        if (rx < 0) {
            cout << moves << endl;
            return 0;
        }
        if (been[rx][ry]) continue;
        been[rx][ry] = true;
        bool redFirst[] = {rx < bx, rx > bx, ry > by, ry < by};
        for (int d = 0; d < 4; d++) {
            Board copy = board;
            push(copy, redFirst[d] ? 'R' : 'B', d);
            push(copy, redFirst[d] ? 'B' : 'R', d);
            q.push({copy, moves + 1});
        }
    }
    cout << -1 << endl;
}
