#include <cstdlib>
#include <iostream>
using namespace std;

char board[10][10];
bool visited[10][10][10][10];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, -1, 0, 1};

void slide(int& x, int& y, int dir) {
    while (board[x][y] != 'O' && board[x + dx[dir]][y + dy[dir]] != '#') {
        x += dx[dir];
        y += dy[dir];
    }
}

int dfs(int rx, int ry, int bx, int by, int cnt) {
    if (cnt == 10) return -1;
    visited[rx][ry][bx][by] = true;
    for (int dir = 0; dir < 4; dir++) {
        int nrx = rx, nry = ry, nbx = bx, nby = by;
        slide(nrx, nry, dir);
        slide(nbx, nby, dir);
        if (board[nbx][nby] == 'O') continue;
        if (board[nrx][nry] == 'O') return cnt + 1;
        if (nrx == nbx && nry == nby) {
            if (abs(nrx - rx) + abs(nry - ry) > abs(nbx - bx) + abs(nby - by)) nrx -= dx[dir], nry -= dy[dir];
            else nbx -= dx[dir], nby -= dy[dir];
        }
        if (visited[nrx][nry][nbx][nby]) continue;
        int result = dfs(nrx, nry, nbx, nby, cnt + 1);
        if (result != -1) return result; // 찾았으면 바로 끝
    }
    visited[rx][ry][bx][by] = false;
    return -1;
}

int main() {
    int n, m, rx = 0, ry = 0, bx = 0, by = 0;
    cin >> n >> m;
    for (int i = 0; i < n * m; i++) {
        char& c = board[i / m][i % m];
        cin >> c;
        if (c == 'R') rx = i / m, ry = i % m;
        if (c == 'B') bx = i / m, by = i % m;
    }
    cout << dfs(rx, ry, bx, by, 0) << endl;
}
