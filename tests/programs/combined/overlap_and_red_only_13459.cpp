#include <iostream>
#include <queue>
using namespace std;
typedef pair<int, int> P;

string field[10];
int dist[10][10];

P tilt(P p, int d) {
    int dy = "0211"[d] - '1', dx = "1102"[d] - '1';
    while (field[p.first][p.second] != 'O' && field[p.first + dy][p.second + dx] != '#')
        p.first += dy, p.second += dx;
    return p;
}

bool escape(P red, P blue, P hole) {
    queue<pair<P, P>> q;
    q.push({red, blue});
    dist[red.first][red.second] = 1;
    while (!q.empty()) {
        red = q.front().first, blue = q.front().second;
        q.pop();
        int turn = dist[red.first][red.second];
        if (turn > 10) return false;
        for (int d = 0; d < 4; d++) {
            P r = tilt(red, d), b = tilt(blue, d);
            if (b == hole) continue;
            if (r == hole) return true;
            if (dist[r.first][r.second]) continue;
            dist[r.first][r.second] = turn + 1;
            q.push({r, b});
        }
    }
    return false;
}

int main() {
    int n, m;
    cin >> n >> m;
    P at[128];
    for (int i = 0; i < n; i++) {
        cin >> field[i];
        for (int j = 0; j < m; j++) at[(int)field[i][j]] = {i, j};
    }
    cout << escape(at['R'], at['B'], at['O']);
}
