#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

string settle(string s, int d) {
    for (bool changed = true; changed;) {
        changed = false;
        for (char ball : {'R', 'B'}) {
            size_t p = s.find(ball);
            if (p == string::npos) continue;
            if (s[p + d] == '.') swap(s[p], s[p + d]), changed = true;
            else if (s[p + d] == 'O') s[p] = '.', changed = true;
        }
    }
    return s;
}

int main() {
    int n, m;
    cin >> n >> m;
    string start;
    for (char c; cin >> c;) start += c;
    unordered_map<string, int> dist{{start, 0}};
    queue<string> q;
    for (q.push(start); !q.empty(); q.pop()) {
        int next = dist[q.front()] + 1;
        for (int d : {-m, 1, m, -1}) {
            string s = settle(q.front(), d);
            if (s.find('B') == string::npos) continue;
            if (s.find('R') == string::npos) {
                cout << next << endl;
                return 0;
            }
            if (dist.emplace(s, next).second) q.push(s);
        }
    }
    cout << -1 << endl;
}
