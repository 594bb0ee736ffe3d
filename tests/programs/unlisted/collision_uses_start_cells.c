#include <stdio.h>
#include <stdlib.h>

int rx, ry, bx, by;
char pan[10][11];
int when[10][10][10][10];
int Q[4200][4], qs, qe;
int dx[4] = {0, 0, -1, 1}, dy[4] = {-1, 1, 0, 0};

void add(int a, int b, int c, int d, int t) {
    if (when[a][b][c][d]) return;
    when[a][b][c][d] = t;
    Q[qe][0] = a, Q[qe][1] = b, Q[qe][2] = c, Q[qe++][3] = d;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", pan[i]);
        for (int j = 0; j < m; j++) {
            if (pan[i][j] == 'R') rx = i, ry = j;
            if (pan[i][j] == 'B') bx = i, by = j;
        }
    }
    for (add(rx, ry, bx, by, 1); qs < qe; qs++) {
        int crx = Q[qs][0], cry = Q[qs][1], cbx = Q[qs][2], cby = Q[qs][3];
        int t = when[crx][cry][cbx][cby];
        if (t > 10) break;
        for (int k = 0; k < 4; k++) {
            int nrx = crx, nry = cry, nbx = cbx, nby = cby;
            while (pan[nrx][nry] != 'O' && pan[nrx + dx[k]][nry + dy[k]] != '#') nrx += dx[k], nry += dy[k];
            while (pan[nbx][nby] != 'O' && pan[nbx + dx[k]][nby + dy[k]] != '#') nbx += dx[k], nby += dy[k];
            if (pan[nbx][nby] == 'O') continue;
            if (pan[nrx][nry] == 'O') {
                printf("%d", t);
                return 0;
            }
            if (nrx == nbx && nry == nby) {
                int red = abs(nrx - rx) + abs(nry - ry), blue = abs(nbx - bx) + abs(nby - by);
                if (red > blue) nrx -= dx[k], nry -= dy[k];
                else nbx -= dx[k], nby -= dy[k];
            }
            add(nrx, nry, nbx, nby, t + 1);
        }
    }
    printf("-1");
}
