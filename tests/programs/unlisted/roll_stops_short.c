#include <stdio.h>
#define INNER 8 /* 벽을 뺀 최대 크기 */

char b[10][11], seen[100][100];
struct step { int red, blue, n; } q[4200];
int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int roll(int p, int d) {
    int y = p / 10, x = p % 10;
    for (int i = 1; i < INNER - 1; i++) {
        if (b[y][x] == 'O' || b[y + dy[d]][x + dx[d]] == '#') break;
        y += dy[d];
        x += dx[d];
    }
    return y * 10 + x;
}

int main() {
    int n, m, hole = 0, back = 1;
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        scanf("%s", b[y]);
        for (int x = 0; x < m; x++) {
            if (b[y][x] == 'R') q[0].red = y * 10 + x;
            if (b[y][x] == 'B') q[0].blue = y * 10 + x;
            if (b[y][x] == 'O') hole = y * 10 + x;
        }
    }
    for (int i = 0; i < back && q[i].n < 10; i++)
        for (int d = 0; d < 4; d++) {
            int r = roll(q[i].red, d), l = roll(q[i].blue, d), one = dy[d] * 10 + dx[d];
            if (l == hole) continue;
            if (r == hole) return printf("%d\n", q[i].n + 1), 0;
            if (r == l) {
                if (q[i].red * one < q[i].blue * one) r -= one;
                else l -= one;
            }
            if (!seen[r][l]) seen[r][l] = 1, q[back++] = (struct step){r, l, q[i].n + 1};
        }
    puts("-1");
}
