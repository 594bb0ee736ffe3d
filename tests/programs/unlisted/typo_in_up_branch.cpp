#include <iostream>
#include <queue>
using namespace std;

struct T { int rr, rc, br, bc, n; };
char a[10][10];
bool v[10][10][10][10];

T goLeft(T s) {
    T t = s;
    while (a[t.rr][t.rc] != 'O' && a[t.rr][t.rc - 1] != '#') t.rc--;
    while (a[t.br][t.bc] != 'O' && a[t.br][t.bc - 1] != '#') t.bc--;
    if (t.rr == t.br && t.rc == t.bc && a[t.rr][t.rc] != 'O') s.rc > s.bc ? t.rc++ : t.bc++;
    return t;
}
T goRight(T s) {
    T t = s;
    while (a[t.rr][t.rc] != 'O' && a[t.rr][t.rc + 1] != '#') t.rc++;
    while (a[t.br][t.bc] != 'O' && a[t.br][t.bc + 1] != '#') t.bc++;
    if (t.rr == t.br && t.rc == t.bc && a[t.rr][t.rc] != 'O') s.rc < s.bc ? t.rc-- : t.bc--;
    return t;
}
T goUp(T s) {
    T t = s;
    while (a[t.rr][t.rc] != 'O' && a[t.rr - 1][t.rc] != '#') t.rr--;
    while (a[t.br][t.bc] != 'O' && a[t.br - 1][t.bc] != '#') t.br--;
    if (t.rr == t.br && t.rc == t.bc && a[t.rr][t.rc] != 'O') s.rc > s.bc ? t.rr++ : t.br++;
    return t;
}
T goDown(T s) {
    T t = s;
    while (a[t.rr][t.rc] != 'O' && a[t.rr + 1][t.rc] != '#') t.rr++;
    while (a[t.br][t.bc] != 'O' && a[t.br + 1][t.bc] != '#') t.br++;
    if (t.rr == t.br && t.rc == t.bc && a[t.rr][t.rc] != 'O') s.rr < s.br ? t.rr-- : t.br--;
    return t;
}

int main() {
    int n, m;
    T s = {};
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> a[i][j];
            if (a[i][j] == 'R') s.rr = i, s.rc = j;
            if (a[i][j] == 'B') s.br = i, s.bc = j;
        }
    queue<T> q;
    q.push(s);
    while (!q.empty() && q.front().n < 10) {
        s = q.front();
        q.pop();
        s.n++;
        for (T t : {goLeft(s), goRight(s), goUp(s), goDown(s)}) {
            if (a[t.br][t.bc] == 'O' || v[t.rr][t.rc][t.br][t.bc]) continue;
            if (a[t.rr][t.rc] == 'O') {
                cout << t.n;
                return 0;
            }
            v[t.rr][t.rc][t.br][t.bc] = true;
            q.push(t);
        }
    }
    cout << -1;
}
