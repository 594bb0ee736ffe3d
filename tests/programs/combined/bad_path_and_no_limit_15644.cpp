#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    string all, line;
    while (cin >> line) all += line;
    const int hole = all.find('O');
    const pair<char, int> tilts[] = {{'R', 1}, {'L', -1}, {'U', cols}, {'D', -cols}};
    auto stop = [&](int p, int step) {
        while (p != hole && all[p + step] != '#') p += step;
        return p;
    };

    pair<int, int> origin(all.find('R'), all.find('B'));
    map<pair<int, int>, string> route{{origin, ""}};
    queue<pair<int, int>> open;
    for (open.push(origin); !open.empty(); open.pop()) {
        auto [red, blue] = open.front();
        for (auto [letter, step] : tilts) {
            int r = stop(red, step), b = stop(blue, step);
            string path = route[{red, blue}] + letter;
            if (b == hole) continue;
            if (r == hole) {
                cout << path.length() << endl << path << endl;
                return 0;
            }
            if (r == b && abs(r - red) > abs(b - blue)) r -= step;
            if (r == b) b -= step;
            if (route.insert({{r, b}, path}).second) open.push({r, b});
        }
    }
    cout << -1 << endl;
}
