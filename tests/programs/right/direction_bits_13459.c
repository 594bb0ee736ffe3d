#include <stdio.h>
#include <string.h>

char origin[101], work[101];
int n, m;

/* 구멍에 빠지면 0 */
int shove(int p, int d) {
    if (p == 0) return 0;
    char ball = work[p];
    work[p] = '.';
    while (work[p + d] == '.') p += d;
    if (work[p + d] == 'O') return 0;
    work[p] = ball;
    return p;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", origin + i * m);
    for (int plan = 0; plan < 1 << 11; plan++) {
        int r = strchr(origin, 'R') - origin, b = strchr(origin, 'B') - origin;
        strcpy(work, origin);
        for (int t = 0; t < 10 && r && b; t++) {
            int d = (t + (plan >> 10)) % 2 ? 1 : m;
            if (plan >> t & 1) d = -d;
            r = shove(r, d);
            b = shove(b, d);
            r = shove(r, d);
        }
        if (!r && b) {
            puts("1");
            return 0;
        }
    }
    puts("0");
    return 0;
}
