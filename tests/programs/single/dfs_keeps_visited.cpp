#include <algorithm>
#include <iostream>
#define INF 987654321
using namespace std;

char MAP[10][10];
bool Visit[10][10][10][10];
int Answer = INF;
int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };

int Roll(int& x, int& y, int Dir)
{
    int Dist = 0;
    while (MAP[x][y] != 'O' && MAP[x + dx[Dir]][y + dy[Dir]] != '#')
    {
        x = x + dx[Dir];
        y = y + dy[Dir];
        Dist++;
    }
    return Dist;
}

void DFS(int Rx, int Ry, int Bx, int By, int Cnt)
{
    if (Cnt >= 10) return;
    for (int i = 0; i < 4; i++)
    {
        int nRx = Rx, nRy = Ry, nBx = Bx, nBy = By;
        int Red = Roll(nRx, nRy, i), Blue = Roll(nBx, nBy, i);
        if (MAP[nBx][nBy] == 'O') continue;
        if (MAP[nRx][nRy] == 'O')
        {
            Answer = min(Answer, Cnt + 1);
            return;
        }
        if (nRx == nBx && nRy == nBy)
        {
            if (Red > Blue) { nRx -= dx[i]; nRy -= dy[i]; }
            else { nBx -= dx[i]; nBy -= dy[i]; }
        }
        if (Visit[nRx][nRy][nBx][nBy] == true) continue;
        Visit[nRx][nRy][nBx][nBy] = true;
        DFS(nRx, nRy, nBx, nBy, Cnt + 1);
    }
}

int main()
{
    int N, M, Rx = 0, Ry = 0, Bx = 0, By = 0;
    cin >> N >> M;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
        {
            cin >> MAP[i][j];
            if (MAP[i][j] == 'R') { Rx = i; Ry = j; }
            if (MAP[i][j] == 'B') { Bx = i; By = j; }
        }
    Visit[Rx][Ry][Bx][By] = true;
    DFS(Rx, Ry, Bx, By, 0);
    cout << (Answer == INF ? -1 : Answer) << endl;
}
