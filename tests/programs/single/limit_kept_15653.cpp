// 구슬 탈출 2 코드 재사용
#include <cstdio>
#include <cstring>
#include <queue>

char s[100];
int dist[100][100];

int main() {
    int n, m, R = 0, B = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) {
        scanf(" %c", s + i);
        if (s[i] == 'R') R = i;
        if (s[i] == 'B') B = i;
    }
    memset(dist, -1, sizeof dist);
    std::queue<int> q;
    q.push(R * 100 + B);
    dist[R][B] = 0;
    int step[] = {-1, 1, -m, m};
    while (!q.empty()) {
        R = q.front() / 100, B = q.front() % 100;
        q.pop();
        if (dist[R][B] == 10) continue;
        for (int d : step) {
            int r = R, b = B;
            while (s[r] != 'O' && s[r + d] != '#') r += d;
            while (s[b] != 'O' && s[b + d] != '#') b += d;
            if (s[b] == 'O') continue;
            if (s[r] == 'O') return !printf("%d\n", dist[R][B] + 1);
            if (r == b) ((r - R) / d > (b - B) / d ? r : b) -= d;
            if (dist[r][b] < 0) {
                dist[r][b] = dist[R][B] + 1;
                q.push(r * 100 + b);
            }
        }
    }
    puts("-1");
}
