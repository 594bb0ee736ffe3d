#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
#define X first
#define Y second

string g[10];
const pii D[4] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

pii roll(pii p, pii d) {
  while (g[p.X][p.Y] != 'O' && g[p.X + d.X][p.Y + d.Y] != '#') p = {p.X + d.X, p.Y + d.Y};
  return p;
}

int main() {
  cin.tie(0);
  int n, m;
  cin >> n >> m;
  pii R, B, O;
  for (int i = 0; i < n; i++) {
    cin >> g[i];
    for (int j = 0; j < m; j++) {
      if (g[i][j] == 'R') R = {i, j};
      if (g[i][j] == 'B') B = {i, j};
      if (g[i][j] == 'O') O = {i, j};
    }
  }
  set<pair<pii, pii>> vis{{R, B}};
  queue<tuple<pii, pii, int>> Q;
  Q.push({R, B, 0});
  while (Q.size()) {
    auto [r, b, t] = Q.front();
    Q.pop();
    for (pii d : D) {
      pii nr = roll(r, d), nb = roll(b, d);
      if (nb == O) continue;
      if (nr == O) return cout << 1, 0;
      if (nr == nb) {
        bool redAhead = (r.X - b.X) * d.X + (r.Y - b.Y) * d.Y > 0;
        (redAhead ? nb : nr) = {nr.X - d.X, nr.Y - d.Y};
      }
      if (vis.insert({nr, nb}).second) Q.push({nr, nb, t + 1});
    }
    if (t == 10) break;
  }
  cout << 0;
}
