#include <iostream>
#include <queue>
#include <set>
using namespace std;

string s;

int goal(int p, int d) {
    while (s[p] != 'O' && s[p + d] != '#') p += d;
    return p;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (string row; n-- && cin >> row;) s += row;
    queue<pair<int, int>> q;
    q.emplace(s.find('R'), s.find('B'));
    set<pair<int, int>> visited = {q.front()};
    for (int day = 1; day <= 10; day++) {
        for (size_t i = 0; i < q.size(); i++) {
            int red = q.front().first, blue = q.front().second;
            q.pop();
            for (int d : {-m, m, -1, 1}) {
                int r = goal(red, d), b = goal(blue, d);
                if (s[b] == 'O') continue;
                if (s[r] == 'O') {
                    cout << day << "\n";
                    return 0;
                }
                if (r == b) {
                    if (abs(r - red) < abs(b - blue)) b -= d;
                    else r -= d;
                }
                if (visited.emplace(r, b).second) q.emplace(r, b);
            }
        }
    }
    cout << "-1\n";
}
