#include <stdio.h>
#include <string.h>

char cell[128];
char now[100][100], next[100][100];
int answer;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", cell + i * m);
    int hole = strchr(cell, 'O') - cell;
    int way[4] = {1, m, -1, -m};
    now[strchr(cell, 'R') - cell][strchr(cell, 'B') - cell] = 1;

    // now[r][b]: t-1번 기울여서 만들 수 있는 배치
    for (int t = 1; t <= 10 && answer < 1; t++) {
        memset(next, 0, sizeof(next));
        for (int r = m; r < n * m; r++)
            for (int b = m; b < n * m; b++) {
                if (!now[r][b]) continue;
                for (int k = 0; k < 4; k++) {
                    int d = way[k], p = r, q = b;
                    while (p != hole && cell[p + d] != '#') p += d;
                    while (q != hole && cell[q + d] != '#') q += d;
                    if (q == hole) continue;
                    if (p == hole) answer = t;
                    else if (p != q) next[p][q] = 1;
                    else if ((r < b) == (d > 0)) next[p - d][q] = 1;
                    else next[p][q - d] = 1;
                }
            }
        memcpy(now, next, sizeof(now));
    }
    printf("%d\n", answer);
}
