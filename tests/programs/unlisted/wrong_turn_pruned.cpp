#include <algorithm>
#include <iostream>
using namespace std;

// 0 상, 1 우, 2 하, 3 좌
const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};
const int opposite[4] = {2, 3, 0, 0};
char board[10][10];
int answer = 11;

struct Marble {
    int y, x;
    int roll(int d) {
        int n = 0;
        while (!fell() && board[y + dy[d]][x + dx[d]] != '#') y += dy[d], x += dx[d], n++;
        return n;
    }
    bool fell() { return board[y][x] == 'O'; }
};

void backtrack(Marble r, Marble b, int d, int depth) {
    if (depth >= answer) return;
    int rn = r.roll(d), bn = b.roll(d);
    if (b.fell() || rn + bn == 0) return;
    if (r.fell()) {
        answer = depth;
        return;
    }
    if (r.y == b.y && r.x == b.x) {
        Marble& rear = rn > bn ? r : b;
        rear.y -= dy[d], rear.x -= dx[d];
    }
    for (int next = 0; next < 4; next++)
        if (next != d && next != opposite[d]) backtrack(r, b, next, depth + 1);
}

int main() {
    int n, m;
    Marble r{}, b{};
    cin >> n >> m;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) {
            cin >> board[y][x];
            if (board[y][x] == 'R') r = {y, x};
            if (board[y][x] == 'B') b = {y, x};
        }
    for (int d = 0; d < 4; d++) backtrack(r, b, d, 1);
    cout << (answer == 11 ? -1 : answer);
}
