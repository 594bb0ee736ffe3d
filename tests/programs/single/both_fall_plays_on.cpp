#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

vector<string> maze;
int dirR[] = {0, 0, 1, -1};
int dirC[] = {1, -1, 0, 0};

struct Marble {
    int r, c, moved;
    bool goal;
    void roll(int d) {
        moved = 0;
        goal = false;
        while (true) {
            char next = maze[r + dirR[d]][c + dirC[d]];
            if (next == 'O') goal = true;
            if (next == 'O' || next == '#') return;
            r += dirR[d];
            c += dirC[d];
            moved++;
        }
    }
};

int main() {
    int n, m;
    cin >> n >> m;
    maze.resize(n);
    Marble red{}, blue{};
    for (int i = 0; i < n; i++) {
        cin >> maze[i];
        for (int j = 0; j < m; j++) {
            if (maze[i][j] == 'R') red.r = i, red.c = j;
            if (maze[i][j] == 'B') blue.r = i, blue.c = j;
        }
    }
    vector<pair<Marble, Marble>> now = {{red, blue}};
    set<vector<int>> seen = {{red.r, red.c, blue.r, blue.c}};
    for (int turn = 1; turn <= 10; turn++) {
        vector<pair<Marble, Marble>> next;
        for (auto &p : now) {
            for (int d = 0; d < 4; d++) {
                Marble a = p.first, b = p.second;
                a.roll(d);
                b.roll(d);
                if (a.goal && !b.goal) {
                    cout << turn << endl;
                    return 0;
                }
                if (!a.goal && b.goal) continue;
                if (a.r == b.r && a.c == b.c) {
                    Marble &back = a.moved > b.moved ? a : b;
                    back.r -= dirR[d];
                    back.c -= dirC[d];
                }
                if (seen.insert({a.r, a.c, b.r, b.c}).second) next.push_back({a, b});
            }
        }
        now = next;
    }
    cout << -1 << endl;
}
