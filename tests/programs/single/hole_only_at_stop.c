#include <stdio.h>
#include <stdbool.h>

typedef struct { int r, c; } Pt;
typedef struct { Pt ball[2]; int moves; } Game;

char plate[11][11];
bool done[11][11][11][11];
Game games[4200];
const Pt DIR[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

int main(void) {
    int n, m, count = 1;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            scanf(" %c", &plate[r][c]);
            if (plate[r][c] == 'R') games[0].ball[0] = (Pt){r, c};
            if (plate[r][c] == 'B') games[0].ball[1] = (Pt){r, c};
        }

    for (int i = 0; i < count && games[i].moves < 10; i++)
        for (int d = 0; d < 4; d++) {
            Game g = games[i];
            Pt *p = g.ball;
            int len[2] = {0, 0};
            g.moves++;
            for (int k = 0; k < 2; k++)
                while (plate[p[k].r + DIR[d].r][p[k].c + DIR[d].c] != '#') {
                    p[k].r += DIR[d].r;
                    p[k].c += DIR[d].c;
                    len[k]++;
                }
            if (plate[p[1].r][p[1].c] == 'O') continue;
            if (plate[p[0].r][p[0].c] == 'O') {
                printf("%d\n", g.moves);
                return 0;
            }
            if (p[0].r == p[1].r && p[0].c == p[1].c) {
                int k = len[1] > len[0];
                p[k].r -= DIR[d].r;
                p[k].c -= DIR[d].c;
            }
            if (!done[p[0].r][p[0].c][p[1].r][p[1].c]) {
                done[p[0].r][p[0].c][p[1].r][p[1].c] = true;
                games[count++] = g;
            }
        }
    printf("-1\n");
    return 0;
}
