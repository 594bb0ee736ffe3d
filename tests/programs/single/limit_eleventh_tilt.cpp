#include <iostream>
#include <queue>
using namespace std;

struct Ball { int rx, ry, bx, by, cnt; };
int N, M;
char board[11][11];
bool visited[11][11][11][11];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};

void go(int &x, int &y, int &dist, int i) {
    while (board[x + dx[i]][y + dy[i]] != '#' && board[x][y] != 'O') {
        x += dx[i];
        y += dy[i];
        dist++;
    }
}

int bfs(Ball s) {
    queue<Ball> q;
    q.push(s);
    visited[s.rx][s.ry][s.bx][s.by] = true;
    while (!q.empty()) {
        Ball cur = q.front();
        q.pop();
        if (cur.cnt > 10) break; // 10번 넘게 움직이면 실패
        for (int i = 0; i < 4; i++) {
            Ball n = cur;
            int rd = 0, bd = 0;
            go(n.rx, n.ry, rd, i);
            go(n.bx, n.by, bd, i);
            n.cnt++;
            if (board[n.bx][n.by] == 'O') continue;
            if (board[n.rx][n.ry] == 'O') return n.cnt;
            if (n.rx == n.bx && n.ry == n.by) {
                if (rd > bd) n.rx -= dx[i], n.ry -= dy[i];
                else n.bx -= dx[i], n.by -= dy[i];
            }
            if (visited[n.rx][n.ry][n.bx][n.by]) continue;
            visited[n.rx][n.ry][n.bx][n.by] = true;
            q.push(n);
        }
    }
    return -1;
}

int main() {
    cin >> N >> M;
    Ball s = {};
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            cin >> board[i][j];
            if (board[i][j] == 'R') s.rx = i, s.ry = j;
            if (board[i][j] == 'B') s.bx = i, s.by = j;
        }
    cout << bfs(s);
}
