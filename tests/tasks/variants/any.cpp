#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int LIMIT = @LIMIT@;
const string WAYS = "@WAYS@";
const string OUTPUT = "@OUTPUT@";

struct Marble { int r, c; bool red, gone; };
struct State { vector<Marble> marbles; string path; };

int n, m;
string grid[30];

bool taken(const vector<Marble> &marbles, int r, int c) {
    for (const Marble &it : marbles)
        if (!it.gone && it.r == r && it.c == c) return true;
    return false;
}

// Every marble moves a cell at a time, until none can.
vector<Marble> tilt(vector<Marble> marbles, char way) {
    int dr = (way == 'D') - (way == 'U'), dc = (way == 'R') - (way == 'L');
    bool moved = true;
    while (moved) {
        moved = false;
        for (Marble &it : marbles) {
            if (it.gone || grid[it.r + dr][it.c + dc] == '#' || taken(marbles, it.r + dr, it.c + dc)) continue;
            it.r += dr;
            it.c += dc;
            it.gone = grid[it.r][it.c] == 'O';
            moved = true;
        }
    }
    return marbles;
}

string search(const vector<Marble> &start) {
    queue<State> waiting;
    set<vector<int>> seen;
    waiting.push({start, ""});
    while (!waiting.empty()) {
        State now = waiting.front();
        waiting.pop();
        if ((int)now.path.size() >= LIMIT) break;
        for (char way : WAYS) {
            vector<Marble> next = tilt(now.marbles, way);
            bool lost = false, won = true;
            vector<int> key;
            for (const Marble &it : next) {
                if (!it.red && it.gone) lost = true;
                if (it.red && !it.gone) won = false;
                key.push_back(it.r * 30 + it.c);
            }
            if (lost) continue;
            if (won) return now.path + way;
            if (seen.insert(key).second) waiting.push({next, now.path + way});
        }
    }
    return "";
}

int main() {
    cin >> n >> m;
    vector<Marble> start;
    for (int r = 0; r < n; r++) {
        cin >> grid[r];
        for (int c = 0; c < m; c++)
            if (grid[r][c] == 'R' || grid[r][c] == 'B') start.push_back({r, c, grid[r][c] == 'R', false});
    }
    string path = search(start);
    if (OUTPUT == "decide") cout << !path.empty() << "\n";
    else if (path.empty()) cout << -1 << "\n";
    else if (OUTPUT == "count") cout << path.size() << "\n";
    else cout << path.size() << "\n" << path << "\n";
}
