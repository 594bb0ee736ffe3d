#include <iostream>
#include <queue>
#include <unordered_set>
using namespace std;

struct State {
    int ry, rx, by, bx, depth;
    int hash() const { return (ry * 10 + rx) * 10 + (by * 10 + bx); }
};
string grid[10];

int advance(int& y, int& x, int dy, int dx) {
    int steps = 0;
    while (grid[y][x] != 'O' && grid[y + dy][x + dx] != '#') {
        y += dy;
        x += dx;
        ++steps;
    }
    return steps;
}

int shortest(State s) {
    const int dys[] = {0, 0, 1, -1}, dxs[] = {1, -1, 0, 0};
    unordered_set<int> seen{s.hash()};
    queue<State> q;
    for (q.push(s); !q.empty() && q.front().depth < 10; q.pop()) {
        for (int i = 0; i < 4; ++i) {
            s = q.front();
            ++s.depth;
            int red = advance(s.ry, s.rx, dys[i], dxs[i]);
            int blue = advance(s.by, s.bx, dys[i], dxs[i]);
            if (grid[s.by][s.bx] == 'O') continue;
            if (grid[s.ry][s.rx] == 'O') return s.depth;
            if (s.ry == s.by && s.rx == s.bx) {
                (red > blue ? s.ry : s.by) -= dys[i];
                (red > blue ? s.rx : s.bx) -= dxs[i];
            }
            if (seen.insert(s.hash()).second) q.push(s);
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    State s{};
    for (int y = 0; y < n; ++y) {
        cin >> grid[y];
        for (int x = 0; x < m; ++x) {
            if (grid[y][x] == 'R') s.ry = y, s.rx = x;
            if (grid[y][x] == 'B') s.by = y, s.bx = x;
        }
    }
    cout << shortest(s) << '\n';
}
