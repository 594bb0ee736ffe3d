#include <cstdio>
#include <vector>

char w[10][11];
bool known[10][10][10][10];
struct Pos { int i, j; };
struct Turn { Pos red, blue; int no; };

Pos last(Pos p, Pos d) {
    if (w[p.i][p.j] == 'O' || w[p.i + d.i][p.j + d.j] == '#') return p;
    return last({p.i + d.i, p.j + d.j}, d);
}

// b가 a와 같은 줄에서 뒤따라오는가
bool follows(Pos a, Pos b, Pos d) {
    return d.i ? a.j == b.j && (a.i - b.i) * d.i > 0 : a.i == b.i && (a.j - b.j) * d.j > 0;
}

int main() {
    int n, m;
    std::vector<Turn> turns(1);
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", w[i]);
        for (int j = 0; j < m; j++) {
            if (w[i][j] == 'R') turns[0].red = {i, j};
            if (w[i][j] == 'B') turns[0].blue = {i, j};
        }
    }
    for (size_t k = 0; k < turns.size() && turns[k].no < 10; k++) {
        Turn t = turns[k];
        for (Pos d : {Pos{1, 0}, Pos{-1, 0}, Pos{0, -1}, Pos{0, 1}}) {
            Pos r = last(t.red, d), b = last(t.blue, d);
            if (w[b.i][b.j] == 'O') continue;
            if (w[r.i][r.j] == 'O') {
                if (follows(t.red, t.blue, d)) continue; // 파란 구슬도 따라 빠진다
                printf("%d\n", t.no + 1);
                return 0;
            }
            if (r.i == b.i && r.j == b.j) {
                if (follows(t.red, t.blue, d)) b = {b.i - d.i, b.j - d.j};
                else r = {r.i - d.i, r.j - d.j};
            }
            if (known[r.i][r.j][b.i][b.j]) continue;
            known[r.i][r.j][b.i][b.j] = true;
            turns.push_back({r, b, t.no + 1});
        }
    }
    printf("-1\n");
}
