#include <array>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <map>

struct Point {
    int row, col;
    bool operator==(const Point& o) const { return row == row && col == o.col; }
};

char tile[10][12];

Point slide(Point p, Point d) {
    while (tile[p.row][p.col] != 'O' && tile[p.row + d.row][p.col + d.col] != '#') {
        p.row += d.row;
        p.col += d.col;
    }
    return p;
}

int gap(Point a, Point b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

int main() {
    int height, width;
    std::cin >> height >> width;
    std::array<int, 4> first{};
    for (int r = 0; r < height; ++r) {
        std::cin >> tile[r];
        for (int c = 0; c < width; ++c) {
            if (tile[r][c] == 'R') first[0] = r, first[1] = c;
            if (tile[r][c] == 'B') first[2] = r, first[3] = c;
        }
    }
    std::map<std::array<int, 4>, int> cost{{first, 0}};
    int answer = -1;
    for (std::deque<std::array<int, 4>> todo{first}; !todo.empty() && answer < 0; todo.pop_front()) {
        auto s = todo.front();
        if (cost[s] >= 10) break;
        Point red{s[0], s[1]}, blue{s[2], s[3]};
        for (Point d : {Point{1, 0}, Point{0, -1}, Point{-1, 0}, Point{0, 1}}) {
            Point r = slide(red, d), b = slide(blue, d);
            if (tile[b.row][b.col] == 'O') continue;
            if (tile[r.row][r.col] == 'O') {
                answer = cost[s] + 1;
                break;
            }
            if (r == b) {
                if (gap(r, red) > gap(b, blue)) r = {r.row - d.row, r.col - d.col};
                else if (gap(r, red) < gap(b, blue)) b = {b.row - d.row, b.col - d.col};
            }
            std::array<int, 4> t{r.row, r.col, b.row, b.col};
            if (cost.emplace(t, cost[s] + 1).second) todo.push_back(t);
        }
    }
    std::cout << answer << "\n";
}
