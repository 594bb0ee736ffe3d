#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n, m;
char a[20][20];
int d[20][20][20][20];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

bool inRange(int x, int y) { return 0 <= x && x < n && 0 <= y && y < n; }

int simulate(int &x, int &y, int k) {
    int moved = 0;
    while (a[x][y] != 'O') {
        int nx = x + dx[k], ny = y + dy[k];
        if (!inRange(nx, ny) || a[nx][ny] == '#') break;
        x = nx, y = ny, moved++;
    }
    return moved;
}

int main() {
    cin >> n >> m;
    vector<int> s(4);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> a[i][j];
            if (a[i][j] == 'R') s[0] = i, s[1] = j;
            else if (a[i][j] == 'B') s[2] = i, s[3] = j;
        }
    }
    queue<vector<int>> q;
    q.push(s);
    d[s[0]][s[1]][s[2]][s[3]] = 1;
    while (!q.empty()) {
        s = q.front();
        q.pop();
        int now = d[s[0]][s[1]][s[2]][s[3]];
        if (now > 10) break;
        for (int k = 0; k < 4; k++) {
            vector<int> t = s;
            int red = simulate(t[0], t[1], k), blue = simulate(t[2], t[3], k);
            if (a[t[2]][t[3]] == 'O') continue;
            if (a[t[0]][t[1]] == 'O') {
                cout << now << '\n';
                return 0;
            }
            if (t[0] == t[2] && t[1] == t[3]) {
                int who = red > blue ? 0 : 2;
                t[who] -= dx[k], t[who + 1] -= dy[k];
            }
            if (d[t[0]][t[1]][t[2]][t[3]] == 0) {
                d[t[0]][t[1]][t[2]][t[3]] = now + 1;
                q.push(t);
            }
        }
    }
    cout << -1 << '\n';
}
