#include <cstdio>
#include <map>
#include <queue>
using namespace std;

char s[101];
int dest[100][4]; // dest[칸][방향]

int main() {
    int n, m, R = 0, B = 0, O = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s + i * m);
    int delta[4] = {-m, m, -1, 1};
    for (int i = 0; i < n * m; i++) {
        if (s[i] == '#') continue;
        if (s[i] == 'R') R = i;
        if (s[i] == 'B') B = i;
        if (s[i] == 'O') O = i;
        for (int d = 0; d < 4; d++) {
            int &p = dest[i][d] = i;
            while (s[p] != 'O' && s[p + delta[d]] != '#') p += delta[d];
        }
    }
    map<pair<int, int>, int> dist;
    queue<pair<int, int>> q;
    dist[{R, B}] = 0;
    q.push({R, B});
    while (!q.empty()) {
        auto here = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            pair<int, int> there(dest[here.first][d], dest[here.second][d]);
            if (there.second == O) continue;
            if (there.first == O) {
                printf("%d\n", dist[here] + 1);
                return 0;
            }
            if (dist.count(there)) continue;
            dist[there] = dist[here] + 1;
            q.push(there);
        }
    }
    printf("-1\n");
}
