#include <stdio.h>
#include <string.h>

int N, M, ans = 11;
char A[10][11];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

/* 1: red fell, 2: blue fell, 3: both */
int tilt(int d) {
    int fell = 0;
    for (int i = 1; i < N - 1; i++)
        for (int j = 1; j < M - 1; j++) {
            int r = d == 1 ? N - 1 - i : i, c = d == 3 ? M - 1 - j : j;
            char ball = A[r][c];
            if (ball != 'R' && ball != 'B') continue;
            A[r][c] = '.';
            while (A[r + dr[d]][c + dc[d]] == '.') r += dr[d], c += dc[d];
            if (A[r + dr[d]][c + dc[d]] == 'O') fell |= ball == 'R' ? 1 : 2;
            else A[r][c] = ball;
        }
    return fell;
}

void dfs(int cnt, int axis) {
    char backup[10][11];
    if (cnt >= ans) return;
    memcpy(backup, A, sizeof A);
    for (int d = 0; d < 4; d++) {
        if (d / 2 == axis) continue;
        int fell = tilt(d);
        if (fell >= 2) continue;
        if (fell == 1) ans = cnt;
        else dfs(cnt + 1, d / 2);
        memcpy(A, backup, sizeof A);
    }
}

int main() {
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) scanf("%s", A[i]);
    dfs(1, -1);
    printf("%d\n", ans > 10 ? -1 : ans);
}
