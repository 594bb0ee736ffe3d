#include <stdio.h>
#include <stdlib.h>

char g[111];
int depth[111][111], qr[4200], qb[4200];

int main() {
    int n, m, f = 0, e = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", &g[i * 11]);
        for (int j = i * 11; g[j]; j++) {
            if (g[j] == 'R') qr[0] = j;
            if (g[j] == 'B') qb[0] = j;
        }
    }
    int off[4] = {11, -11, -1, 1}; // 하 상 좌 우
    depth[qr[0]][qb[0]] = 1;
    while (f < e) {
        int R = qr[f], B = qb[f++];
        if (depth[R][B] > 10) break;
        for (int i = 0; i < 4; i++) {
            int r = R, b = B;
            while (g[r] != 'O' && g[r + off[i]] != '#') r += off[i];
            while (g[b] != 'O' && g[b + off[i]] != '#') b += off[i];
            if (g[b] == 'O') break;
            if (g[r] == 'O') {
                printf("%d\n", depth[R][B]);
                exit(0);
            }
            if (r == b) {
                if (abs(r - R) > abs(b - B)) r -= off[i];
                else b -= off[i];
            }
            if (depth[r][b]) continue;
            depth[r][b] = depth[R][B] + 1;
            qr[e] = r;
            qb[e++] = b;
        }
    }
    printf("-1\n");
}
