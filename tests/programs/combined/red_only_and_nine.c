#include <stdio.h>

char maze[10][11];
int mark[10][10];
struct { int rr, rc, br, bc; } Q[4200], cur;
int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};

int main(void) {
    int n, m, in = 1, out = 0;
    scanf("%d%d", &n, &m);
    for (int r = 0; r < n; r++) {
        scanf("%s", maze[r]);
        for (int c = 0; c < m; c++) {
            if (maze[r][c] == 'R') Q[0].rr = r, Q[0].rc = c;
            if (maze[r][c] == 'B') Q[0].br = r, Q[0].bc = c;
        }
    }
    mark[Q[0].rr][Q[0].rc] = 1;
    for (int level = 1; level < 10; level++) {
        for (int stop = in; out < stop; out++) {
            for (int d = 0; d < 4; d++) {
                int r_len = 0, b_len = 0;
                cur = Q[out];
                while (maze[cur.rr][cur.rc] != 'O' && maze[cur.rr + dr[d]][cur.rc + dc[d]] != '#')
                    cur.rr += dr[d], cur.rc += dc[d], r_len++;
                while (maze[cur.br][cur.bc] != 'O' && maze[cur.br + dr[d]][cur.bc + dc[d]] != '#')
                    cur.br += dr[d], cur.bc += dc[d], b_len++;
                if (maze[cur.br][cur.bc] == 'O') continue;
                if (maze[cur.rr][cur.rc] == 'O') {
                    printf("%d", level);
                    return 0;
                }
                if (cur.rr == cur.br && cur.rc == cur.bc) {
                    if (r_len > b_len) cur.rr -= dr[d], cur.rc -= dc[d];
                    else cur.br -= dr[d], cur.bc -= dc[d];
                }
                if (mark[cur.rr][cur.rc] == 0) {
                    mark[cur.rr][cur.rc] = 1;
                    Q[in++] = cur;
                }
            }
        }
    }
    printf("-1");
    return 0;
}
