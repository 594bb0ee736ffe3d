#include <stdio.h>

char land[100];
int cost[100][100], line[4200];

int main(void)
{
    int h, w, hole = 0, len = 1;
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h * w; i++) {
        scanf(" %c", &land[i]);
        if (land[i] == 'R') line[0] += i * 100;
        if (land[i] == 'B') line[0] += i;
        if (land[i] == 'O') hole = i;
    }
    int move[4] = {w, 1, -w, -1};
    for (int at = 0; at < len; at++) {
        int red = line[at] / 100, blue = line[at] % 100;
        if (red == hole) {
            printf("%d\n", cost[red][blue] < 10 ? cost[red][blue] : -1);
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int r = red, b = blue, d = move[k];
            while (land[r + d] != '#') r += d;
            while (land[b + d] != '#') b += d;
            if (b == hole) continue;
            if (r == b) {
                if (red * d < blue * d) r -= d;
                else b -= d;
                if (b == hole) continue;
            }
            if (cost[r][b] == 0 && r * 100 + b != line[0]) {
                cost[r][b] = cost[red][blue] + 1;
                line[len++] = r * 100 + b;
            }
        }
    }
    printf("-1\n");
    return 0;
}
