#include <iostream>
using namespace std;

char g[10][10];
int dr[] = {0, 1, 0, -1}, dc[] = {-1, 0, 1, 0};

int roll(int& r, int& c, int d) {
    int k = 0;
    for (; g[r][c] != 'O' && g[r + dr[d]][c + dc[d]] != '#'; k++) r += dr[d], c += dc[d];
    return k;
}

// tilt towards d, then turn left or right while there are tilts to spare
bool wins(int r1, int c1, int r2, int c2, int d, int spare) {
    int k1 = roll(r1, c1, d), k2 = roll(r2, c2, d);
    if (g[r2][c2] == 'O') return false;
    if (g[r1][c1] == 'O') return true;
    if (spare == 0) return false;
    if (r1 == r2 && c1 == c2) {
        if (k1 > k2) r1 -= dr[d], c1 -= dc[d];
        else r2 -= dr[d], c2 -= dc[d];
    }
    return wins(r1, c1, r2, c2, (d + 1) % 4, spare - 1) || wins(r1, c1, r2, c2, (d + 3) % 4, spare - 1);
}

int main() {
    int n, m, r1 = 0, c1 = 0, r2 = 0, c2 = 0;
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> g[r][c];
            if (g[r][c] == 'R') r1 = r, c1 = c;
            if (g[r][c] == 'B') r2 = r, c2 = c;
        }
    for (int tilts = 1; tilts <= 10; tilts++)
        for (int d = 0; d < 4; d++)
            if (wins(r1, c1, r2, c2, d, tilts - 1)) {
                cout << tilts << endl;
                return 0;
            }
}
