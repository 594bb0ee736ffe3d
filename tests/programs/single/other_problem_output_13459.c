#include <stdio.h>

char s[101];
int m, hole;

int end(int p, int d) { return p == hole || s[p + d] == '#' ? p : end(p + d, d); }

int f(int r, int b, int d, int k) {
    int x = end(r, d), y = end(b, d);
    if (k > 10 || y == hole) return 99;
    if (x == hole) return k;
    if (x == y) (r - b) * d > 0 ? (y -= d) : (x -= d);
    int turn = d == 1 || d == -1 ? m : 1;
    int p = f(x, y, turn, k + 1), q = f(x, y, -turn, k + 1);
    return p < q ? p : q;
}

int main() {
    int n, r = 0, b = 0, ans = 99;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) {
        scanf(" %c", s + i);
        if (s[i] == 'R') r = i;
        if (s[i] == 'B') b = i;
        if (s[i] == 'O') hole = i;
    }
    int d[] = {1, -1, m, -m};
    for (int i = 0; i < 4; i++) {
        int t = f(r, b, d[i], 1);
        if (t < ans) ans = t;
    }
    printf("%d", ans < 99 ? ans : -1);
}
