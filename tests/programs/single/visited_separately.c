#include <stdio.h>
#define MAX 11

int N, M;
char B[MAX][MAX];
int red_visit[MAX][MAX], blue_visit[MAX][MAX];
int RX[9999], RY[9999], BX[9999], BY[9999], CNT[9999];
int wp = 1, rp;

int main()
{
    int dx[] = {-1, 0, 0, 1};
    int dy[] = {0, -1, 1, 0};

    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++)
    {
        scanf("%s", B[i]);
        for (int j = 0; j < M; j++)
        {
            if (B[i][j] == 'R') RX[0] = i, RY[0] = j, red_visit[i][j] = 1;
            if (B[i][j] == 'B') BX[0] = i, BY[0] = j, blue_visit[i][j] = 1;
        }
    }
    for (; rp < wp && CNT[rp] < 10; rp++)
    {
        for (int k = 0; k < 4; k++)
        {
            int rx = RX[rp], ry = RY[rp], bx = BX[rp], by = BY[rp], diff = 0;
            while (B[rx][ry] != '#' && B[rx][ry] != 'O') rx += dx[k], ry += dy[k], diff++;
            while (B[bx][by] != '#' && B[bx][by] != 'O') bx += dx[k], by += dy[k], diff--;
            if (B[bx][by] == 'O') continue;
            if (B[rx][ry] == 'O')
            {
                printf("%d\n", CNT[rp] + 1);
                return 0;
            }
            // 벽 안에서 멈췄으니 한 칸 되돌린다
            rx -= dx[k], ry -= dy[k], bx -= dx[k], by -= dy[k];
            if (rx == bx && ry == by)
            {
                if (diff > 0) rx -= dx[k], ry -= dy[k];
                else bx -= dx[k], by -= dy[k];
            }
            if (red_visit[rx][ry] && blue_visit[bx][by]) continue;
            red_visit[rx][ry] = blue_visit[bx][by] = 1;
            RX[wp] = rx, RY[wp] = ry, BX[wp] = bx, BY[wp] = by, CNT[wp++] = CNT[rp] + 1;
        }
    }
    printf("-1\n");
    return 0;
}
