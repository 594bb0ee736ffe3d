#include <bits/stdc++.h>
using namespace std;

struct Node { int ry, rx, by, bx, depth, parent; char how; };
const int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};
vector<string> g;
vector<Node> nodes;

string pathTo(int i) { return i ? pathTo(nodes[i].parent) + nodes[i].how : ""; }

int roll(int &y, int &x, int d) {
    int k = 0;
    while (g[y][x] != 'O' && g[y + dy[d]][x + dx[d]] != '#') y += dy[d], x += dx[d], k++;
    return k;
}

int main() {
    int n, m;
    cin >> n >> m;
    g.resize(n);
    nodes.resize(1);
    for (int y = 0; y < n; y++) {
        cin >> g[y];
        for (int x = 0; x < m; x++) {
            if (g[y][x] == 'R') nodes[0].ry = y, nodes[0].rx = x;
            if (g[y][x] == 'B') nodes[0].by = y, nodes[0].bx = x;
        }
    }
    set<tuple<int, int, int, int>> seen;
    for (int i = 0; i < (int)nodes.size() && nodes[i].depth < 10; i++)
        for (int d = 0; d < 4; d++) {
            Node v = nodes[i];
            v.depth++, v.parent = i, v.how = "DRUL"[d];
            int a = roll(v.ry, v.rx, d), b = roll(v.by, v.bx, d);
            if (g[v.by][v.bx] == 'O') continue;
            if (g[v.ry][v.rx] == 'O') {
                cout << v.depth << '\n' << pathTo(i) << v.how;
                return 0;
            }
            if (v.ry == v.by && v.rx == v.bx) {
                if (a > b) v.ry -= dy[d], v.rx -= dx[d];
                else v.by -= dy[d], v.bx -= dx[d];
            }
            if (seen.emplace(v.ry, v.rx, v.by, v.bx).second) nodes.push_back(v);
        }
    cout << -1;
}
