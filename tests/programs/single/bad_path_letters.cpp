#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int rx, ry, bx, by;
    string path;
};
const int dx[] = {-1, 1, 0, 0};
const int dy[] = {0, 0, -1, 1};
const char dirName[] = "LRUD";
string board[10];
bool vis[10][10][10][10];

int main() {
    int n, m;
    cin >> n >> m;
    Node st{};
    for (int x = 0; x < n; x++) {
        cin >> board[x];
        for (int y = 0; y < m; y++) {
            if (board[x][y] == 'R') st.rx = x, st.ry = y;
            if (board[x][y] == 'B') st.bx = x, st.by = y;
        }
    }
    queue<Node> q;
    for (q.push(st); !q.empty() && q.front().path.size() < 10; q.pop()) {
        for (int i = 0; i < 4; i++) {
            auto [rx, ry, bx, by, path] = q.front();
            path += dirName[i];
            int lead = 0;
            while (board[rx][ry] != 'O' && board[rx + dx[i]][ry + dy[i]] != '#') rx += dx[i], ry += dy[i], lead--;
            while (board[bx][by] != 'O' && board[bx + dx[i]][by + dy[i]] != '#') bx += dx[i], by += dy[i], lead++;
            if (board[bx][by] == 'O') continue;
            if (board[rx][ry] == 'O') {
                cout << path.size() << "\n" << path << "\n";
                return 0;
            }
            if (rx == bx && ry == by) {
                if (lead > 0) bx -= dx[i], by -= dy[i];
                else rx -= dx[i], ry -= dy[i];
            }
            if (vis[rx][ry][bx][by]) continue;
            vis[rx][ry][bx][by] = true;
            q.push({rx, ry, bx, by, path});
        }
    }
    cout << "-1\n";
}
