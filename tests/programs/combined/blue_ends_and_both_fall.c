#include <stdio.h>
#include <stdlib.h>

char p[12][12];
int hist[4200][5], total = 1;

void finish(int value) {
    printf("%d\n", value);
    exit(0);
}

void tryTilt(int *s, int di, int dj) {
    int ri = s[0], rj = s[1], bi = s[2], bj = s[3];
    while (p[ri][rj] != 'O' && p[ri + di][rj + dj] != '#') ri += di, rj += dj;
    while (p[bi][bj] != 'O' && p[bi + di][bj + dj] != '#') bi += di, bj += dj;
    if (p[ri][rj] == 'O') finish(s[4] + 1);
    if (p[bi][bj] == 'O') finish(-1);
    if (ri == bi && rj == bj) {
        if (s[0] * di + s[1] * dj > s[2] * di + s[3] * dj) bi -= di, bj -= dj;
        else ri -= di, rj -= dj;
    }
    for (int k = 0; k < total; k++)
        if (hist[k][0] == ri && hist[k][1] == rj && hist[k][2] == bi && hist[k][3] == bj) return;
    int *t = hist[total++];
    t[0] = ri; t[1] = rj; t[2] = bi; t[3] = bj; t[4] = s[4] + 1;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", p[i]);
        for (int j = 0; j < m; j++) {
            if (p[i][j] == 'R') hist[0][0] = i, hist[0][1] = j;
            if (p[i][j] == 'B') hist[0][2] = i, hist[0][3] = j;
        }
    }
    for (int k = 0; k < total && hist[k][4] < 10; k++) {
        tryTilt(hist[k], -1, 0);
        tryTilt(hist[k], 0, 1);
        tryTilt(hist[k], 1, 0);
        tryTilt(hist[k], 0, -1);
    }
    finish(-1);
}
